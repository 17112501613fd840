"""The format of result.json.

`Result.cases` and `Result.search` are the record; `tally.with_counts` derives every other count from them.
"""

from typing import Any, Final, Literal

from msgspec import Struct, field

FORMAT: Final = 1

Outcome = Literal["pass", "wrong", "error", "crash", "timeout", "unsupported"]
Route = Literal["native", "derived", "emulated", "supplement"]
ExampleState = Literal["", "fails", "passes"]
Conformance = Literal["conforms", "compiles", "fails", "unsupported"]
LayerState = Literal["right", "wrong", "unsupported", "unspecified", "unchecked", "compiles"]

OUTCOMES: Final[tuple[Outcome, ...]] = ("pass", "wrong", "error", "crash", "timeout", "unsupported")
FAILURES: Final[tuple[Outcome, ...]] = ("wrong", "error", "crash", "timeout")
ROUTES: Final[tuple[Route, ...]] = ("native", "derived", "emulated", "supplement")
CHECKS: Final = ("shape", "dtype", "value", "rejects", "gradient", "batching", "context", "law")

OUTSIDE_SUBSET: Final = "outside the declared subset: "
"""Starts the reason of such a case. The features that put it there follow, with commas between them."""

BAND_EXPONENTS: Final = (-126, -64, -32, -16, -8, -4, -2, -1, 0, 1, 2, 3, 4, 6, 8, 16, 32, 64, 128)
"""Bands of arguments meet at 2 to these powers. Band 0 is zero, band 1 lies below the first edge, band 2 starts at it,
and so on. Negative arguments have negative bands."""

Counts = dict[Outcome, int]


class Backend(Struct, kw_only=True):
    """What really ran, as its worker reported it."""

    name: str
    version: str
    device: str
    platform: str = ""
    plugin: str = ""
    """The PJRT plugin or the execution provider, if there is one."""
    versions: dict[str, str] = {}
    """Python's and those of the packages in the worker."""
    x64: bool = True
    executes: bool = True
    """False if programs were only compiled, so that no value was checked."""
    subset: dict[str, list[str]] = {}
    """The feature values that the backend declares it takes. Empty means everything."""
    differences: dict[str, str] = {}
    """The documented differences that the backend declares, such as `tie_order`."""
    near_names: dict[str, str] = {}
    """For an op that was asked for by name and that the backend lacks, a function of it with a similar name."""


class Profile(Struct, kw_only=True):
    """What the platform was allowed to do."""

    name: str
    summary: str = ""


class Run(Struct, kw_only=True):
    """All that is needed to repeat the run, and whether it reached its end."""

    laxcheck: str
    command: str
    seed: int
    effort: str
    only: list[str] = []
    profile: Profile
    plan_digest: str
    """Names the whole common plan, whatever the shard."""
    planned: int
    """How many cases of the common plan these shards were to run. A run that is cut short may not have drawn all."""
    shards: list[int] = field(default_factory=lambda: [1])
    shard_count: int = 1
    started: str
    """ISO 8601, in UTC."""
    seconds: float = 0.0
    cut_short: str = ""
    """Why the run stopped before its end. Empty if it did not."""
    not_reached: dict[str, list[str]] = {}
    """By op, the parts of the common plan that a run which was cut short did not begin, and `search`."""
    strict: bool = False
    """Whether a stale known-failure rule fails the run."""
    versions: dict[str, str] = {}
    """Those of the packages that made the plan and judged."""


class CaseRecord(Struct, kw_only=True, omit_defaults=True):
    """One case and its verdicts, one per check."""

    id: str
    op: str
    verdicts: dict[str, Outcome]
    route: Route = "native"
    position: int | None = None
    """In the search, from 0. None for a case of the common plan."""
    features: list[int] = []
    """Positions in `Result.features`."""
    rules: list[int] = []
    """Positions in `Result.rules` of the rules that were put to the test."""
    broken: list[int] = []
    """Those of `rules` that did not hold. An optional rule can be broken in a case that passes."""
    finding: str = ""
    """The id of the finding that a failure belongs to."""
    reason: str = ""
    """Why the case is unsupported."""
    error_share: float | None = None
    """The largest rounding error as a share of its bound, if the case was judged by a bound."""


class RuleInfo(Struct, kw_only=True):
    """A rule of the spec."""

    id: str
    text: str
    source: str
    optional: bool = False
    claimed: bool = True
    """False for an optional rule that the profile does not claim: breaking it is no failure."""


class Difference(Struct, kw_only=True):
    """Where an output differs from what was expected."""

    shape: list[int]
    wrong: int
    """How many elements are wrong."""
    picture: list[str]
    """At most 32 rows of 64 cells, `#` wrong and `.` right. Columns are the last axis and rows all the
    others; where the output is larger, a cell stands for a block and is wrong if any of the block is."""


class Scope(Struct, kw_only=True, omit_defaults=True):
    """The keys of a known-failure rule for some of a finding's ops."""

    op: list[str]
    check: list[str] = []
    rule: list[str] = []
    features: list[str] = []
    message: str = ""
    flaky: bool = False
    intermittent: bool = False


class Finding(Struct, kw_only=True):
    """One cause of failures."""

    id: str
    """Derived from the cause, so that one bug has one id in most runs and shards."""
    group: str
    op: str
    check: str
    rule: str
    outcome: Outcome
    message: str
    known: bool
    case: dict[str, Any]
    """The smallest failing case, as `laxcheck replay` reads it."""
    reproducer: str
    """A path relative to the result's folder. Empty if the run was cut short before it was written."""
    reproducer_text: str = ""
    attachments: list[str] = []
    """Further files of the reproducer, such as its StableHLO."""
    call: list[str] = []
    """The case for a person to read: a line for each operand, then the parameters."""
    comparison: list[str] = []
    """Expected beside actual values, or the end of what the backend printed. Lines of fixed-width text."""
    difference: Difference | None = None
    cases: int = 0
    """How many cases of the run have this cause."""
    shared: list[str] = []
    """Conditions that all of those cases meet, as known-failure rules write them."""
    tried: bool = False
    """Whether each of those was found to be needed, by a call that differs in little else and passes."""
    scopes: list[Scope] = []
    """What `laxcheck draft-known` makes its rules of."""
    route: Route = "native"
    shrunk: bool = False
    is_steady: bool = False
    """Whether `case` failed in a new worker, and each time that it was repeated."""
    notes: list[str] = []
    where: str = ""
    """The layers or typed cases that have it, such as `in stem/conv (model.py:12)`."""
    known_rule: str = ""
    """The id of the known-failure rule that excuses it."""


class KnownRule(Struct, kw_only=True):
    """A known-failure rule that applies to this backend."""

    id: str
    reason: str
    file: str
    link: str = ""
    flaky: bool = False
    matched: int = 0
    """How many of the cases that ran are ones that it describes, failing or not, but for those of another rule."""
    hidden: int = 0
    """How many failing cases it excused."""
    example: ExampleState = ""
    """Empty if it has none, or if that was not run or showed another bug."""
    stale: bool = False
    """Its example passes. Without one: it is not flaky, and describes cases of a whole run of which none failed."""


class Coverage(Struct, kw_only=True):
    """The combinations of feature values in the whole plan for one op, of those found reachable."""

    pairs: int
    reachable_pairs: int
    triples: int
    reachable_triples: int


class Counted(Struct, kw_only=True, omit_defaults=True):
    """Cases of the search that all ended alike."""

    verdicts: dict[str, Outcome]
    route: Route = "native"
    known_rule: str = ""
    finding: str = ""
    """For new failures, the id of their finding, if that is known."""
    cases: int


class OpSearch(Struct, kw_only=True):
    """The search of one op. `counted`, `features`, `rules` and `error_shares` leave out what `Result.cases` lists."""

    cases: int
    """How many ran."""
    not_found: int = 0
    """For how many more no call was found that the backend takes."""
    takes: dict[str, list[str]] = {}
    """The subset that was learnt. Empty if the backend declined nothing beyond what it declares."""
    avoided: list[list[str]] = []
    """Each is the features of calls that crashed or hung, and that the search then kept away from."""
    passed: str = ""
    """The ids of those of its first cases that passed, with spaces between them."""
    declined: dict[str, str] = {}
    """By reason, the ids of the calls that the backend declined on the way to its first cases."""
    counted: list[Counted] = []
    features: dict[str, tuple[int, int]] = {}
    """How many cases with each feature passed, and how many failed."""
    rules: dict[str, tuple[int, int, int]] = {}
    """How many cases put each rule to the test, how many broke it, and how many of those are known failures."""
    error_shares: dict[str, dict[str, int]] = {}
    """By dtype, how many cases had each `error_share`, rounded up."""


class Search(Struct, kw_only=True):
    """The cases that followed the common plan, inside what the backend takes."""

    length: int = 0
    """The `--search-cases` that repeats it, over all shards."""
    stopped_after: float | None = None
    """The time limit in seconds, if that stopped it before its usual length."""
    in_adapter: bool = False
    """Whether a subset is declared in the user's adapter, and not in pyproject.toml."""
    ops: dict[str, OpSearch] = {}


class UlpCurve(Struct, kw_only=True):
    """The errors of one op in one dtype, in ULP of the result, against its first operand or that operand's modulus.

    The worst of some errors is the largest of those past their bound, or else the largest. An infinite one is null.
    """

    elements: int
    """How many were measured."""
    worst: tuple[float, float | None, float]
    """The argument, the error and its bound."""
    bands: list[tuple[int, float | None, float]]
    """For each band of arguments that was tried, in order: its number, the worst error in it, and the bound of that."""


class LayerCall(Struct, kw_only=True, omit_defaults=True):
    op: str
    text: str
    """The call, for a person to read."""
    cases: list[str] = []
    """The ids of those that check it, the plain call first. Empty if no spec covers it."""
    note: str = ""
    """Why no spec covers it, or how it was judged if that is unusual."""
    state: LayerState = "unchecked"


class Layer(Struct, kw_only=True, omit_defaults=True):
    """The calls that one line of a model makes in one scope, or one typed case."""

    name: str
    source: str
    """A file and a line."""
    calls: list[LayerCall]
    pieces: list[str] = []
    """The ids of the cases that check its calls in one program with their neighbours."""
    state: LayerState = "unchecked"
    findings: list[str] = []


class Workload(Struct, kw_only=True):
    """What `--model` or `--cases` gave."""

    kind: Literal["model", "cases"]
    name: str
    layers: list[Layer]


class Tally(Struct, kw_only=True):
    """Verdicts, one per case and check."""

    totals: Counts = {}
    ops: dict[str, dict[str, Counts]] = {}


class Result(Struct, kw_only=True):
    """One run of laxcheck on one backend, or several shards of one merged."""

    format: int = FORMAT
    backend: Backend
    run: Run
    conformance: dict[str, Conformance] = {}
    """By op. Any failure counts: new or known, and on any route."""
    totals: Counts = {}
    """Native verdicts only, as in `ops`."""
    ops: dict[str, dict[str, Counts]] = {}
    derived: Tally = field(default_factory=Tally)
    emulated: Tally = field(default_factory=Tally)
    supplement: Tally = field(default_factory=Tally)
    """Only in results from before there was a search: further cases inside a declared subset."""
    findings: list[Finding] = []
    known_rules: list[KnownRule] = []
    groups: dict[str, list[str]] = {}
    """The ops of each group, in the spec's order."""
    coverage: dict[str, Coverage] = {}
    ulps: dict[str, dict[str, UlpCurve]] = {}
    """By op and dtype, over the plain calls of the common plan and the search, for ops with a bound in ULP."""
    rules: list[RuleInfo] = []
    features: list[str] = []
    """Each is `name=value`, or a bare name for a fact that holds, such as `negative_padding`."""
    plain_features: list[int] = []
    """Positions in `features` of the values that the simplest case of an op has, such as `stride=1`."""
    search: Search = field(default_factory=Search)
    workloads: list[Workload] = []
    cases: list[CaseRecord] = []
    """The common plan with the cases of the workloads, and failures of the search."""

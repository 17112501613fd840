"""The options of a run: from the command line, or from `[tool.laxcheck]` in pyproject.toml."""

import re
from pathlib import Path
from typing import Any, Final

import msgspec

from laxcheck.backends import BUNDLED
from laxcheck.errors import UsageError, unknown
from laxcheck.toml_files import TomlFile

MOST_SEARCH_CASES: Final = 10**9


class Options(msgspec.Struct, kw_only=True, rename="kebab"):
    """docs/running.md describes each."""

    backend: str = "jax"
    python: str | None = None
    only: list[str] = []
    effort: str = "standard"
    seed: int = 0
    workers: int | None = None
    shard: str = "1/1"
    profile: str | None = None
    known: list[str] = []
    no_known: bool = False
    strict: bool = False
    timeout: float = 30.0
    # On a GPU, some programs take 30 times the median to compile, and are then tuned by trying kernels.
    compile_timeout: float = 300.0
    time_budget: float | None = None
    exitfirst: bool = False
    no_shrink: bool = False
    out: str = "laxcheck-out"
    x64: bool | None = None
    emulate: list[str] = []
    spec: list[str] = []
    tx: list[str] = []
    subset: dict[str, Any] = {}
    differences: dict[str, str] = {}
    unsupported: list[str] = []
    search_cases: int | None = None
    every_op: bool = False
    no_sharing: bool = False
    model: str | None = None
    cases: list[str] = []

    def validate(self) -> None:
        """Checks what needs no spec and no backend."""
        efforts = ("quick", "standard", "deep")
        if self.effort not in efforts:
            raise UsageError(unknown("effort", self.effort, efforts))
        for name, value in (
            ("timeout", self.timeout),
            ("compile-timeout", self.compile_timeout),
            ("time-budget", self.time_budget),
            ("workers", self.workers),
        ):
            if value is not None and not 0 < value < 10**8:
                raise UsageError(f"{name} must be a positive number, not {value}")
        if self.search_cases is not None and not 0 <= self.search_cases <= MOST_SEARCH_CASES:
            raise UsageError(f"search-cases must be from 0 to {MOST_SEARCH_CASES:,}, not {self.search_cases}")
        for pattern in self.unsupported:
            try:
                re.compile(pattern)
            except re.error as error:
                raise UsageError(f"unsupported: {pattern!r} is not a regular expression: {error}") from None
        if self.tx and (self.model or self.cases):
            raise UsageError("--tx cannot carry --model or --cases to other machines; use --shard there")
        self.shard_numbers()

    @property
    def has_own_adapter(self) -> bool:
        return self.backend.partition(":")[0] not in ("jax", "cmd", "compile", *BUNDLED)

    def shard_numbers(self) -> tuple[int, int]:
        match = re.fullmatch(r"(\d+)/(\d+)", self.shard.strip())
        if not match or not 1 <= int(match[1]) <= int(match[2]):
            raise UsageError(f"shard must be I/N with I from 1 to N, such as 2/4, not {self.shard!r}")
        return int(match[1]), int(match[2])


_LISTS = ("only", "known", "emulate", "spec", "tx", "unsupported", "cases")


def load_options(given: dict[str, Any], start: Path | None = None) -> Options:
    """`given` has fields of `Options`, and wins over the nearest pyproject.toml. None means not given."""
    configured = _configured((start or Path.cwd()).resolve())
    given = {name: value for name, value in given.items() if value is not None}
    given |= {name: [given[name]] for name in _LISTS if isinstance(given.get(name), str)}
    if "timeout" in given:
        given.setdefault("compile_timeout", given["timeout"])
    # Known-failure files are layered, so those of the command line come on top.
    given["known"] = [*configured.known, *map(str, given.get("known", ()))]
    options = msgspec.structs.replace(configured, **given)
    options.only, options.emulate = (
        [name.strip() for entry in names for name in entry.split(",") if name.strip()]
        for names in (options.only, options.emulate)
    )
    options.validate()
    return options


def _configured(start: Path) -> Options:
    path = next((path for folder in (start, *start.parents) if (path := folder / "pyproject.toml").is_file()), None)
    # Someone else's file may be broken in ways that are none of our business.
    if path is None or b"laxcheck" not in path.read_bytes().replace(b"\0", b""):
        return Options()
    file = TomlFile(path)
    tool = file.data.get("tool")
    table = tool.get("laxcheck", {}) if isinstance(tool, dict) else {}
    if isinstance(table, dict):
        table |= {name: [table[name]] for name in _LISTS if isinstance(table.get(name), str)}
    options = file.convert(table, Options, after=file.line_of(r"\[\s*tool\.laxcheck"))
    if "timeout" in table and "compile-timeout" not in table:
        options.compile_timeout = options.timeout
    try:
        options.validate()
    except UsageError as error:
        raise UsageError(f"{path}: in [tool.laxcheck]: {error}") from None

    def beside(name: str) -> str:
        return name if path.parent == start else str(path.parent / name)

    options.known, options.spec = list(map(beside, options.known)), list(map(beside, options.spec))
    options.cases = list(map(beside, options.cases))
    if options.model and ".py" in options.model:
        options.model = beside(options.model)
    if ".py" in options.backend and not options.backend.startswith("cmd:"):
        options.backend = beside(options.backend)
    if "out" in table:
        options.out = beside(options.out)
    return options

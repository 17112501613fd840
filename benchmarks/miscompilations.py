"""Measures how many wrong rewrites the generated programs catch, and how far each is cut down.

python -m benchmarks.miscompilations
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice

import numpy as np

from benchmarks.rewrites import SETS
from benchmarks.rewrites.planting import Op, Rewrite
from laxcheck.backends.wire import Array, Header, frozen
from laxcheck.cases import Case
from laxcheck.client.backend import Backend
from laxcheck.findings.causes import CaseRun
from laxcheck.findings.triage import Triage
from laxcheck.judging.trial import Target
from laxcheck.planning.plan import plan_op
from laxcheck.profiles import PROFILES
from laxcheck.programs import PROGRAMS
from laxcheck.running.setup import Examiner
from laxcheck.search.cases import Search
from laxcheck.search.lengths import total_length, usual_lengths
from laxcheck.specs import with_programs
from laxcheck.subset import Subset
from laxspec import Tensor
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.programs import Program

OPS = with_programs(PRIMITIVES)
MOST_OPS_LEFT = 4
_are_equal = partial(np.array_equal, equal_nan=True)


class Compiler(Backend):
    """Runs whole programs by the reference, with some rewrites. It notes those that change a result."""

    def __init__(self, rewrites: Sequence[Rewrite], only_watches: bool = False) -> None:
        super().__init__(OPS.values())
        self._rewrites, self._only_watches = rewrites, only_watches
        self.changing: set[str] = set()

    def _exchange(self, request: Header, inputs: Sequence[Array]) -> tuple[Header, list[Array]]:
        if request["type"] == "hello":
            ops = {PROGRAMS: ["constant", "donated"]}
            return {"status": "ok", "protocol": 1, "name": "rewriter", "compiles": True, "ops": ops}, []
        types = [Tensor(each.shape, each.dtype.name) for each in inputs]
        return {"status": "ok"}, self._run(OPS[PROGRAMS].call(x=types, **frozen(request["stated"]))["program"], inputs)

    def _run(self, program: Program, inputs: Sequence[Array]) -> list[Array]:
        made: dict[str, Op] = {}
        reads = [*(name for node in program.nodes for name in set(node.reads)), *program.outputs]

        def apply(at: int, operands: list[Array]) -> list[Array]:
            call, names = program.nodes[at]
            first, *others = map(np.array, call.reference(operands))
            own = program.writes[at][0]
            op = made[own] = Op(call, operands, [made.get(name) for name in names], first, reads.count(own))
            for each in self._rewrites:
                saved = [x.copy() for x in operands]
                result = each.applied(op)
                if not all(map(_are_equal, [*saved, first], [*operands, first if result is None else result])):
                    self.changing.add(each.name)
                for x, before in zip(operands, saved) if self._only_watches else ():
                    np.copyto(x, before) if x.flags.writeable else None
                op.result = op.result if result is None or self._only_watches else np.array(result)
            return [op.result, *others]

        with np.errstate(all="ignore"):
            return program.run([each.copy() for each in inputs], apply)


def target_of(compiler: Compiler) -> Target:
    return Target(compiler, PROFILES["cpu"], Subset({}, OPS))


def cases_of_a_run(target: Target, effort: str, seed: int, search_cases: int | None = None) -> Iterator[Case]:
    """Those that JAX gets, without the gradients, which this compiler lacks."""
    op = OPS[PROGRAMS]
    search, length = Search(target, op, effort, seed), usual_lengths([op], target.backend.hello, effort)
    searched = (each for index in range(total_length(length, search_cases)) for each in islice(search.tries(index), 1))
    return (each for each in chain(plan_op(op, effort, seed), searched) if each.transform.check != "gradient")


def ops_left(rewrite: Rewrite, cases: Sequence[Case]) -> int | None:
    """In the finding of the first case that fails. None if none does."""
    target = target_of(Compiler([rewrite]))
    runs = (CaseRun(each, Examiner(target, [])(each)) for each in cases)
    for run in islice((each for each in runs if each.verdict.failed), 1):
        triage = Triage(target, [], [run], OPS)
        triage.investigate(lambda _: None)
        return len(triage.causes[0].writeup.finding.case["params"]["nodes"])
    return None


def measure(
    effort: str, seed: int, rewrites: Sequence[Rewrite], search_cases: int | None = None
) -> dict[str, tuple[int, int | None]]:
    """By rewrite: how many cases it changes a value of, and `ops_left`."""
    watcher = Compiler(rewrites, only_watches=True)
    target, touched = target_of(watcher), {each.name: [] for each in rewrites}
    examine = Examiner(target, [])
    for case in cases_of_a_run(target, effort, seed, search_cases):
        watcher.changing = set()
        if (verdict := examine(case)).failed or verdict.given_up:
            raise SystemExit(f"a false alarm on {case.call}: {verdict.given_up or verdict.failed[0]}")
        for name in watcher.changing:
            touched[name].append(case)
    return {each.name: (len(touched[each.name]), ops_left(each, touched[each.name])) for each in rewrites}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.miscompilations", description=__doc__.partition("\n")[0])
    parser.add_argument("--effort", choices=("quick", "standard", "deep"), default="standard")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--search-cases", type=int, help="The length of the search. By default, that of the effort.")
    parser.add_argument("--set", choices=SETS, default="first", help="Which 20 rewrites are planted.")
    options = parser.parse_args()
    results = [measure(options.effort, seed, SETS[options.set], options.search_cases) for seed in options.seeds]
    for each in SETS[options.set]:
        cells = (
            f"{cases:3} cases, {f'{left} ops' if left else 'missed'}"
            for cases, left in (own[each.name] for own in results)
        )
        print(f"{each.name:<56}{'   '.join(f'{cell:<18}' for cell in cells)}")
    left = [count for own in results for _, count in own.values()]
    caught, small = sum(map(bool, left)), sum(0 < (count or 0) <= MOST_OPS_LEFT for count in left)
    print(f"caught {caught / len(left):.1%} of {len(left)}; {small} of those {caught} have at most {MOST_OPS_LEFT} ops")


if __name__ == "__main__":
    main()

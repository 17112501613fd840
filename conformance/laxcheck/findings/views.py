"""The facts about a case, and those about the plain calls that it comes down to.

A gradient, a mapped call or a wrapper reaches the kernel as other calls. A bug of the kernel shows in those calls'
features, so known-failure rules and causes are matched against each of them.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

import numpy as np

from laxcheck.cases import Case
from laxcheck.cases.memory import MEMORY_FEATURES
from laxcheck.findings.conditions import Facts
from laxcheck.kinds import judge_for
from laxcheck.kinds.values.base import largest_tensor
from laxcheck.mutations import sample_calls
from laxcheck.transforms import PLAIN, transform_vocabulary
from laxspec import Call, Primitive
from laxspec.vocabulary.features import NO, YES

ELEMENTS: Final = "elements"
"""The count that every op has: the size of its largest operand or result."""
NOTHING_TO_COMPUTE: Final = "nothing_to_compute"
"""The feature that every op has: an operand, a result or the mapped axis is empty."""


def _lowered(call: Call) -> list[Call]:
    if not call.primitive.lowering:
        return []
    rewrite = call.primitive.lowering(call, [np.empty(*tensor) for tensor in call.operands.values()])
    return [step for step, _ in rewrite.steps]


def _counts(call: Call) -> dict[str, int]:
    primitive = call.primitive
    formulas = {name: feature.formula for name, feature in primitive.features.items() if feature.counts}
    found = {name: call.ask(formula) for name, formula in {**formulas, **primitive.measures, **formulas}.items()}
    return {name: int(n) for name, n in found.items() if isinstance(n, int)} | {ELEMENTS: largest_tensor(call)}


def facts_of(call: Call, case: Case) -> Facts:
    """They include the features of the case's transformation."""
    features = {**call.features, **case.setting, NOTHING_TO_COMPUTE: YES if case.degenerate else NO}
    return Facts(call.primitive.name, features, _counts(call))


@lru_cache(maxsize=64)
def views_of(case: Case) -> list[Facts]:
    """The case's own comes first."""
    if case.kind == "invalid":
        return [Facts(case.op, case.features, {})]
    calls = [case.call, *case.transform.derived_calls(case.call)]
    calls += [lowered for call in calls for lowered in _lowered(call)]
    return [facts_of(call, case) for call in calls]


@lru_cache(maxsize=256)
def vocabulary(primitive: Primitive) -> Mapping[str, tuple[str, ...]]:
    """Every feature of an op's cases with its values, the plain one first."""
    judges = map(judge_for, [primitive.simplest, *sample_calls(primitive)])
    fills = [kind for judge in judges for kind in (*PLAIN.fills(judge), *judge.simple_fills())]
    own = {name: feature.values for name, feature in primitive.features.items()}
    common = {NOTHING_TO_COMPUTE: (NO, YES), "fill": tuple(dict.fromkeys([*fills, "ones"]))}
    return {**own, **transform_vocabulary(primitive), **MEMORY_FEATURES, **common}


@lru_cache(maxsize=256)
def count_names(primitive: Primitive) -> list[str]:
    return list(_counts(primitive.simplest))

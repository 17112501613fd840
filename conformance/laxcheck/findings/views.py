"""The features of a case, and those of the plain calls that it comes down to.

A gradient, a mapped call or a wrapper reaches the kernel as other calls. A bug of the kernel shows in those calls'
features, so known-failure rules and causes are matched against each of them.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from laxcheck.cases import Case
from laxcheck.cases.memory import MEMORY_FEATURES
from laxcheck.kinds import judge_for
from laxcheck.mutations import sample_calls
from laxcheck.transforms import PLAIN, transform_vocabulary
from laxspec import Call, Primitive


class View(NamedTuple):
    op: str
    features: Mapping[str, str]


def _lowered(call: Call) -> list[Call]:
    if not call.primitive.lowering:
        return []
    rewrite = call.primitive.lowering(call, [np.empty(*tensor) for tensor in call.operands.values()])
    return [step for step, _ in rewrite.steps]


@lru_cache(maxsize=64)
def views_of(case: Case) -> list[View]:
    """The case's own comes first. Each has the features of the transformation too."""
    if case.kind == "invalid":
        return [View(case.op, case.features)]
    calls = [case.call, *case.transform.derived_calls(case.call)]
    calls += [lowered for call in calls for lowered in _lowered(call)]
    return [View(call.primitive.name, {**call.features, **case.setting}) for call in calls]


@lru_cache(maxsize=256)
def vocabulary(primitive: Primitive) -> Mapping[str, tuple[str, ...]]:
    """Every feature of an op's cases with its values, the plain one first."""
    judges = map(judge_for, [primitive.simplest, *sample_calls(primitive)])
    fills = [kind for judge in judges for kind in (*PLAIN.fills(judge), *judge.simple_fills())]
    own = {name: feature.values for name, feature in primitive.features.items()}
    return {**own, **transform_vocabulary(primitive), **MEMORY_FEATURES, "fill": tuple(dict.fromkeys([*fills, "ones"]))}

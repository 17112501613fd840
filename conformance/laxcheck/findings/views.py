"""The facts about a case, and those about the plain calls that it comes down to.

A gradient, a mapped call or a wrapper reaches the kernel as other calls. A bug of the kernel shows in those calls'
features, so known-failure rules and causes are matched against each of them.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Final

import numpy as np

from laxcheck.cases import Case
from laxcheck.cases.memory import MEMORY_FEATURES
from laxcheck.findings.conditions import Facts, Related
from laxcheck.kinds import judge_for
from laxcheck.kinds.given import GIVEN
from laxcheck.kinds.values.base import largest_tensor
from laxcheck.kinds.values.traits import possible_traits
from laxcheck.mutations import sample_calls
from laxcheck.transforms import PLAIN, transform_vocabulary
from laxcheck.transforms.base import operands_feature
from laxspec import Call, Primitive
from laxspec.vocabulary.features import NO, YES
from laxspec.vocabulary.programs import program_of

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
    # A sequence may start with an empty call, and go on with others that are not.
    is_empty = PLAIN.is_degenerate(call) if case.kind == "sequence" else case.degenerate
    features = {**call.features, **case.setting, NOTHING_TO_COMPUTE: YES if is_empty else NO}
    per_axis = {name: call.ask(formula) for name, formula in call.primitive.per_axis.items()}
    return Facts(call.primitive.name, features, _counts(call), per_axis=per_axis)


def _of_a_node(call: Call, reached: Sequence[str], case: Case) -> Facts:
    """`reached` are its own operands that the transformation of the program comes to."""
    facts = facts_of(call, case)
    others = {name: value for name, value in facts.features.items() if name != "operands"}
    return facts._replace(features=others | (operands_feature(call, reached) if reached else {}))


def with_any_values(case: Case) -> Facts:
    """Its own view, with every trait that its operands can have."""
    traits = (possible_traits(each.dtype) for each in case.call.operands.values())
    return facts_of(case.call, case)._replace(traits=frozenset[str]().union(*traits))


@lru_cache(maxsize=64)
def views_of(case: Case) -> list[Facts]:
    """The case's own comes first."""
    if case.kind == "invalid":
        return [Facts(case.op, case.features, {})]
    if program := program_of(case.call):
        reached = program.reached(case.transform.chosen(case.call))
        return [
            facts_of(case.call, case)._replace(feeds=program.feeds),
            *(_of_a_node(node.call, own, case) for node, own in zip(program.nodes, reached)),
        ]
    calls = [case.call, *case.transform.derived_calls(case.call)]
    calls += [lowered for call in calls for lowered in _lowered(call)]
    return [facts_of(call, case) for call in calls]


@lru_cache(maxsize=64)
def ops_in(case: Case) -> list[Facts]:
    """Its views, and the neighbours that it stands between: a known bug of one of those shows in it too."""
    program = case.kind == "neighbours" and case.transform.program(case.call)
    around = [facts_of(node.call, case) for node in program.nodes if node.call is not case.call] if program else []
    return [*views_of(case), *around]


@lru_cache(maxsize=256)
def vocabulary(primitive: Primitive) -> Mapping[str, tuple[str, ...]]:
    """Every feature of an op's cases with its values, the plain one first."""
    judges = map(judge_for, [primitive.simplest, *sample_calls(primitive)])
    fills = [kind for judge in judges for kind in (*PLAIN.fills(judge), *judge.simple_fills())]
    own = {name: feature.values for name, feature in primitive.features.items()}
    common = {NOTHING_TO_COMPUTE: (NO, YES), "fill": tuple(dict.fromkeys([*fills, "ones", GIVEN]))}
    return {**own, **transform_vocabulary(primitive), **MEMORY_FEATURES, **common}


@lru_cache(maxsize=256)
def count_names(primitive: Primitive) -> list[str]:
    return list(_counts(primitive.simplest))


def comparable(primitive: Primitive, condition: Related) -> Collection[str]:
    """The names that a condition of this form can compare."""
    return primitive.per_axis if condition.axes else count_names(primitive)

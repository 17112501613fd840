"""Each law of custom transposition fails on a wrapper of JAX that is wrong in just that way."""

from types import SimpleNamespace

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.custom_derivatives import linear_call

from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.judging.examine import examine
from laxcheck.kinds import judge_for
from laxcheck.kinds.evidence import Judgement
from laxcheck.planning.plan import case_of
from laxcheck.planning.pool import Candidate
from laxcheck.transforms import PLAIN
from laxspec.catalogue import PRIMITIVES
from support import planned, target_of

ONE = (((2,), "bare"),)
TWO = (((2,), "dict"), ((2,), "list"))
TRANSPOSING = []
"""The functions that are being traced for a transposition."""
LINEAR_CALL, CUSTOM_TRANSPOSE = PRIMITIVES["linear_call"], PRIMITIVES["custom_transpose"]
PLAINEST = {
    "rule": "skewed",
    "dtype": "float32",
    "residual": "absent",
    "traced": False,
    "combination": "alone",
    "inputs": ONE,
    "outputs": ONE,
}


def program(*steps, op=LINEAR_CALL, **variables):
    steps = tuple((step,) if isinstance(step, str) else step for step in steps)
    return case_of(Candidate(op.from_variables(PLAINEST | variables | {"steps": steps}), PLAIN, {}), 0)


def older(*steps, **variables):
    return program(*steps, op=CUSTOM_TRANSPOSE, **variables)


def sound_call(fun, rule, res, lin):
    """JAX's, made to work in a subset of the inputs: each is made to depend on all."""
    zero = sum(0 * leaf.sum() for leaf in jax.tree.leaves(lin))
    return linear_call(fun, rule, res, jax.tree.map(lambda leaf: leaf + zero, lin))


class CustomTranspose:
    """custom_transpose in terms of linear_call, for the releases that have only that."""

    def __init__(self, fun):
        self.fun, self.__name__, self.__doc__ = fun, fun.__name__, fun.__doc__

    def def_transpose(self, rule):
        self.rule = rule
        return rule

    def spread(self, cotangent, lin):
        return jax.tree.map(lambda leaf, subtree: jax.tree.map(lambda _: leaf, subtree), cotangent, lin)

    def twice_transposed(self, res, lin, rule, out):
        return jax.linear_transpose(lambda ct: rule(res, ct), out)(lin)[0]

    def __call__(self, out_types, res, lin):
        out = jax.tree.map(lambda aval: np.ones(aval.shape, aval.dtype), out_types)
        own = self.rule

        def rule(res, ct):
            return self.spread(own(res, ct), lin)

        # linear_call goes back to its function when it is transposed again, so the function is chosen by the depth.
        depth = len(TRANSPOSING)
        forward = (lambda res, lin: self.twice_transposed(res, lin, rule, out)) if depth == 2 else self.fun
        return linear_call(forward, rule, res, lin)


def counting_transpose(function, *primals):
    TRANSPOSING.append(function)
    try:
        return jax.linear_transpose(function, *primals)
    finally:
        TRANSPOSING.pop()


SOUND = {
    **{name: getattr(jax, name) for name in ("jit", "jvp", "vjp", "vmap", "checkpoint", "custom_jvp")},
    **{name: getattr(jax.lax, name) for name in ("cond", "scan", "while_loop")},
    "linear_transpose": counting_transpose,
    "linear_call": sound_call,
    "custom_transpose": CustomTranspose,
    "shaped_array": jax.ShapeDtypeStruct,
    "from_numpy": jnp.asarray,
    "broadcast_to": jnp.broadcast_to,
}


def target(**changed):
    functions = {name: function for name, function in (SOUND | changed).items() if function}
    return target_of(AdapterBackend(SimpleNamespace(**functions), "test", ""))


def mapped(change, function):
    return lambda *arguments: jax.tree.map(change, function(*arguments))


def ignoring_the_rule(fun, rule, res, lin):
    return fun(res, lin)


def conjugating(fun, rule, res, lin):
    return linear_call(fun, mapped(jnp.conj, rule), res, lin)


def rule_twice(fun, rule, res, lin):
    return linear_call(rule if len(TRANSPOSING) == 2 else fun, rule, res, lin)


def ones_for_zeros(fun, rule, res, lin):
    return linear_call(fun, lambda res, ct: rule(res, jax.tree.map(lambda x: x + (x == 0), ct)), res, lin)


def forgetting_residuals(fun, rule, res, lin):
    return linear_call(fun, rule, jax.tree.map(jnp.ones_like, res), lin)


def caching_by_code():
    first = {}
    return lambda fun, rule, res, lin: linear_call(first.setdefault(fun.__code__, fun), rule, res, lin)


def lists_as_tuples(fun, rule, res, lin):
    return tuple(linear_call(fun, rule, res, lin))


def flattening(fun, rule, res, lin):
    tree = jax.tree.structure(lin)
    return linear_call(fun, lambda res, ct: tree.unflatten(jax.tree.leaves(rule(res, ct))), res, lin)


def swapping(fun, rule, res, lin):
    tree = jax.tree.structure(lin)
    return sound_call(fun, lambda res, ct: tree.unflatten(jax.tree.leaves(rule(res, ct))[::-1]), res, lin)


def custom_transpose_with(**members):
    return {"custom_transpose": type("Faulty", (CustomTranspose,), members)}


def zeros_after_the_first(self, leaf, lin):
    tree = jax.tree.structure(lin)
    return tree.unflatten([leaf * (index == 0) for index in range(tree.num_leaves)])


FAULTS = [
    ("call", program("while"), {"linear_call": lambda fun, rule, res, lin: rule(res, lin)}),
    ("transpose-uses-rule", program("transpose"), {"linear_call": ignoring_the_rule}),
    ("transpose-uses-rule", program("jit", "transpose", combination="sum"), {"linear_call": ignoring_the_rule}),
    (
        "transpose-uses-rule",
        program("cond", "transpose", combination="composition"),
        {"linear_call": ignoring_the_rule},
    ),
    ("transpose-uses-rule", program("scan", "checkpoint", "transpose"), {"linear_call": ignoring_the_rule}),
    ("repeated-transposition", program("transpose", "transpose"), {"linear_call": rule_twice}),
    ("jvp", program("jvp"), {"jvp": lambda f, primals, tangents: (f(*primals), tangents)}),
    ("gradient-uses-rule", program("vjp"), {"linear_call": ignoring_the_rule}),
    ("tangent-map", program("custom-jvp"), {"linear_call": ignoring_the_rule}),
    ("some-inputs", program(("inputs", (1,)), "transpose", inputs=TWO), {"linear_call": swapping}),
    ("unused-output", program(("outputs", (0,)), "transpose", outputs=TWO), {"linear_call": ones_for_zeros}),
    ("pytrees", program(outputs=(((2,), "list"),)), {"linear_call": lists_as_tuples}),
    ("residuals", program(residual="integer"), {"linear_call": forgetting_residuals}),
    ("closures", program(residual="closure"), {"linear_call": caching_by_code()}),
    ("not-conjugated", program("transpose", residual="array", dtype="complex64"), {"linear_call": conjugating}),
    ("vmap", program("vmap"), {"vmap": lambda f: lambda xs: (xs,)}),
    ("wrong-tree-raises", program("transpose", rule="wrong-keys", inputs=TWO), {"linear_call": flattening}),
    (
        "rule-body-transposed",
        older("transpose", "transpose", rule="plain"),
        custom_transpose_with(twice_transposed=lambda self, res, lin, *_: self.fun(res, lin)),
    ),
    (
        "prefix-broadcast",
        older("transpose", rule="prefix", inputs=TWO),
        custom_transpose_with(spread=zeros_after_the_first),
    ),
    ("rule-required", older("transpose", rule="missing"), custom_transpose_with(rule=lambda self, res, ct: ct)),
    (
        "wrapper",
        older(rule="plain"),
        custom_transpose_with(def_transpose=lambda self, rule: setattr(self, "rule", rule) or self),
    ),
]


@pytest.mark.parametrize(("law", "case", "fault"), FAULTS, ids=[law for law, *_ in FAULTS])
def test_a_fault_breaks_its_law_and_no_other(law, case, fault):
    assert examine(target(), case).verdicts == {"law": "pass"}
    assert examine(target(**fault), case).broken == {law}


def test_every_law_has_a_fault():
    assert {law for law, *_ in FAULTS} == {rule.name for rule in CUSTOM_TRANSPOSE.value.rules}


def test_a_program_that_needs_what_the_adapter_lacks_is_unsupported():
    narrow = target(scan=None, broadcast_to=None)
    assert examine(narrow, program("scan")).reason == "the adapter has no scan"
    assert examine(narrow, program("transpose", outputs=(((), "bare"),))).verdicts == {"law": "pass"}


@pytest.mark.parametrize("op", [LINEAR_CALL, CUSTOM_TRANSPOSE], ids=lambda op: op.name)
def test_the_reference_conforms_on_a_plan_that_tests_every_law(op):
    judgement = Judgement()
    for case in planned(op.name, "standard"):
        judge = judge_for(case.call)
        inputs = judge.inputs(case.fills[0])
        judge.judge(case.fills[0], inputs, case.call.reference(inputs), judgement)
    assert not judgement.violations
    assert judgement.tested == {rule.name for rule in op.value.rules}

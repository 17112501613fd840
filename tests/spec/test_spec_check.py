"""The spec checker passes a sound spec, and catches a wrong rule of each kind."""

import json
from dataclasses import replace

import numpy as np
import pytest

from laxcheck.client.child import ChildBackend
from laxcheck.client.launch import worker_command
from laxcheck.client.limits import Limits
from laxcheck.options import Options
from laxcheck.specification.commands import problems_of
from laxspec import POLICY, Rule, category, fact, leading_axis, rewritten, sizes, weighted
from laxspec.catalogue import PRIMITIVES
from support import ROOT, laxcheck

TOP_K = replace(PRIMITIVES["top_k"], programs=40)
CONV = replace(PRIMITIVES["conv"], programs=20)


@pytest.fixture(scope="module")
def jax():
    backend = ChildBackend(PRIMITIVES.values(), worker_command(Options()), Limits(Options(timeout=120)))
    yield backend
    backend.close()


def with_constraint(formula):
    return replace(TOP_K, constraints=[*TOP_K.constraints, Rule("extra", "Extra.", POLICY, formula)])


def with_shape(formula):
    return replace(TOP_K, shape=replace(TOP_K.shape, formula=formula))


def with_gradient(**parts):
    return replace(CONV, gradient=replace(CONV.gradient, **parts))


def doubled_adjoint(rhs, geometry, flip):
    right = CONV.gradient.adjoints[1](rhs, geometry, flip)
    return lambda lhs, cotangent: 2 * right(lhs, cotangent)


def unflipped(call, cotangent, rhs):
    return CONV.gradient.transposes[0](call, cotangent, np.flip(rhs, range(2, rhs.ndim)))


def wraps_at_32_bits(operand, along, k):
    return tuple(k if axis == along else size % 2**31 for axis, size in enumerate(operand.shape))


WRONG = {
    "a generator that leaves the constraints": (
        replace(TOP_K, variables=TOP_K.variables.replace(k=lambda length: sizes(0, length + 1))),
        "constraints",
        "breaks k-in-range",
    ),
    "an invalid value that only the shrinker would take": (
        replace(TOP_K, variables=TOP_K.variables.replace(k=lambda length: weighted({0: 1, length + 1: 0}))),
        "shrinking",
        "k-in-range",
    ),
    "a constraint that is too tight": (with_constraint(lambda k: k < 5), "constraints", "breaks extra"),
    "a constraint that cannot break": (with_constraint(lambda k: True), "constraints", "breaks extra alone"),
    "a feature out of reach": (
        replace(CONV, features={"odd": fact("Never.", lambda lhs: lhs.rank < 0)}),
        "features",
        "no generated call has odd=yes",
    ),
    "an undeclared value": (
        replace(TOP_K, features={"rank": category("Rank.", (1, 2), lambda operand: operand.rank)}),
        "features",
        "undeclared value 3",
    ),
    "shape": (with_shape(lambda operand, k: (*operand.shape[:-1], k)), "reference", "the rules give"),
    "shape past 2**31": (with_shape(wraps_at_32_bits), "abstract evaluation", "JAX gives"),
    "dtype": (
        replace(TOP_K, dtype=replace(TOP_K.dtype, formula=lambda operand: (operand.dtype, "int64"))),
        "abstract evaluation",
        "JAX gives",
    ),
    "value": (replace(TOP_K, value=replace(TOP_K.value, largest=False)), "reference", "the reference breaks"),
    "adjoint": (with_gradient(adjoints=(CONV.gradient.adjoints[0], doubled_adjoint)), "gradient", "adjoint identity"),
    "transposition": (
        with_gradient(transposes=(unflipped, CONV.gradient.transposes[1])),
        "gradient",
        "not its adjoint",
    ),
    "batching": (replace(TOP_K, batching=leading_axis(lambda: {"axis": -1})), "batching", ""),
    "lowering": (
        replace(CONV, lowering=lambda call, operands: rewritten(call, operands, np.flip)),
        "rewrites",
        "changes the result",
    ),
    "a parameter of JAX": (
        replace(PRIMITIVES["conv_general_dilated"], excluded=(), programs=5),
        "signature",
        "out_sharding",
    ),
}


@pytest.mark.parametrize("primitive", [TOP_K, CONV], ids=lambda primitive: primitive.name)
def test_sound_specs_pass(primitive, jax):
    assert problems_of(primitive, jax) == {}


@pytest.mark.parametrize(("primitive", "check", "words"), WRONG.values(), ids=WRONG)
def test_catches(primitive, check, words, jax):
    problems = problems_of(primitive, jax if check in ("signature", "abstract evaluation") else None)
    assert any(words in problem for problem in problems[check])


def test_a_spec_from_outside_is_checked_and_run(tmp_path):
    own = ["--spec", ROOT / "examples/reduce_window_max.py", "--only", "reduce_window_max"]
    assert laxcheck(tmp_path, "spec", "check", *own).returncode == 0
    assert laxcheck(tmp_path, "run", *own, "--effort", "quick", "-n", "1").returncode == 0
    counts = json.loads((tmp_path / "laxcheck-out/result.json").read_text())["ops"]["reduce_window_max"]
    assert all(counts[check]["pass"] for check in ("value", "rejects", "batching", "context"))


def test_a_spec_file_that_raises_gets_its_line(tmp_path):
    (tmp_path / "broken.py").write_text("\n1 / 0\n")
    done = laxcheck(tmp_path, "spec", "list", "--spec", "broken.py")
    assert (done.returncode, done.stderr) == (2, "laxcheck: broken.py:2: ZeroDivisionError: division by zero\n")


def test_list_and_show(tmp_path):
    listed = json.loads(laxcheck(tmp_path, "spec", "list", "--json").stdout)
    assert {spec["group"] for spec in listed} == {op.group for op in PRIMITIVES.values()} >= {"conv", "sorting"}
    assert "ties-lower-index-first" in laxcheck(tmp_path, "spec", "show", "top_k").stdout
    assert "\nprograms  " in laxcheck(tmp_path, "spec", "list").stdout
    assert "`slice_ops`" in laxcheck(tmp_path, "spec", "show", "programs").stdout
    assert "did you mean 'top_k'" in laxcheck(tmp_path, "spec", "show", "topk").stderr


@pytest.mark.parametrize(("dilation", "broken"), [((), []), ((1, 1), ["entry-per-axis"])])
def test_an_empty_kernel_dilation_is_neither_valid_nor_sure_to_be_refused(dilation, broken):
    call = PRIMITIVES["conv_general_dilated"].simplest.but(rhs_dilation=dilation)
    assert not call.is_valid
    assert [rule.name for rule in call.broken] == broken


def test_an_op_that_jax_lacks_is_said_not_to_be_compared(tmp_path):
    (tmp_path / "own.py").write_text(
        "import numpy as np\nfrom laxspec import Ulp\nfrom laxspec.families import unary\n"
        "NOVEL = unary('novel', np.sin, Ulp(4))\n"
    )
    out = laxcheck(tmp_path, "spec", "check", "--spec", "own.py", "--only", "novel,sin").stdout
    assert "ok    novel\n      not compared with JAX: this JAX has no lax.novel\n" in out
    assert out.count("not compared") == 1

"""An adapter with `run_stablehlo` gets what JAX lowers."""

from pathlib import Path

import pytest

from adapters.harness import conv, outcome, primitives, python, reproducer_files, top_k
from laxcheck.cases import Case
from laxcheck.kinds import Fill
from laxcheck.options import Options
from laxcheck.running.session import Session
from laxcheck.transforms import PLAIN

MISCOMPILED = conv({"kind": "vjp", "operands": ["lhs"]})


@pytest.fixture(scope="module")
def target():
    with Session(Options(backend=str(Path(__file__).with_name("jaxlib_compiler.py")), no_known=True)) as session:
        yield session.target


def test_it_has_its_own_name_and_profile(target):
    hello = target.backend.hello
    assert (hello.name, hello.frontend, target.profile.name) == ("jaxlib-compiler", "jax", "cpu")
    assert "array" not in hello.ops


@pytest.mark.parametrize(
    "case",
    [
        conv(dtype="float64"),
        conv({"kind": "jvp", "operands": ["rhs"]}),  # JAX would drop the argument that goes unused.
        conv({"kind": "vmap", "axes": [0, 1], "size": 2}),
        conv({"kind": "constant", "operands": ["lhs", "rhs"]}),
        top_k(),
        top_k({"kind": "vjp", "operands": ["operand"]}),
    ],
    ids=lambda case: f"{case.op}-{case.kind}",
)
def test_whole_programs_are_native(target, case):
    assert outcome(target, case) == ("native", "pass")


@pytest.mark.parametrize(
    "case",
    [
        conv(dtype="float16"),
        conv({"kind": "eager"}),
        top_k({"kind": "invalid", "broken": "k-in-range"}, k=10),
        Case(primitives()["conv_shape_tuple"].simplest, PLAIN, (Fill("none", 0),)),
    ],
    ids=["declined", "eager", "invalid", "shape helper"],
)
def test_what_the_compiler_does_not_run_is_unsupported(target, case):
    assert outcome(target, case)[1] == "unsupported"


def test_a_miscompilation_comes_with_its_stablehlo(target, tmp_path):
    assert outcome(target, MISCOMPILED) == ("native", "wrong")
    files = reproducer_files(target, MISCOMPILED)
    assert "stablehlo.convolution" in files[".mlir"] and "stablehlo.reverse" in files[".mlir"]
    assert "WRONG" in python("-c", files[".py"], folder=tmp_path).stderr

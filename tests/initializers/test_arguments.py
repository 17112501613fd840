"""Calls without a dtype, and with typed scalars: a right adapter passes, and wrong ones fail."""

import numpy as np
import pytest

from initializers import numpy_initializers as right
from initializers.numpy_initializers import case, target_with
from laxcheck.judging.examine import examine
from support import planned

OFFERS = {"INITIALIZER_DEFAULT_DTYPE": "float32", "INITIALIZER_TYPED_SCALARS": True, "from_numpy": np.array}
SCALING = {"scale": 2.0, "mode": "fan_in", "distribution": "uniform"}


def reading(function, default="float32", number=lambda scalar: scalar.item()):
    """The function, for a `p` whose dtype may be None and whose numbers may be typed."""

    def init(seed, p):
        numbers = {name: number(v) for name, v in p._asdict().items() if isinstance(v, np.generic | np.ndarray)}
        return function(seed, p._replace(**numbers, dtype=np.dtype(default) if p.dtype is None else p.dtype))

    return init


def verdict(each, **changes):
    functions = {name: reading(function) for name, function in right.RIGHT.items()}
    return examine(target_with(**OFFERS | functions | changes), each)


def without_dtype(op, passed="nothing", **params):
    return case(op, transform={"kind": "default_dtype", "passed": passed}, **params)


def typed(op, name, scalar="float64", form="numpy", **params):
    return case(op, transform={"kind": "typed_scalars", "parameters": [name], "dtype": scalar, "form": form}, **params)


FAULTS = {
    "None is NumPy's default": (without_dtype("zeros"), reading(right.RIGHT["zeros"], None), "result-dtype"),
    "the default path drops the deviation": (
        without_dtype("normal", "none-to-call", stddev=2.0),
        lambda seed, p: reading(right.normal)(seed, p._replace(stddev=1.0) if p.dtype is None else p),
        "variance",
    ),
    "the scalar promotes the result": (
        typed("normal", "stddev", dtype="float16", stddev=0.3),
        lambda seed, p: right.normal(seed, p._replace(stddev=1.0)) * p.stddev,
        "result-dtype",
    ),
    "an array is taken for no number": (
        typed("normal", "stddev", form="0-d", stddev=0.3),
        reading(right.normal, number=lambda scalar: scalar if isinstance(scalar, float) else 0.25),
        "variance",
    ),
    "a double is read as a float": (
        typed("constant", "value", dtype="float64", value=0.1),
        reading(right.RIGHT["constant"], number=np.float32),
        "fixed-value",
    ),
}


@pytest.mark.parametrize(("failing", "fault", "rule"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_caught(failing, fault, rule):
    assert verdict(failing).verdicts == {"context": "pass"}
    result = verdict(failing, **{failing.op: fault})
    assert result.verdicts == {"context": "wrong"}
    assert rule in result.broken


@pytest.mark.parametrize("form", ["numpy", "0-d", "device"])
def test_a_scalar_counts_as_the_number_that_it_holds(form):
    each = typed("constant", "value", "bfloat16", form, value=0.1)
    assert verdict(each).verdicts == {"context": "pass"}
    assert verdict(each, constant=reading(right.RIGHT["constant"], number=lambda _: 0.1)).broken


def test_only_variance_scaling_may_work_in_the_precision_of_its_scalar():
    def coarse(op):
        return reading(right.RIGHT[op], number=lambda scalar: scalar.item() * (1 + 2.0**-8))

    scaling = typed("variance_scaling", "scale", "bfloat16", **SCALING)
    assert not verdict(scaling, variance_scaling=coarse("variance_scaling")).broken
    assert verdict(typed("uniform", "scale", "bfloat16", scale=2.0), uniform=coarse("uniform")).broken


def test_an_adapter_gets_only_what_it_offers():
    for each in (without_dtype("normal"), typed("normal", "stddev")):
        assert examine(target_with(), each).verdicts == {"context": "unsupported"}
    assert verdict(without_dtype("normal", dtype="float64")).reason == "the adapter's default dtype is float32"
    assert verdict(without_dtype("normal", "only-to-call")).reason == "an adapter has no factory"


def test_a_right_adapter_passes_the_plan_which_has_both_contexts():
    cases = [each for each in planned("variance_scaling", "standard") if each.transform.check == "context"]
    results = {(each.kind, verdict(each).verdicts["context"]) for each in cases}
    assert results - {("default_dtype", "unsupported")} == {("default_dtype", "pass"), ("typed_scalars", "pass")}

"""The script behind `nox -s harnesses` tells a disagreement from a call that is outside the spec."""

import jax
import numpy as np
import pytest
from jax import lax
from scripts.jax_harnesses.calls import Outside
from scripts.jax_harnesses.explanations import explanation_of
from scripts.jax_harnesses.verdicts import judged, verdicts_of

from laxspec import Tensor
from laxspec.catalogue import PRIMITIVES


def verdict(name, operands, output, **params):
    types = {key: Tensor(x.shape, x.dtype.name) for key, x in zip(PRIMITIVES[name].simplest.operands, operands)}
    return judged(PRIMITIVES[name].call(**types, **params), operands, [output])


def test_each_equation_is_judged_even_inside_jit():
    def function(x):
        return lax.reduce(jax.jit(lax.neg)(x), np.float32(3), lambda a, b: lax.add(a, b), (0,))

    assert [each[:3] for each in verdicts_of(function, [np.float32([1, 2])])] == [
        ("neg", "agrees", ""),
        ("reduce", "outside", "the initial value is not the identity"),
    ]


@pytest.mark.parametrize(
    ("y", "output", "rule"),
    [
        (np.float32([2]), np.float32([4]), "correctly-rounded"),
        (np.float32([2]), np.float64([3]), "result-type"),
        (np.float32([2]), np.float32([3, 3]), "result-type"),
        (np.int32([2]), np.float32([3]), "one-dtype"),
    ],
)
def test_a_wrong_result_or_an_invalid_call_is_an_unexplained_disagreement(y, output, rule):
    found = verdict("add", [np.float32([1]), y], output)
    assert (found.outcome, found.reason, explanation_of(found)) == ("disagrees", rule, None)


@pytest.mark.parametrize(("error", "is_explained"), [(2e-14, True), (1e-12, False)])
def test_an_explanation_does_not_cover_a_larger_error(error, is_explained):
    x = np.array([-0.4])
    assert bool(explanation_of(verdict("log1p", [x], np.log1p(x) * (1 + error)))) == is_explained


@pytest.mark.parametrize(("second", "outcome"), [(1 - np.exp(-1), "agrees"), (0.5, "disagrees")])
def test_the_elements_inside_the_domain_are_judged(second, outcome):
    assert verdict("igamma", [np.float32([-1, 1]), np.float32([1, 1])], np.float32([7, second])).outcome == outcome


@pytest.mark.parametrize(
    ("indices", "promise", "word"),
    [
        ([[0], [3]], {"mode": "promise_in_bounds"}, "in bounds"),
        ([[1], [1]], {"unique_indices": True}, "unique"),
        ([[1], [0]], {"indices_are_sorted": True}, "sorted"),
    ],
)
def test_a_broken_promise_is_outside_the_spec(indices, promise, word):
    operands = [np.float32([0, 0, 0]), np.int32(indices), np.float32([1, 2])]
    with pytest.raises(Outside, match=word):
        verdict("scatter_add", operands, operands[0], dimension_numbers=((), (0,), (0,), (), ()), **promise)

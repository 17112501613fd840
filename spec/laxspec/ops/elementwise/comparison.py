"""Comparisons, as IEEE 754 has them and in its total order."""

from collections.abc import Callable
from typing import Final

import numpy as np

from laxref.arithmetic import total_order
from laxref.dtypes import Array
from laxspec import ALL_DTYPES, COMPLEX, FLOATS, ORDERED, Freedom, Primitive, Rounded
from laxspec.families import binary
from laxspec.ops.elementwise.types import BOOLEAN_RESULT

_TWO_NANS: Final = Freedom(
    "two-nans",
    "Two NaNs of one sign may compare in any way.",
    lambda x, y: np.isnan(x) & np.isnan(y) & (np.signbit(x) == np.signbit(y)),
)


def _equality(name: str, function: Callable[..., Array], relation: str) -> Primitive:
    summary = f"Whether x {relation} y. A NaN differs from everything, and -0 equals +0."
    return binary(name, function, Rounded(), dtype=BOOLEAN_RESULT, dtypes=ALL_DTYPES, summary=summary)


def _order(name: str, function: Callable[..., Array], relation: str) -> Primitive:
    summary = f"Whether x {relation} y. That is false if either is a NaN."
    return binary(name, function, Rounded(), dtype=BOOLEAN_RESULT, dtypes=ORDERED, refuses=COMPLEX, summary=summary)


def _in_total_order(name: str, function: Callable[..., Array], relation: str) -> Primitive:
    return binary(
        name,
        lambda x, y: function(total_order(x), total_order(y)),
        Rounded(),
        dtype=BOOLEAN_RESULT,
        dtypes=FLOATS,
        freedoms=[_TWO_NANS],
        jax=f"lax.{name}_p.bind(x, y)",
        summary=f"Whether x {relation} y, in the order -NaN, -inf, ..., -0, +0, ..., +inf, +NaN.",
    )


COMPARISONS: Final = (
    _equality("eq", np.equal, "equals"),
    _equality("ne", np.not_equal, "differs from"),
    _order("lt", np.less, "is less than"),
    _order("le", np.less_equal, "is at most"),
    _order("gt", np.greater, "is more than"),
    _order("ge", np.greater_equal, "is at least"),
    _in_total_order("eq_to", np.equal, "equals"),
    _in_total_order("le_to", np.less_equal, "is at most"),
    _in_total_order("lt_to", np.less, "is less than"),
)

"""The kinds of value rule."""

from laxcheck.kinds.values import (  # noqa: F401
    by_norm,
    contraction,
    elementwise,
    exact,
    laws,
    ordering,
    product,
    program,
    selection,
    summation,
)
from laxcheck.kinds.values.distribution import judge  # noqa: F401

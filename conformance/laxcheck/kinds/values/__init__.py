"""The kinds of value rule."""

from laxcheck.kinds.values import contraction, elementwise, exact, laws, ordering, selection, summation  # noqa: F401
from laxcheck.kinds.values.distribution import judge  # noqa: F401

"""Constructors that make an ordinary op a few lines.

    TANH = unary("tanh", np.tanh, Ulp(8), derivative=lambda x: 1 - np.tanh(x) ** 2)

Further keywords, such as `group` or `jax`, replace the fields of that name. Terms, features, constraints and freedoms
are added to the family's.
"""

from laxspec.families.cumulative import cumulative
from laxspec.families.elementwise import binary, by_kind, elementwise, unary
from laxspec.families.movement import movement
from laxspec.families.reduction import reduction

__all__ = ["binary", "by_kind", "cumulative", "elementwise", "movement", "reduction", "unary"]

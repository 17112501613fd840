"""Constructors that make an ordinary op a few lines. Each gives a whole `Primitive`, with its sampling.

    TANH = unary("tanh", np.tanh, Ulp(8), derivative=lambda x: 1 - np.tanh(x) ** 2)

Further keywords, such as `group` or `jax`, replace the fields of that name.
"""

from laxspec.families.cumulative import cumulative
from laxspec.families.elementwise import binary, unary
from laxspec.families.reduction import reduction

__all__ = ["binary", "cumulative", "reduction", "unary"]

"""argmax of uint4 does not compile."""

from h100 import compile_for_h100
from jax import lax

compile_for_h100(lambda x: lax.argmax(x, 1, "int32"), ((3, 4), "uint4"))

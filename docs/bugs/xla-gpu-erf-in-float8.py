"""erf of float8 does not compile. erfc does."""

from h100 import compile_for_h100
from jax import lax

compile_for_h100(lax.erf, ((3,), "float8_e4m3fn"))

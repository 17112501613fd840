# conv_transpose_shape_tuple/result-shape: Gives the shape of a transposed convolution whose layout is three strings.
# jax 0.12.1, wrong: the result is not the reference's

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)


def op():
    return lax.conv_transpose_shape_tuple(
        lhs_shape=(2, 3, 4),
        rhs_shape=(8, 17, 4),
        window_strides=(1,),
        padding=((1, 1),),
        dimension_numbers=('NWC', 'OWI', 'NWC'),
    )


def run():
    return [np.array(op())]


out = [np.asarray(x) for x in run()]
got = np.asarray(out[0])
expected = np.array([2, 0, 8], np.int64)
print("expected", expected, "got", got, sep="\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
if not right.all():
    raise SystemExit(f"WRONG at {np.argwhere(~np.atleast_1d(right))[:5].tolist()}")
print("right")

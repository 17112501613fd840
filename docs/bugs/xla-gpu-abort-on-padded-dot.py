"""On a GPU, the compiler aborts on the gradient of a dot that is split and padded."""

import jax
import numpy as np
from jax import lax


def program(w, x):
    y = lax.dot_general(w, x, (((1,), (2,)), ((), ())))
    first, second, third = lax.split(y, (1, 2, 2), 2)
    padded = lax.pad(third[..., None], np.float32(-2), ((-2, 3, 0), (0, 3, 2), (0, 0, 0), (1, 1, 0)))
    return lax.pad(y, np.float32(-2), ((1, 1, 0), (1, 1, 0), (0, 3, 1))), first, second, third, padded


def gradient(w, a, b, cotangents):
    x = lax.rem(lax.dot_general(a, b, (((2,), (0,)), ((), ()))), np.float32(-2))
    return jax.vjp(lambda w: program(w, x), w)[1](cotangents)


w, a, b, x = (np.ones(shape, np.float32) for shape in ((3, 3), (7, 5, 4097), (4097, 3), (7, 5, 3)))
jax.jit(gradient)(w, a, b, program(w, x))

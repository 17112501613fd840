# array/source-copied: An array that was asked for as a copy does not change with its source.
# jax 0.10.2, wrong: the array, once its source is overwritten, has wrong values

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)


def see(action):
    """What an action gives: an array, a text, or the exception that it raises."""
    try:
        value = action()
    except Exception as error:
        if "RuntimeError" in type(error).__name__[1:] and "deleted" not in str(error):
            raise
        builtin = next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
        return f"raises {builtin.__name__}: {error}"
    if isinstance(value, np.ndarray):
        return value.copy()
    return value if isinstance(value, str) else repr(value)


def aligned(values, alignment):
    """A contiguous copy whose address is a multiple of `alignment`, and of no larger power of two up to 64."""
    memory = np.zeros(values.nbytes + 128, np.uint8)
    result = np.ndarray(values.shape, values.dtype, memory, -memory.ctypes.data % 64 + alignment % 64)
    result[...] = values
    return result


def run(data):
    data = data.view('bfloat16').reshape(data.shape[:-1])
    host = aligned(data, 64)
    out = []
    out.append(see(lambda: np.asarray(jax.device_put(host, may_alias=False))))  # out[0]
    if isinstance(out[0], str):
        return out
    y = jax.block_until_ready(jax.device_put(host, may_alias=False))
    host[...] = np.zeros_like(host)
    out.append(see(lambda: np.asarray(y)))  # out[1]
    host[...] = data
    x = jax.device_put(host, may_alias=False)
    out.append(see(lambda: len(x)))  # out[2]
    out.append(see(lambda: x.__cuda_array_interface__))  # out[3]
    return out


data = np.array([129, 255, 1, 0, 1, 0, 1, 0, 241, 255, 129, 255, 240, 127], np.uint8).reshape((7, 2))
out = [np.asarray(x) for x in run(data.copy())]
got = np.asarray(out[1])
expected = np.array([
    -np.nan, 9.183549615799121e-41, 9.183549615799121e-41, 9.183549615799121e-41, -np.nan, -np.nan,
    np.nan
], ml_dtypes.bfloat16)
print("expected", expected, "got", got, sep="\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
if not right.all():
    raise SystemExit(f"WRONG at {np.argwhere(~np.atleast_1d(right))[:5].tolist()}")
print("right")

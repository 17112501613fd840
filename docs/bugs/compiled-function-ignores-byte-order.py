"""A jitted function refuses a byte-swapped NumPy array at first. Once compiled, it reads the bytes in native order."""

import jax
import numpy as np

function = jax.jit(lambda x: x + 1)
native = np.array([1, 2], np.int32)
swapped = native.astype(native.dtype.newbyteorder())

function(native)
try:
    result = function(swapped).tolist()
except TypeError as error:
    print("refused, which is fine:", error)
else:
    assert result == [2, 3], f"{swapped.tolist()} + 1 gave {result}"

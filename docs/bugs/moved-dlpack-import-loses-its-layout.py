"""A transposed DLPack import is scrambled by a computation, once it has moved to another device."""

import os

import jax
import jax.numpy as jnp
import numpy as np

os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=2"
memory = np.arange(32, dtype="float32")
host = memory[-memory.ctypes.data % 64 // 4 :][:6].reshape(3, 2).T  # Aligned, so that it is not copied.
moved = jax.device_put(jnp.from_dlpack(host), jax.devices("cpu")[1])
np.testing.assert_array_equal(jax.jit(jnp.flip)(moved), np.flip(host))

"""Copying a donated array that was on two devices kills the process with a segmentation fault."""

import copy
import os

import jax
import numpy as np

os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=2"
mesh = jax.sharding.Mesh(jax.devices("cpu"), ("d",))
x = jax.device_put(np.ones(2, "float32"), jax.sharding.NamedSharding(mesh, jax.sharding.PartitionSpec()))
copy.copy(x)
jax.jit(jax.numpy.flip, donate_argnums=0)(x).block_until_ready()
try:
    copy.copy(x)
except (RuntimeError, ValueError) as error:
    print("raised, as it should:", error)

"""Reversing a matrix of keys that is sharded over two devices fails an internal assertion."""

import os

os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=2"

import jax
import numpy as np

data = np.arange(12, dtype=np.uint32).reshape(2, 3, 2)
sharding = jax.sharding.NamedSharding(jax.sharding.Mesh(jax.devices("cpu"), ("d",)), jax.sharding.PartitionSpec("d"))
keys = jax.device_put(jax.random.wrap_key_data(data), sharding)
assert np.array_equal(jax.random.key_data(keys[::-1]), data[::-1])

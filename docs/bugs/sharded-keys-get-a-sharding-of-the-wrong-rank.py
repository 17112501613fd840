"""From its second call on, a compiled function of sharded keys returns keys whose data cannot be read."""

import os

os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=2"

import jax
import jax.numpy as jnp
import numpy as np

data = np.array([[1, 2], [3, 4]], np.uint32)
sharding = jax.sharding.NamedSharding(jax.sharding.Mesh(jax.devices("cpu"), ("d",)), jax.sharding.PartitionSpec("d"))
keys = jax.device_put(jax.random.wrap_key_data(data), sharding)
flip = jax.jit(jnp.flip)
for _ in range(3):
    assert jax.random.key_data(flip(keys)).tolist() == data[::-1].tolist()

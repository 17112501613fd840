"""The copy of a sharded array without elements is replicated."""

import copy
import os

import jax
import jax.numpy as jnp

os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=2"
mesh = jax.sharding.Mesh(jax.devices("cpu"), ("d",))
x = jax.device_put(jnp.zeros((2, 0)), jax.sharding.NamedSharding(mesh, jax.sharding.PartitionSpec("d")))
assert copy.copy(x).sharding == x.sharding

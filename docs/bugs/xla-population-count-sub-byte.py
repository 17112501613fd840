"""population_count of a negative int4 counts eight bits."""

import jax.numpy as jnp
from jax import lax

got = lax.population_count(jnp.array([-1, -1], jnp.int4))
assert int(got[0]) == 4, got

"""On a GPU, JAX exports a float4 array that it cannot import again."""

import jax.numpy as jnp

jnp.from_dlpack(jnp.ones((2, 3), jnp.float4_e2m1fn))

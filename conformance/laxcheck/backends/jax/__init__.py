"""Real JAX as a backend, and compilers that get what JAX lowers."""

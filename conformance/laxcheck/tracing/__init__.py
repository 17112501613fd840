"""Traces a user's model with JAX. It runs in a process of its own, as `python -m laxcheck.tracing`."""

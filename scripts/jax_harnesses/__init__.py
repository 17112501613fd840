"""Runs the references over the calls of JAX's own test harnesses. docs/harnesses.md has the method and the result."""

"""Faults in the ops of jax.lax, each modelled on a public bug report. Nothing is tuned on them."""

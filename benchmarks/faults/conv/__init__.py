"""Faults of convolution, one subject to a file."""

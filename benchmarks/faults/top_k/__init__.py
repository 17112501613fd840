"""Faults of exact and approximate top-k, one subject to a file."""

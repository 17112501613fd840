"""Runs a case on a backend, and gives its verdicts."""

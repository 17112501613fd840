"""Faults of the ops that have no routine of their own, by family. Each is modelled on a public bug report."""

"""Faults that each follow a public bug report, with its trigger and its symptom."""

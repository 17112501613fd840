"""Writes the Python source of programs, for JAX and for adapters alike.

A request holds only numbers, booleans and names from closed sets: `laxcheck.cases.reading` sees to that.
"""

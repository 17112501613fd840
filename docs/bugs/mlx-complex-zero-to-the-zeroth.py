"""A complex 0 to the power 0 is NaN, where a real one gives 1."""

import mlx.core as mx

got = (mx.array([0j]) ** 0).item()
assert got == 1, got

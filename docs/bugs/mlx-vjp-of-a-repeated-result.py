"""vjp drops the cotangent of a result that is returned twice."""

import mlx.core as mx

_, (got,) = mx.vjp(lambda x: (x, x), [mx.array(0.0)], [mx.array(1.0), mx.array(2.0)])
assert got.item() == 3, got

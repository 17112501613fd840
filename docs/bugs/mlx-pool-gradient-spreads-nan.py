"""An infinite cotangent of a maximum gives NaN to the element that lost."""

import mlx.core as mx

_, (got,) = mx.vjp(mx.max, [mx.array([1.0, 2.0])], [mx.array(float("inf"))])
assert got[0].item() == 0, got

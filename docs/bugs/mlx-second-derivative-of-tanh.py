"""The second derivative of tanh is NaN far from 0."""

import mlx.core as mx

_, (got,) = mx.jvp(mx.grad(mx.tanh), [mx.array(63.25)], [mx.array(1.0)])
assert abs(got.item()) < 1e-6, got

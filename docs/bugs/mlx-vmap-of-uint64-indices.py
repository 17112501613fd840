"""vmap of a lookup raises if the indices are uint64, though the lookup itself takes them."""

import mlx.core as mx

got = mx.vmap(lambda x, index: mx.take(x, index, 0))(mx.ones((2, 1)), mx.zeros((2, 1), mx.uint64))
assert got.tolist() == [[1], [1]], got

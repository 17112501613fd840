"""Models of two lengths whose layers are all different, and each too large for the reference: `speed.py model`."""

from functools import partial

import jax

_BATCH, _WIDTH = 256, 8192


def _apply(weights, x):
    for at, weight in enumerate(weights):
        with jax.named_scope(f"layer{at}"):
            x = jax.nn.relu(x @ weight)
    return x


def _build(layers):
    weights = [jax.ShapeDtypeStruct((_WIDTH + at, _WIDTH + at + 1), "float32") for at in range(layers)]
    return _apply, (weights, jax.ShapeDtypeStruct((_BATCH, _WIDTH), "float32"))


short, long = partial(_build, 1), partial(_build, 6)

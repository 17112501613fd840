"""ResNet-50 (He and others, 2015), with the stride in each block's middle layer, on one image of 224 by 224."""

import jax
import jax.numpy as jnp
from jax import lax

from laxcheck.tracing.models.layers import Array, Model, Weight, classifier, conv_norm, without_weights


def _bottleneck(weight: Weight, x: Array, features: int, stride: int) -> Array:
    y = jax.nn.relu(conv_norm("reduce", weight, x, features, 1))
    y = jax.nn.relu(conv_norm("conv", weight, y, features, 3, stride))
    y = conv_norm("expand", weight, y, 4 * features, 1)
    if x.shape != y.shape:
        x = conv_norm("shortcut", weight, x, 4 * features, 1, stride)
    return jax.nn.relu(x + y)


def _forward(weight: Weight, x: Array) -> Array:
    with jax.named_scope("stem"):
        x = jax.nn.relu(conv_norm("conv", weight, x, 64, 7, 2))
        x = lax.reduce_window(x, -jnp.inf, lax.max, (1, 3, 3, 1), (1, 2, 2, 1), ((0, 0), (1, 1), (1, 1), (0, 0)))
    for stage, blocks in enumerate((3, 4, 6, 3), 1):
        for block in range(1, blocks + 1):
            with jax.named_scope(f"stage{stage}/block{block}"):
                x = _bottleneck(weight, x, 32 * 2**stage, 2 if stage > 1 == block else 1)
    return classifier(weight, x)


def resnet50() -> Model:
    return without_weights(_forward, jax.ShapeDtypeStruct((1, 224, 224, 3), jnp.float32))

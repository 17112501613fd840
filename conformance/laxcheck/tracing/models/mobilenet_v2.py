"""MobileNetV2 (Sandler and others, 2018), on one image of 224 by 224."""

from typing import Final

import jax
import jax.numpy as jnp

from laxcheck.tracing.models.layers import Array, Model, Weight, classifier, conv_norm, without_weights

_STAGES: Final = (
    (1, 16, 1, 1),
    (6, 24, 2, 2),
    (6, 32, 3, 2),
    (6, 64, 4, 2),
    (6, 96, 3, 1),
    (6, 160, 3, 2),
    (6, 320, 1, 1),
)
"""The expansion, the features, the number of blocks, and the first block's stride."""


def _inverted_residual(weight: Weight, x: Array, expansion: int, features: int, stride: int) -> Array:
    y, wide = x, expansion * x.shape[-1]
    if expansion > 1:
        y = jax.nn.relu6(conv_norm("expand", weight, y, wide, 1))
    y = jax.nn.relu6(conv_norm("depthwise", weight, y, wide, 3, stride, groups=wide))
    y = conv_norm("project", weight, y, features, 1)
    return x + y if x.shape == y.shape else y


def _forward(weight: Weight, x: Array) -> Array:
    with jax.named_scope("stem"):
        x = jax.nn.relu6(conv_norm("conv", weight, x, 32, 3, 2))
    for stage, (expansion, features, blocks, stride) in enumerate(_STAGES, 1):
        for block in range(1, blocks + 1):
            with jax.named_scope(f"stage{stage}/block{block}"):
                x = _inverted_residual(weight, x, expansion, features, stride if block == 1 else 1)
    with jax.named_scope("top"):
        x = jax.nn.relu6(conv_norm("conv", weight, x, 1280, 1))
    return classifier(weight, x)


def mobilenet_v2() -> Model:
    return without_weights(_forward, jax.ShapeDtypeStruct((1, 224, 224, 3), jnp.float32))

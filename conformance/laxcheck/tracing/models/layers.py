"""What the bundled models are made of."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax

Array = jax.Array
Weight = Callable[..., Array]
"""Gives the next weight of a model, by its shape."""
Model = tuple[Callable[..., Any], tuple[Any, ...]]


def without_weights(forward: Callable[[Weight, Array], Any], x: jax.ShapeDtypeStruct) -> Model:
    """A first pass finds the shapes of the weights, which then become arguments."""
    weights = []

    def declared(*shape: int) -> Array:
        weights.append(jax.ShapeDtypeStruct(shape, jnp.float32))
        return jnp.zeros(shape, jnp.float32)

    def apply(own: list[Array], x: Array) -> Any:
        rest = iter(own)
        return forward(lambda *shape: next(rest), x)

    jax.eval_shape(lambda x: forward(declared, x), x)
    return apply, (weights, x)


def conv(weight: Weight, x: Array, features: int, size: int, stride: int = 1, groups: int = 1) -> Array:
    kernel, layouts = weight(size, size, x.shape[-1] // groups, features), ("NHWC", "HWIO", "NHWC")
    padding = [(size // 2, size // 2)] * 2
    return lax.conv_general_dilated(x, kernel, (stride, stride), padding, None, None, layouts, groups)


def conv_norm(name: str, weight: Weight, x: Array, features: int, size: int, stride: int = 1, groups: int = 1) -> Array:
    """With a batch norm as it is in inference."""
    with jax.named_scope(name):
        x = conv(weight, x, features, size, stride, groups)
        with jax.named_scope("norm"):
            mean, variance, scale, bias = (weight(features) for _ in range(4))
            return (x - mean) * (scale * lax.rsqrt(variance + 1e-5)) + bias


def dense(name: str, weight: Weight, x: Array, features: int) -> Array:
    with jax.named_scope(name):
        return x @ weight(x.shape[-1], features) + weight(features)


def classifier(weight: Weight, x: Array) -> Array:
    with jax.named_scope("head"):
        pooled = x.mean((1, 2))
        return jax.nn.softmax(dense("logits", weight, pooled, 1000))

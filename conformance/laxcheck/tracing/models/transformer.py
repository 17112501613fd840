"""A decoder of two blocks with rotary positions and causal attention, which picks the likeliest next tokens."""

from typing import Final

import jax
import jax.numpy as jnp
from jax import lax

from laxcheck.tracing.models.layers import Array, Model, Weight, dense, without_weights

_VOCABULARY, _WIDTH, _HEADS, _LENGTH = 8192, 512, 8, 128
_BLOCKS: Final = 2


def _norm(name: str, weight: Weight, x: Array) -> Array:
    with jax.named_scope(name):
        centred = x - x.mean(-1, keepdims=True)
        return centred * lax.rsqrt(jnp.square(centred).mean(-1, keepdims=True) + 1e-5) * weight(_WIDTH)


def _rotated(x: Array) -> Array:
    with jax.named_scope("rotary"):
        half = x.shape[-1] // 2
        angles = jnp.arange(_LENGTH, dtype=x.dtype)[:, None] * 1e4 ** (-jnp.arange(half, dtype=x.dtype) / half)
        first, second = jnp.split(x, 2, -1)
        cos, sin = jnp.cos(angles), jnp.sin(angles)
        return jnp.concatenate([first * cos - second * sin, second * cos + first * sin], -1)


def _attention(weight: Weight, x: Array) -> Array:
    with jax.named_scope("attention"):
        heads = dense("qkv", weight, x, 3 * _WIDTH).reshape(-1, _LENGTH, 3 * _HEADS, _WIDTH // _HEADS)
        query, key, value = jnp.split(heads.transpose(0, 2, 1, 3), 3, 1)
        scores = jnp.einsum("bhqd,bhkd->bhqk", _rotated(query), _rotated(key)) * (_WIDTH // _HEADS) ** -0.5
        shares = jax.nn.softmax(jnp.where(jnp.tri(_LENGTH, dtype=bool), scores, -jnp.inf))
        mixed = jnp.einsum("bhqk,bhkd->bqhd", shares, value).reshape(x.shape)
        return dense("out", weight, mixed, _WIDTH)


def _forward(weight: Weight, tokens: Array) -> tuple[Array, Array]:
    with jax.named_scope("embedding"):
        x = weight(_VOCABULARY, _WIDTH)[tokens]
    for block in range(1, _BLOCKS + 1):
        with jax.named_scope(f"block{block}"):
            x += _attention(weight, _norm("norm1", weight, x))
            hidden = jax.nn.gelu(dense("up", weight, _norm("norm2", weight, x), 4 * _WIDTH))
            x += dense("down", weight, hidden, _WIDTH)
    with jax.named_scope("head"):
        logits = dense("logits", weight, _norm("norm", weight, x)[:, -1], _VOCABULARY)
        best: tuple[Array, Array] = lax.top_k(jax.nn.log_softmax(logits), 40)
        return best


def transformer() -> Model:
    return without_weights(_forward, jax.ShapeDtypeStruct((1, _LENGTH), jnp.int32))

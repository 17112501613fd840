"""A mixture-of-experts layer: each token goes to its best experts, as far as they have room, and comes back."""

import jax
import jax.numpy as jnp
from jax import lax

from laxcheck.tracing.models.layers import Array, Model, Weight, without_weights

_TOKENS, _WIDTH, _EXPERTS, _CHOSEN, _CAPACITY = 512, 256, 64, 8, 80


def _forward(weight: Weight, x: Array) -> tuple[Array, Array]:
    with jax.named_scope("gate"):
        shares = jax.nn.softmax(x @ weight(_WIDTH, _EXPERTS))
    with jax.named_scope("choose"):
        best, experts = lax.top_k(shares, _CHOSEN)
        best /= best.sum(-1, keepdims=True)
    with jax.named_scope("sort"):
        order = jnp.argsort(experts.ravel())
        tokens, sorted_experts = order // _CHOSEN, experts.ravel()[order]
    with jax.named_scope("count"):
        loads = jnp.zeros(_EXPERTS, jnp.int32).at[sorted_experts].add(1)
        slots = jnp.arange(order.size) - (jnp.cumsum(loads) - loads)[sorted_experts]
    with jax.named_scope("dispatch"):
        queues = jnp.zeros((_EXPERTS, _CAPACITY, _WIDTH), x.dtype).at[sorted_experts, slots].add(x[tokens], mode="drop")
    with jax.named_scope("experts"):
        answers = jax.nn.silu(jnp.einsum("ecd,edf->ecf", queues, weight(_EXPERTS, _WIDTH, _WIDTH)))
    with jax.named_scope("combine"):
        returned = answers.at[sorted_experts, slots].get(mode="fill", fill_value=0) * best.ravel()[order, None]
        y = jax.ops.segment_sum(returned, tokens, _TOKENS)
    with jax.named_scope("balance"):
        return y, jnp.vdot(loads / order.size, shares.mean(0)) * _EXPERTS


def moe_router() -> Model:
    return without_weights(_forward, jax.ShapeDtypeStruct((_TOKENS, _WIDTH), jnp.float32))

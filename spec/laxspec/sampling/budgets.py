"""How much of a run each op of `jax.lax` gets. A program takes a compiler some 50 ms, and there are many ops."""

from dataclasses import replace
from typing import Final

from laxspec import Primitive

_IN_DEPTH: Final = "add tanh reduce_sum cumsum dot_general gather scatter_add sort"
"""Each stands for its family, whose members a backend mostly builds from the same parts. These keep their own
sampling, with every pair of features."""
_IN_MODELS: Final = """
    sub mul div neg square max exp log rsqrt gt lt ge eq select_n convert_element_type sin cos pow integer_pow
    stop_gradient broadcast_in_dim reshape iota slice split concatenate transpose rev pad reduce_max
    reduce_window_max select_and_scatter_add argmax dynamic_slice dynamic_update_slice
"""
"""What a small ResNet and a small transformer use, with their gradients and decoding."""
_SLOW_TO_COMPILE: Final = "igamma igammac igamma_grad_a regularized_incomplete_beta polygamma zeta"
_MADE_OF_MANY_OPS: Final = "cumprod cummax cummin cumlogsumexp select_and_scatter"
_ON_A_KERNEL: Final = 28
"""A kernel compiles nothing, so it gets some hundreds of calls of even the simplest op."""
_SHARES: Final = {"gradient": 1.0, "batching": 0.5, "context": 1.0}


def budgeted(op: Primitive) -> Primitive:
    if op.name in _IN_DEPTH.split():
        return op
    # An elementwise op has its sweeps besides, and little else that could go wrong.
    usual = 4 if (op.group == "elementwise" and op.sweeps) or op.name in _MADE_OF_MANY_OPS.split() else 10
    factor = 2 if op.name in _IN_MODELS.split() else 1
    programs, on_a_kernel = (2, 0) if op.name in _SLOW_TO_COMPILE.split() else (usual * factor, _ON_A_KERNEL * factor)
    return replace(
        op, programs=programs, shares=_SHARES, all_pairs=False, searched=programs, kernel_programs=on_a_kernel
    )

"""The public primitives of `jax.lax` that have no spec of their own name, each with the reason.

A primitive goes by its name in `jax.lax` without the `_p`.
"""

from collections.abc import Mapping
from typing import Final

SPECIFIED_AS: Final[Mapping[str, tuple[str, ...]]] = {"approx_top_k": ("approx_max_k", "approx_min_k")}

_LEFT_OUT: Final = {
    "Each backend picks its own random bits.": "rng_bit_generator rng_uniform",
    "It takes several devices.": "all_gather all_to_all axis_index pmax pmin ppermute psum ragged_all_to_all",
    "It orders effects or places data, and computes no value.": (
        "after_all create_token dce_sink device_put sharding_constraint"
    ),
    "JAX 0.10.2 no longer has it.": "infeed outfeed random_gamma_grad",
    "It came after JAX 0.10.2, and has no spec yet.": """
        acospi asinpi atan2pi atanpi cospi exp2m1 fma fmuladd log2 log2p1 one_minus_square polynomial sinpi tanpi
    """,
    "It has no spec yet.": """
        sub mul mulhi div rem neg abs sign max min clamp floor ceil round nextafter square integer_pow is_finite
        exp exp2 expm1 log log1p logistic pow sqrt rsqrt cbrt sin cos tan asin acos atan atan2 sinh cosh asinh acosh
        atanh
        erf erfc erf_inv lgamma digamma polygamma zeta igamma igammac igamma_grad_a regularized_incomplete_beta
        bessel_i0e bessel_i1e
        and or xor not clz population_count shift_left shift_right_arithmetic shift_right_logical
        eq ne lt le gt ge select_n eq_to le_to lt_to
        convert_element_type bitcast_convert_type reduce_precision complex real imag conj
        broadcast_in_dim reshape squeeze transpose rev slice pad concatenate split stack unstack tile iota
        dynamic_slice dynamic_update_slice scatter scatter_sub scatter_mul scatter_min scatter_max
        reduce reduce_prod reduce_max reduce_min reduce_and reduce_or reduce_xor argmax argmin
        cumprod cummax cummin cumlogsumexp
        reduce_window reduce_window_sum reduce_window_max reduce_window_min
        select_and_scatter select_and_scatter_add select_and_gather_add
        fft
        cond while scan linear_solve copy stop_gradient optimization_barrier stage
    """,
}
LEFT_OUT: Final[Mapping[str, str]] = {name: reason for reason, names in _LEFT_OUT.items() for name in names.split()}

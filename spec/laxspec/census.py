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
        acospi asinpi atan2pi atanpi cospi exp2m1 fma fmuladd log2 log2p1 polynomial sinpi tanpi
    """,
}
LEFT_OUT: Final[Mapping[str, str]] = {name: reason for reason, names in _LEFT_OUT.items() for name in names.split()}

"""Which calls of uniform, normal and truncated_normal are tried."""

from typing import Final

from laxspec import Domain, Sampling, Variables, weighted
from laxspec.sampling.initializers.common import keys_for


def _shapes(dtype: str, deep: bool) -> Domain:
    large = {(2048,): 4, (48, 80): 4, (300, 256): 8, (4099,): 2, (5, 17, 65): 4, (1, 2304, 1): 1}
    small = {(): 1, (1,): 1, (3,): 1, (2, 3): 1, (16, 24): 2, (257,): 2, (0,): 1, (3, 0): 1}
    model = {(3, 3, 64, 128): 1, (2, 3, 2, 16, 33): 1, (1024, 1025): 1}
    # The few complex64 cases of a standard run are all large, so that one is sure to have a fine sample.
    return weighted(large | (small if deep or dtype != "complex64" else {}) | (model if deep else {}))


_SPREADS: Final = weighted({0.01: 2, 1.0: 1, 0.02: 1, 0.3: 2, 5.0: 3, 1000.0: 2})
_WINDOWS: Final = weighted(
    {(-2.0, 2.0): 2, (-3.0, 3.0): 2, (0.0, 2.0): 2, (-1.0, 3.0): 1, (-0.5, 0.25): 1, (-3.0, -2.0): 1, (6.0, 7.0): 3}
)
_REAL_DTYPES: Final = weighted({"float32": 3, "float64": 1, "bfloat16": 2, "float16": 2})

SAMPLINGS: Final = {
    "uniform": Sampling(
        variables=Variables(dtype=_REAL_DTYPES, shape=_shapes, key=keys_for, scale=_SPREADS),
        arguments=lambda key, shape, dtype, scale: {"key": key, "shape": shape, "dtype": dtype, "scale": scale},
        programs=4,
        all_pairs=True,
    ),
    "normal": Sampling(
        variables=Variables(
            dtype=weighted({"float32": 1, "complex64": 5, "float64": 1, "bfloat16": 2, "float16": 2, "complex128": 1}),
            shape=_shapes,
            key=keys_for,
            stddev=_SPREADS,
        ),
        arguments=lambda key, shape, dtype, stddev: {"key": key, "shape": shape, "dtype": dtype, "stddev": stddev},
        programs=5,
    ),
    "truncated_normal": Sampling(
        variables=Variables(
            dtype=_REAL_DTYPES,
            shape=_shapes,
            key=keys_for,
            stddev=_SPREADS,
            window=_WINDOWS,
        ),
        arguments=lambda key, shape, dtype, stddev, window: {
            "key": key,
            "shape": shape,
            "dtype": dtype,
            "stddev": stddev,
            "lower": window[0],
            "upper": window[1],
        },
        programs=7,
    ),
}

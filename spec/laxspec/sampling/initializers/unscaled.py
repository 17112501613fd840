"""Which calls of uniform, normal and truncated_normal are tried."""

from typing import Final

from laxref.layout import Shape
from laxspec import Domain, Everyday, Sampling, Variables, weighted
from laxspec.sampling.initializers.common import FINE, keys_for, price

# Odd and even, since vector kernels make their numbers in pairs or in blocks.
_SHAPES: Final[dict[str, tuple[Shape, ...]]] = {
    "medium": ((2048,), (48, 80), (2305,), (33, 65), (5, 17, 65), (4, 32, 40), (1, 2304, 1)),
    "small": ((16, 24), (), (1,), (3,), (2, 3), (257,), (5, 7)),
    "large": ((300, 256), (66_001,)),
    "empty": ((0,), (3, 0)),
}
_MODEL_SIZED: Final = ((3, 3, 64, 128), (2, 3, 2, 16, 33), (1024, 1025))
# With fewer rows or features than the models have.
_TABLES: Final = {"embedding": (101, 96), "positions": (1, 197, 48), "token": (1, 1, 768), "filters": (4, 4, 3, 64)}


def _shapes(style: str, deep: bool) -> Domain:
    usual = (*_SHAPES[style], *(_MODEL_SIZED if deep and style == "large" else ()))
    return weighted(dict.fromkeys(usual, 1) | dict.fromkeys(_TABLES.values(), 0))


_SPREADS: Final = weighted({0.01: 2, 1.0: 1, 0.02: 1, 0.3: 2, 5.0: 4, 1000.0: 2})
_WINDOWS: Final = weighted(
    {
        (-2.0, 2.0): 2,
        (-3.0, 3.0): 2,
        (-8.0, 8.0): 2,
        (0.0, 2.0): 2,
        (-1.0, 3.0): 1,
        (-5.0, 1.0): 1,
        (-0.5, 0.25): 1,
        (-3.0, -2.0): 1,
        (6.0, 7.0): 2,
    }
)
_REAL_DTYPES: Final = weighted({"float32": 3, "float64": 1, "bfloat16": 3, "float16": 2})
_DTYPES: Final = weighted({"float32": 3, "complex64": 2, "float64": 1, "bfloat16": 2, "float16": 2, "complex128": 1})
_VARIABLES: Final = Variables(
    fine=None,
    style=lambda fine: "medium" if fine else weighted({"medium": 16, "small": 6, "large": 2, "empty": 1}),
    shape=_shapes,
    dtype=_REAL_DTYPES,
    key=keys_for,
)


def _everyday(*calls: tuple[str, float], **more: object) -> Everyday:
    """For the search alone: a compiler has no time for them in its plan."""
    tables = [{"fine": None, "shape": _TABLES[table], "stddev": stddev, **more} for table, stddev in calls]
    return Everyday(calls=tables, forms=(), share=0.1)


SAMPLINGS: Final = {
    "uniform": Sampling(
        variables=_VARIABLES.replace(scale=_SPREADS),
        arguments=lambda key, shape, dtype, scale: {"key": key, "shape": shape, "dtype": dtype, "scale": scale},
        programs=8,
        searched=1,
        price=price,
        shares={"batching": 0.07, "context": 0.14},
    ),
    "normal": Sampling(
        variables=_VARIABLES.replace(fine=FINE, dtype=lambda fine: fine or _DTYPES, stddev=_SPREADS),
        arguments=lambda key, shape, dtype, stddev: {"key": key, "shape": shape, "dtype": dtype, "stddev": stddev},
        # Enough for the plan to have each dtype, and both fine samples.
        programs=16,
        searched=1,
        price=price,
        shares={"batching": 0.06, "context": 0.25},
        # GPT-2, ViT and DCGAN
        everyday=_everyday(("embedding", 0.02), ("positions", 0.02), ("filters", 0.02), ("embedding", 1.0)),
    ),
    "truncated_normal": Sampling(
        variables=_VARIABLES.replace(stddev=_SPREADS, window=_WINDOWS),
        arguments=lambda key, shape, dtype, stddev, window: {
            "key": key,
            "shape": shape,
            "dtype": dtype,
            "stddev": stddev,
            "lower": window[0],
            "upper": window[1],
        },
        programs=14,
        searched=1,
        price=price,
        shares={"batching": 0.05, "context": 0.12},
        # BERT and DeiT
        everyday=_everyday(("embedding", 0.02), ("positions", 0.02), ("token", 0.02), window=(-2.0, 2.0)),
    ),
}

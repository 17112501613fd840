"""The initializers of random orthogonal matrices."""

from math import prod, sqrt
from typing import Any, Final

import numpy as np

from laxref import initializers
from laxref.dtypes import Array
from laxref.initializers import centre_of, matrix_shape, tall_normal
from laxspec import (
    COMPLEX,
    DOCUMENTED,
    Chain,
    Domain,
    Primitive,
    Rule,
    Variables,
    category,
    detail,
    dtype_feature,
    fact,
    is_whole,
    one_of,
    weighted,
)
from laxspec.ops.initializers.common import EMPTY, INEXACT, INITIALIZER, MAPPED_KEYS, SIZES, Shape, keys
from laxspec.vocabulary.distributions import ComplexNormal, Distribution, Haar, Normal

_DTYPES: Final = ("float32", "complex64", "float64", "complex128")
_ELEMENTS: Final = 2**17


def _arguments(shape: Shape, dtype: str, scale: float, column_axis: int) -> dict[str, Any]:
    count = min(max(_ELEMENTS // prod(shape), 4), 512) if prod(shape) else 2
    return {"key": keys(count), "shape": shape, "dtype": dtype, "scale": scale, "column_axis": column_axis}


def _law(sides: tuple[int, int], dtype: str, scale: float, from_end: int, tap: Shape) -> Haar:
    def conditioning(key: Array) -> Array:
        # To first order, Q moves by at most sqrt(2) times the error in A, over A's smallest singular value.
        drawn = tall_normal(key, sides, dtype)
        errors = abs(drawn) + (ComplexNormal(1.0) if dtype in COMPLEX else Normal(1.0)).conditioning(drawn)
        smallest = np.linalg.svd(drawn, compute_uv=False)[:, -1]
        return np.asarray(abs(scale) * sqrt(2) * np.linalg.norm(errors, axis=(1, 2)) / smallest)

    return Haar(scale, from_end, conditioning, tap)


def _shapes(deep: bool) -> Domain:
    # The first is square and has enough entries for every test of uniformity.
    matrices = dict.fromkeys([(8, 8), (2, 2), (1, 1), (33, 33), (9, 4), (3, 17), (1, 6), (70, 24), (5, 130)], 2)
    others = dict.fromkeys([(2, 3, 6), (3, 4, 5), (4, 2, 16), (3, 1, 2, 4)], 3)
    others |= dict.fromkeys([(2, 0), (0, 3), (2, 0, 3)], 1)
    return weighted(matrices | others | ({(256, 256): 1, (3, 3, 64, 129): 1} if deep else {}))


def _is_wide_float(dtype: str) -> bool | None:
    return dtype in _DTYPES or (None if dtype in INEXACT else False)


def _is_matrix_axis(column_axis: int, shape: Shape) -> bool | None:
    return is_whole(column_axis) and -len(shape) <= column_axis < len(shape) and (column_axis in (-1, -2) or None)


_DTYPE: Final = Rule(
    "dtype-supported",
    "The dtype is a floating-point or complex type. One of under 32 bits may be refused.",
    DOCUMENTED,
    _is_wide_float,
)
_VARIABLES: Final = Variables(
    dtype=weighted(dict(zip(_DTYPES, (4, 3, 1, 1)))), scale=weighted({1.0: 1, 2.0: 1, 0.1: 1, -1.5: 1})
)
_FEATURES: Final = {
    "dtype": dtype_feature(_DTYPES, lambda dtype: dtype),
    "aspect": category(
        "Whether the matrix has more rows or more columns.",
        ("square", "tall", "wide"),
        lambda sides: "square" if sides[0] == sides[1] else "tall" if sides[0] > sides[1] else "wide",
    ),
    "moved_columns": fact("The column axis is not the last.", lambda from_end: from_end != -1),
    "scaled": detail(fact("The scale is not 1.", lambda scale: scale != 1)),
    "empty": detail(EMPTY),
}
_TERMS: Final = {"from_end": lambda shape, column_axis: range(-len(shape), 0)[column_axis]}
_ORTHOGONAL: Final[dict[str, Any]] = {
    **INITIALIZER,
    "arguments": _arguments,
    "defaults": {"scale": 1.0, "column_axis": -1},
    "resolved": lambda shape, from_end: {"column_axis": len(shape) + from_end},
    "batching": MAPPED_KEYS,
}

ORTHOGONAL: Final = Primitive(
    "orthogonal",
    "A uniformly random matrix whose shorter side is orthonormal, times scale. The column axis numbers its columns, "
    "and all others its rows.",
    **_ORTHOGONAL,
    variables=_VARIABLES.replace(
        shape=_shapes,
        column_axis=lambda shape: weighted({-1: len(shape)} | dict.fromkeys([*range(len(shape)), -2], 1)),
    ),
    terms={**_TERMS, "sides": matrix_shape, "tap": lambda: ()},
    constraints=[
        SIZES,
        _DTYPE,
        Rule("rank-at-least-2", "The array has at least two axes.", DOCUMENTED, lambda shape: len(shape) >= 2),
        Rule(
            "column-axis-in-range",
            "The column axis is one of the array's.",
            DOCUMENTED,
            lambda shape, column_axis: is_whole(column_axis) and -len(shape) <= column_axis < len(shape),
        ),
    ],
    value=Distribution(reference=initializers.orthogonal, law=_law, promises=Distribution.OF_HAAR),
    contexts=("eager",),
    features={
        **_FEATURES,
        "flattened": fact("Several axes number the rows.", lambda shape: len(shape) > 2),
        "middle_columns": fact(
            "The column axis is neither first nor last.", lambda shape, from_end: -len(shape) < from_end < -1
        ),
    },
    programs=7,
)

DELTA_ORTHOGONAL: Final = Primitive(
    "delta_orthogonal",
    "A convolution kernel that is zero but for an orthogonal matrix at its centre.",
    **_ORTHOGONAL,
    variables=_VARIABLES.replace(
        spatial_rank=one_of(1, 2, 3),
        spatial=lambda spatial_rank: Chain(spatial_rank, lambda _: weighted({3: 6, 2: 6, 1: 3, 4: 4, 5: 2, 0: 1})),
        channels=weighted({(4, 4): 5, (1, 1): 1, (3, 7): 5, (8, 17): 3, (1, 4): 1, (0, 2): 1}),
        shape=lambda spatial, channels: (*spatial, *channels),
        column_axis=weighted({-1: 3, -2: 1}),
    ),
    terms={**_TERMS, "sides": lambda shape: shape[-2:], "tap": centre_of},
    constraints=[
        SIZES,
        _DTYPE,
        Rule("rank-3-to-5", "The kernel has three to five axes.", DOCUMENTED, lambda shape: 3 <= len(shape) <= 5),
        Rule(
            "no-fewer-outputs",
            "The last axis is at least as long as the one before it.",
            DOCUMENTED,
            lambda shape: shape[-1] >= shape[-2],
        ),
        Rule(
            "column-axis-in-range",
            "The column axis is one of the kernel's. What any but -1 and -2 does is unspecified.",
            DOCUMENTED,
            _is_matrix_axis,
        ),
    ],
    value=Distribution(
        reference=initializers.delta_orthogonal, law=_law, promises=(*Distribution.OF_HAAR, Distribution.ONE_TAP)
    ),
    features={
        **_FEATURES,
        "aspect": category(
            "Whether there are more outputs than inputs.",
            ("square", "wide"),
            lambda shape: "square" if shape[-1] == shape[-2] else "wide",
        ),
        "spatial_rank": category("The number of spatial axes.", (1, 2, 3), lambda shape: len(shape) - 2),
        "even_window": fact("A spatial axis has an even size.", lambda shape: any(n % 2 == 0 for n in shape[:-2])),
        "no_taps": detail(fact("A spatial axis has size 0.", lambda shape: 0 in shape[:-2])),
    },
    programs=3,
)

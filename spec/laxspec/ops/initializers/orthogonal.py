"""The initializers of random orthogonal matrices."""

from math import sqrt
from typing import Any, Final

import numpy as np

from laxref import initializers
from laxref.dtypes import Array
from laxref.initializers import centre_of, matrix_shape, tall_normal
from laxref.layout import Shape
from laxspec import (
    COMPLEX,
    DOCUMENTED,
    INEXACT,
    INTEGER,
    NUMBER,
    Primitive,
    Rule,
    category,
    detail,
    dtype_feature,
    fact,
    is_whole,
)
from laxspec.ops.initializers.common import CONTEXTS, EMPTY, INITIALIZER, MAPPED_KEYS, SIZES, parameters
from laxspec.vocabulary.distributions import ComplexNormal, Distribution, Haar, Normal

_DTYPES: Final = ("float32", "complex64", "float64", "complex128")


def _law(sides: tuple[int, int], dtype: str, scale: float, from_end: int, tap: Shape) -> Haar:
    def conditioning(key: Array) -> Array:
        # To first order, Q moves by at most sqrt(2) times the error in A, over A's smallest singular value.
        drawn = tall_normal(key, sides, dtype)
        errors = abs(drawn) + (ComplexNormal(1.0) if dtype in COMPLEX else Normal(1.0)).conditioning(drawn)
        smallest = np.linalg.svd(drawn, compute_uv=False)[:, -1]
        return np.asarray(abs(scale) * sqrt(2) * np.linalg.norm(errors, axis=(1, 2)) / smallest)

    return Haar(scale, from_end, conditioning, tap)


def _is_wide_float(dtype: str) -> bool | None:
    return dtype in _DTYPES or (None if dtype in INEXACT else False)


def _is_column_axis(column_axis: int, shape: Shape) -> bool | None:
    return (is_whole(column_axis) and -len(shape) <= column_axis < len(shape)) or (None if 0 in shape else False)


def _is_matrix_axis(column_axis: int, shape: Shape) -> bool | None:
    return is_whole(column_axis) and -len(shape) <= column_axis < len(shape) and (column_axis in (-1, -2) or None)


_DTYPE: Final = Rule(
    "dtype-supported",
    "The dtype is a floating-point or complex type. One of under 32 bits may be refused.",
    DOCUMENTED,
    _is_wide_float,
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
    "parameters": parameters(scale=NUMBER, column_axis=INTEGER),
    "defaults": {"scale": 1.0, "column_axis": -1},
    "resolved": lambda shape, from_end: {"column_axis": len(shape) + from_end},
    "batching": MAPPED_KEYS,
}

ORTHOGONAL: Final = Primitive(
    "orthogonal",
    "A uniformly random matrix whose shorter side is orthonormal, times scale. The column axis numbers its columns, "
    "and all others its rows.",
    **_ORTHOGONAL,
    terms={**_TERMS, "sides": matrix_shape, "tap": lambda: ()},
    constraints=[
        SIZES,
        _DTYPE,
        Rule("rank-at-least-2", "The array has at least two axes.", DOCUMENTED, lambda shape: len(shape) >= 2),
        Rule(
            "column-axis-in-range",
            "The column axis is one of the array's. An empty array may be returned without a look at it.",
            DOCUMENTED,
            _is_column_axis,
        ),
    ],
    value=Distribution(reference=initializers.orthogonal, law=_law, promises=Distribution.OF_HAAR),
    contexts=CONTEXTS,
    features={
        **_FEATURES,
        "flattened": fact("Several axes number the rows.", lambda shape: len(shape) > 2),
        "middle_columns": fact(
            "The column axis is neither first nor last.", lambda shape, from_end: -len(shape) < from_end < -1
        ),
    },
)

DELTA_ORTHOGONAL: Final = Primitive(
    "delta_orthogonal",
    "A convolution kernel that is zero but for an orthogonal matrix at its centre.",
    **_ORTHOGONAL,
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
    contexts=("default_dtype", "typed_scalars"),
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
)

"""The random initializers whose distribution does not depend on the shape."""

from typing import Any, Final

from laxref import initializers
from laxref.dtypes import format_of
from laxspec import (
    COMPLEX,
    FLOATS,
    FLUSHED_SUBNORMALS,
    Domain,
    Primitive,
    Variables,
    category,
    detail,
    dtype_feature,
    fact,
    weighted,
)
from laxspec.ops.initializers.common import (
    EMPTY,
    INEXACT,
    INEXACT_DTYPE,
    INITIALIZER,
    MAPPED_KEYS,
    RANK,
    REAL_DTYPE,
    SIZES,
    fine_sample,
    keys_for,
)
from laxspec.vocabulary.distributions import ComplexNormal, Distribution, Normal, Uniform

_TAIL_MASS: Final = 0.05
_FEW_STEPS: Final = 2**10


def _shapes(dtype: str, deep: bool) -> Domain:
    large = {(2048,): 4, (48, 80): 4, (300, 256): 8, (4099,): 2, (5, 17, 65): 4, (1, 2304, 1): 1}
    small = {(): 1, (1,): 1, (3,): 1, (2, 3): 1, (16, 24): 2, (257,): 2, (0,): 1, (3, 0): 1}
    model = {(3, 3, 64, 128): 1, (2, 3, 2, 16, 33): 1, (1024, 1025): 1}
    # The few complex64 cases of a standard run are all large, so that one is sure to have a fine sample.
    return weighted(large | (small if deep or dtype != "complex64" else {}) | (model if deep else {}))


def _window(lower: float, upper: float) -> str:
    in_tail = Normal(1.0, lower, upper).mass_up_to(upper) < _TAIL_MASS
    return "tail" if in_tail else "symmetric" if lower == -upper else "skewed"


def _is_unresolved(lower: float, upper: float, dtype: str) -> bool:
    steps = Normal(1.0, lower, upper).mass_up_to(upper) / format_of(dtype).unit_roundoff
    return _window(lower, upper) == "tail" and bool(steps < _FEW_STEPS)


_SPREADS: Final = weighted({0.01: 2, 1.0: 1, 0.02: 1, 0.3: 2, 5.0: 3, 1000.0: 2})
_WINDOWS: Final = weighted(
    {(-2.0, 2.0): 2, (-3.0, 3.0): 2, (0.0, 2.0): 2, (-1.0, 3.0): 1, (-0.5, 0.25): 1, (-3.0, -2.0): 1, (6.0, 7.0): 3}
)
_REAL_DTYPES: Final = weighted({"float32": 3, "float64": 1, "bfloat16": 2, "float16": 2})
_SHAPE_FEATURES: Final = {"rank": detail(RANK), "empty": detail(EMPTY)}
_REAL_FEATURES: Final = {"dtype": dtype_feature(FLOATS, lambda dtype: dtype), **_SHAPE_FEATURES}
_UNSCALED: Final[dict[str, Any]] = {
    **INITIALIZER,
    "batching": MAPPED_KEYS,
    "contexts": ("eager",),
    "freedoms": [FLUSHED_SUBNORMALS],
}

UNIFORM: Final = Primitive(
    "uniform",
    "Independent elements, uniform in [0, scale).",
    **_UNSCALED,
    variables=Variables(dtype=_REAL_DTYPES, shape=_shapes, key=keys_for, scale=_SPREADS),
    arguments=lambda key, shape, dtype, scale: {"key": key, "shape": shape, "dtype": dtype, "scale": scale},
    defaults={"scale": 0.01},
    constraints=[SIZES, REAL_DTYPE],
    value=Distribution(
        reference=initializers.uniform,
        law=lambda scale: Uniform(0.0, scale),
        excluded=lambda: (False, True),
        promises=(*Distribution.OF_INDEPENDENT, Distribution.OPEN),
    ),
    features=_REAL_FEATURES,
    programs=4,
    all_pairs=True,
)

NORMAL: Final = Primitive(
    "normal",
    "Independent normal elements of mean 0, real or circular complex.",
    **_UNSCALED,
    variables=Variables(
        dtype=weighted({"float32": 1, "complex64": 5, "float64": 1, "bfloat16": 2, "float16": 2, "complex128": 1}),
        shape=_shapes,
        key=keys_for,
        stddev=_SPREADS,
    ),
    arguments=lambda key, shape, dtype, stddev: {"key": key, "shape": shape, "dtype": dtype, "stddev": stddev},
    defaults={"stddev": 0.01},
    constraints=[SIZES, INEXACT_DTYPE],
    value=Distribution(
        reference=initializers.normal,
        law=lambda dtype, stddev: ComplexNormal(stddev) if dtype in COMPLEX else Normal(stddev),
        promises=Distribution.OF_INDEPENDENT,
    ),
    features={
        "dtype": dtype_feature(INEXACT, lambda dtype: dtype),
        "fine_sample": fine_sample(),
        **_SHAPE_FEATURES,
    },
    programs=5,
)

TRUNCATED_NORMAL: Final = Primitive(
    "truncated_normal",
    "Independent normal elements strictly between lower and upper deviations, with no correction of the variance.",
    **_UNSCALED,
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
    defaults={"stddev": 0.01, "lower": -2.0, "upper": 2.0},
    constraints=[SIZES, REAL_DTYPE],
    value=Distribution(
        reference=initializers.truncated_normal,
        law=lambda stddev, lower, upper: Normal(stddev, lower, upper),
        excluded=lambda: (True, True),
        promises=(*Distribution.OF_INDEPENDENT, Distribution.OPEN),
    ),
    features={
        **_REAL_FEATURES,
        "window": category("Where the bounds lie. A tail holds under 5%.", ("symmetric", "skewed", "tail"), _window),
        "wide": fact("The deviation is above 1.", lambda stddev: stddev > 1),
        "from_zero": detail(fact("The lower bound is 0.", lambda lower: lower == 0)),
        "unresolved_tail": detail(
            fact("The bounds are in a tail that holds under 1,024 unit roundoffs of probability.", _is_unresolved)
        ),
    },
    programs=7,
)

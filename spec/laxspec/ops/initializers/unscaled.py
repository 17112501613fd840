"""The random initializers whose distribution does not depend on the shape."""

from typing import Any, Final

from laxref import initializers
from laxref.dtypes import format_of
from laxspec import (
    COMPLEX,
    FLOATS,
    FLUSHED_SUBNORMALS,
    INEXACT,
    NUMBER,
    Primitive,
    category,
    detail,
    dtype_feature,
    fact,
)
from laxspec.ops.initializers.common import (
    CONTEXTS,
    EMPTY,
    INEXACT_DTYPE,
    INITIALIZER,
    MAPPED_KEYS,
    RANK,
    REAL_DTYPE,
    SIZES,
    fine_sample,
    parameters,
)
from laxspec.vocabulary.distributions import ComplexNormal, Distribution, Normal, Uniform

_TAIL_MASS: Final = 0.05
_FAR: Final = 4
_FEW_STEPS: Final = 2**10


def _window(lower: float, upper: float) -> str:
    in_tail = Normal(1.0, lower, upper).mass_up_to(upper) < _TAIL_MASS
    return "tail" if in_tail else "symmetric" if lower == -upper else "skewed"


def _is_unresolved(lower: float, upper: float, dtype: str) -> bool:
    steps = Normal(1.0, lower, upper).mass_up_to(upper) / format_of(dtype).unit_roundoff
    return _window(lower, upper) == "tail" and bool(steps < _FEW_STEPS)


_SHAPE_FEATURES: Final = {"rank": detail(RANK), "empty": detail(EMPTY)}
_REAL_FEATURES: Final = {"dtype": dtype_feature(FLOATS, lambda dtype: dtype), **_SHAPE_FEATURES}
_UNSCALED: Final[dict[str, Any]] = {
    **INITIALIZER,
    "batching": MAPPED_KEYS,
    "contexts": CONTEXTS,
    "freedoms": [FLUSHED_SUBNORMALS],
}

UNIFORM: Final = Primitive(
    "uniform",
    "Independent elements, uniform in [0, scale).",
    **_UNSCALED,
    parameters=parameters(scale=NUMBER),
    defaults={"scale": 0.01},
    constraints=[SIZES, REAL_DTYPE],
    value=Distribution(
        reference=initializers.uniform,
        law=lambda scale: Uniform(0.0, scale),
        excluded=lambda: (False, True),
        promises=(*Distribution.OF_INDEPENDENT, Distribution.OPEN),
    ),
    features=_REAL_FEATURES,
)

NORMAL: Final = Primitive(
    "normal",
    "Independent normal elements of mean 0, real or circular complex.",
    **_UNSCALED,
    parameters=parameters(stddev=NUMBER),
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
)

TRUNCATED_NORMAL: Final = Primitive(
    "truncated_normal",
    "Independent normal elements strictly between lower and upper deviations, with no correction of the variance.",
    **_UNSCALED,
    parameters=parameters(stddev=NUMBER, lower=NUMBER, upper=NUMBER),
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
        "far_bound": fact(f"The lower bound is {_FAR} or more deviations below 0.", lambda lower: lower <= -_FAR),
        "from_zero": detail(fact("The lower bound is 0.", lambda lower: lower == 0)),
        "unresolved_tail": detail(
            fact("The bounds are in a tail that holds under 1,024 unit roundoffs of probability.", _is_unresolved)
        ),
    },
)

"""variance_scaling, and what its named families share with it."""

from collections.abc import Mapping
from math import sqrt
from typing import Any, Final

from laxref import initializers
from laxref.dtypes import format_of
from laxref.initializers import AXIS_NAMES, CUT, DISTRIBUTIONS, MODES, Axes, axes_of, fan
from laxref.layout import Shape
from laxspec import (
    COMPLEX,
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    INEXACT,
    INTEGER,
    INTEGER_LIST,
    NUMBER,
    Primitive,
    Rule,
    among,
    category,
    detail,
    dtype_feature,
    either,
    fact,
    is_whole,
    scale,
)
from laxspec.ops.initializers.common import (
    EMPTY,
    INEXACT_DTYPE,
    INITIALIZER,
    MAPPED_KEYS,
    SIZES,
    fine_sample,
    parameters,
)
from laxspec.vocabulary.distributions import ComplexNormal, Disc, Distribution, Independent, Normal, Uniform
from laxspec.vocabulary.rules import SCALAR_PRECISION

DEFAULT_AXES: Final = {"in_axis": -2, "out_axis": -1, "batch_axis": ()}
AXIS_PARAMETERS: Final = dict.fromkeys(AXIS_NAMES, either(INTEGER, INTEGER_LIST))


def _standard(distribution: str, is_complex: bool, spread: float) -> Independent:
    if distribution == "uniform":
        return Disc(spread) if is_complex else Uniform(-spread, spread)
    if distribution == "normal":
        return ComplexNormal(spread) if is_complex else Normal(spread)
    return ComplexNormal(spread, CUT) if is_complex else Normal(spread, -CUT, CUT)


def _law(distribution: str, dtype: str, variance: float) -> Independent:
    """The distribution, stretched until it has the variance."""
    unstretched = _standard(distribution, dtype in COMPLEX, 1.0).moments.variance
    return _standard(distribution, dtype in COMPLEX, sqrt(variance / unstretched))


def scaled(reference: Any) -> Distribution:
    return Distribution(
        reference=reference,
        law=_law,
        untruncated=lambda distribution, dtype, variance: (
            _law("normal", dtype, variance) if distribution == "truncated_normal" else None
        ),
        promises=Distribution.OF_INDEPENDENT,
    )


def _listed(*groups: Any) -> list[Any]:
    return [axis for axes in groups for axis in (axes if isinstance(axes, tuple) else [axes])]


def _axes_in_range(shape: Shape, in_axis: Axes, out_axis: Axes, batch_axis: Axes) -> bool | None:
    named, rank = _listed(in_axis, out_axis, batch_axis), len(shape)
    if not (is_whole(*named) and all(-rank <= axis < rank for axis in named)):
        return False
    return len(set(axes_of(named, rank))) == len(named) or None


def _resolved_axes(shape: Shape, in_axis: Axes, out_axis: Axes, batch_axis: Axes) -> Mapping[str, Shape]:
    return {name: axes_of(axes, len(shape)) for name, axes in zip(AXIS_NAMES, (in_axis, out_axis, batch_axis))}


def _layout(in_axis: Axes, out_axis: Axes, batch_axis: Axes) -> str:
    if _listed(batch_axis):
        return "batch"
    return "several" if _listed(in_axis, out_axis)[2:] else "default" if (in_axis, out_axis) == (-2, -1) else "moved"


def _field_rank(shape: Shape, in_axis: Axes, out_axis: Axes, batch_axis: Axes) -> int:
    named = axes_of(_listed(in_axis, out_axis, batch_axis), len(shape))
    return sum(size > 1 for axis, size in enumerate(shape) if axis not in named)


def _variance_range(variance: float, dtype: str) -> str:
    number = format_of(dtype)
    return "underflows" if variance < number.smallest_normal else "overflows" if variance > number.largest else "fits"


AXES_IN_RANGE: Final = Rule(
    "axes-in-range",
    "The input, output and batch axes are the array's. What one that is named twice does is unspecified.",
    DOCUMENTED,
    _axes_in_range,
)
LAYOUT: Final = category(
    "Whether axes are moved, several make up a fan, or some are batch axes.",
    ("default", "moved", "several", "batch"),
    _layout,
)
FAN_TERMS: Final[dict[str, Any]] = {
    "variance": lambda scale, shape, mode, in_axis, out_axis, batch_axis: (
        scale / (fan(shape, mode, in_axis, out_axis, batch_axis) or 1)
    )
}
SCALED: Final[dict[str, Any]] = {**INITIALIZER, "resolved": _resolved_axes}


VARIANCE_SCALING: Final = Primitive(
    "variance_scaling",
    "Independent elements of mean 0 and variance scale / n, where n is fan_in, fan_out, their mean or their geometric "
    "mean. A fan is the size of its axes times that of the axes that are not named.",
    **SCALED,
    parameters=parameters(scale=NUMBER, mode=among(*MODES), distribution=among(*DISTRIBUTIONS), **AXIS_PARAMETERS),
    defaults=DEFAULT_AXES,
    terms=FAN_TERMS,
    constraints=[
        SIZES,
        INEXACT_DTYPE,
        AXES_IN_RANGE,
        Rule("mode-known", f"The mode is one of {', '.join(MODES)}.", DOCUMENTED, lambda mode: mode in MODES),
        Rule(
            "distribution-known",
            f"The distribution is one of {', '.join(DISTRIBUTIONS)}.",
            DOCUMENTED,
            lambda distribution: distribution in DISTRIBUTIONS,
        ),
    ],
    value=scaled(initializers.variance_scaling),
    batching=MAPPED_KEYS,
    contexts=("default_dtype", "typed_scalars"),
    # scale / n is a quotient of scalars, which by the rules of promotion has the type of scale.
    freedoms=[FLUSHED_SUBNORMALS, SCALAR_PRECISION],
    # Few features are paired, so that a standard run has each mode and distribution with each fine sample.
    features={
        "mode": category("Which fan divides the scale.", MODES, lambda mode: mode),
        "distribution": category("The distribution.", DISTRIBUTIONS, lambda distribution: distribution),
        "fine_sample": fine_sample(),
        "dtype": detail(dtype_feature(INEXACT, lambda dtype: dtype)),
        "layout": detail(LAYOUT),
        "receptive_field": detail(fact("An axis that is not named is longer than 1.", _field_rank)),
        "field_rank": detail(scale("How many such axes there are.", (0, 1, 2, 3), _field_rank)),
        "variance": detail(
            category("Whether the dtype holds the variance.", ("fits", "underflows", "overflows"), _variance_range)
        ),
        "tiny_variance": detail(
            fact(
                "The variance is too small to be a normal float16.",
                lambda variance: _variance_range(variance, "float16") == "underflows",
            )
        ),
        "rank": detail(scale("The array's rank.", (2, 3, 4), lambda shape: len(shape))),
        "empty": EMPTY,
    },
)

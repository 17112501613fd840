"""variance_scaling, and what its named families share with it."""

from collections.abc import Mapping
from math import prod, sqrt
from typing import Any, Final

from laxref import initializers
from laxref.dtypes import format_of
from laxref.initializers import CUT, Axes, axes_of, fan
from laxspec import (
    COMPLEX,
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    Domain,
    Primitive,
    Rule,
    Variables,
    category,
    detail,
    dtype_feature,
    each,
    fact,
    is_whole,
    one_of,
    permutations,
    scale,
    sometimes,
    weighted,
)
from laxspec.ops.initializers.common import (
    EMPTY,
    INEXACT,
    INEXACT_DTYPE,
    INITIALIZER,
    MAPPED_KEYS,
    SIZES,
    Shape,
    fine_sample,
    keys_for,
)
from laxspec.vocabulary.distributions import ComplexNormal, Disc, Distribution, Independent, Normal, Uniform

MODES: Final = ("fan_in", "fan_out", "fan_avg", "fan_geo_avg")
DISTRIBUTIONS: Final = ("truncated_normal", "normal", "uniform")
DEFAULT_AXES: Final = {"in_axis": -2, "out_axis": -1, "batch_axis": ()}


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
    return {name: axes_of(axes, len(shape)) for name, axes in zip(DEFAULT_AXES, (in_axis, out_axis, batch_axis))}


def _layout(in_axis: Axes, out_axis: Axes, batch_axis: Axes) -> str:
    if _listed(batch_axis):
        return "batch"
    return "several" if _listed(in_axis, out_axis)[2:] else "default" if (in_axis, out_axis) == (-2, -1) else "moved"


def _has_field(shape: Shape, in_axis: Axes, out_axis: Axes, batch_axis: Axes) -> bool:
    named = axes_of(_listed(in_axis, out_axis, batch_axis), len(shape))
    return any(size > 1 for axis, size in enumerate(shape) if axis not in named)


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
SCALED: Final[dict[str, Any]] = {**INITIALIZER, "resolved": _resolved_axes, "freedoms": [FLUSHED_SUBNORMALS]}


def _channels(style: str, deep: bool) -> Domain:
    """The sizes of the first input and output axes: far apart, so that no mode passes for another."""
    if style == "small":
        return one_of((2, 3), (1, 1), (5, 2), (4, 20), (27, 3))
    model = [(256, 2048), (4096, 129)] if deep else []
    return one_of((16, 160), (200, 12), (3, 768), (700, 5), (17, 257), (1, 2304), *model)


def _further_sizes(rank: int, deep: bool) -> Domain:
    # XLA's time to compile doubles with each axis that is longer than 1.
    choices = [one_of(3, 2), weighted({1: 1, 2: 1 + deep}), weighted({1: 1, 2: 2})]
    return each(choices[: rank - 2])


def _shape(channels: Shape, further: Shape, places: Shape, emptied: int | None) -> Shape:
    sizes = dict(zip(places, (*channels, *further)))
    return tuple(0 if axis == emptied else sizes[axis] for axis in range(len(places)))


def _axes(places: Shape, roles: tuple[str, ...], from_front: bool, as_tuples: bool) -> Mapping[str, Axes]:
    found: dict[str, Axes] = {}
    for name in DEFAULT_AXES:
        held = [place for place, role in zip(places, ("in_axis", "out_axis", *roles)) if role == name]
        axes = tuple(place if from_front else place - len(places) for place in held)
        found[name] = axes[0] if len(axes) == 1 and not as_tuples else axes
    return found


def _scale(dtype: str, shape: Shape, mode: str, axes: Mapping[str, Axes]) -> Domain:
    usual = {1.0: 2, 2.0: 1, 0.1: 1, 30.0: 1}
    if dtype != "float16" or not prod(shape):
        return weighted(usual)
    # float16 holds deviations of 1e-4 and 1e3, but not their squares.
    return weighted(usual | {float(f"{variance * fan(shape, mode, **axes):.2g}"): 5 for variance in (1e-8, 1e6)})


AXIS_VARIABLES: Final[dict[str, Any]] = {
    "moved": sometimes(1, 2),
    "places": lambda rank, moved: permutations(rank) if moved else (rank - 2, rank - 1, *range(rank - 2)),
    "roles": lambda rank: each([one_of("field", "field", "in_axis", "out_axis", "batch_axis")] * (rank - 2)),
    "from_front": sometimes(1, 3),
    "as_tuples": sometimes(1, 5),
    "axes": _axes,
}

VARIANCE_SCALING: Final = Primitive(
    "variance_scaling",
    "Independent elements of mean 0 and variance scale / n, where n is fan_in, fan_out, their mean or their geometric "
    "mean. A fan is the size of its axes times that of the axes that are not named.",
    **SCALED,
    variables=Variables(
        dtype=weighted({"float32": 8, "complex64": 8, "float64": 1, "bfloat16": 2, "float16": 4, "complex128": 1}),
        mode=one_of(*MODES),
        distribution=one_of(*DISTRIBUTIONS),
        style=weighted({"large": 16, "small": 3, "empty": 1}),
        rank=weighted({2: 5, 3: 4, 4: 3, 5: 2}),
        **AXIS_VARIABLES,
        channels=_channels,
        further=_further_sizes,
        emptied=lambda style, rank: one_of(*range(rank)) if style == "empty" else None,
        shape=_shape,
        scale=_scale,
    ),
    arguments=lambda shape, dtype, scale, mode, distribution, axes: {
        "key": keys_for(shape, dtype),
        "shape": shape,
        "dtype": dtype,
        "scale": scale,
        "mode": mode,
        "distribution": distribution,
        **axes,
    },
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
    # Few features are paired, so that a standard run has each mode and distribution with each fine sample.
    features={
        "mode": category("Which fan divides the scale.", MODES, lambda mode: mode),
        "distribution": category("The distribution.", DISTRIBUTIONS, lambda distribution: distribution),
        "fine_sample": fine_sample(),
        "dtype": detail(dtype_feature(INEXACT, lambda dtype: dtype)),
        "layout": detail(LAYOUT),
        "receptive_field": detail(fact("An axis that is not named is longer than 1.", _has_field)),
        "variance": detail(
            category("Whether the dtype holds the variance.", ("fits", "underflows", "overflows"), _variance_range)
        ),
        "rank": detail(scale("The array's rank.", (2, 3, 4), lambda shape: len(shape))),
        "empty": detail(EMPTY),
    },
    programs=14,
    all_pairs=True,
)

"""Which calls of variance_scaling and of its named families are tried."""

from collections.abc import Mapping
from math import prod
from typing import Any, Final

from laxref.initializers import AXIS_NAMES, DISTRIBUTIONS, MODES, Axes, fan
from laxref.layout import Shape
from laxspec import Domain, Sampling, Variables, each, one_of, permutations, sometimes, weighted
from laxspec.sampling.initializers.common import keys_for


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
    for name in AXIS_NAMES:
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


_AXIS_VARIABLES: Final[dict[str, Any]] = {
    "moved": sometimes(1, 2),
    "places": lambda rank, moved: permutations(rank) if moved else (rank - 2, rank - 1, *range(rank - 2)),
    "roles": lambda rank: each([one_of("field", "field", "in_axis", "out_axis", "batch_axis")] * (rank - 2)),
    "from_front": sometimes(1, 3),
    "as_tuples": sometimes(1, 5),
    "axes": _axes,
}


def _named_shapes(deep: bool) -> Domain:
    # All families share their shapes, so that a backend compiles a sampler once for all of them.
    matrix, kernel = (64, 320), (3, 32, 200)
    return one_of(matrix, kernel, (3, 3, 64, 16), (1000, 10)) if deep else weighted({matrix: 0, kernel: 1})


_NAMED_VARIABLES: Final = Variables(
    dtype=one_of("float32", "complex64", "bfloat16", "float64"),
    shape=_named_shapes,
    rank=lambda shape: len(shape),
    **_AXIS_VARIABLES,
)


_NAMED: Final = Sampling(
    variables=_NAMED_VARIABLES,
    arguments=lambda shape, dtype, axes: {"key": keys_for(shape, dtype), "shape": shape, "dtype": dtype, **axes},
    programs=3,
    # The float32 samplers are sure to have been compiled for another family.
    price=lambda dtype: 0.5 if dtype == "float32" else 1.0,
    shares={"context": 0.06},
    all_pairs=True,
)
SAMPLINGS: Final = {
    "variance_scaling": Sampling(
        variables=Variables(
            dtype=weighted({"float32": 8, "complex64": 8, "float64": 1, "bfloat16": 2, "float16": 4, "complex128": 1}),
            mode=one_of(*MODES),
            distribution=one_of(*DISTRIBUTIONS),
            style=weighted({"large": 16, "small": 3, "empty": 1}),
            rank=weighted({2: 5, 3: 4, 4: 3, 5: 2}),
            **_AXIS_VARIABLES,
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
        programs=14,
        # Each case compiles a sampler, and neither a mapped key nor a scalar's type has much to do with the mode.
        shares={"batching": 0.015, "context": 0.03},
        all_pairs=True,
    ),
    **{
        f"{family}_{kind}": _NAMED
        for family in ("glorot", "xavier", "lecun", "he", "kaiming")
        for kind in ("uniform", "normal")
    },
}

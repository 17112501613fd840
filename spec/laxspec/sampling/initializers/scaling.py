"""Which calls of variance_scaling and of its named families are tried."""

from collections.abc import Mapping
from math import prod
from typing import Any, Final

from laxref.initializers import AXIS_NAMES, DISTRIBUTIONS, MODES, Axes, fan
from laxref.layout import Shape
from laxspec import Domain, Everyday, Sampling, Variables, each, one_of, permutations, sometimes, weighted
from laxspec.sampling.initializers.common import FINE, keys_for, picks_of, price

# The wider ones have fewer features than the models have.
_LAYERS: Final[tuple[Shape, ...]] = (
    (3, 3, 16, 32),  # ResNet for CIFAR
    (48, 192),  # A transformer's feed-forward layer
    (7, 7, 3, 64),  # ResNet's stem
    (1, 1, 64, 256),  # ResNet's bottleneck
    (3, 3, 1, 96),  # MobileNet, depthwise
    (3, 3, 3, 8, 32),  # 3D U-Net
    (512, 10),  # A classifier's head
    (5, 5, 6, 16),  # LeNet
    (3, 80, 32),  # Whisper's first layer
    (3, 7, 7, 3, 16),  # A video ResNet's stem
    (129, 1),  # A value head
)
_SHARED_SHAPE: Final = (3, 16, 200)


def _ranks(fine: str | None, style: str) -> Domain | int:
    if style == "large":
        return 2
    return one_of(2, 3) if fine else weighted({2: 3, 3: 4, 4: 4, 5: 3})


def _channels(style: str, rank: int, deep: bool) -> Domain:
    """The sizes of the first input and output axes: far apart, so that no mode passes for another."""
    if style == "small":
        return one_of((2, 3), (1, 1), (5, 2), (4, 20), (27, 3))
    if style == "large":
        return one_of((130, 520), (1401, 47), *([(256, 2048), (4096, 129)] if deep else []))
    usual = [(16, 160), (200, 12), (3, 768), (701, 3), (17, 129), (1, 2304)]
    # Five axes that are all longer than 1 take seconds to compile, so those are left to the everyday calls.
    usual = usual if deep or rank < 5 else [(1, 160), (201, 1)]
    return weighted(dict.fromkeys(usual, 1) | {layer[-2:]: 0 for layer in _LAYERS})


def _further_sizes(rank: int) -> Domain:
    usual = [{3: 1, 2: 1}, {1: 1, 2: 1} if rank < 5 else {2: 2, 3: 1}, {1: 1, 2: 3}]
    return each(weighted(own | {size: 0 for size in (1, 3, 5, 7) if size not in own}) for own in usual[: rank - 2])


def _shape(channels: Shape, further: Shape, places: Shape, emptied: int | None) -> Shape:
    sizes = dict(zip(places, (*channels, *further)))
    return tuple(0 if axis == emptied else sizes[axis] for axis in range(len(places)))


def _roles(rank: int, convolution: bool) -> Domain | tuple[str, ...]:
    """Of the axes besides the first input and output axes."""
    if convolution or rank == 2:
        return ("field",) * (rank - 2)
    return each([weighted({"field": 1, "in_axis": 2, "out_axis": 1, "batch_axis": 2})] * (rank - 2))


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
    "convolution": sometimes(1, 3),
    "roles": _roles,
    "from_front": sometimes(1, 3),
    "as_tuples": sometimes(1, 5),
    "axes": _axes,
}
_USUAL_AXES: Final = {"moved": False, "convolution": True, "from_front": False, "as_tuples": False}
_DTYPES: Final = weighted({"float32": 5, "complex64": 3, "float64": 1, "bfloat16": 2, "float16": 3, "complex128": 2})


def _named_shapes(fine: str | None, deep: bool) -> Domain:
    # In a plan all families share one shape, so that a backend compiles a sampler once for all of them.
    if deep and fine:
        return one_of(_SHARED_SHAPE, (64, 320), (3, 3, 64, 16), (1000, 10))
    return weighted({_SHARED_SHAPE: len(_LAYERS)} | dict.fromkeys(_LAYERS, int(deep)))


def _layer(shape: Shape) -> dict[str, Any]:
    sizes = {"rank": len(shape), "channels": shape[-2:], **picks_of("further", shape[:-2])}
    return {"style": "medium", **sizes, **_USUAL_AXES}


_NAMED: Final = Sampling(
    variables=Variables(
        fine=FINE,
        shape=_named_shapes,
        dtype=lambda fine: fine or one_of("float32", "complex64", "bfloat16", "float64"),
        rank=lambda shape: len(shape),
        **_AXIS_VARIABLES,
    ),
    arguments=lambda shape, dtype, fine, axes: {"key": keys_for(shape, fine), "shape": shape, "dtype": dtype, **axes},
    programs=1,
    searched=0.2,  # The common plan has its few features.
    # Only the shared shape has been compiled for another family.
    price=lambda shape: 0.3 if shape == _SHARED_SHAPE else 100.0,
    shares={"context": 0.3},
    all_pairs=True,
    everyday=Everyday(calls=[{"shape": shape, **_USUAL_AXES} for shape in _LAYERS], forms=(), share=0.6),
)
SAMPLINGS: Final = {
    "variance_scaling": Sampling(
        variables=Variables(
            fine=FINE,
            dtype=lambda fine: fine or _DTYPES,
            mode=one_of(*MODES),
            distribution=one_of(*DISTRIBUTIONS),
            style=lambda fine: "medium" if fine else weighted({"medium": 27, "small": 7, "large": 1, "empty": 5}),
            rank=_ranks,
            **_AXIS_VARIABLES,
            channels=_channels,
            further=_further_sizes,
            emptied=lambda style, rank: one_of(*range(rank)) if style == "empty" else None,
            shape=_shape,
            scale=_scale,
        ),
        arguments=lambda shape, dtype, fine, scale, mode, distribution, axes: {
            "key": keys_for(shape, fine),
            "shape": shape,
            "dtype": dtype,
            "scale": scale,
            "mode": mode,
            "distribution": distribution,
            **axes,
        },
        programs=34,
        searched=1,
        price=price,
        # Each case compiles a sampler, and neither a mapped key nor a scalar's type has much to do with the mode.
        shares={"batching": 0.004, "context": 0.5},
        all_pairs=True,
        everyday=Everyday(calls=[_layer(shape) for shape in _LAYERS], forms=(), share=0.15),
    ),
    **{
        f"{family}_{kind}": _NAMED
        for family in ("glorot", "xavier", "lecun", "he", "kaiming")
        for kind in ("uniform", "normal")
    },
}

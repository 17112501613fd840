"""Which calls of the ops with sliding windows are tried: mostly a usual pool, with one or two things changed."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any, Final

from laxref.layout import Shape
from laxref.pooling import Windows
from laxspec import (
    FLOATS,
    INTEGERS,
    NUMBERS,
    Chain,
    Domain,
    Sampling,
    Tensor,
    Variables,
    dtypes,
    each,
    large_sizes,
    one_of,
    sizes,
    sometimes,
    weighted,
)
from laxspec.sampling.reduction import computations
from laxspec.sampling.shapes import LONG

_WINDOWS: Final = weighted(
    {(2, 2): 8, (1, 1): 8, (3, 2): 5, (3, 1): 4, (2, 1): 2, (1, 2): 1, (2, 3): 1, (4, 4): 1, (7, 1): 1, (33, 32): 1}
)
"""A size and a stride."""
_MOST_ELEMENTS: Final = 2**15
_LARGE: Final = {1: (8192, 16385), 2: (96, 129), 3: (24, 32), 4: (9, 13)}


def _windows(style: str, rank: int, special_axis: int) -> Domain:
    """A long axis is mostly the batch or the channels, which are not pooled. The others must then stay tiny."""
    if style != "long":
        return each([_WINDOWS] * rank)
    along, across = weighted({(1, 1): 4, (2, 2): 1, (3, 1): 1}), weighted({(2, 2): 2, (1, 1): 2, (2, 1): 1})
    return each(along if axis == special_axis else across for axis in range(rank))


def _shape(style: str, rank: int, special_axis: int, windows: Sequence[Shape]) -> Domain:
    if style == "long":
        return each(LONG if axis == special_axis else one_of(size) for axis, (size, _) in enumerate(windows))
    if style == "large":
        return each([large_sizes(1, *_LARGE[rank])] * rank)

    def following(earlier: Shape) -> Domain:
        # With `short`, an axis may have less than one window.
        least = 1 if style == "short" else windows[len(earlier)][0]
        most = min(least + (32 if style == "medium" else 5), _MOST_ELEMENTS // prod(earlier))
        return sizes(min(least, most), most)

    return Chain(rank, following)


def _variables(names: Sequence[str], within_a_window: bool = False) -> Variables:
    def padding(padded: bool, windows: Sequence[Shape]) -> Domain | Sequence[Shape]:
        edges = (one_of(*range(min(size + (not within_a_window), 4))) for size, _ in windows)
        return each(each([edge] * 2) for edge in edges) if padded else ((0, 0),) * len(windows)

    return Variables(
        dtype=dtypes(names),
        # The ops that select within a window are tried on short operands only.
        style=weighted({"small": 10, "medium": 5, "large": 5, "short": 1, **({} if within_a_window else {"long": 3})}),
        rank=weighted({1: 3, 2: 6, 3: 3, 4: 3}),
        special_axis=lambda style, rank: one_of(*range(rank)) if style == "long" else 0,
        windows=_windows,
        shape=_shape,
        padded=sometimes(2, 5),
        padding=padding,
    )


def _with_dilations(variables: Variables) -> Variables:
    return variables.replace(
        spread=sometimes(1, 4),
        base=lambda spread, rank: each([one_of(1, 2, 2, 3)] * rank) if spread else (1,) * rank,
        atrous=sometimes(1, 4),
        steps=lambda atrous, rank: each([one_of(1, 2, 2, 3)] * rank) if atrous else (1,) * rank,
    )


def _placement(windows: Sequence[Shape], padding: Sequence[Shape]) -> dict[str, Any]:
    lengths, strides = zip(*windows)
    return {"window_dimensions": lengths, "window_strides": strides, "padding": padding}


def _one_thing_changed() -> list[dict[str, Any]]:
    """At a size at which a library takes over: a plain pool, and each unusual parameter on each of its axes."""
    plain = {"style": "large", "rank": 2, "shape[0]": 96, "shape[1]": 128, "windows[0]": (2, 2), "windows[1]": (1, 1)}
    changes: list[dict[str, Any]] = [
        change
        for axis in range(2)
        for change in (
            {"padded": True, f"padding[{axis}][0]": 1},
            {"spread": True, f"base[{axis}]": 2},
            {"atrous": True, f"steps[{axis}]": 2},
        )
    ]
    return [plain, *(plain | change for change in [{"windows[1]": (3, 2)}, *changes])]


def _many_planes() -> list[dict[str, Any]]:
    """More images, and more channels, than one dimension of a GPU's grid holds."""
    windows = {"windows[0]": (1, 1), "windows[1]": (1, 1), "windows[2]": (2, 2)}
    plain = {"style": "long", "rank": 3, **windows, "spread": False, "atrous": False}
    return [plain | {"special_axis": axis, f"shape[{axis}]": 2**16 + 1} for axis in range(2)]


def _pool(names: Sequence[str], **further: Any) -> Sampling:
    def arguments(
        shape: Shape,
        dtype: str,
        windows: Sequence[Shape],
        padding: Sequence[Shape],
        base: Shape,
        steps: Shape,
        params: Mapping[str, Any],
    ) -> dict[str, Any]:
        return {
            "operand": Tensor(shape, dtype),
            **params,
            **_placement(windows, padding),
            "base_dilation": base,
            "window_dilation": steps,
        }

    return Sampling(
        variables=_with_dilations(_variables(names)).replace(params=lambda: {}).replace(**further),
        arguments=arguments,
        working_axes=lambda window_dimensions: [[axis for axis, size in enumerate(window_dimensions) if size > 1]] * 2,
        sweeps=[*_one_thing_changed(), *_many_planes()],
    )


def _selecting(names: Sequence[str], data: str) -> Sampling:
    def arguments(
        shape: Shape, dtype: str, windows: Sequence[Shape], padding: Sequence[Shape], select: str
    ) -> dict[str, Any]:
        placement, ones = _placement(windows, padding), (1,) * len(shape)
        own = Windows(*placement.values(), ones, ones).counts(shape) if data == "source" else shape  # type: ignore[call-arg]
        return {data: Tensor(own, dtype), "operand": Tensor(shape, dtype), "select": select, **placement}

    variables = _variables(names, within_a_window=True).replace(select=one_of("ge", "ge", "le"))
    return Sampling(variables=variables, arguments=arguments, sweeps=_one_thing_changed()[:3])


SAMPLINGS: Final = {
    "reduce_window_sum": _pool(NUMBERS),
    "reduce_window_max": _pool((*FLOATS, *INTEGERS)),
    "reduce_window_min": _pool((*FLOATS, *INTEGERS)),
    "reduce_window": _pool((*FLOATS, *INTEGERS), params=lambda dtype: Variables(computation=computations(dtype))),
    "select_and_scatter_add": _selecting(FLOATS, "source"),
    "select_and_scatter": _selecting(FLOATS, "source"),
    "select_and_gather_add": _selecting(("float32", "bfloat16", "float16"), "tangents"),
}

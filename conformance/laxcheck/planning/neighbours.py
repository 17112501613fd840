"""The ops that a call is put between: how they are drawn, and what they do."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

import numpy as np

from laxref.conv_geometry import dilated, in_layout, in_role_order
from laxref.convolution import dilate_and_pad
from laxref.dtypes import Array, format_of, narrow
from laxspec import Tensor, one_of, permutations, sometimes
from laxspec.vocabulary.domains import Pick

Step = Mapping[str, Any]

BEFORE: Final = ("none", "pad", "crop", "slice", "transpose", "reverse", "cast")
AFTER: Final = ("none", "transpose", "cast", "slice", "pad")

# Casts that change no value, except that from a wider type, whose values are made to fit.
_SOURCES: Final = {
    "float32": ("bfloat16", "float16", "int8", "uint8"),
    "bfloat16": ("float32", "int8"),
    "float16": ("float32", "int8"),
    "int32": ("int8", "uint8", "int16"),
    "uint32": ("uint8",),
    "int64": ("int32",),
    "uint64": ("uint32",),
}


def _with(items: tuple[Any, ...], axis: int, item: Any) -> tuple[Any, ...]:
    return (*items[:axis], item, *items[axis + 1 :])


def _untouched(rank: int) -> tuple[tuple[int, int, int], ...]:
    return ((0, 0, 0),) * rank


def _axis(side: str, shape: tuple[int, ...], working: Sequence[int], pick: Pick) -> int:
    """Mostly one that the op works along, since only there can a compiler fold the two into one."""
    longest = sorted(range(len(shape)), key=lambda axis: -shape[axis])
    foldable = [axis for axis in longest if axis in working and shape[axis] > 1]
    axes = foldable if foldable and pick(f"{side}.foldable", sometimes(2, 3)) else longest[:3]
    return int(pick(f"{side}.axis", one_of(*axes)))


def draw_before(name: str, operand: Tensor, working: Sequence[int], pick: Pick) -> tuple[Step | None, Tensor]:
    """An op that gives `operand`, and the type of its input."""
    shape, rank = operand.shape, operand.rank
    if name == "cast":
        default = ("float32",) if format_of(operand.dtype).inexact else ("int32",)
        source = pick("before.source", one_of(*_SOURCES.get(operand.dtype, default)))
        return {"op": "cast", "dtype": operand.dtype}, operand._replace(dtype=source)
    if name == "none" or not (rank and operand.size):
        return None, operand
    if name == "transpose":
        order = permutations(rank).draw("before.order", pick)
        return {"op": "transpose", "permutation": order}, operand._replace(shape=in_layout(shape, order))
    axis = _axis("before", shape, working, pick)
    if name == "reverse":
        return {"op": "reverse", "axes": (axis,)}, operand
    if name == "slice":
        start, tail, stride = (pick(f"before.{part}", one_of(0, 1, 2)) for part in ("start", "tail", "skip"))
        limit = start + dilated(shape[axis], stride + 1)
        step: dict[str, Any] = {"start": _with((0,) * rank, axis, start), "limit": _with(shape, axis, limit)}
        step["strides"] = _with((1,) * rank, axis, stride + 1)
        return {"op": "slice", **step}, operand._replace(shape=_with(shape, axis, limit + tail))
    amounts = (1, 0, 2) if name == "pad" else (-1, -2, 0)
    low = min(pick("before.low", one_of(*amounts)), shape[axis] - 1)
    high = min(pick("before.high", one_of(0, 1, 2) if name == "pad" else one_of(-1, 1, -2)), shape[axis] - 1 - low)
    interior = pick("before.interior", one_of(0, 0, 1)) if name == "pad" else 0
    count, rest = divmod(shape[axis] - low - high - 1, interior + 1)
    config = _with(_untouched(rank), axis, (low, high + rest, interior))
    step = {"op": "pad", "value": pick("before.value", one_of(0, 1)), "config": config}
    return step, operand._replace(shape=_with(shape, axis, count + 1))


def draw_after(name: str, result: Tensor, working: Sequence[int], pick: Pick) -> Step | None:
    shape, rank, number = result.shape, result.rank, format_of(result.dtype)
    if name == "cast" and number.bits < 32:
        return {"op": "cast", "dtype": "float32" if number.inexact else "int32"}
    if name in ("none", "cast") or not (rank and result.size):
        return None
    if name == "transpose":
        return {"op": "transpose", "permutation": permutations(rank).draw("after.order", pick)}
    axis = _axis("after", shape, working, pick)
    if name == "pad":
        return {"op": "pad", "value": 0, "config": _with(_untouched(rank), axis, (1, 2, 0))}
    start = min(pick("after.start", one_of(1, 0)), shape[axis] - 1)
    limit = max((shape[axis], shape[axis] - 1, shape[axis] // 2)[pick("after.end", one_of(0, 1, 2))], start + 1)
    strides = _with((1,) * rank, axis, pick("after.stride", one_of(1, 2)))
    return {
        "op": "slice",
        "start": _with((0,) * rank, axis, start),
        "limit": tuple(map(int, _with(shape, axis, limit))),
        "strides": strides,
    }


def step_name(step: Step | None) -> str:
    if step is None:
        return "none"
    return "crop" if step["op"] == "pad" and min(map(min, step["config"])) < 0 else str(step["op"])


def apply(step: Step, array: Array) -> Array:
    if step["op"] == "cast":
        return narrow(array, step["dtype"])
    if step["op"] == "transpose":
        return array.transpose(step["permutation"])
    if step["op"] == "reverse":
        return np.flip(array, step["axes"])
    if step["op"] == "slice":
        return array[tuple(map(slice, step["start"], step["limit"], step["strides"]))]
    dilation = [interior + 1 for *_, interior in step["config"]]
    return dilate_and_pad(array, dilation, tuple((low, high) for low, high, _ in step["config"]), step["value"])


def result_type(step: Step, tensor: Tensor) -> Tensor:
    if step["op"] == "cast":
        return tensor._replace(dtype=step["dtype"])
    if step["op"] == "transpose":
        return tensor._replace(shape=in_role_order(tensor.shape, step["permutation"]))
    return tensor._replace(shape=apply(step, np.empty(tensor.shape, bool)).shape)

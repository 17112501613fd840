"""How the ops on either side of a call are drawn."""

from collections.abc import Sequence
from typing import Any

from laxref.layout import dilated, in_layout
from laxspec import Call, Tensor, one_of, permutations, sometimes
from laxspec.neighbours.steps import BEFORE, Cast, Pad, Reverse, Slice, Step, Transpose, cast_sources, widened
from laxspec.vocabulary.domains import Pick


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


def _order(label: str, rank: int, pick: Pick) -> tuple[int, ...]:
    """Any permutation but the identity, which a compiler drops."""
    order = permutations(rank).draw(label, pick)
    return order[::-1] if order == tuple(range(rank)) else order


def draw_before(operand: Tensor, working: Sequence[int], pick: Pick) -> tuple[Step | None, Tensor]:
    """An op that gives `operand`, and the type of its input."""
    name, shape, rank = pick("before", one_of(*BEFORE, "pad", "crop")), operand.shape, operand.rank
    if name == "cast":
        return Cast(operand.dtype), operand._replace(dtype=pick("before.source", one_of(*cast_sources(operand.dtype))))
    if name == "none" or not (rank and operand.size):
        return None, operand
    if name == "transpose":
        order = _order("before.order", rank, pick)
        return Transpose(order), operand._replace(shape=in_layout(shape, order))
    axis = _axis("before", shape, working, pick)
    if name == "reverse":
        return Reverse((axis,)), operand
    if name == "slice":
        start, tail, stride = (pick(f"before.{part}", one_of(0, 1, 2)) for part in ("start", "tail", "skip"))
        limit = start + dilated(shape[axis], stride + 1)
        step = Slice(_with((0,) * rank, axis, start), _with(shape, axis, limit), _with((1,) * rank, axis, stride + 1))
        return step, operand._replace(shape=_with(shape, axis, limit + tail))
    amounts = (1, 0, 2) if name == "pad" else (-1, -2, 0)
    low = min(pick("before.low", one_of(*amounts)), shape[axis] - 1)
    high = min(pick("before.high", one_of(0, 1, 2) if name == "pad" else one_of(-1, 1, -2)), shape[axis] - 1 - low)
    interior = pick("before.interior", one_of(0, 0, 1)) if name == "pad" else 0
    count, rest = divmod(shape[axis] - low - high - 1, interior + 1)
    config = _with(_untouched(rank), axis, (low, high + rest, interior))
    return Pad(pick("before.value", one_of(0, 1)), config), operand._replace(shape=_with(shape, axis, count + 1))


def draw_after(call: Call, names: Sequence[str], working: Sequence[int], pick: Pick) -> Step | None:
    result, *_ = call.results or ()
    often = ["slice"] if "slice" in names else []
    # A narrow result must be rounded or wrapped before it is widened, which fused code forgets.
    often += ["cast"] * 4 if call.primitive.group == "elementwise" and widened(result.dtype) else []
    name, shape, rank = pick("after", one_of("none", *names, *often)), result.shape, result.rank
    if name == "cast" and (dtype := widened(result.dtype)):
        return Cast(dtype)
    if name in ("none", "cast") or not (rank and result.size):
        return None
    if name == "transpose":
        return Transpose(_order("after.order", rank, pick))
    axis = _axis("after", shape, working, pick)
    if name == "pad":
        return Pad(0, _with(_untouched(rank), axis, (1, 2, 0)))
    start = min(pick("after.start", one_of(1, 0)), shape[axis] - 1)
    limit = max((shape[axis], shape[axis] - 1, shape[axis] // 2)[pick("after.end", one_of(0, 1, 2))], start + 1)
    strides = _with((1,) * rank, axis, pick("after.stride", one_of(1, 2)))
    return Slice(_with((0,) * rank, axis, start), tuple(map(int, _with(shape, axis, limit))), strides)

"""Hands a function its inputs at chosen places in memory. Reproducers hold a copy of this file."""

import itertools
from typing import Any

import numpy as np


def view_in_poison(array: Any, view: str, variant: int, poison: int) -> Any:
    """Returns a buffer of poison, the elements in it that hold `array`, and what the backend gets to see of those."""
    shape, choice = list(array.shape), variant // 2
    axes = [axis for axis, size in enumerate(shape) if size > 1]
    axis = axes[choice % len(axes)] if axes else 0
    order, index = list(range(array.ndim)), [slice(None)] * array.ndim
    if view == "permuted" and axes[1:]:
        orders = list(itertools.islice(itertools.permutations(axes), 1, 24))
        for place, moved in zip(axes, orders[choice * 7 % len(orders)]):
            order[place] = moved
    elif view == "strided" and axes:
        shape[axis], index[axis] = 2 * shape[axis], slice(None, None, 2)
    elif view == "sliced" and axes:
        shape[axis], index[axis] = shape[axis] + 3, slice(1, -2)
    elif view == "reversed" and axes:
        index[axis] = slice(None, None, -1)
    elif view == "broadcast":
        for axis in axes:
            if np.repeat(array.take([0], axis), array.shape[axis], axis).tobytes() == array.tobytes():
                shape[axis] = 1
    size = int(np.prod(shape)) * array.itemsize
    buffer = np.full(size + 8320, poison, np.uint8)
    start = 4096 + -buffer.ctypes.data % 64 + (array.itemsize if view == "offset" else 0)
    stored = buffer[start : start + size].view(array.dtype).reshape([shape[at] for at in order])
    held = stored.transpose(np.argsort(order).tolist())[(*index, ...)]
    return buffer, held, held if held.shape == array.shape else np.broadcast_to(held, array.shape)


def in_memory(run: Any, view: str, viewed: Any, zeroed: Any, variant: int) -> Any:
    """`run`, with the inputs at the positions `viewed` as views. Those in `zeroed` first hold zeros for one call."""
    poison = (0xFF, 0x7B)[variant % 2]  # NaN or -1, or else a very large number.

    def placed(*inputs: Any) -> Any:
        places = [view_in_poison(x, view if at in viewed else "", variant, poison) for at, x in enumerate(inputs)]
        for zeros in ([zeroed] if zeroed else []) + [()]:
            for at, (x, (_, held, _)) in enumerate(zip(inputs, places)):
                held[...] = np.zeros((), x.dtype) if at in zeros else x[(*map(slice, held.shape), ...)]
            outputs = [np.array(output) for output in run(*(seen for _, _, seen in places))]
        for at, (buffer, held, _) in enumerate(places):
            held.view(f"V{held.itemsize}")[...] = np.void(bytes([poison]) * held.itemsize)
            if (buffer != poison).any():
                raise BufferError(f"the backend wrote to memory around input {at}")
        return outputs

    return placed

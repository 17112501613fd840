"""Wrong kernels, gradients and batching rules of sort."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.programs import Mapped, arrays
from benchmarks.sound.sorting import Sort
from laxref.dtypes import format_of
from laxref.selection import total_order_key


def _is_float(array):
    return format_of(array.dtype).kind == "float"


@fault(
    "values",
    when=lambda s: s.kind == "float" and s.num_keys == 1 and s.is_stable,
    witness=Sort([np.array([0.0, -0.0], "float32")]),
    source="https://github.com/NVIDIA/cub/pull/218",
)
def radix_sort_puts_negative_zero_first(s):
    """A single key is sorted by its bits, so -0 comes before +0 although they are equal and should keep their order."""
    key = s.keys[0].astype(np.float64)
    return s.ranked_as(total_order_key(np.where(np.isnan(key), np.nan, key)))


@fault(
    "values",
    when=lambda s: any(map(_is_float, s.keys[1:])),
    witness=Sort([np.zeros(2, "int32"), np.array([1, -np.nan], "float32")], num_keys=2),
    source="https://github.com/Eventual-Inc/Daft/pull/6215",
)
def negative_nan_comes_first_in_later_keys(s):
    """Only the first key has its NaNs made positive before it is compared in total order."""
    keys = [s.keys[0]]
    for key in s.keys[1:]:
        wide = key.astype(np.float64) if _is_float(key) else None
        keys += [key] if wide is None else [~(np.isnan(wide) & np.signbit(wide)), key]
    return s.ranked_as(*keys)


@fault(
    "kernel choice",
    when=lambda s: s.length > 1024 and s.is_stable and s.payloads,
    witness=Sort([np.zeros(1025, "float32"), np.arange(1025)]),
)
def merge_prefers_later_block(s):
    """Blocks of 1024 are sorted stably, but their merge takes from the later block when keys are equal."""
    return s.ranked_as(*s.keys, -(s.iota // 1024))


@fault(
    "unusual dtype",
    when=lambda s: s.kind == "complex",
    witness=Sort([np.array([1 + 2j, 1 + 1j], "complex64")]),
)
def complex_key_is_compared_by_real_part(s):
    """Equal real parts are not told apart by the imaginary ones."""
    return s.ranked_as(s.keys[0].real, *s.keys[1:])


@fault(
    "combination",
    when=lambda s: s.bits <= 32 and any(array.dtype.name in ("int64", "uint64", "float64") for array in s.payloads),
    witness=Sort([np.array([2, 1], "float32"), np.array([2**32, 1])]),
)
def wide_payload_moves_its_low_word(s):
    """A key and its payload are packed into 64 bits, so the high word of a 64-bit payload stays where it was."""
    results, low = s.sound(), np.uint64(2**32 - 1)
    for at, array in enumerate(s.payloads, s.num_keys):
        if array.dtype.name in ("int64", "uint64", "float64"):
            results[at] = (results[at].view(np.uint64) & low | array.view(np.uint64) & ~low).view(array.dtype)
    return results


@fault(
    "transformation",
    when=lambda g: g.op == "sort" and g.operand >= g.kernel.num_keys,
    witness=Vjp.at(Sort([np.array([2, 3, 1], "float32"), *arrays((3,))]), 1),
)
def payload_gradient_is_permuted_forwards(g):
    """A payload's cotangent is gathered by the permutation, like a tangent, and not by its inverse."""
    s = g.kernel
    return s.on({g.operand: g.cotangents[s.inexact.index(g.operand)]}).sound()[g.operand]


@fault(
    "transformation",
    when=lambda m: m.op == "sort" and m.axes[0] is None and set(m.axes[: m.core.num_keys]) != {None},
    witness=Mapped("sort", {"num_keys": 2}, [np.zeros(2, "float32"), np.array([[1, 2], [2, 1]], "float32")], [None, 0]),
)
def unmapped_first_key_shares_one_order(m):
    """If the first key is not mapped, the order is found once for all calls, though a later key is mapped."""
    s, stacks = m.core, []
    for array, axis in zip(m.operands, m.axes):
        stacks.append(np.broadcast_to(array, (m.size, *s.shape)) if axis is None else np.moveaxis(array, axis, 0))
    order = s.but(arrays=[stack[0] for stack in stacks]).order(Sort.sound)
    return [np.take_along_axis(stack, order[None], s.axis + 1) for stack in stacks]

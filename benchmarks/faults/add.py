"""Wrong kernels, gradients and rewrites of add."""

import numpy as np

from benchmarks.arithmetic import keep_digits
from benchmarks.fault import fault
from benchmarks.sound.elementwise import Add
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.programs import Folded, Mapped, arrays
from laxref.dtypes import format_of, narrow


@fault(
    "values",
    when=lambda a: a.dtype == "float16",
    witness=Add(np.array([np.inf], "float16"), np.ones(1, "float16")),
)
def half_sum_is_stored_saturating(a):
    """The store to float16 saturates, so an infinite sum becomes 65504."""
    largest = format_of(a.dtype).largest
    return np.asarray(a.sound().clip(-largest, largest))


@fault(
    "kernel choice",
    when=lambda a: a.bits == 16 and a.size > 128 and a.size % 2,
    witness=Add(*arrays((129,), (129,), dtype="bfloat16")),
)
def paired_add_skips_odd_element(a):
    """Longer arrays of a 16-bit type are added two elements at a time, and the one left over stays as in x."""
    out = a.sound().flatten()
    out[-1] = a.x.ravel()[-1]
    return out.reshape(a.shape)


@fault(
    "unusual dtype",
    when=lambda a: a.dtype in ("int64", "uint64"),
    witness=Add(np.array([2**32 - 1]), np.array([1])),
)
def halves_are_added_without_carry(a):
    """A 64-bit integer is emulated as two words, and the carry out of the low one is lost."""
    x, y = (np.broadcast_to(array, a.shape).flatten().view(np.uint32) for array in a.operands)
    return (x + y).view(a.dtype).reshape(a.shape)


@fault(
    "precision",
    when=lambda a: a.dtype == "bfloat16",
    witness=Add(np.array([256], "bfloat16"), np.array([1.5], "bfloat16")),
    source="https://github.com/tenstorrent/tt-metal/issues/57408",
)
def bf16_sum_is_truncated(a):
    """The float32 sum is stored by dropping its low bits, not by rounding."""
    return narrow(np.asarray(keep_digits(a.x.astype(np.float32) + a.y.astype(np.float32), 8, np.trunc)), a.dtype)


@fault(
    "transformation",
    when=lambda g: g.op == "add" and g.kernel.operands[g.operand].ndim and len(g.kernel.stretched(g.operand)) > 1,
    witness=Vjp.at(Add(*arrays((2, 3, 4), (1, 3, 1))), 1),
)
def bias_gradient_sums_one_axis(g):
    """The gradient of an array that is broadcast along several axes is summed over the first of them only."""
    others = g.kernel.stretched(g.operand)[1:]
    where = tuple(slice(1 if axis in others else None) for axis in range(g.cotangent.ndim))
    return g.sound(cotangents=[g.cotangent[where]])


@fault(
    "transformation",
    when=lambda m: m.op == "add" and None not in m.axes and m.axes[0] != m.axes[1],
    witness=Mapped("add", {}, arrays((2, 3), (3, 2)), [0, 1]),
)
def mapped_axes_are_aligned_by_reshape(m):
    """Where the operands are mapped along different axes, that of y is moved by a reshape, not a transpose."""
    x, y = m.operands
    return m.sound(operands=[x, y.reshape(m.size, *m.core.y.shape)], axes=[m.axes[0], 0])


def _constant_scalars(f):
    return [at for at, array in enumerate(f.operands) if f.constant[at] and array.size == 1]


@fault(
    "context",
    when=lambda f: f.op == "add" and f.core.dtype in ("float32", "float64") and _constant_scalars(f),
    witness=Folded("add", {}, [np.zeros(2, "float32"), np.array(1 / 3, "float32")], [False, True]),
)
def constant_addend_is_printed_with_six_digits(f):
    """A constant of one element is written into the kernel's source with %g."""
    printed = {at: np.full_like(f.operands[at], f"{f.operands[at].item():g}") for at in _constant_scalars(f)}
    return [f.core.on(printed).sound()]

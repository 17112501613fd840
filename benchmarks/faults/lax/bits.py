"""Wrong kernels of shifts and bit counts."""

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.programs import Folded


@fault(
    "unusual dtype",
    when=lambda g: g.dtype in ("uint16", "uint32"),
    witness=lax("shift_right_logical", [0xFFFE], [5], dtype="uint16"),
    source="https://github.com/flagos-ai/FlagTree/issues/1121",
)
def unsigned_shift_copies_the_top_bit(g):
    """Two of the unsigned types are lowered as their signed twins."""
    return lax("shift_right_arithmetic", *g.arrays).sound()


@fault(
    "context",
    when=lambda f: f.core.kind == "int" and list(f.constant) == [False, True] and f.operands[1].ndim == 0,
    witness=Folded.at(lax("shift_right_arithmetic", [-8], 1, dtype="int32"), 1),
    source="https://github.com/llvm/torch-mlir/pull/4676",
)
def shift_by_constant_scalar_is_logical(f):
    """The overload for a scalar count has a lowering of its own, which brings in zeros."""
    return lax("shift_right_logical", *f.operands).sound()


@fault(
    "values",
    when=lambda g: g.bits >= 32,
    witness=lax("clz", [0], dtype="int32"),
    source="https://github.com/halide/Halide/pull/5927",
)
def leading_zeros_of_zero_are_undefined(g):
    """The instruction that finds the top bit leaves its result at 0 if there is none, as it does for 1."""
    return g.patched(g.x == 0, g.bits - 1)

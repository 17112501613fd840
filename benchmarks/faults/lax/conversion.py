"""Wrong kernels, gradients and rewrites of conversions."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.programs import Folded, Fused


@fault(
    "unusual dtype",
    when=lambda g: (g.dtype, g.result.dtype) == ("float32", "float8_e5m2"),
    witness=lax("convert_element_type", [1e-24], new_dtype="float8_e5m2"),
    source="https://github.com/ROCm/rocm-systems/issues/10591",
)
def shift_of_tiny_mantissa_wraps(g):
    """For four exponents far below the new type's range, the shift is 64 or more and is taken modulo 64."""
    return g.patched((abs(g.x) >= 2.0**-81) & (abs(g.x) < 2.0**-77), g.x * np.float32(2**63))


@fault(
    "unusual dtype",
    when=lambda g: g.dtype in ("float32", "float64") and g.result.dtype == "uint64",
    witness=lax("convert_element_type", [1.65e19], new_dtype="uint64"),
    source="https://github.com/nebulastream/nautilus/issues/328",
)
def unsigned_conversion_uses_signed_instruction(g):
    """All of the upper half of the range becomes 2**63."""
    return g.patched(g.x > 2.0**63, np.uint64(2**63))


@fault(
    "context",
    when=lambda f: f.core.dtype == "uint2" and f.core.x.size > 1,
    witness=Folded.at(lax("convert_element_type", [3, 0, 2, 1, 3], dtype="uint2", new_dtype="uint8"), 0),
    source="https://github.com/microsoft/onnxruntime/issues/29172",
)
def packed_constant_is_not_unpacked(f):
    """The bytes of a constant of 2-bit numbers are copied to the start of a buffer with a byte for each element."""
    x = f.core.x
    first_of_each_byte = x.ravel()[::4]
    loaded = np.zeros(x.size, x.dtype)
    loaded[: first_of_each_byte.size] = first_of_each_byte
    return f.core.changed(loaded.reshape(x.shape)).sound()


@fault(
    "context",
    when=lambda f: (
        f.op_before == "cast"
        and f.operands[0].dtype == "float32"
        and (f.core.dtype, f.core.result.dtype) == ("int32", "bool")
    ),
    witness=Fused.around(lax("convert_element_type", [0.2], new_dtype="bool"), {"op": "cast", "dtype": "int32"}),
    source="https://github.com/microsoft/onnxruntime/issues/11994",
)
def truncation_before_cast_to_bool_is_dropped(f):
    """Two casts are merged into one, so a fraction becomes true."""
    return f.sound(before=None)


@fault(
    "transformation",
    when=lambda v: True,
    witness=Vjp.at(lax("imag", (2,), dtype="complex64")),
    source="https://github.com/ml-explore/mlx/pull/2367",
)
def cotangent_of_imaginary_part_is_conjugated(v):
    """The rule follows the other convention for complex gradients."""
    return np.asarray(v.sound().conj())

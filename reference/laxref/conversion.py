"""Changes of type and of precision."""

import numpy as np

from laxref.dtypes import Array, format_of


def convert_element_type(operand: Array, new_dtype: str) -> Array:
    """Of a wide operand, and not yet rounded to the new type. A float that no integer type could hold gives 0."""
    target = format_of(new_dtype)
    value = operand if target.kind == "complex" else operand.real
    if target.kind == "bool":
        return np.asarray(value != 0)
    if target.inexact:
        return value if value.dtype.kind in "fc" else value.astype(np.longdouble if target.bits == 64 else np.float64)
    if value.dtype.kind != "f":
        return value
    return np.where(fits_an_integer(value, new_dtype), np.trunc(value), 0).astype(f"{target.kind}64")


def fits_an_integer(value: Array, dtype: str) -> Array:
    """Whether the type holds a real value once its fraction is dropped."""
    target = format_of(dtype)
    if value.dtype.kind != "f":
        held = format_of(value.dtype)
        return np.asarray((value >= max(target.lowest, held.lowest)) & (value <= min(target.largest, held.largest)))
    return np.asarray((np.trunc(value) >= float(target.lowest)) & (value < float(target.largest + 1)))


def bitcast_convert_type(operand: Array, new_dtype: str) -> Array:
    """Between widths, the last axis holds the parts of a wider element, the least significant first."""
    old, new = operand.dtype.itemsize, np.dtype(new_dtype).itemsize
    shape = operand.shape if old == new else operand.shape[:-1] if old < new else (*operand.shape, old // new)
    return operand.ravel().view(new_dtype).reshape(shape)


def reduce_precision(operand: Array, exponent_bits: int, mantissa_bits: int) -> Array:
    """Of a wide operand. What would be subnormal with so many exponent bits becomes zero."""
    digits, largest_exponent = min(mantissa_bits + 1, 64), 2 ** (min(exponent_bits, 16) - 1)
    fraction, exponent = np.frexp(operand)
    rounded = np.ldexp(np.rint(np.ldexp(fraction, digits)), exponent - digits)
    exponent = np.where(np.isfinite(rounded) & (rounded != 0), np.frexp(rounded)[1], 1)
    kept = np.where(exponent > largest_exponent, np.inf, np.where(exponent < 3 - largest_exponent, 0, abs(rounded)))
    return np.asarray(np.copysign(kept, operand))


def complex(x: Array, y: Array) -> Array:
    # x + 1j * y would make a NaN of the real part where y is infinite.
    result = np.zeros(np.broadcast_shapes(x.shape, y.shape), np.result_type(x, np.complex64))
    result.real, result.imag = x, y
    return result

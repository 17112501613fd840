"""Changes of type and of precision, the parts of complex numbers, and the ops that change nothing."""

from typing import Any, Final

import numpy as np

from laxref import conversion
from laxref.dtypes import Array, format_of
from laxref.layout import Shape
from laxspec import (
    ALL_DTYPES,
    COMPLEX,
    DOCUMENTED,
    DTYPE,
    FLOATS,
    INTEGER,
    INTEGERS,
    Bitwise,
    Converted,
    Freedom,
    Linear,
    Primitive,
    Rounded,
    Rule,
    SelfAdjoint,
    Tensor,
    Zero,
    category,
    dtype_feature,
    is_whole,
    leading_axis,
    stablehlo,
)
from laxspec.families import binary, elementwise, unary
from laxspec.families.common import CONTEXTS
from laxspec.ops.elementwise.types import OF_FLOATS, PARTS, REAL_RESULT
from laxspec.vocabulary.dtypes import SMALL_FLOATS

_WHOLE_BYTES: Final = (*FLOATS, *INTEGERS, *SMALL_FLOATS)
_OF_COMPLEX: Final[dict[str, Any]] = {"dtypes": COMPLEX, "refuses": (*FLOATS, *INTEGERS, "bool")}
_TO_A_TYPE: Final[dict[str, Any]] = {
    "names": ("operand",),
    "parameters": {"new_dtype": DTYPE},
    "dtype": Rule("result-dtype", "The result has the new dtype.", DOCUMENTED, lambda new_dtype: new_dtype),
    "contexts": (*CONTEXTS, "sequence"),
}


def _is_out_of_range(operand: Array, new_dtype: str) -> Array:
    return np.asarray("int" in new_dtype and ~conversion.fits_an_integer(operand.real, new_dtype))


def _bitcast_shape(operand: Tensor, new_dtype: str) -> Shape:
    old, new = format_of(operand.dtype).bits, format_of(new_dtype).bits
    return operand.shape if old == new else operand.shape[:-1] if old < new else (*operand.shape, old // new)


def _parts_fit(operand: Tensor, new_dtype: str) -> bool | None:
    if not {operand.dtype, new_dtype} <= set(_WHOLE_BYTES):
        return None
    parts = format_of(new_dtype).bits // format_of(operand.dtype).bits
    return parts < 2 or operand.shape[-1:] == (parts,)


def _identity(name: str, operand: str, summary: str, **parts: Any) -> Primitive:
    usual: dict[str, Any] = {"gradient": Linear(), "dtypes": ALL_DTYPES, "summary": summary}
    return elementwise(name, lambda x: x.copy(), Bitwise(), names=(operand,), **usual | parts)


CONVERSIONS: Final = (
    elementwise(
        "convert_element_type",
        conversion.convert_element_type,
        Converted(),
        derivatives=[lambda operand: 1],
        dtypes=ALL_DTYPES,
        features={"result_dtype": dtype_feature(ALL_DTYPES, lambda new_dtype: new_dtype)},
        freedoms=[
            Freedom(
                "out-of-range", "A value that is past the range of the new type may become anything.", _is_out_of_range
            )
        ],
        summary="Each element in another type. An integer drops the fraction, and any real type the imaginary part.",
        **_TO_A_TYPE,
    ),
    elementwise(
        "bitcast_convert_type",
        conversion.bitcast_convert_type,
        Bitwise(),
        dtypes=_WHOLE_BYTES,
        constraints=[
            Rule(
                "parts-fit",
                "For a wider type, the last axis holds the parts of one element. Both types are real, of whole bytes.",
                stablehlo("C1"),
                _parts_fit,
            )
        ],
        shape=Rule(
            "result-shape",
            "A narrower type adds a last axis, and a wider one uses it up.",
            stablehlo("C1"),
            _bitcast_shape,
        ),
        batching=leading_axis(lambda: {}),
        features={
            "width": category(
                "The new type, against the old.",
                ("same", "wider", "narrower"),
                lambda number, new_dtype: ("same", "wider", "narrower")[
                    np.sign(format_of(new_dtype).bits - number.bits)
                ],
            )
        },
        summary="The same bits as another type. The parts of a wider element come least significant first.",
        **_TO_A_TYPE,
    ),
    elementwise(
        "reduce_precision",
        conversion.reduce_precision,
        Rounded(),
        names=("operand",),
        parameters={"exponent_bits": INTEGER, "mantissa_bits": INTEGER},
        constraints=[
            Rule(
                "bits-in-range",
                "There is an exponent bit, and no fewer than 0 mantissa bits. Just so few are left unspecified.",
                stablehlo("C2-3"),
                lambda exponent_bits, mantissa_bits: (
                    min(exponent_bits - 1, mantissa_bits) >= 0
                    and ((is_whole(exponent_bits, mantissa_bits) and min(exponent_bits - 1, mantissa_bits) > 0) or None)
                ),
            )
        ],
        gradient=SelfAdjoint(),
        contexts=(*CONTEXTS, "sequence"),
        dtypes=FLOATS,
        freedoms=[
            Freedom(
                "subnormal-operands",
                "A subnormal operand may be rounded to the type's own spacing.",
                lambda operand, *, number: (
                    number.smallest_normal * ((operand != 0) & (abs(operand) < number.smallest_normal))
                ),
            )
        ],
        summary="Each element, rounded to a format with so many bits and no subnormals, in its own type.",
    ),
    binary(
        "complex",
        conversion.complex,
        Rounded(),
        derivatives=(lambda x, y: 1, lambda x, y: 1j),
        dtype=Rule(
            "result-dtype",
            "The result is complex, with parts of the operands' dtype.",
            DOCUMENTED,
            lambda dtype: next(name for name, part in PARTS.items() if part == dtype),
        ),
        dtypes=tuple(PARTS.values()),
        refuses=OF_FLOATS["refuses"],
        summary="The complex numbers with the real parts x and the imaginary parts y.",
    ),
    unary(
        "real",
        lambda x: x.real,
        Rounded(),
        derivative=lambda x: 1,
        dtype=REAL_RESULT,
        summary="The real part of each element.",
        **_OF_COMPLEX,
    ),
    unary(
        "imag",
        lambda x: x.imag,
        Rounded(),
        derivative=lambda x: -1j,
        dtype=REAL_RESULT,
        summary="The imaginary part of each element.",
        **_OF_COMPLEX,
    ),
    unary("conj", np.conj, Rounded(), gradient=SelfAdjoint(), dtypes=COMPLEX, summary="The conjugate of each element."),
    _identity("copy", "x", "The operand, in a buffer of its own.", jax="lax.copy_p.bind(x)"),
    _identity("stop_gradient", "x", "The operand, with no derivative.", gradient=Zero()),
    _identity("optimization_barrier", "operand", "The operand. A compiler moves nothing across it."),
    _identity("stage", "x", "The operand, as a value of the program that is being traced."),
)

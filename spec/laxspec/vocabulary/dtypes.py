"""The element types, by NumPy's names, simplest first."""

from collections.abc import Iterable
from typing import Final

from laxref.dtypes import format_of
from laxspec.vocabulary.domains import Choice, weighted
from laxspec.vocabulary.features import Feature
from laxspec.vocabulary.formulas import Formula

FLOATS: Final = ("float32", "float64", "bfloat16", "float16")
SMALL_FLOATS: Final = (
    "float8_e4m3fn",
    "float8_e5m2",
    "float8_e4m3fnuz",
    "float8_e5m2fnuz",
    "float8_e4m3b11fnuz",
    "float8_e4m3",
    "float8_e3m4",
)
COMPLEX: Final = ("complex64", "complex128")
INTEGERS: Final = ("int32", "int8", "uint8", "int16", "uint16", "uint32", "int64", "uint64")
SUB_BYTE: Final = ("int4", "uint4", "int2", "uint2", "float4_e2m1fn")
ALL_FLOATS: Final = (*FLOATS, *SMALL_FLOATS, "float4_e2m1fn")
ALL_INTEGERS: Final = (*INTEGERS, "int4", "uint4", "int2", "uint2")
INEXACT: Final = (*FLOATS, *COMPLEX)
NUMBERS: Final = (*FLOATS, *INTEGERS, *COMPLEX, *SMALL_FLOATS, *SUB_BYTE)
ORDERED: Final = (*FLOATS, *INTEGERS, "bool", *SMALL_FLOATS, *SUB_BYTE)
ALL_DTYPES: Final = (*FLOATS, *INTEGERS, *COMPLEX, "bool", *SMALL_FLOATS, *SUB_BYTE)

# The types that models run in get most of the cases.
_WEIGHTS: Final = {
    "float32": 32,
    "bfloat16": 11,
    "float16": 10,
    "int8": 8,
    "float64": 5,
    "int32": 5,
    "uint8": 4,
}
_WEIGHTS_OF_FEW: Final = {"complex64": 4, "bool": 3}
_CLASSES: Final = {
    **dict.fromkeys(SMALL_FLOATS, "float8"),
    **dict.fromkeys(SUB_BYTE, "sub-byte"),
    **dict.fromkeys(COMPLEX, "complex"),
    **dict.fromkeys(("int16", "uint16", "uint32"), "other integers"),
    **dict.fromkeys(("int64", "uint64"), "64-bit integers"),
}


def dtypes(names: Iterable[str]) -> Choice:
    """A domain of element types."""
    rare = (*SMALL_FLOATS, *SUB_BYTE)
    usual = _WEIGHTS | _WEIGHTS_OF_FEW
    return weighted({name: usual.get(name, 1 if name in rare else 2) for name in names})


def dtype_feature(names: Iterable[str], formula: Formula[str]) -> Feature:
    return Feature("The element type.", tuple(names), formula, classes=_CLASSES)


def may_accumulate_in(operand: str, result: str) -> bool:
    """Whether `result` may be the preferred element type: never fewer bits, and no loss of a sign or a fraction."""
    source, target = format_of(operand), format_of(result)
    kinds = {"uint": ("uint", "int", "float"), "int": ("int", "float")}.get(source.kind, (source.kind,))
    return target.kind in kinds and target.bits >= source.bits

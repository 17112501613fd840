"""The types that each sort of elementwise op takes, those that it must refuse, and those of its results."""

from typing import Any, Final

from laxspec import ALL_FLOATS, ALL_INTEGERS, COMPLEX, DOCUMENTED, FLOATS, INTEGERS, NUMBERS, Rule

Types = dict[str, Any]

OF_NUMBERS: Final[Types] = {"dtypes": NUMBERS, "refuses": ("bool",)}
OF_INEXACT: Final[Types] = {"dtypes": (*ALL_FLOATS, *COMPLEX), "refuses": (*INTEGERS, "bool")}
OF_FLOATS: Final[Types] = {"dtypes": ALL_FLOATS, "refuses": (*INTEGERS, *COMPLEX, "bool")}
OF_INTEGERS: Final[Types] = {"dtypes": ALL_INTEGERS, "refuses": (*FLOATS, *COMPLEX, "bool")}
OF_BITS: Final[Types] = {"dtypes": (*ALL_INTEGERS, "bool"), "refuses": (*FLOATS, *COMPLEX)}

PARTS: Final = dict(zip(COMPLEX, ("float32", "float64")))
BOOLEAN_RESULT: Final = Rule("result-dtype", "The result is of bool.", DOCUMENTED, lambda: "bool")
REAL_RESULT: Final = Rule(
    "result-dtype",
    "The result has the dtype of x, or of its parts if that is complex.",
    DOCUMENTED,
    lambda dtype: PARTS.get(dtype, dtype),
)

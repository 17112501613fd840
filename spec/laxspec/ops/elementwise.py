"""Arithmetic and elementary functions."""

from typing import Final

import numpy as np

from laxspec import INEXACT, INTEGERS, NUMBERS, Linear, Rounded, Ulp
from laxspec.families import binary, unary
from laxspec.vocabulary.dtypes import SMALL_FLOATS

ADD: Final = binary(
    "add",
    np.add,
    Rounded(),
    gradient=Linear(),
    dtypes=NUMBERS,
    refuses=["bool"],
    summary="The sum of each pair of elements.",
)
TANH: Final = unary(
    "tanh",
    np.tanh,
    Ulp(8, argument_ulps=1),
    derivative=lambda x: 1 - np.tanh(x) ** 2,
    dtypes=(*INEXACT, *SMALL_FLOATS),
    refuses=(*INTEGERS, "bool"),
    summary="The hyperbolic tangent of each element.",
)

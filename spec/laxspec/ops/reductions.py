"""Reductions."""

from typing import Final

import numpy as np

from laxspec import NUMBERS, Linear, Sum
from laxspec.families import reduction

REDUCE_SUM: Final = reduction(
    "reduce_sum",
    np.sum,
    Sum(),
    gradient=Linear(),
    dtypes=NUMBERS,
    refuses=["bool"],
    summary="The sum over some axes, which is 0 if they are empty.",
)

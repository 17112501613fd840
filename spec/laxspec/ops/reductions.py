"""Reductions, and their prefixes."""

from typing import Final

import numpy as np

from laxspec import NUMBERS, Linear, Sum
from laxspec.families import cumulative, reduction

REDUCE_SUM: Final = reduction(
    "reduce_sum",
    np.sum,
    Sum(),
    gradient=Linear(),
    dtypes=NUMBERS,
    refuses=["bool"],
    summary="The sum over some axes, which is 0 if they are empty.",
)
CUMSUM: Final = cumulative(
    "cumsum",
    np.cumsum,
    Sum(),
    gradient=Linear(),
    dtypes=NUMBERS,
    refuses=["bool"],
    summary="Each element is the sum of those up to it along an axis, or with reverse of those from it on.",
)

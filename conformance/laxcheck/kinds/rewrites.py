"""For soundness checks: runs a rewrite on the reference."""

from collections.abc import Sequence

import numpy as np

from laxref.dtypes import Array
from laxspec import Call, Rewrite


def by_reference(rewrite: Rewrite) -> list[Array]:
    def forward(call: Call, operands: Sequence[Array]) -> list[Array]:
        if call.broken:
            raise ValueError(f"it makes a call that breaks {call.broken[0].name}: {call}")
        return call.reference(operands)

    return rewrite.run(forward)


def equal(first: Sequence[Array], second: Sequence[Array]) -> bool:
    return len(first) == len(second) and all(map(np.array_equal, first, second))

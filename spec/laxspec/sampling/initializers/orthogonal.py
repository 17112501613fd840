"""Which calls of orthogonal and delta_orthogonal are tried."""

from math import prod
from typing import Any, Final

from laxref.layout import Shape
from laxspec import Domain, Sampling, Variables, each, one_of, sometimes, weighted
from laxspec.sampling.initializers.common import keys

_ELEMENTS: Final = 2**14
_WINDOW_SIZES: Final = weighted({3: 8, 2: 3, 1: 3, 4: 2, 5: 2, 0: 1})


def _arguments(shape: Shape, dtype: str, scale: float, column_axis: int) -> dict[str, Any]:
    count = min(max(_ELEMENTS // prod(shape), 4), 256) if prod(shape) else 2
    return {"key": keys(count), "shape": shape, "dtype": dtype, "scale": scale, "column_axis": column_axis}


def _shapes(deep: bool) -> Domain:
    # The first is square and has enough entries for every test of uniformity.
    matrices = dict.fromkeys([(8, 8), (2, 2), (1, 1), (33, 33), (9, 4), (3, 17), (1, 6), (70, 40), (36, 130)], 2)
    others = dict.fromkeys([(2, 3, 6), (3, 4, 5), (4, 2, 16), (3, 2, 2, 4)], 3)
    others |= dict.fromkeys([(2, 0), (0, 3), (2, 0, 3)], 1)
    return weighted(matrices | others | ({(256, 256): 1, (3, 3, 64, 129): 1} if deep else {}))


_VARIABLES: Final = Variables(
    dtype=weighted({"float32": 3, "complex64": 2, "float64": 2, "complex128": 1}),
    scale=weighted({1.0: 1, 2.0: 1, 0.1: 1, -1.5: 1}),
)

SAMPLINGS: Final = {
    "orthogonal": Sampling(
        variables=_VARIABLES.replace(
            shape=_shapes,
            column_axis=lambda shape: weighted({-1: len(shape)} | dict.fromkeys([*range(len(shape)), -2], 1)),
        ),
        arguments=_arguments,
        programs=12,
        searched=1,
        shares={"batching": 0.05, "context": 0.16},
    ),
    "delta_orthogonal": Sampling(
        variables=_VARIABLES.replace(
            spatial_rank=one_of(1, 2, 3),
            # Only on an even axis is it open to doubt where the centre is.
            even=sometimes(1, 2),
            spatial=lambda spatial_rank, even: each([one_of(2, 4) if even else _WINDOW_SIZES] * spatial_rank),
            channels=weighted({(4, 4): 5, (1, 1): 1, (3, 7): 5, (8, 17): 3, (1, 4): 1, (0, 2): 1}),
            shape=lambda spatial, channels: (*spatial, *channels),
            column_axis=weighted({-1: 3, -2: 1}),
        ),
        arguments=_arguments,
        programs=8,
        searched=1,
        shares={"batching": 0.05, "context": 0.24},
    ),
}

"""Which branches and loops are tried."""

from collections.abc import Sequence
from typing import Final

from laxref.control import BRANCHES, LOOP_BODIES, SCAN_BODIES
from laxspec import ALL_DTYPES, FLOATS, Sampling, Tensor, Variables, dtypes, one_of, sometimes, weighted
from laxspec.sampling.shapes import SHAPE_VARIABLES

_SIGNED: Final = (*FLOATS, "int32", "int8", "int16", "int64")


def _state(names: Sequence[str]) -> Variables:
    usual = Variables(dtype=dtypes(names), **SHAPE_VARIABLES)
    return usual.replace(style=weighted({"small": 14, "medium": 5, "empty": 1}))


SAMPLINGS: Final = {
    "cond": Sampling(
        variables=_state(ALL_DTYPES).replace(
            switch=sometimes(1, 2),
            count=lambda switch: one_of(2, 1, 3, 4) if switch else 2,
            first=one_of(*range(len(BRANCHES))),
        ),
        arguments=lambda shape, dtype, switch, count, first: {
            "index": Tensor((), "int32" if switch else "bool"),
            "x": Tensor(shape, dtype),
            "y": Tensor(shape, dtype),
            "branches": (*BRANCHES, *BRANCHES)[first : first + count],
        },
    ),
    "while": Sampling(
        variables=_state(_SIGNED).replace(body=one_of(*LOOP_BODIES)),
        arguments=lambda shape, dtype, body: {
            "count": Tensor((), "int32"),
            "x": Tensor(shape, dtype),
            "y": Tensor(shape, dtype),
            "body": body,
        },
    ),
    "scan": Sampling(
        variables=_state(_SIGNED).replace(
            body=one_of(*SCAN_BODIES),
            length=weighted({2: 4, 1: 2, 0: 1, 3: 4, 5: 4, 8: 2, 17: 1}),
            reverse=sometimes(1, 3),
            unroll=weighted({1: 5, 2: 2, 3: 2}),
        ),
        arguments=lambda shape, dtype, body, length, reverse, unroll: {
            "init": Tensor(shape, dtype),
            "xs": Tensor((length, *shape), dtype),
            "body": body,
            "reverse": reverse,
            "unroll": unroll,
        },
    ),
    "linear_solve": Sampling(
        variables=_state(FLOATS).replace(rank=one_of(1, 2, 3)),
        arguments=lambda shape, dtype: {"diagonal": Tensor(shape, dtype), "b": Tensor(shape, dtype)},
    ),
}

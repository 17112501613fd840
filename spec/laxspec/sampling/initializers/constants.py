"""Which calls of zeros, ones and constant are tried."""

from typing import Any, Final

from laxref.dtypes import format_of
from laxref.layout import Shape
from laxspec import ALL_DTYPES, Chain, Domain, Sampling, Variables, dtypes, one_of, sometimes, weighted
from laxspec.sampling.initializers.common import keys
from laxspec.vocabulary.dtypes import SUB_BYTE

_DTYPES: Final = tuple(name for name in ALL_DTYPES if name not in SUB_BYTE)
_VARIABLES: Final = Variables(
    dtype=dtypes(_DTYPES),
    rank=weighted({0: 1, 1: 2, 2: 3, 3: 1, 4: 1}),
    shape=lambda rank: Chain(rank, lambda _: weighted({1: 2, 2: 4, 3: 4, 8: 2, 17: 1, 0: 1})),
)


def _numbers(dtype: str) -> Domain:
    """Those whose cast to the type is defined."""
    number = format_of(dtype)
    if number.kind == "bool":
        return one_of(True, False, 2, 0.5)
    if number.inexact:
        return one_of(2, 0.1, 0.1, 0.1, -7, True, -2.75)
    return one_of(2, 2.75, True, *[min(int(number.largest), 2**31 - 1)] * 3, *([-7, -2.75] if number.lowest else []))


def _value(shape: Shape, number: float, as_row: bool) -> Any:
    return tuple(number if at % 2 else type(number)(0) for at in range(shape[-1])) if as_row and shape else number


_FILLED: Final = Sampling(
    variables=_VARIABLES,
    arguments=lambda shape, dtype: {"key": keys(2), "shape": shape, "dtype": dtype},
    programs=3,
    searched=1,
)
SAMPLINGS: Final = {
    "zeros": _FILLED,
    "ones": _FILLED,
    "constant": Sampling(
        variables=_VARIABLES.replace(
            # Mostly the types in which a value can lose bits on its way.
            dtype=weighted({name: 6 if format_of(name).bits >= 32 else 1 for name in _DTYPES}),
            number=_numbers,
            as_row=sometimes(1, 3),
            value=_value,
        ),
        arguments=lambda shape, dtype, value: {"key": keys(2), "shape": shape, "dtype": dtype, "value": value},
        programs=16,
        searched=4,
    ),
}

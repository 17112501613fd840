"""The types that sizes and dtypes are validated into when they come from a file."""

from typing import Annotated, Final, Literal

import msgspec

from laxspec.vocabulary.dtypes import ALL_DTYPES

MOST_AXES: Final = 30
"""Of an operand or result. A mapped call has one more, and NumPy 1 has room for 32."""

Size = Annotated[int, msgspec.Meta(ge=0, lt=2**62)]
Sizes = Annotated[tuple[Size, ...], msgspec.Meta(max_length=MOST_AXES)]
# No built-in op takes the last three, but a user's may.
DtypeName = Literal[(*ALL_DTYPES, "float8_e8m0fnu", "float6_e2m3fn", "float6_e3m2fn")]  # type: ignore[valid-type]

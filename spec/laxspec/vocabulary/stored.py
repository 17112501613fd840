"""The types that sizes and dtypes are validated into when they come from a file."""

from typing import Annotated, Final, Literal

import ml_dtypes
import msgspec

from laxspec.vocabulary.dtypes import ALL_DTYPES

MOST_AXES: Final = 30
"""Of an operand or result. A mapped call has one more, and NumPy 1 has room for 32."""

Size = Annotated[int, msgspec.Meta(ge=0, lt=2**62)]
Sizes = Annotated[tuple[Size, ...], msgspec.Meta(max_length=MOST_AXES)]
# A user's op may take any that the installed ml_dtypes has.
_SMALL_FLOATS: Final = [name for name in dir(ml_dtypes) if name.startswith(("float4_e", "float6_e", "float8_e"))]
DtypeName = Literal[(*ALL_DTYPES, *_SMALL_FLOATS)]  # type: ignore[valid-type]

"""Messages of the worker protocol (docs/protocol.md): a JSON header, then raw little-endian buffers."""

from __future__ import annotations

import json
import math
import re
import struct
from collections.abc import Callable, Sequence
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

PROTOCOL = 1
MAGIC = b"LAX1"
MAX_HEADER_BYTES = 2**22
MAX_BUFFER_BYTES = 2**30
MAX_NESTING = 32
MAX_ARRAYS = 4096
MAX_RANK = 32
TEXT = "text"
SHARED = "shared"

Array = NDArray[Any]
Header = dict[str, Any]

_NUMPY_TYPES = re.compile(r"bool|u?int(8|16|32|64)|float(16|32|64)|complex(64|128)")
_ML_TYPES = re.compile(r"bfloat16|u?int[24]|float[468]_e\w+")
DTYPE_NAMES = (
    *sorted(filter(_NUMPY_TYPES.fullmatch, {"bool", *dir(np)})),
    *filter(_ML_TYPES.fullmatch, dir(ml_dtypes)),
)
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*(?:"|\\?\Z)|[\[\]{}]', re.DOTALL)


class ProtocolError(Exception):
    """What was read or was to be sent is not a message."""


def frozen(value: Any) -> Any:
    """JSON's lists as the tuples that they were."""
    if isinstance(value, list):
        return tuple(map(frozen, value))
    return {key: frozen(item) for key, item in value.items()} if isinstance(value, dict) else value


def dtype_named(name: object) -> np.dtype[Any]:
    if isinstance(name, str) and _NUMPY_TYPES.fullmatch(name):
        return np.dtype(name).newbyteorder("<")
    if isinstance(name, str) and _ML_TYPES.fullmatch(name) and hasattr(ml_dtypes, name):
        scalar: type[np.generic] = getattr(ml_dtypes, name)
        return np.dtype(scalar)
    raise ProtocolError(f"{name!r:.60} is not an element type that laxcheck knows")


def encode(header: Header, arrays: Sequence[Array] = ()) -> bytes:
    """One message. An array of str, with no axes, travels as UTF-8 text."""
    if sum(array.nbytes for array in arrays) > MAX_BUFFER_BYTES:
        raise ProtocolError(f"the arrays take more than the limit of {MAX_BUFFER_BYTES} bytes")
    described, buffers = [], []
    for array in arrays:
        if array.dtype.kind == "U" and array.ndim == 0:
            buffers.append(str(array).encode("utf-8", "replace"))
            described.append({"dtype": TEXT, "shape": [len(buffers[-1])]})
        else:
            name = array.dtype.name
            buffers.append(array.astype(dtype_named(name), copy=False).tobytes())
            described.append({"dtype": name, "shape": list(array.shape)})
    text = json.dumps({**header, "arrays": described}).encode()
    return b"".join([MAGIC, struct.pack("<I", len(text)), text, *buffers])


def decode(read: Callable[[int], bytes | bytearray]) -> tuple[Header, list[Array]]:
    """Reads one message. `read(n)` returns n bytes, or fewer at the end of the stream.

    Raises EOFError if the stream ends before the message starts.
    """

    def exactly(count: int, what: str) -> bytes | bytearray:
        data = read(count)
        if len(data) < count:
            raise ProtocolError(f"the message is truncated: {what} has {len(data)} of {count} bytes")
        return data

    start = read(len(MAGIC))
    if not start:
        raise EOFError
    if start != MAGIC and MAGIC.startswith(start):
        raise ProtocolError(f"the message is truncated: it ends after {bytes(start)!r}")
    if start != MAGIC:
        raise ProtocolError(f"a message must start with {MAGIC!r}, but this starts with {bytes(start)!r}")
    (length,) = struct.unpack("<I", exactly(4, "the header's length"))
    if length > MAX_HEADER_BYTES:
        raise ProtocolError(f"the header has {length} bytes, over the limit of {MAX_HEADER_BYTES}")
    header = _parse(bytes(exactly(length, "the header")))
    arrays = []
    for index, (dtype, shape, size) in enumerate(_layouts(header.pop("arrays", []))):
        data = exactly(size, f"array {index}")
        if dtype is None:
            arrays.append(np.array(data.decode("utf-8", "replace")))
        else:
            arrays.append(np.frombuffer(bytearray(data), dtype).reshape(shape))
    return header, arrays


def _parse(text: bytes) -> Header:
    if text.count(b"[") + text.count(b"{") > MAX_NESTING:
        depth = 0
        for token in _STRING_OR_BRACKET.finditer(text):
            depth += (token[0] in b"[{") - (token[0] in b"]}")
            if depth > MAX_NESTING:
                raise ProtocolError(f"the header is nested deeper than the limit of {MAX_NESTING}")
    try:
        header = json.loads(text.decode())
        if b"\\ud" in text.lower():  # JSON can spell half a surrogate pair, which no file can hold.
            header = json.loads(json.dumps(header, ensure_ascii=False).encode(errors="replace"))
    except ValueError as error:
        raise ProtocolError(f"the header is not JSON: {error}") from None
    if not isinstance(header, dict):
        raise ProtocolError("the header is not a JSON object")
    return header


def _layouts(described: object) -> list[tuple[np.dtype[Any] | None, list[int], int]]:
    """The type, shape and size in bytes of each array, all checked before any is read."""
    if not isinstance(described, list) or len(described) > MAX_ARRAYS:
        raise ProtocolError(f'"arrays" must be a list of at most {MAX_ARRAYS} entries')
    layouts = []
    for entry in described:
        shape = entry.get("shape") if isinstance(entry, dict) else None
        if not (isinstance(shape, list) and len(shape) <= MAX_RANK and all(type(n) is int and n >= 0 for n in shape)):
            raise ProtocolError(f'each array needs a "shape" of at most {MAX_RANK} sizes, not {entry!r:.80}')
        dtype = None if entry.get("dtype") == TEXT else dtype_named(entry.get("dtype"))
        width = 1 if dtype is None else dtype.itemsize
        if math.prod(max(size, 1) for size in shape) * width > MAX_BUFFER_BYTES:
            raise ProtocolError(f"an array of shape {shape!r:.80} is over the limit of {MAX_BUFFER_BYTES} bytes")
        layouts.append((dtype, shape, math.prod(shape) * width))
    if sum(size for _, _, size in layouts) > MAX_BUFFER_BYTES:
        raise ProtocolError(f"the arrays take more than the limit of {MAX_BUFFER_BYTES} bytes")
    return layouts

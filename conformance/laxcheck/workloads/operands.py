"""An operand as a person types it: a type, an `.npy` file, or values."""

import re
import zlib
from math import prod
from pathlib import Path
from typing import Any, Final

import numpy as np

from laxcheck.cases.reading import MOST_ELEMENTS
from laxcheck.errors import unknown
from laxcheck.kinds.given import Values
from laxref.dtypes import Array, format_of
from laxspec import ALL_DTYPES, Tensor
from laxspec.spellings import dtype_name

Typed = tuple[Tensor, Array | None]

_TYPE: Final = re.compile(r"([\w.]+)\s*(?:[\[(]([\d\s,_x]*)[\])])?")
_KEYS: Final = ("type", "file", "values", "packed")


def _tensor(text: Any) -> Tensor:
    match = _TYPE.fullmatch(text.strip()) if isinstance(text, str) else None
    if not match:
        raise ValueError(f'expected a type such as "float32[2,3]", an .npy file or numbers, not {text!r:.80}')
    if (dtype := dtype_name(match[1])) not in ALL_DTYPES:
        raise ValueError(unknown("dtype", dtype, ALL_DTYPES))
    return Tensor(tuple(int(size.replace("_", "")) for size in re.findall(r"\d[\d_]{0,30}", match[2] or "")), dtype)


def _require_room(shape: tuple[int, ...]) -> None:
    if prod(shape) > MOST_ELEMENTS:
        raise ValueError(f"it has {prod(shape):.3g} elements, over the limit of {MOST_ELEMENTS}")


def _loaded(name: Any, folder: Path, stated: Tensor | None) -> Array:
    path = folder / Path(str(name).strip().replace("\\", "/")).expanduser()
    try:
        # Mapped, so that nothing is read before its size is known. An array of objects, which is a pickle, is refused.
        array = np.lib.format.open_memmap(path, mode="r")
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise ValueError(f"{path} is not an .npy file of numbers: {error!s:.100}") from None
    _require_room(array.shape)
    # NumPy saves bfloat16 and its kin as plain bytes.
    if array.dtype.kind == "V" and not array.dtype.names:
        if not stated or np.dtype(stated.dtype).itemsize != array.itemsize:
            raise ValueError(f'{path} does not say its dtype: write {{ file = "{name}", type = "bfloat16" }}')
        return np.array(array).view(stated.dtype)
    if array.dtype.name not in ALL_DTYPES:
        raise ValueError(f"{path} holds {array.dtype}, which is not a type of numbers that JAX has")
    return np.array(array, array.dtype.name)


def _converted(values: Any, dtype: str) -> Array:
    """Floats are rounded, but an integer must stay what it is."""
    try:
        wide = np.array(values)
    except ValueError:
        raise ValueError("its rows differ in length") from None
    if wide.dtype.kind in "OSU":
        raise ValueError(f"expected numbers, not {values!r:.80}")
    with np.errstate(all="ignore"):
        array = wide.astype(dtype)
    if not format_of(dtype).inexact and not np.array_equal(array.astype(wide.dtype), wide):
        raise ValueError(f"{dtype} cannot hold {values!r:.80}")
    return array


def _of_a_table(table: dict[str, Any], folder: Path, usual: str) -> Typed:
    for key in table.keys() - set(_KEYS):
        raise ValueError(unknown("key", key, _KEYS))
    if len(table.keys() - {"type"}) > 1:
        raise ValueError("give only one of file, values and packed")
    stated = _tensor(table.get("type", usual)) if table.keys() & {"type", "values"} else None
    if "file" in table or "values" in table:
        array = _loaded(table["file"], folder, stated) if "file" in table else table["values"]
        array = _converted(array, stated.dtype) if stated else array
        if stated and stated.shape:
            _require_room(stated.shape)
            if array.shape not in ((), (stated.size,), stated.shape):
                raise ValueError(f"its values have the shape {list(array.shape)}, not {list(stated.shape)}")
            array = array.reshape(stated.shape) if array.ndim else np.full(stated.shape, array)
        return Tensor(array.shape, array.dtype.name), array
    if not stated:
        raise ValueError("it needs a type, a file or values")
    _require_room(stated.shape)
    try:
        return stated, Values.unpacked(table["packed"], stated).read() if "packed" in table else None
    except (TypeError, ValueError, zlib.error):
        raise ValueError("packed does not hold an array of that type") from None


def read_operand(value: Any, folder: Path, usual: str) -> Typed:
    """`usual` is the dtype of bare numbers, and `folder` where files are. Raises a ValueError that says why not."""
    if isinstance(value, str):
        value = {"file" if re.search(r"\.(np[yz]|pkl|pt|bin)\s*$|[/\\]", value, re.IGNORECASE) else "type": value}
    return _of_a_table(value if isinstance(value, dict) else {"values": value}, folder, usual)

"""The fill `given`: values that came from a user's file or model, in place of generated ones."""

import base64
import hashlib
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Final

import numpy as np

from laxcheck.kinds.randomness import Random
from laxcheck.kinds.sum_bounds import as_double
from laxref.dtypes import Array, narrow, widen
from laxspec import Tensor

GIVEN: Final = "given"


class Values:
    """One operand's. Those of a whole model wait in files, so that only one layer's are in memory."""

    def __init__(self, tensor: Tensor, digest: str, source: Path | Array) -> None:
        self.tensor, self.digest, self.source = tensor, digest, source

    @classmethod
    def of(cls, array: Array, folder: Path | None = None) -> "Values":
        tensor, data = Tensor(array.shape, array.dtype.name), np.asarray(array, array.dtype.name).tobytes()
        digest = hashlib.sha256(data).hexdigest()[:24]
        if folder is None:
            return cls(tensor, digest, np.frombuffer(data, tensor.dtype).reshape(tensor.shape))
        (folder / digest).write_bytes(data)
        return cls(tensor, digest, folder / digest)

    @classmethod
    def unpacked(cls, text: str, tensor: Tensor) -> "Values":
        """Raises ValueError or zlib.error unless the text is what `packed` gives for that type."""
        size = tensor.size * np.dtype(tensor.dtype).itemsize
        data = zlib.decompressobj().decompress(base64.b64decode(text), size + 1)
        return cls.of(np.frombuffer(data, tensor.dtype).reshape(tensor.shape))

    def read(self) -> Array:
        flat = np.fromfile(self.source, self.tensor.dtype) if isinstance(self.source, Path) else self.source.copy()
        return flat.reshape(self.tensor.shape)

    def fitted(self, tensor: Tensor, seed: int) -> Array:
        """For a call that was shrunk or varied: a block of them, repeated if need be. The seed says which block."""
        array = self.read()
        if tensor == self.tensor:
            return array
        if not array.size or array.ndim != tensor.rank:
            return np.zeros(*tensor)
        centre = np.unravel_index(_notable(array, seed), array.shape)
        starts = (max(min(at - size // 2, own - size), 0) for at, size, own in zip(centre, tensor.shape, array.shape))
        spans = ((start + np.arange(size)) % own for start, size, own in zip(starts, tensor.shape, array.shape))
        block = np.asarray(array[np.ix_(*spans)])
        with np.errstate(all="ignore"):
            is_real = np.dtype(tensor.dtype).kind != "c"
            return narrow(widen(block).real if is_real else widen(block), tensor.dtype)


Given = Mapping[str, Values]
"""By operand. The others get generated values."""


def packed(array: Array) -> str:
    return base64.b64encode(zlib.compress(array.tobytes())).decode()


@np.errstate(all="ignore")
def _notable(array: Array, seed: int) -> int:
    """A bug that needs these very values mostly needs the most unusual of them."""
    size = abs(as_double(array)).ravel()
    places = (0, np.argmax(size), np.argmin(np.where(size == 0, np.inf, size)), array.size - 1)
    return int(places[seed] if seed < len(places) else Random(seed).integers(0, array.size - 1, ()))

"""A compiled function, whose host arguments are transferred by a routine of their own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from benchmarks.sound.routine import Routine, Run
from laxref.dtypes import Array


class CompilingLibrary:
    """The adapter (docs/device-array.md)."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def array_compile(self, like: Array, p: Any) -> Callable[[Array], Array]:
        cache: dict[Any, Any] = {}

        def compiled(host: Array) -> Array:
            buffer = self._run(Argument(host, p.route, cache))
            return np.array(np.flip(buffer)) if p.function == "flip" else buffer

        return compiled


@dataclass(frozen=True, eq=False)
class Argument(Routine):
    """From host memory, as it lies, to the buffer that a compiled function reads."""

    group = "array"
    library = CompilingLibrary

    host: Array
    route: str
    cache: dict[Any, Any]
    """Lives as long as the function does. The sound backend keeps nothing in it."""

    def compute(self, run: Run) -> Array:
        return np.array(self.host, self.host.dtype.newbyteorder("="), order="C")

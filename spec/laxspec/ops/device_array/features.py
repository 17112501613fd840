"""The features that the ops of this group share."""

from collections.abc import Iterable, Sequence
from typing import Final

import numpy as np

from laxref.device_array import ABBREVIATED_FROM, Step
from laxspec import Feature, Tensor, category, detail, fact


def _size_class(host: Tensor) -> str:
    if host.size * np.dtype(host.dtype).itemsize >= ABBREVIATED_FROM:
        return "megabyte"
    return "many" if host.size > 100 else {0: "none", 1: "one"}.get(host.size, "few")


def several_devices(placement: str, steps: Sequence[Step]) -> bool:
    return bool({placement, *(step[-1] for step in steps)} & {"sharded", "replicated"})


def _tested(law: str) -> Feature:
    return detail(fact(f"The sequence tests the law {law}.", lambda laws: law in laws))


def law_features(names: Iterable[str]) -> dict[str, Feature]:
    return {f"tests_{name.replace('-', '_')}": _tested(name) for name in names}


SIZE: Final = category("How many elements there are.", ("few", "none", "one", "many", "megabyte"), _size_class)

"""The device array: a host array is put on a device, and taken through a sequence of steps."""

from collections.abc import Sequence
from math import prod
from typing import Any, Final

import numpy as np

from laxref import device_array as model
from laxref.device_array import State, Step
from laxspec import ALL_DTYPES, Feature, Primitive, Tensor, category, detail, dtype_feature, fact, scale
from laxspec.ops.device_array.domains import (
    ALIGNMENTS,
    CHUNK,
    CONSTRUCTORS,
    FROM_PYTHON,
    LAYOUTS,
    PLACEMENTS,
    VARIABLES,
    Shape,
)
from laxspec.ops.device_array.laws import FREEDOMS, LAWS
from laxspec.vocabulary.laws import Laws

_SHOWN_BY_CONSTRUCTOR: Final = ("transfer", "from-dlpack", "source-copied")
_COMPILED: Final = ("getitem", "iter", "reversed", "compute", "add-in-place", "priority", "donate", "copy")


def _arguments(
    constructor: str,
    dtype: str,
    shape: Shape,
    raw: bool,
    layout: str,
    alignment: int,
    placement: str,
    steps: Sequence[Step],
) -> dict[str, Any]:
    # As bytes, the payloads of NaNs survive being written into a reproducer.
    data = Tensor((*shape, np.dtype(dtype).itemsize), "uint8") if raw else Tensor(shape, dtype)
    source = {"data": data, "view": dtype if raw else None, "layout": layout, "alignment": alignment}
    return source | {"constructor": constructor, "placement": placement, "steps": steps}


def _laws(constructor: str, layout: str, placement: str, steps: Sequence[Step]) -> tuple[str, ...]:
    """The names of the laws that a program relies on."""
    laws = ["from-dlpack" if constructor == "dlpack" else "transfer"]
    if constructor in model.COPYING and layout not in model.UNWRITABLE:
        laws.append("source-copied")
    for (name, *arguments), state in model.with_states(placement, steps):
        laws.append(name)
        if state.gone and name not in model.AFTER_DELETION:
            laws.append("read-after-delete")
        if name in ("delete", "donate") and arguments:
            laws.append("outlives-deletion")
    return tuple(dict.fromkeys(laws))


def _asks_if_ready_when_gone(history: Sequence[tuple[Step, State]]) -> bool:
    return any(step[0] == "is-ready" and state.gone for step, state in history)


def _price(host: Tensor, constructor: str, placement: str, history: Sequence[tuple[Step, State]]) -> float:
    """Most steps compile nothing."""
    compiled = sum(step[0] in _COMPILED for step, _ in history) + (constructor not in ("put", "no-alias"))
    crashes = _asks_if_ready_when_gone(history)  # On real backends.
    return 0.15 + 20 * crashes + compiled * (1.2 if placement in ("sharded", "replicated") else 0.7) + host.size / 2**17


def _tested(law: str) -> Feature:
    return detail(fact(f"The sequence tests the law {law}.", lambda laws: law in laws))


def _feature_name(law: str) -> str:
    return f"tests_{law.replace('-', '_')}"


ARRAY: Final = Primitive(
    "array",
    "The device array: its construction from host memory, its members, and its deletion.",
    group="array",
    variables=VARIABLES,
    arguments=_arguments,
    defaults={"view": None, "layout": "contiguous", "alignment": 16, "constructor": "put", "placement": "default"},
    terms={
        "host": lambda data, view: Tensor(data.shape[:-1], view) if view else data,
        "laws": _laws,
        "history": lambda placement, steps: list(model.with_states(placement, steps)),
    },
    resolved=lambda laws: {"laws": laws},
    value=Laws(
        laws=LAWS,
        model=model.observations,
        values=lambda view, constructor: "bytes" if view else "normal" if constructor in FROM_PYTHON else "any",
    ),
    features={
        "dtype": dtype_feature(ALL_DTYPES, lambda host: host.dtype),
        "rank": category(
            "The array's rank.",
            ("1", "0", "2", "3+"),
            lambda host: "3+" if host.rank >= 3 else host.rank,
        ),
        "size": category(
            "How many elements there are.",
            ("few", "none", "one", "many", "megabyte"),
            lambda host: _size_class(host.shape, host.dtype),
        ),
        "constructor": category("How the array is made.", tuple(CONSTRUCTORS), lambda constructor: constructor),
        "layout": category("How the source lies in host memory.", tuple(LAYOUTS), lambda layout: layout),
        "alignment": category(
            "What the source's address is aligned to.", tuple(ALIGNMENTS), lambda alignment: alignment
        ),
        "placement": category("Where the array is put.", tuple(PLACEMENTS), lambda placement: placement),
        "any_bits": fact("The values are any bit patterns, signalling NaNs too.", lambda view: view),
        "steps": detail(scale("The number of steps.", (1, 2, 3), lambda steps: len(steps))),
        "several_devices": detail(
            fact(
                "The array is at some time sharded or replicated.",
                lambda placement, steps: {placement, *(step[-1] for step in steps)} & {"sharded", "replicated"},
            )
        ),
        "chunked_iteration": detail(
            fact(
                f"More than {CHUNK} rows are iterated over.",
                lambda host, history: (
                    host.shape > (CHUNK,) and any(step == ("iter",) and not state.gone for step, state in history)
                ),
            )
        ),
        "clamped_index": detail(
            fact(
                "An index is out of range.",
                lambda host, steps: (
                    host.shape
                    and any(step[0] == "getitem" and not -host.shape[0] <= step[1] < host.shape[0] for step in steps)
                ),
            )
        ),
        "ready_after_deletion": detail(
            fact(
                "is_ready() is asked of a deleted or donated array.",
                _asks_if_ready_when_gone,
            )
        ),
        **{_feature_name(law.name): _tested(law.name) for law in LAWS if law.name not in _SHOWN_BY_CONSTRUCTOR},
    },
    freedoms=FREEDOMS,
    measures={
        "bytes": lambda data: data.size * np.dtype(data.dtype).itemsize,
        "rows": lambda host: host.shape[0] if host.shape else 0,
        "is contiguous": lambda layout: layout == "contiguous",
    },
    programs=330,
    price=_price,
    all_pairs=True,
)


def _size_class(shape: Shape, dtype: str) -> str:
    size = prod(shape)
    if size * np.dtype(dtype).itemsize >= model.ABBREVIATED_FROM:
        return "megabyte"
    return "many" if size > 100 else {0: "none", 1: "one"}.get(size, "few")


DEVICE_ARRAY: Final = (ARRAY,)

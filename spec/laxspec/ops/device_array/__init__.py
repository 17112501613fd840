"""The device array: a host array is put on a device, and taken through a sequence of steps."""

from collections.abc import Sequence
from typing import Final

from laxref import device_array as model
from laxref.device_array import CHUNK, FROM_PYTHON, State, Step
from laxspec import ALL_DTYPES, Operand, Primitive, Tensor, category, detail, dtype_feature, fact, scale
from laxspec.ops.device_array.features import SIZE, law_features, several_devices
from laxspec.ops.device_array.host_argument import HOST_ARGUMENT
from laxspec.ops.device_array.keys import KEY_ARRAY
from laxspec.ops.device_array.laws import FREEDOMS, LAWS
from laxspec.ops.device_array.parameters import ALIGNMENTS, CONSTRUCTORS, LAYOUTS, PARAMETERS, PLACEMENTS
from laxspec.vocabulary.laws import Laws

_SHOWN_BY_CONSTRUCTOR: Final = ("transfer", "from-dlpack", "source-copied")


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


ARRAY: Final = Primitive(
    "array",
    "The device array: its construction from host memory, its members, and its deletion.",
    group="array",
    operands={"data": Operand("The host array, or with `view` its bytes.")},
    parameters=PARAMETERS,
    defaults={"view": None, "layout": "contiguous", "alignment": 16, "constructor": "put", "placement": "default"},
    terms={
        "host": lambda data, view: Tensor(data.shape[:-1], view) if view else data,
        "laws": _laws,
        "ready_after_deletion": _asks_if_ready_when_gone,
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
        "size": SIZE,
        "constructor": category("How the array is made.", CONSTRUCTORS, lambda constructor: constructor),
        "layout": category("How the source lies in host memory.", LAYOUTS, lambda layout: layout),
        "alignment": category("What the source's address is aligned to.", ALIGNMENTS, lambda alignment: alignment),
        "placement": category("Where the array is put.", PLACEMENTS, lambda placement: placement),
        "any_bits": fact("The values are any bit patterns, signalling NaNs too.", lambda view: view),
        "steps": detail(scale("The number of steps.", (1, 2, 3), lambda steps: len(steps))),
        "several_devices": detail(fact("The array is at some time sharded or replicated.", several_devices)),
        "chunked_iteration": detail(
            fact(
                f"More than {CHUNK} rows are iterated over.",
                lambda host, history: (
                    host.shape[:1] > (CHUNK,) and any(step == ("iter",) and not state.gone for step, state in history)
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
                lambda ready_after_deletion: ready_after_deletion,
            )
        ),
        **law_features(law.name for law in LAWS if law.name not in _SHOWN_BY_CONSTRUCTOR),
    },
    freedoms=FREEDOMS,
)

DEVICE_ARRAY: Final = (ARRAY, KEY_ARRAY, HOST_ARGUMENT)

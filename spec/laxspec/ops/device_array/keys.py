"""An array of typed PRNG keys, as `jax.random.key` makes them, taken through a sequence of steps."""

from collections.abc import Sequence
from math import prod
from typing import Final

from laxref import key_array as model
from laxref.device_array import Step
from laxspec import (
    DOCUMENTED,
    INTEGER,
    OBSERVED,
    Freedom,
    Operand,
    Primitive,
    Rule,
    among,
    category,
    detail,
    either,
    fact,
    fixed,
    scale,
    tuple_of,
)
from laxspec.ops.device_array.features import law_features, several_devices
from laxspec.ops.device_array.laws import FREEDOMS
from laxspec.ops.device_array.parameters import PLACEMENTS
from laxspec.vocabulary.laws import Laws

CONSTRUCTORS: Final = ("wrap", "wrap-device", "seed")
SLICES: Final = ("reversed", "strided", "last", "new-axis", "gathered")

_MOST_STEPS: Final = 16
_LAWS: Final = (
    Rule("key-data", "key_data gives what was wrapped. The threefry key of a 32-bit seed is (0, seed).", DOCUMENTED),
    Rule("shape", "shape, ndim and size count keys, and not their words; also after deletion.", DOCUMENTED),
    Rule("dtype", "dtype is a key dtype, and that of the keys' implementation; also after deletion.", DOCUMENTED),
    Rule("len", "len is the length of axis 0, also after deletion; a single key raises TypeError.", OBSERVED),
    Rule("read", "key_data gives the words of the keys, along a last axis.", DOCUMENTED),
    Rule("iter", "Iteration goes over axis 0; a single key raises TypeError.", OBSERVED),
    Rule("getitem", "x[i] is a row of keys. An index out of range clamps, and a single key raises.", DOCUMENTED),
    Rule("slice", "Slices, None and arrays of indices act on the axes of the keys, never on their words.", DOCUMENTED),
    Rule("reshape", "reshape keeps each key whole.", DOCUMENTED),
    Rule("transpose", "T and transpose keep each key whole.", DOCUMENTED),
    Rule("no-arithmetic", "Adding to keys raises.", DOCUMENTED),
    Rule("rewrap", "Wrapping the data of keys, with their implementation, gives the same keys.", DOCUMENTED),
    Rule("pass-through", "A compiled function takes keys and returns them.", DOCUMENTED),
    Rule("compute", "A compiled flip reverses the keys, and keeps each whole.", DOCUMENTED),
    Rule("copy", "copy and deepcopy keep the keys and their implementation.", OBSERVED),
    Rule("pickle", "Pickling keeps the keys and their implementation.", OBSERVED),
    Rule("move", "Keys move between devices and shardings bit for bit.", OBSERVED),
    Rule("delete", "delete() sets is_deleted(), and may be repeated.", OBSERVED),
    Rule("donate", "A computation on donated keys is right, and leaves them either deleted or intact.", DOCUMENTED),
    Rule("read-after-delete", "Reading deleted or donated keys, or computing on them, raises RuntimeError.", OBSERVED),
    Rule("outlives-deletion", "A copy outlives deletion and donation.", OBSERVED),
)
_WITHOUT_ARGUMENT: Final = (
    *("shape", "dtype", "len", "read", "iter", "no-arithmetic", "rewrap", "pass-through", "compute", "pickle"),
    *("delete", "donate"),
)
_ARGUMENTS: Final = {
    "getitem": INTEGER,
    "slice": among(*SLICES),
    "reshape": among("flat", "reversed"),
    "transpose": among("reversed", "rotated"),
    "copy": among("copy", "deepcopy"),
    "move": among(*PLACEMENTS),
    **dict.fromkeys(("delete", "donate"), among("copy")),
}
_STEP: Final = either(
    fixed(among(*_WITHOUT_ARGUMENT)),
    *(fixed(among(name), argument) for name, argument in _ARGUMENTS.items()),
    text="the name of a law, with its argument if it takes one",
)
_SHARED_FREEDOMS: Final = ("deleted-and-empty", "donation-ignored", "donated-error")


def _laws(history: Sequence[tuple[Step, model.State]]) -> tuple[str, ...]:
    """The names of the laws that a program relies on."""
    laws = ["key-data"]
    for (name, *arguments), state in history:
        laws.append(name)
        if state.gone and name not in model.AFTER_DELETION:
            laws.append("read-after-delete")
        if name in ("delete", "donate") and arguments:
            laws.append("outlives-deletion")
    return tuple(dict.fromkeys(laws))


KEY_ARRAY: Final = Primitive(
    "key_array",
    "An array of typed PRNG keys. It behaves as any other array, and its elements stay whole and opaque.",
    group="array",
    on_request=True,
    operands={"data": Operand("The words of the keys, along the last axis. Of a seed, only the last word counts.")},
    parameters={
        "impl": among(*model.WORDS),
        "constructor": among(*CONSTRUCTORS),
        "placement": among(*PLACEMENTS),
        "steps": tuple_of(_STEP, _MOST_STEPS),
    },
    defaults={"impl": "threefry2x32", "constructor": "wrap", "placement": "default"},
    terms={
        "shape": lambda data: data.shape[:-1],
        "history": lambda shape, steps: list(model.with_states(shape, steps)),
        "laws": _laws,
    },
    resolved=lambda laws: {"laws": laws},
    value=Laws(laws=_LAWS, model=model.observations, values=lambda: "any"),
    features={
        "impl": category("The implementation of the keys.", tuple(model.WORDS), lambda impl: impl),
        "key_constructor": category("How the keys are made.", CONSTRUCTORS, lambda constructor: constructor),
        "placement": category("Where the keys are put.", PLACEMENTS, lambda placement: placement),
        "rank": category(
            "The rank of the array of keys.",
            ("1", "0", "2", "3+"),
            lambda shape: "3+" if len(shape) >= 3 else len(shape),
        ),
        "empty": detail(fact("There are no keys.", lambda shape: not prod(shape))),
        "steps": detail(scale("The number of steps.", (1, 2, 3), lambda steps: len(steps))),
        "several_devices": detail(fact("The keys are at some time sharded or replicated.", several_devices)),
        "clamped_index": detail(
            fact(
                "An index is out of range.",
                lambda history: any(
                    step[0] == "getitem" and state.shape and not -state.shape[0] <= step[1] < state.shape[0]
                    for step, state in history
                ),
            )
        ),
        **law_features(law.name for law in _LAWS if law.name != "key-data"),
    },
    freedoms=[
        *(freedom for freedom in FREEDOMS if freedom.name in _SHARED_FREEDOMS),
        Freedom("any-error", "Where a law says only that something raises, the exception may be of any class."),
    ],
)

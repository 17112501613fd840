"""The constructors, layouts and steps that a program on a device array is made of (docs/device-array.md)."""

from typing import Final

from laxspec import DTYPE, INTEGER, among, either, fixed, optional, tuple_of

CONSTRUCTORS: Final = ("put", "asarray", "array", "no-alias", "dlpack", "list", "scalar")
PLACEMENTS: Final = ("default", "second", "sharded", "replicated")
LAYOUTS: Final = (
    *("contiguous", "transposed", "permuted", "strided", "reversed", "broadcast", "broadcast-last"),
    *("odd-strides", "read-only", "byte-swapped"),
)
ALIGNMENTS: Final = (16, 64, 1)

_MOST_STEPS: Final = 64
_WITHOUT_ARGUMENT: Final = (
    *("shape", "dtype", "size", "len", "host-view", "host-copy", "tolist", "item", "str", "repr", "iter", "reversed"),
    *("bool", "index", "block-until-ready", "async-copy", "to-dlpack", "compute", "pickle", "hash", "setitem"),
    *("weakref", "isinstance", "is-ready", "add-in-place", "priority", "device", "no-cuda-interface"),
    *("cuda-interface", "reassemble", "delete", "donate"),
)
_ARGUMENTS: Final = {
    "tobytes": among("C", "F"),
    "item": INTEGER,
    "getitem": INTEGER,
    "format": among(".2f", ">12.3e", "d", "#06x", ""),
    "number": among("int", "float", "complex"),
    "copy": among("copy", "deepcopy"),
    "move": among(*PLACEMENTS),
    **dict.fromkeys(("delete", "donate"), among("view", "copy", "export")),
}
_STEP: Final = either(
    fixed(among(*_WITHOUT_ARGUMENT)),
    *(fixed(among(name), argument) for name, argument in _ARGUMENTS.items()),
    text="the name of a law, with its argument if it takes one",
)

PARAMETERS: Final = {
    "view": optional(DTYPE),
    "layout": among(*LAYOUTS),
    "alignment": among(*ALIGNMENTS),
    "constructor": among(*CONSTRUCTORS),
    "placement": among(*PLACEMENTS),
    "steps": tuple_of(_STEP, _MOST_STEPS),
}

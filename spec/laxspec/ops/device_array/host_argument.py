"""A host array as the argument of a function that is already compiled. JAX then transfers it by a path of its own."""

from typing import Final

from laxref import host_argument as model
from laxspec import (
    ALL_DTYPES,
    DOCUMENTED,
    OBSERVED,
    Freedom,
    Operand,
    Primitive,
    Rule,
    among,
    category,
    detail,
    dtype_feature,
    fact,
)
from laxspec.ops.device_array.features import SIZE
from laxspec.ops.device_array.laws import FREEDOMS
from laxspec.ops.device_array.parameters import ALIGNMENTS, LAYOUTS, PARAMETERS, PLACEMENTS
from laxspec.vocabulary.laws import Laws

FUNCTIONS: Final = ("flip", "identity")
ROUTES: Final = ("jit", "ahead-of-time", "donating")

_LAWS: Final = (
    Rule("first-call", "A compiled function takes a contiguous NumPy array.", DOCUMENTED),
    Rule("any-layout", "It then takes an array of that type in any layout, or refuses an unusual one.", OBSERVED),
    Rule("source-untouched", "A call does not write to its source, even if the argument is donated.", OBSERVED),
    Rule("result-detached", "A result that has been computed does not change with the source.", DOCUMENTED),
    Rule("source-read-again", "A call sees what its source holds now, not what it held in an earlier one.", OBSERVED),
    Rule("layout-forgotten", "The layout of one argument does not change how the next is read.", OBSERVED),
)

HOST_ARGUMENT: Final = Primitive(
    "host_argument",
    "A host array in any layout, passed to a function that has been compiled for its shape and dtype.",
    group="array",
    on_request=True,
    operands={"data": Operand("Two arrays, stacked: what the source holds at first, and what it is changed to.")},
    parameters={
        **{name: PARAMETERS[name] for name in ("layout", "alignment", "placement")},
        "function": among(*FUNCTIONS),
        "route": among(*ROUTES),
    },
    defaults={"layout": "contiguous", "alignment": 16, "function": "flip", "route": "jit", "placement": "default"},
    terms={"host": lambda data: data._replace(shape=data.shape[1:])},
    resolved=lambda function, host: {**host._asdict(), "detached": model.moves_elements(function, host.size)},
    value=Laws(laws=_LAWS, model=model.observations, values=lambda: "any"),
    features={
        "layout": category("How the source lies in host memory.", LAYOUTS, lambda layout: layout),
        "alignment": category("What the source's address is aligned to.", ALIGNMENTS, lambda alignment: alignment),
        "route": category("How the function is compiled.", ROUTES, lambda route: route),
        "function": detail(category("What the function does.", FUNCTIONS, lambda function: function)),
        "dtype": detail(dtype_feature(ALL_DTYPES, lambda host: host.dtype)),
        "size": detail(SIZE),
        "placement": detail(
            category("Where the function wants its argument.", PLACEMENTS, lambda placement: placement)
        ),
        "several_devices": detail(
            fact("The argument is sharded or replicated.", lambda placement: placement in ("sharded", "replicated"))
        ),
    },
    freedoms=[
        *(freedom for freedom in FREEDOMS if freedom.name in ("refused-layout", "computed-bits")),
        Freedom("read-late", "The source may be read at any time until the result is ready."),
        Freedom("forwarded-argument", "A result that is the argument itself may share the memory of the source."),
    ],
)

"""The initializers that ignore their key."""

from collections.abc import Callable
from typing import Any, Final

from laxref import initializers
from laxspec import (
    ALL_DTYPES,
    BOOLEAN,
    DOCUMENTED,
    NUMBER,
    Primitive,
    Rule,
    dtype_feature,
    either,
    fact,
    tuple_of,
)
from laxspec.ops.initializers.common import CONTEXTS, EMPTY, INITIALIZER, MAPPED_KEYS, RANK, SIZES, parameters
from laxspec.vocabulary.distributions import Certain, Distribution
from laxspec.vocabulary.dtypes import SUB_BYTE

_DTYPES: Final = tuple(name for name in ALL_DTYPES if name not in SUB_BYTE)
_FEATURES: Final = {"dtype": dtype_feature(_DTYPES, lambda dtype: dtype), "rank": RANK, "empty": EMPTY}


def _certainly(reference: Callable[..., Any]) -> Distribution:
    return Distribution(reference=reference, law=lambda: Certain(), promises=Distribution.OF_CERTAIN)


def _filled_with(name: str, reference: Callable[..., Any]) -> Primitive:
    return Primitive(
        name,
        f"An array of {name}.",
        **INITIALIZER,
        parameters=parameters(),
        constraints=[SIZES],
        value=_certainly(reference),
        batching=MAPPED_KEYS,
        contexts=("eager", "default_dtype"),
        features=_FEATURES,
    )


_ELEMENT: Final = either(NUMBER, BOOLEAN)

ZEROS: Final = _filled_with("zeros", initializers.zeros)
ONES: Final = _filled_with("ones", initializers.ones)
CONSTANT: Final = Primitive(
    "constant",
    "An array of one value, or of a row of values that is broadcast.",
    **INITIALIZER,
    parameters=parameters(value=either(_ELEMENT, tuple_of(_ELEMENT), text="a number or a boolean, or a list of them")),
    constraints=[
        SIZES,
        Rule(
            "value-broadcasts",
            "The value broadcasts to the shape.",
            DOCUMENTED,
            lambda value, shape: not isinstance(value, tuple) or (bool(shape) and len(value) in (1, shape[-1])),
        ),
    ],
    value=_certainly(initializers.constant),
    batching=MAPPED_KEYS,
    contexts=CONTEXTS,
    features={**_FEATURES, "broadcast": fact("The value is a row.", lambda value: isinstance(value, tuple))},
)

"""What all initializers share. A call joins JAX's factory and its `init`, and is made once for each of its keys."""

from collections.abc import Sequence
from math import prod
from typing import Any, Final

import numpy as np

from laxref.dtypes import Array
from laxref.layout import Shape
from laxspec import (
    DOCUMENTED,
    DTYPE,
    FLOATS,
    INEXACT,
    INTEGER_LIST,
    Batching,
    Call,
    Feature,
    Operand,
    Parameter,
    Rewrite,
    Rule,
    Tensor,
    category,
    fact,
    is_whole,
    rewritten,
    scale,
)
from laxspec.vocabulary.batching import Axes
from laxspec.vocabulary.distributions import FINE_SAMPLE


def _fine_dtype(key: Tensor, shape: Shape, dtype: str) -> str:
    enough = dtype in FINE_SAMPLE and (key.shape[0] - 1) * prod(shape) >= FINE_SAMPLE[dtype]
    return dtype if enough else "none"


def _fold(call: Call, operands: Sequence[Array], axes: Axes) -> Rewrite:
    stacks = np.moveaxis(operands[0], axes[0] or 0, 0)
    joined = [stacks.reshape(-1, 2)]
    return rewritten(call.on(joined), joined, lambda out: out.reshape(*stacks.shape[:2], *out.shape[1:]))


def dtype_among(names: Sequence[str], text: str) -> Rule:
    return Rule("dtype-supported", text, DOCUMENTED, lambda dtype: dtype in names)


SIZES: Final = Rule(
    "sizes-not-negative",
    "The shape is made of integers, none negative.",
    DOCUMENTED,
    lambda shape: is_whole(*shape) and all(size >= 0 for size in shape),
)
REAL_DTYPE: Final = dtype_among(FLOATS, "The dtype is a real floating-point type.")
INEXACT_DTYPE: Final = dtype_among(INEXACT, "The dtype is a floating-point or complex type.")
CONTEXTS: Final = ("eager", "default_dtype", "typed_scalars")
MAPPED_KEYS: Final = Batching("The mapped keys join the stack of keys.", _fold)

RANK: Final = scale("The array's rank.", (0, 1, 2, 3), lambda shape: len(shape))
EMPTY: Final = fact("The array has no elements.", lambda shape: not prod(shape))


def fine_sample(names: Sequence[str] = tuple(FINE_SAMPLE)) -> Feature:
    text = "The dtype, if there are enough elements of it to catch a variance that is 1.5% off."
    return category(text, (*names, "none"), _fine_dtype)


def parameters(**own: Parameter) -> dict[str, Parameter]:
    return {"shape": INTEGER_LIST, "dtype": DTYPE, **own}


INITIALIZER: Final[dict[str, Any]] = {
    "group": "init",
    "excluded": ("out_sharding",),
    "operands": {"key": Operand("A stack of keys, each a pair of uint32.")},
    "shape": Rule(
        "result-shape",
        "Each key gives an array of the shape that was asked for.",
        DOCUMENTED,
        lambda key, shape: (*key.shape[:-1], *shape),
    ),
    "dtype": Rule(
        "result-dtype",
        "The dtype is the one that was asked for: the call's, or else the factory's.",
        DOCUMENTED,
        lambda dtype: dtype,
    ),
}

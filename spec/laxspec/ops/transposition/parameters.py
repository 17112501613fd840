"""The pytrees and steps that a linear program is made of (docs/transposition.md)."""

from collections.abc import Sequence
from typing import Final

from laxspec import BOOLEAN, INTEGER_LIST, Parameter, among, either, fixed, tuple_of

DTYPES: Final = ("float32", "complex64", "float64")
RESIDUALS: Final = ("absent", "array", "integer", "tree", "closure")
COMBINATIONS: Final = ("alone", "sum", "composition")
STEPS: Final = ("transpose", "jit", "jvp", "vjp", "custom-jvp", "cond", "scan", "checkpoint", "while", "vmap")
"""Each wraps the function so far. So do `inputs` and `outputs`, which keep some of its leaves."""

_MOST_LEAVES: Final = 16
_MOST_STEPS: Final = 12
_LEAF: Final = fixed(INTEGER_LIST, among("bare", "tuple", "dict", "list", "none"))
_KEPT: Final = tuple_of(among(*range(_MOST_LEAVES)), _MOST_LEAVES, least=1)
_STEP: Final = either(
    fixed(among(*STEPS)),
    fixed(among("inputs", "outputs"), _KEPT),
    text=f"[{' or '.join(STEPS)}], or [inputs or outputs; the leaves that are kept]",
)


def parameters(rules: Sequence[str]) -> dict[str, Parameter]:
    return {
        **dict.fromkeys(("inputs", "outputs"), tuple_of(_LEAF, _MOST_LEAVES, least=1)),
        "residual": among(*RESIDUALS),
        "traced": BOOLEAN,
        "rule": among(*rules),
        "combination": among(*COMBINATIONS),
        "steps": tuple_of(_STEP, _MOST_STEPS),
    }

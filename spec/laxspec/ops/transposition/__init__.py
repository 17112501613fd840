"""Custom transposition: one call with a rule of its own, inside a small linear program."""

from collections.abc import Sequence
from math import prod
from typing import Final

from laxref.transposition import observations
from laxspec import Operand, Primitive, Rule
from laxspec.ops.transposition.features import features
from laxspec.ops.transposition.laws import CUSTOM_TRANSPOSE_LAWS, FREEDOMS, SHARED_LAWS
from laxspec.ops.transposition.parameters import parameters
from laxspec.vocabulary.laws import Laws


def _primitive(name: str, summary: str, rules: Sequence[str], laws: Sequence[Rule]) -> Primitive:
    return Primitive(
        name,
        summary,
        group="transpose",
        operands={"r": Operand("The residual factor."), "values": Operand("The elements of the program's inputs.")},
        parameters=parameters(rules),
        defaults={"residual": "absent", "traced": False, "rule": "skewed", "combination": "alone"},
        terms={
            "names": lambda steps: [step[0] for step in steps],
            "leaves": lambda inputs, outputs: (*inputs, *outputs),
        },
        resolved=lambda values: {"dtype": values.dtype},
        value=Laws(laws=laws, model=observations, values=lambda: "small"),
        features=features(rules, laws),
        freedoms=FREEDOMS,
        workspace=lambda leaves: sum(prod(shape) for shape, _ in leaves) ** 2,
    )


LINEAR_CALL: Final = _primitive(
    "linear_call",
    "Calls a linear function, with a rule that stands in for its transpose.",
    ("skewed", "adjoint", "extra-leaves", "wrong-keys"),
    SHARED_LAWS,
)
CUSTOM_TRANSPOSE: Final = _primitive(
    "custom_transpose",
    "The forerunner of linear_call, last released in JAX 0.9.2.",
    ("skewed", "plain", "adjoint", "prefix", "extra-leaves", "wrong-keys", "missing"),
    (*SHARED_LAWS, *CUSTOM_TRANSPOSE_LAWS),
)
TRANSPOSITION: Final = (LINEAR_CALL, CUSTOM_TRANSPOSE)

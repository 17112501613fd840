"""Custom transposition: one call with a rule of its own, inside a small linear program."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any, Final

from laxref.transposition import Leaf, Step, observations, signature
from laxspec import Primitive, Rule, Tensor
from laxspec.ops.transposition.domains import variables
from laxspec.ops.transposition.features import features
from laxspec.ops.transposition.laws import CUSTOM_TRANSPOSE_LAWS, FREEDOMS, SHARED_LAWS
from laxspec.vocabulary.laws import Laws


def _arguments(
    rule: str,
    dtype: str,
    residual: str,
    traced: bool,
    combination: str,
    inputs: Sequence[Leaf],
    outputs: Sequence[Leaf],
    steps: Sequence[Step],
) -> dict[str, Any]:
    return {
        "r": Tensor((), "int32" if residual == "integer" else dtype),
        "values": Tensor((sum(map(prod, signature(inputs, outputs, steps).inputs)),), dtype),
        "inputs": inputs,
        "outputs": outputs,
        "residual": residual,
        "traced": traced,
        "rule": rule,
        "combination": combination,
        "steps": steps,
    }


def _price(names: Sequence[str], combination: str) -> float:
    """Eager operations are shared between programs, but each loop and branch is compiled anew."""
    compiled = sum({"scan": 1.2, "cond": 0.6, "while": 0.4}.get(name, 0) for name in names)
    return (0.5 + compiled) * (1 if combination == "alone" else 1.5)


def _primitive(name: str, summary: str, rules: Mapping[str, int], laws: Sequence[Rule], programs: int) -> Primitive:
    return Primitive(
        name,
        summary,
        group="transpose",
        variables=variables(rules),
        arguments=_arguments,
        defaults={"residual": "absent", "traced": False, "rule": "skewed", "combination": "alone"},
        terms={
            "names": lambda steps: [step[0] for step in steps],
            "leaves": lambda inputs, outputs: (*inputs, *outputs),
        },
        resolved=lambda values: {"dtype": values.dtype},
        value=Laws(laws=laws, model=observations, values=lambda: "small"),
        features=features(rules, laws),
        freedoms=FREEDOMS,
        programs=programs,
        price=_price,
    )


LINEAR_CALL: Final = _primitive(
    "linear_call",
    "Calls a linear function, with a rule that stands in for its transpose.",
    {"skewed": 44, "adjoint": 2, "extra-leaves": 1, "wrong-keys": 1},
    SHARED_LAWS,
    programs=76,
)
CUSTOM_TRANSPOSE: Final = _primitive(
    "custom_transpose",
    "The forerunner of linear_call, last released in JAX 0.9.2.",
    {"skewed": 24, "plain": 14, "adjoint": 1, "prefix": 2, "extra-leaves": 1, "wrong-keys": 1, "missing": 2},
    (*SHARED_LAWS, *CUSTOM_TRANSPOSE_LAWS),
    programs=40,
)
TRANSPOSITION: Final = (LINEAR_CALL, CUSTOM_TRANSPOSE)

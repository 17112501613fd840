"""Facts about a linear program."""

from collections.abc import Sequence
from typing import Final

from laxref.transposition import TRANSPOSING, Step, main_law
from laxspec import Feature, Rule, category, detail, fact, scale
from laxspec.ops.transposition.parameters import COMBINATIONS, DTYPES, RESIDUALS, STEPS

_STAGING: Final = ("jit", "cond", "scan", "checkpoint")
_SHOWN_APART: Final = ("pytrees", "residuals", "closures", "not-conjugated", "wrapper")


def _meets_constant(steps: Sequence[Step], names: Sequence[str]) -> bool:
    """Whether one of these steps finds a constant among the call's linear inputs.

    Transposition turns an unused output into a constant input, and the other way round.
    """
    constant = unused = False
    for name, *_ in steps:
        if constant and name in names:
            return True
        constant, unused = constant or name == "inputs", unused or name == "outputs"
        if name in TRANSPOSING:
            constant, unused = unused, constant
    return False


def _staged_transpositions(names: Sequence[str]) -> int:
    first = next((at for at, name in enumerate(names) if name in _STAGING), len(names))
    return sum(name in TRANSPOSING for name in names[first:])


def _is_retraced(names: Sequence[str]) -> bool:
    tracing = [name for name in names if name not in ("inputs", "outputs")]
    return len(tracing) > 1 or "custom-jvp" in tracing


def _has(name: str) -> Feature:
    return fact(f"One of the steps is {name}.", lambda names: name in names)


def _is_transposed(name: str, names: Sequence[str]) -> bool:
    return name in names and any(later in TRANSPOSING for later in names[names.index(name) :])


def _transposes(name: str) -> Feature:
    return fact(f"A step {name} is transposed.", lambda names: _is_transposed(name, names))


def features(rules: Sequence[str], laws: Sequence[Rule]) -> dict[str, Feature]:
    return {
        "dtype": category("The element type.", DTYPES, lambda values: values.dtype),
        "rule": category("What the rule is.", rules, lambda rule: rule),
        "residual": category("How the factor r reaches both functions.", RESIDUALS, lambda residual: residual),
        "traced": fact("The whole program is compiled, so that r is a tracer.", lambda traced: traced),
        "combination": category("What the call is part of.", COMBINATIONS, lambda combination: combination),
        "inputs": scale("The number of linear inputs.", (1, 2), lambda inputs: len(inputs)),
        "outputs": scale("The number of outputs.", (1, 2), lambda outputs: len(outputs)),
        "transpositions": scale(
            "How often the call is transposed.",
            (0, 1, 2, 3),
            lambda names: sum(name in TRANSPOSING for name in names),
        ),
        **{name.replace("-", "_"): detail(_has(name)) for name in STEPS if name != "transpose"},
        **{f"transposed_{name}": _transposes(name) for name in _STAGING},
        "transposed_derivative": fact(
            "A jvp is transposed, also as part of a vjp.",
            lambda names: _is_transposed("jvp", names) or "vjp" in names or "custom-jvp" in names,
        ),
        "retraced": detail(fact("One transformation traces what another has made of the call.", _is_retraced)),
        "staged_transpositions": detail(
            scale(
                "How often a jit, cond, scan or checkpoint of the call is transposed.",
                (0, 1, 2),
                _staged_transpositions,
            )
        ),
        "transposed_in_some": detail(
            fact(
                "The call is transposed while some of its linear inputs are constants.",
                lambda steps: _meets_constant(steps, TRANSPOSING),
            )
        ),
        "differentiated_in_some": detail(
            fact(
                "The call is differentiated while some of its linear inputs are constants.",
                lambda steps: _meets_constant(steps, ("jvp", "vjp")),
            )
        ),
        "containers": detail(fact("An argument is a pytree.", lambda leaves: any(c != "bare" for _, c in leaves))),
        "none_leaf": detail(fact("A pytree holds None.", lambda leaves: any(c == "none" for _, c in leaves))),
        "empty_leaf": detail(fact("A leaf has no elements.", lambda leaves: any(0 in shape for shape, _ in leaves))),
        "shapes_differ": detail(fact("Leaves differ in shape.", lambda leaves: len({s for s, _ in leaves}) > 1)),
        "law": category(
            "The most particular law that the program's values depend on.",
            [law.name for law in laws if law.name not in _SHOWN_APART],
            main_law,
        ),
    }

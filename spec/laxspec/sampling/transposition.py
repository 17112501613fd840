"""The linear programs that are drawn: pytrees, a rule, and the transformations around the call."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import prod
from typing import Any, Final

from laxref.transposition import MALFORMED, TRANSPOSING, Leaf, Signature, Step, signature
from laxspec import Chain, Choice, Domain, Sampling, Tensor, Variables, each, one_of, sometimes, weighted

_DTYPES: Final = {"float32": 7, "complex64": 2, "float64": 1}
_RESIDUALS: Final = {"absent": 2, "array": 4, "integer": 1, "tree": 1, "closure": 3}
_COMBINATIONS: Final = {"alone": 4, "sum": 1, "composition": 1}
_STEPS: Final = {
    "transpose": 12,
    "jit": 5,
    "jvp": 3,
    "vjp": 3,
    "custom-jvp": 2,
    "cond": 3,
    "scan": 3,
    "checkpoint": 3,
    "while": 2,
    "vmap": 1,
}
"""`inputs` and `outputs` are added where they fit."""

# Few, so that the compiled eager operations are shared.
_SHAPES: Final = weighted({(2,): 8, (): 4, (2, 3): 2, (3, 2): 2, (0,): 1})
_CONTAINERS: Final = {"tuple": 3, "dict": 3, "list": 2, "none": 1}
_LEAF_COUNTS: Final = weighted({1: 4, 2: 4, 3: 1})
_TICKETS: Final = 6
_NEEDS_ONE_TRANSPOSITION: Final = (*MALFORMED, "prefix")


def _leaves(count: int, rule: str = "") -> Domain:
    """`rule` is given for the inputs, since some rules are defined only for some of their trees."""

    def following(earlier: tuple[Leaf, ...]) -> Domain:
        shapes = one_of(earlier[0][0]) if earlier and rule == "prefix" else _SHAPES
        if not earlier and rule in ("wrong-keys", "prefix"):
            return each([shapes, one_of("dict")])
        containers = {name: weight for name, weight in _CONTAINERS.items() if (name, rule) != ("none", "prefix")}
        return each([shapes, weighted({"bare": 12} | containers if len(earlier) == count - 1 else containers)])

    return Chain(count, following)


@lru_cache(maxsize=1024)
def _next_step(inputs: int, outputs: int, previous: str, looped: bool, last: bool, untried: bool) -> Choice:
    weights: dict[Step, int] = {(name,): weight * _TICKETS for name, weight in _STEPS.items()}
    if previous in ("inputs", "outputs"):
        weights |= {(name,): 3 * weights[name,] for name in (*TRANSPOSING, "jvp")}
    elif not last:
        for name, count in (("inputs", inputs), ("outputs", outputs)):
            subsets = [kept for size in range(1, count) for kept in combinations(range(count), size)]
            weights |= {(name, kept): 5 * _TICKETS // len(subsets) for kept in subsets}
    if last and untried:
        weights |= {(name,): 5 * weights[name,] for name in TRANSPOSING}
    # A while loop cannot be transposed, and vmap may raise, which would leave nothing to wrap.
    barred = (*(TRANSPOSING if looped else ()), *(() if last else ("vmap",)))
    return weighted({step: weight for step, weight in weights.items() if step[0] not in barred})


def _steps(rule: str, inputs: tuple[Leaf, ...], outputs: tuple[Leaf, ...], count: int) -> Domain:
    if rule in _NEEDS_ONE_TRANSPOSITION:
        eager = (("transpose",),)
        return one_of(eager) if rule == "prefix" else one_of(eager, (("jit",), *eager), (*eager, ("jit",)))

    def following(earlier: tuple[Any, ...]) -> Choice:
        types: Signature = signature(inputs, outputs, earlier)
        previous = earlier[-1][0] if earlier else ""
        # Until a program is transposed, its rule is not even called.
        untried = not any(step[0] in TRANSPOSING for step in earlier)
        return _next_step(*map(len, types), previous, ("while",) in earlier, len(earlier) == count - 1, untried)

    return Chain(count, following)


def _variables(rules: Mapping[str, int]) -> Variables:
    return Variables(
        rule=weighted(rules),
        dtype=weighted(_DTYPES),
        residual=weighted(_RESIDUALS),
        traced=lambda rule: rule != "prefix" and sometimes(1, 2),
        combination=lambda rule: "alone" if rule in _NEEDS_ONE_TRANSPOSITION else weighted(_COMBINATIONS),
        input_count=_LEAF_COUNTS,
        inputs=lambda input_count, rule: _leaves(input_count, rule),
        output_count=_LEAF_COUNTS,
        outputs=lambda output_count: _leaves(output_count),
        count=weighted({0: 1, 1: 5, 2: 9, 3: 7, 4: 3}),
        steps=_steps,
    )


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


SAMPLINGS: Final = {
    "linear_call": Sampling(
        variables=_variables({"skewed": 44, "adjoint": 2, "extra-leaves": 1, "wrong-keys": 1}),
        arguments=_arguments,
        # Any backend traces these programs, which takes as long as ten calls of a kernel.
        programs=22,
        searched=8,
        price=_price,
        all_pairs=True,
    ),
    "custom_transpose": Sampling(
        variables=_variables(
            {"skewed": 24, "plain": 14, "adjoint": 1, "prefix": 2, "extra-leaves": 1, "wrong-keys": 1, "missing": 2}
        ),
        arguments=_arguments,
        programs=40,
        searched=16,
        price=_price,
    ),
}

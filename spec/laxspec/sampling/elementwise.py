"""Which calls of an elementwise op are tried. Values are cheap, so a few large calls carry most of them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Final

from laxref.dtypes import format_of
from laxref.layout import Shape
from laxspec import (
    ALL_DTYPES,
    Domain,
    Primitive,
    Sampling,
    Tensor,
    Variables,
    dtypes,
    each,
    one_of,
    weighted,
)
from laxspec.sampling.shapes import SHAPE_VARIABLES

# These compile fastest, and are what a compiler fuses and folds the most.
_SHARES: Final = {"gradient": 1.0, "batching": 1.0, "context": 3.0}
_MOST_BITS_TO_EXHAUST: Final = 16
# Room for every binade of a double twice, and past the sizes at which vector libraries take over.
_WIDE_SWEEP: Final = 2**13 + 1
_SHORTEST_SWEEP: Final = 2**8 + 1


def _sweep(dtype: str, operands: int) -> dict[str, Any]:
    """With room for every value of a narrow type, and for every combination if they are few."""
    bits = format_of(dtype).bits
    exhausted = next((each for each in (bits * operands, bits) if each <= _MOST_BITS_TO_EXHAUST), None)
    return {
        "dtype": dtype,
        "style": "long",
        "shape[0]": max(2**exhausted + 1, _SHORTEST_SWEEP) if exhausted else _WIDE_SWEEP,
    }


def elementwise_sampling(operands: Sequence[str], names: Sequence[str]) -> Sampling:
    def arguments(
        shape: Shape, dtype: str, broadcast: str, shrunk: Sequence[str] | None, params: Mapping[str, Any]
    ) -> dict[str, Any]:
        def own_shape(name: str) -> Shape:
            if name in broadcast.split()[1:]:
                return ()
            return tuple(1 if which == name else size for size, which in zip(shape, shrunk)) if shrunk else shape

        return {**{name: Tensor(own_shape(name), dtype) for name in operands}, **params}

    scalars = {f"scalar {name}": 1 for name in reversed(operands)}
    return Sampling(
        variables=Variables(
            dtype=dtypes(names),
            **SHAPE_VARIABLES,
            broadcast=weighted({"none": 5, "axes": 5, **scalars}) if operands[1:] else "none",
            # For each axis, which operand has a size of 1 there, if any.
            shrunk=lambda broadcast, rank: each([one_of("", *operands)] * rank) if broadcast == "axes" else None,
            params=lambda: {},
        ),
        arguments=arguments,
        programs=40,
        shares=_SHARES,
        all_pairs=True,
        sweeps=[_sweep(name, len(operands)) for name in names],
    )


def _exponents(dtype: str) -> Variables:
    negative = {-1: 4, -2: 3, -3: 1, -8: 1} if format_of(dtype).inexact else {}
    return Variables(y=weighted({2: 6, 3: 6, 1: 2, 0: 2, 4: 3, 5: 2, 7: 1, 16: 1, 31: 1, **negative}))


def _bitcast_types(dtype: str, shape: Shape) -> Domain:
    """A wider one must use up the last axis."""
    own = format_of(dtype).bits
    plain = [name for name in ALL_DTYPES if format_of(name).kind != "complex" and format_of(name).bits >= 8]
    widths = {own: 3, own * (shape or (1,))[-1]: 12}
    weights = {name: widths.get(format_of(name).bits, format_of(name).bits < own) for name in plain}
    return Variables(new_dtype=weighted({name: int(weight) for name, weight in weights.items() if weight}))


_USUAL_TYPES: Final = ("float32", "bfloat16", "float16", "int32", "int8", "uint8", "bool")
# Every type to and from float32, and all pairs of the usual ones.
_CONVERSIONS: Final = dict.fromkeys(
    [
        ("float32", "bfloat16"),
        *(pair for name in ALL_DTYPES for pair in (("float32", name), (name, "float32")) if name != "float32"),
        *((old, new) for old in _USUAL_TYPES for new in _USUAL_TYPES if old != new),
    ]
)
_PRECISIONS: Final = ((8, 7), (5, 10), (8, 10), (4, 3))
_PARAMETERS: Final[Mapping[str, Any]] = {
    "round": lambda: Variables(rounding_method=one_of("AWAY_FROM_ZERO", "TO_NEAREST_EVEN")),
    "integer_pow": _exponents,
    "convert_element_type": lambda: Variables(new_dtype=dtypes(ALL_DTYPES)),
    "bitcast_convert_type": _bitcast_types,
    "reduce_precision": lambda: Variables(
        exponent_bits=one_of(8, 5, 4, 2, 3, 7, 11, 12), mantissa_bits=one_of(7, 10, 3, 1, 2, 6, 15, 22, 23, 30, 52)
    ),
}
_ITERATED: Final = ("igamma", "igammac", "igamma_grad_a", "regularized_incomplete_beta")
"""Each element takes up to thousands of steps."""


def _sweeps(op: Primitive) -> Sequence[Mapping[str, Any]]:
    usual = op.sweeps
    if op.name == "convert_element_type":
        return [_sweep(old, 1) | {"params.new_dtype": new} for old, new in _CONVERSIONS]
    further = {
        "round": [{**sweep, "params.rounding_method": "TO_NEAREST_EVEN"} for sweep in usual[:4]],
        "integer_pow": [{**usual[0], "params.y": y} for y in (3, 0, -1, -2, 7)],
        "reduce_precision": [
            {**usual[0], "params.exponent_bits": e, "params.mantissa_bits": m} for e, m in _PRECISIONS
        ],
        "bitcast_convert_type": [{**usual[0], "params.new_dtype": name} for name in ("int32", "uint8", "bfloat16")],
    }
    if op.name in _ITERATED:
        return [{**sweep, "shape[0]": 2**10 + 1} for sweep in usual]
    return [*usual, *further.get(op.name, ())]


def refined(op: Primitive) -> Primitive:
    """Adds to the family's sampling what a built-in op has of its own."""
    variables = op.variables.replace(params=_PARAMETERS.get(op.name, lambda: {}))
    if op.name == "clamp":
        variables = variables.replace(
            broadcast=weighted({"none": 3, "scalar min max": 4, "scalar min": 1, "scalar max": 1})
        )
    if op.name.startswith("shift_"):
        # Programs mostly shift by one count, for which libraries have a kernel apart.
        variables = variables.replace(broadcast=weighted({"none": 4, "axes": 3, "scalar y": 6, "scalar x": 1}))
    if op.name in _ITERATED:
        variables = variables.replace(style=weighted({"small": 10, "medium": 3, "long": 0, "empty": 1}))
    return replace(op, variables=variables, sweeps=_sweeps(op))

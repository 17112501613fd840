"""Reductions over sliding windows, and the ops that their gradients are made of.

The operand is spread out by `base_dilation` and then padded, both with the identity of the reduction.

    operand = [1, 5, 2, 4]   window_dimensions = (2,)   window_strides = (2,)   has the maxima [5, 4]
"""

from dataclasses import replace
from math import prod
from typing import Any, Final

import numpy as np

from laxref import pooling
from laxref.dtypes import Array, Format, format_of
from laxref.layout import Shape
from laxspec import (
    DOCUMENTED,
    FLOATS,
    FLUSHED_SUBNORMALS,
    INTEGER,
    INTEGER_LIST,
    INTEGER_OVERFLOW,
    INTEGERS,
    LOOP,
    NUMBERS,
    POLICY,
    Bitwise,
    Combined,
    Computed,
    Freedom,
    Jacobian,
    Linear,
    Made,
    Operand,
    Primitive,
    Rule,
    Shared,
    Sum,
    Tensor,
    among,
    category,
    detail,
    dtype_feature,
    fact,
    fixed,
    is_whole,
    leading_axis,
    scale,
    stablehlo,
    tuple_of,
)
from laxspec.families.common import CONTEXTS, OF_ONE_OPERAND, dtype_constraint, with_function, with_parts
from laxspec.ops import bodies

_PLACEMENT: Final = {
    "window_dimensions": INTEGER_LIST,
    "window_strides": INTEGER_LIST,
    "padding": tuple_of(fixed(INTEGER, INTEGER, text="[low, high]")),
}
_DILATIONS: Final = {"base_dilation": INTEGER_LIST, "window_dilation": INTEGER_LIST}
_MOST_KEYS: Final = (2**15, 2**30)
"""That differ, in a type of 16 bits and in a wider one."""


def _keywords(*names: str) -> str:
    return ", ".join(f"{name}={name}" for name in names)


def _steps(windows: pooling.Windows) -> Shape:
    return (*windows.sizes, *windows.strides, *windows.base_dilation, *windows.window_dilation)


def _with_leading_axis(windows: pooling.Windows) -> dict[str, Any]:
    return {name: ((0, 0) if name == "padding" else 1, *own) for name, own in zip(_PLACEMENT | _DILATIONS, windows)}


def _windowed(name: str, value: Computed, *, dtypes: tuple[str, ...], **parts: Any) -> Primitive:
    primitive = Primitive(
        name,
        "",
        group="window",
        parameters=_PLACEMENT | _DILATIONS,
        terms={
            **OF_ONE_OPERAND,
            "windows": lambda window_dimensions, window_strides, padding, base_dilation, window_dilation: (
                pooling.Windows(window_dimensions, window_strides, padding, base_dilation, window_dilation)
            ),
            "counts": lambda operand, windows: windows.counts(operand.shape),
            "length": lambda window_dimensions: prod(window_dimensions),
        },
        constraints=[
            Rule(
                "entry-per-axis",
                "Each parameter of the windows has an entry for each axis.",
                stablehlo("C4, C6, C8, C10, C12"),
                lambda operand, windows: set(map(len, windows)) == {operand.rank},
            ),
            Rule(
                "steps-positive",
                "The sizes, strides and dilations are positive. What becomes of others is left unspecified.",
                stablehlo("C5, C7, C9, C11"),
                lambda windows: (is_whole(*_steps(windows)) and min(_steps(windows), default=1) > 0) or None,
            ),
            Rule(
                "padding-not-negative",
                "The padding is not negative. Any other is not tried.",
                POLICY,
                lambda padding: all(is_whole(*pair) and min(pair) >= 0 for pair in padding) or None,
            ),
            dtype_constraint(dtypes, ()),
        ],
        shape=Rule(
            "result-shape", "There is an element for each window that fits.", stablehlo("C15"), lambda counts: counts
        ),
        dtype=Rule("result-dtype", "The result has the operand's dtype.", DOCUMENTED, lambda dtype: dtype),
        value=value,
        workspace=lambda operand, windows: prod(
            size * spread + sum(pair)
            for size, spread, pair in zip(operand.shape, windows.base_dilation, windows.padding)
        ),
        batching=leading_axis(_with_leading_axis),
        contexts=(*CONTEXTS, "sequence"),
        features={
            "dtype": dtype_feature(dtypes, lambda dtype: dtype),
            "pooled_axes": scale(
                "Along how many axes a window has several elements.",
                (1, 2, 3),
                lambda windows: sum(n > 1 for n in windows.sizes),
            ),
            "overlap": fact("Windows overlap.", lambda windows: any(map(int.__gt__, windows.sizes, windows.strides))),
            "padded": fact("There is padding.", lambda padding: any(map(any, padding))),
            "size": scale("The number of elements in the operand.", (1, 17, 4096), lambda operand: operand.size),
            "empty": detail(fact("No window fits.", lambda counts: 0 in counts)),
        },
        per_axis={
            "size": lambda operand: operand.shape,
            "output": lambda counts: counts,
            "low_padding": lambda padding: [low for low, _ in padding],
            "high_padding": lambda padding: [high for _, high in padding],
            "stride": lambda windows: windows.strides,
            "kernel": lambda windows: windows.sizes,
        },
        freedoms=[FLUSHED_SUBNORMALS],
    )
    return with_parts(primitive, parts)


_DILATED: Final = {
    "base_dilation": fact("The operand is dilated.", lambda base_dilation: max(base_dilation) > 1),
    "unpooled_dilation": detail(
        fact(
            "The operand is dilated along an axis on which a window has one element.",
            lambda base_dilation, windows: any(step > 1 == size for step, size in zip(base_dilation, windows.sizes)),
        )
    ),
    "window_dilation": fact("The window is dilated.", lambda window_dilation: max(window_dilation) > 1),
}
_WITH_A_BODY: Final[dict[str, Any]] = {**bodies.PARTS, "features": bodies.PARTS["features"] | _DILATED}


def _pool(name: str, operation: str, value: Computed, **parts: Any) -> Primitive:
    def function(operand: Array, *, windows: pooling.Windows, number: Format) -> Array:
        return pooling.reduce_window(operand, operation, windows, number)

    jax = f"lax.{name}_p.bind(operand, {_keywords(*_PLACEMENT, *_DILATIONS)})"
    return _windowed(name, with_function(value, function), jax=jax, features=_DILATED, **parts)


def _extremum(operation: str, which: str) -> Primitive:
    return _pool(
        f"reduce_window_{operation}",
        operation,
        Combined(),
        dtypes=(*FLOATS, *INTEGERS),
        gradient=Shared(lambda length: length),
        # JAX says that it has no vjp otherwise.
        differentiable=lambda window_dilation: max(window_dilation) == 1,
        summary=f"The {which} element of each window.",
    )


def _distinct(values: Array, uniform: Array, *, number: Format) -> Array:
    """Whole numbers if the type has enough."""
    order = np.argsort(uniform, None).reshape(uniform.shape) - uniform.size // 2
    if uniform.size <= 2**number.digits:
        return order
    per_binade = 2 ** (number.digits - 1)
    binade, step = np.divmod(np.where(order < 0, ~order, order), per_binade)
    return np.asarray(np.copysign(np.ldexp(1 + step / per_binade, binade - binade.max() // 2), order + 0.5))


def _always_selects(operand: Tensor, windows: pooling.Windows) -> bool | None:
    has_elements = operand.size and all(max(pair) < size for pair, size in zip(windows.padding, windows.sizes))
    return bool(has_elements and operand.size <= _MOST_KEYS[format_of(operand.dtype).bits > 16]) or None


def _selecting(name: str, value: Computed, data: Rule, **parts: Any) -> Primitive:
    """`operand` only says which element of each window is meant."""
    usual: dict[str, Any] = {"gradient": Linear(), "batching": LOOP}
    primitive = _windowed(
        name,
        value,
        operands={"operand": Operand(role="index", domain=Made("No two of its elements are equal.", _distinct))},
        parameters={"select": among("ge", "le"), **_PLACEMENT},
        terms={
            "windows": lambda window_dimensions, window_strides, padding: pooling.Windows(
                window_dimensions, window_strides, padding, *[(1,) * len(padding)] * 2
            )
        },
        constraints=[
            Rule(
                "something-to-select",
                f"Every window has an element, and the operand has at most {_MOST_KEYS}. Nothing else is tried.",
                POLICY,
                _always_selects,
            ),
            data,
        ],
        features={
            "select": category(
                "Whether the largest element is selected, or the least.", ("ge", "le"), lambda select: select
            )
        },
        freedoms=[Freedom("tied-keys", "Any of several equal elements may be selected, so none are generated.")],
        **usual | parts,
    )
    return replace(primitive, excluded=tuple(_DILATIONS))


_SOURCE_PER_WINDOW: Final = Rule(
    "source-per-window",
    "The source has an element of the operand's dtype for each window. What becomes of another is left unspecified.",
    stablehlo("C1-2"),
    lambda source, counts, dtype: source == (counts, dtype) or None,
)
_SCATTERING: Final[dict[str, Any]] = {
    "value": Sum(function=pooling.select_and_scatter_add, terms=lambda length: length),
    "data": _SOURCE_PER_WINDOW,
    "dtypes": FLOATS,
    "shape": Rule(
        "result-shape", "The result has the operand's shape.", stablehlo("C11"), lambda operand: operand.shape
    ),
}


def _with_functions(select: str, dtype: str) -> str:
    zero = f"np.zeros((), {dtype!r})"
    jaxprs = (
        f"{role}_jaxpr=jax.make_jaxpr(lax.{function})({zero}, {zero}).jaxpr, {role}_consts=()"
        for role, function in (("select", select), ("scatter", "add"))
    )
    return f"lax.select_and_scatter_p.bind(operand, source, {zero}, {', '.join(jaxprs)}, {_keywords(*_PLACEMENT)})"


POOLING: Final = (
    _pool(
        "reduce_window_sum",
        "add",
        Sum(terms=lambda length: length),
        dtypes=NUMBERS,
        gradient=Linear(),
        freedoms=[INTEGER_OVERFLOW],
        summary="The sum of each window.",
    ),
    _extremum("max", "largest"),
    _extremum("min", "least"),
    _windowed(
        "reduce_window",
        with_function(
            bodies.VALUE,
            lambda operand, computation, *, windows, number: pooling.reduce_window(
                operand, computation, windows, number
            ),
        ),
        parameters={"computation": bodies.COMPUTATION, **_PLACEMENT, **_DILATIONS},
        gradient=Jacobian(lambda length: length, reverse=False),
        jax=lambda computation, number: (
            f"lax.reduce_window(operand, {bodies.source(computation, number)}, {', '.join(_PLACEMENT | _DILATIONS)})"
        ),
        summary="The elements of each window, combined by a function that starts from its identity.",
        **_WITH_A_BODY,
    ),
    _selecting(
        "select_and_scatter_add",
        jax=lambda select: (
            f"lax.select_and_scatter_add_p.bind(source, operand, select_prim=lax.{select}_p, {_keywords(*_PLACEMENT)})"
        ),
        summary="Adds each element of the source to zeros, where its window of the operand has its selected element.",
        **_SCATTERING,
    ),
    _selecting(
        "select_and_scatter",
        jax=_with_functions,
        gradient=None,
        batching=None,
        summary="select_and_scatter_add, with its comparison and its addition given as functions.",
        **_SCATTERING,
    ),
    _selecting(
        "select_and_gather_add",
        Bitwise(function=pooling.select_and_gather_add),
        Rule(
            "one-type",
            "The tangents have the operand's shape and dtype. What becomes of others is left unspecified.",
            DOCUMENTED,
            lambda tangents, operand: tangents == operand or None,
        ),
        # JAX packs two elements into one integer, and warns that it cuts a float64 to make it fit.
        dtypes=("float32", "bfloat16", "float16"),
        jax=lambda select, windows: (
            f"lax.select_and_gather_add_p.bind(tangents, operand, select_prim=lax.{select}_p, "
            f"{_keywords(*_PLACEMENT)}, "
            f"base_dilation={windows.base_dilation}, window_dilation={windows.window_dilation})"
        ),
        summary="For each window of the operand, the tangent at the place of its selected element.",
    ),
)

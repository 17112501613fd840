"""conv, conv_with_general_padding and conv_transpose. Each is specified by the general convolution that it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final

import numpy as np

import laxref
from laxref import conv_geometry, convolution
from laxref.conv_geometry import Geometry
from laxref.convolution import flip_kernel
from laxref.dtypes import Array
from laxspec import (
    BOOLEAN,
    DOCUMENTED,
    INTEGER_LIST,
    Batching,
    Bilinear,
    Call,
    Contraction,
    Parameter,
    Primitive,
    Rewrite,
    Rule,
    Tensor,
    category,
    detail,
    fact,
    is_whole,
    rewritten,
)
from laxspec.ops.conv import rewrites
from laxspec.ops.conv.general import CONV_GENERAL_DILATED as GENERAL
from laxspec.ops.conv.terms import TERMS
from laxspec.vocabulary.batching import Axes
from laxspec.vocabulary.formulas import Formula
from laxspec.vocabulary.values import Product

assert isinstance(GENERAL.value, Contraction) and GENERAL.batching
_CONTRACTION, _BATCHING = GENERAL.value, GENERAL.batching

_CONSTRAINTS: Final = {rule.name: rule for rule in GENERAL.constraints}
_PRECISIONS: Final = {"precision": None, "preferred_element_type": None}
_SHARED_CONSTRAINTS: Final = ("one-rank", "one-dtype", "kernel-not-empty", "preferred-type-holds-operands")
_NO_GROUPS: Final[Mapping[str, Formula[Any]]] = {"feature_group_count": lambda: 1, "batch_group_count": lambda: 1}


def general_call(call: Call) -> Call:
    geometry: Geometry = call["geometry"]
    window = geometry._replace(dimension_numbers=tuple(geometry.dimension_numbers))._asdict()  # type: ignore[arg-type]
    return GENERAL.call(**call.operands, **window, **{name: call.params[name] for name in _PRECISIONS})


def _flipping(geometry: Geometry, flips: bool) -> Callable[[Array], Array]:
    return (lambda rhs: flip_kernel(rhs, geometry)) if flips else (lambda rhs: rhs)


def _lower(call: Call, operands: Sequence[Array]) -> Rewrite:
    return rewritten(general_call(call), [operands[0], call["flip"](operands[1])])


def _transpose_rhs(call: Call, lhs: Array, cotangent: Array) -> Rewrite:
    general = rewrites.transpose_rhs(general_call(call), lhs, cotangent)
    return Rewrite(general.steps, lambda results: [call["flip"](general.finish(results)[0])])


def _fold(call: Call, operands: Sequence[Array], axes: Axes) -> Rewrite:
    (lhs, rhs), rhs_axis = operands, axes[1]
    if rhs_axis is not None and rhs.size:
        rhs = np.stack([call["flip"](kernel) for kernel in np.moveaxis(rhs, rhs_axis, 0)], rhs_axis)
    return rewrites.fold_mapped_axis(
        general_call(call), [lhs, rhs if rhs_axis is not None else call["flip"](rhs)], axes
    )


def _product(geometry: Geometry, flip: Callable[[Array], Array]) -> Product:
    return lambda lhs, rhs: convolution.contract(lhs, flip(rhs), geometry)


def _lhs_adjoint(lhs: Tensor, geometry: Geometry, flip: Callable[[Array], Array]) -> Product:
    return lambda cotangent, rhs: convolution.lhs_adjoint(cotangent, flip(rhs), lhs.shape, geometry)


def _rhs_adjoint(rhs: Tensor, geometry: Geometry, flip: Callable[[Array], Array]) -> Product:
    return lambda lhs, cotangent: flip(convolution.rhs_adjoint(lhs, cotangent, rhs.shape, geometry))


def _wrapper(
    name: str,
    summary: str,
    *,
    terms: Mapping[str, Formula[Any]],
    paired: Sequence[str],
    absent: Sequence[str],
    features: Mapping[str, Any] | None = None,
    **parts: Any,
) -> Primitive:
    """`paired` and `absent` name features of the general convolution; the others become details."""
    inherited = {key: each if key in paired else detail(each) for key, each in GENERAL.features.items()}
    for key in (*absent, "groups", "multiplier"):
        del inherited[key]
    return replace(
        GENERAL,
        name=name,
        summary=summary,
        excluded=(),
        terms={**TERMS, **_NO_GROUPS, "flips": lambda: False, "flip": _flipping, **terms},
        value=replace(_CONTRACTION, reference=getattr(laxref, name), product=_product),
        gradient=Bilinear(
            adjoints=(_lhs_adjoint, _rhs_adjoint),
            transposes=(
                lambda call, cotangent, rhs: rewrites.transpose_lhs(general_call(call), cotangent, call["flip"](rhs)),
                _transpose_rhs,
            ),
        ),
        batching=Batching(_BATCHING.text, _fold),
        contexts=(),
        lowering=_lower,
        emulations={},
        features={**inherited, **(features or {})},
        **parts,
    )


def _constraints(*names: str) -> list[Rule]:
    return [rule for name, rule in _CONSTRAINTS.items() if name in (*_SHARED_CONSTRAINTS, "kernel-features", *names)]


def _parameters(*names: str) -> dict[str, Parameter]:
    return {name: GENERAL.parameters[name] for name in (*names, *_PRECISIONS)}


def _resolved(*names: str) -> Formula[Mapping[str, Any]]:
    return lambda geometry, level, result_dtype: {
        **{name: getattr(geometry, name) for name in names},
        "precision": level,
        "preferred_element_type": result_dtype,
    }


_DEFAULT_LAYOUT: Final[Mapping[str, Formula[Any]]] = {"dimension_numbers": lambda: None}
_WINDOW: Final = ("entry-per-axis", "strides-positive", "padding-form", "crop-within-input")

CONV: Final = _wrapper(
    "conv",
    "A convolution in the default layout, with strides and padding by name.",
    parameters=_parameters("window_strides", "padding"),
    defaults=_PRECISIONS,
    terms={**_DEFAULT_LAYOUT, "lhs_dilation": lambda: None, "rhs_dilation": lambda: None},
    resolved=_resolved("padding"),
    constraints=_constraints(*_WINDOW[:3]),
    paired=("spatial", "stride", "result", "precision"),
    absent=(
        *("layout", "spelling", "lhs_dilation", "rhs_dilation", "string_padding"),
        *("negative_padding", "oversized_padding", "crops_into_padding", "crops_everything"),
    ),
    features={
        "padding_name": category("The padding's name.", ("VALID", "SAME", "SAME_LOWER"), lambda padding: padding)
    },
)

CONV_WITH_GENERAL_PADDING: Final = _wrapper(
    "conv_with_general_padding",
    "A convolution in the default layout, with strides, any padding and both dilations.",
    parameters=_parameters("window_strides", "padding", "lhs_dilation", "rhs_dilation"),
    defaults=_PRECISIONS,
    terms=_DEFAULT_LAYOUT,
    resolved=_resolved("padding", "lhs_dilation", "rhs_dilation"),
    constraints=_constraints(*_WINDOW, "dilations-positive", "named-padding-undilated"),
    paired=("stride", "lhs_dilation", "rhs_dilation", "padding", "string_padding", "result", "precision"),
    absent=("layout", "spelling"),
)


def _transpose_geometry(
    lhs: Tensor,
    rhs: Tensor,
    strides: Any,
    padding: Any,
    rhs_dilation: Any,
    dimension_numbers: Any,
    transpose_kernel: bool,
    use_consistent_padding: bool,
) -> Geometry:
    window = strides, padding, rhs_dilation
    return conv_geometry.transpose_geometry(
        lhs.shape, rhs.shape, *window, dimension_numbers, transpose_kernel, use_consistent_padding
    )


def _stated_numbers(geometry: Geometry, transpose_kernel: bool) -> conv_geometry.ConvDimensionNumbers:
    """As the caller gave them, before the kernel's feature axes were swapped."""
    filters, channels, *spatial = geometry.dimension_numbers.rhs_spec
    rhs_spec = (channels, filters, *spatial) if transpose_kernel else (filters, channels, *spatial)
    return geometry.dimension_numbers._replace(rhs_spec=rhs_spec)


def _stated_layout(lhs: Tensor, geometry: Geometry, transpose_kernel: bool) -> str:
    stated = geometry._replace(dimension_numbers=_stated_numbers(geometry, transpose_kernel))
    return str(GENERAL.features["layout"].formula(lhs, stated))


def _resolved_transpose(
    geometry: Geometry, window: tuple[int, ...], transpose_kernel: bool, level: str, result_dtype: str
) -> Mapping[str, Any]:
    """One convention for adapters: the padding of the forward convolution that this is the transpose of."""
    return {
        "padding": tuple((span - 1 - low, span - 1 - high) for span, (low, high) in zip(window, geometry.padding)),
        "rhs_dilation": geometry.rhs_dilation,
        "dimension_numbers": _stated_numbers(geometry, transpose_kernel),
        "precision": level,
        "preferred_element_type": result_dtype,
        "use_consistent_padding": True,
    }


def _transpose_padding_form(padding: Any) -> bool | None:
    if not isinstance(padding, str):
        return all(len(pair) == 2 and is_whole(*pair) for pair in padding)
    # The other convolutions take a name in any case. This one may refuse, but must not take it for something else.
    return None if padding in ("valid", "same") else padding in ("VALID", "SAME")


CONV_TRANSPOSE: Final = _wrapper(
    "conv_transpose",
    "A convolution of stride 1 over an input that the strides spread out. With transpose_kernel it is the "
    "adjoint of the forward convolution.",
    parameters={
        **_parameters("padding", "rhs_dilation", "dimension_numbers"),
        "strides": INTEGER_LIST,
        "transpose_kernel": BOOLEAN,
        "use_consistent_padding": BOOLEAN,
    },
    defaults={
        "rhs_dilation": None,
        "dimension_numbers": None,
        "transpose_kernel": False,
        **_PRECISIONS,
        "use_consistent_padding": False,
    },
    terms={
        "geometry": _transpose_geometry,
        "flips": lambda transpose_kernel: transpose_kernel,
        "window_strides": lambda strides: strides,
        "lhs_dilation": lambda: None,
    },
    resolved=_resolved_transpose,
    constraints=[
        *(_CONSTRAINTS[name] for name in ("one-rank", "one-dtype", "layouts-permute", "entry-per-axis")),
        *(_CONSTRAINTS[name] for name in ("strides-positive", "dilations-positive")),
        Rule("padding-form", "Padding is pairs of integers, VALID or SAME.", DOCUMENTED, _transpose_padding_form),
        *(_CONSTRAINTS[name] for name in ("kernel-features", "kernel-not-empty", "crop-within-input")),
        _CONSTRAINTS["preferred-type-holds-operands"],
    ],
    paired=("spatial", "layout", "lhs_dilation", "rhs_dilation", "kernel", "result"),
    absent=("stride", "stride_exceeds_window", "stride_exceeds_input", "unread_tail"),
    features={
        "padding_name": category(
            "The padding's name.",
            ("none", "VALID", "SAME"),
            lambda padding: padding.upper() if isinstance(padding, str) else "none",
        ),
        "layout": replace(GENERAL.features["layout"], formula=_stated_layout),
        "long_axis": detail(
            replace(GENERAL.features["long_axis"], values=("none", "batch", "channels", "filters", "size"))
        ),
        "empty": detail(replace(GENERAL.features["empty"], values=("none", "batch", "channels", "filters", "size"))),
        "transpose_kernel": fact("The kernel is flipped and its feature axes swapped.", lambda flips: flips),
        "consistent_padding": fact(
            "Pairs are the forward convolution's padding.", lambda use_consistent_padding: use_consistent_padding
        ),
        "lower_case": detail(
            fact("The padding's name is in lower case.", lambda padding: isinstance(padding, str) and padding.islower())
        ),
    },
)

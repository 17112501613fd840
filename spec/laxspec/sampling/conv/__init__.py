"""Which convolutions are tried. variables.py has their weights and sizes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from laxref.conv_geometry import ConvDimensionNumbers
from laxref.layout import dilated, in_layout, in_role_order
from laxspec import Sampling, Tensor, one_of, sometimes, weighted
from laxspec.sampling.conv.helpers import HELPER_SAMPLINGS
from laxspec.sampling.conv.layers import EVERYDAY, EVERYDAY_NCHW, EVERYDAY_TRANSPOSED
from laxspec.sampling.conv.price import price
from laxspec.sampling.conv.variables import VARIABLES, spelled
from laxspec.vocabulary.formulas import Formula

_PRECISIONS: Final = ("precision", "preferred_element_type")


def _arguments(
    lhs: Tensor,
    rhs: Tensor,
    strides: Any,
    padding: Any,
    lhs_dilated: bool,
    lhs_dilation: Any,
    rhs_dilated: bool,
    rhs_dilation: Any,
    numbers: Any,
    spelling: str,
    groups: str,
    group_count: int,
    precision: str | None,
    preferred_element_type: str | None,
) -> dict[str, Any]:
    return {
        "lhs": lhs,
        "rhs": rhs,
        "window_strides": strides,
        "padding": padding,
        "lhs_dilation": lhs_dilation if lhs_dilated else None,
        "rhs_dilation": rhs_dilation if rhs_dilated else None,
        "dimension_numbers": spelled(numbers, spelling),
        "feature_group_count": 1 if groups == "batch" else group_count,
        "batch_group_count": group_count if groups == "batch" else 1,
        "precision": precision,
        "preferred_element_type": preferred_element_type,
    }


def _general_arguments(*names: str) -> Formula[Mapping[str, Any]]:
    """Those of the general convolution that a wrapper has too."""

    def arguments(general: Mapping[str, Any]) -> Mapping[str, Any]:
        return {name: general[name] for name in ("lhs", "rhs", *names, *_PRECISIONS)}

    return arguments


def _transpose_arguments(
    general: Mapping[str, Any],
    lhs_dilation: tuple[int, ...],
    rhs_dilation: tuple[int, ...],
    kernel: tuple[int, ...],
    numbers: ConvDimensionNumbers,
    spelling: str,
    transpose_kernel: bool,
    use_consistent_padding: bool,
    lower_case: bool,
) -> Mapping[str, Any]:
    padding = general["padding"]
    if isinstance(padding, str):
        padding = padding.lower() if lower_case else padding
    elif use_consistent_padding:
        windows = map(dilated, kernel, rhs_dilation)
        padding = tuple((window - 1 - low, window - 1 - high) for window, (low, high) in zip(windows, padding))
    rhs: Tensor = general["rhs"]
    if transpose_kernel:
        filters, channels, *spatial = in_role_order(rhs.shape, numbers.rhs_spec)
        rhs = rhs._replace(shape=in_layout((channels, filters, *spatial), numbers.rhs_spec))
    return {
        "lhs": general["lhs"],
        "rhs": rhs,
        "strides": lhs_dilation,
        "padding": padding,
        "rhs_dilation": general["rhs_dilation"],
        "dimension_numbers": spelled(numbers, spelling),
        "transpose_kernel": transpose_kernel,
        **{name: general[name] for name in _PRECISIONS},
        "use_consistent_padding": use_consistent_padding,
    }


_GENERAL: Final = Sampling(
    variables=VARIABLES,
    arguments=_arguments,
    working_axes=lambda geometry: [spec[2:] for spec in geometry.dimension_numbers],
    price=price,
)
_PLAIN: Final = VARIABLES.replace(groups="none", layout="NCHW", spelling="default", general=_arguments)

SAMPLINGS: Final = {
    "conv_general_dilated": replace(
        _GENERAL, programs=450, searched=450, shares={"gradient": 0.6}, all_pairs=True, everyday=EVERYDAY
    ),
    "conv": replace(
        _GENERAL,
        variables=_PLAIN.replace(
            lhs_dilated=False, rhs_dilated=False, padding_style=one_of("VALID", "SAME", "SAME_LOWER")
        ),
        arguments=_general_arguments("window_strides", "padding"),
        programs=12,
        searched=3,
        everyday=EVERYDAY_NCHW,
    ),
    "conv_with_general_padding": replace(
        _GENERAL,
        variables=_PLAIN,
        arguments=_general_arguments("window_strides", "padding", "lhs_dilation", "rhs_dilation"),
        programs=14,
        searched=6,
        everyday=EVERYDAY_NCHW,
    ),
    "conv_transpose": replace(
        _GENERAL,
        variables=VARIABLES.replace(
            # No long kernel: padded by its own length, it would cost its square.
            style=weighted(
                {"small": 40, "wide": 20, "layer": 24, "real": 0}
                | {f"{kind} {role}": 1 for kind in ("long", "no") for role in ("batch", "channels", "filters", "size")}
            ),
            groups="none",
            strided=False,
            lhs_dilated=sometimes(5, 6),
            padding_style=weighted({"none": 1, "VALID": 4, "SAME": 5, "symmetric": 2, "asymmetric": 3, "signed": 2}),
            # JAX has a default layout for up to three spatial dimensions.
            spelling=lambda layout, spatial: one_of(
                *(["default"] if layout == "NHWC" and spatial < 4 else []), "strings", "numbers"
            ),
            layout=weighted({"NHWC": 8, "NCHW": 4, "NHWC/OHWI": 1, "any": 4}),
            transpose_kernel=sometimes(1, 2),
            use_consistent_padding=sometimes(1, 2),
            lower_case=sometimes(1, 12),
            general=_arguments,
        ),
        arguments=_transpose_arguments,
        programs=45,
        everyday=EVERYDAY_TRANSPOSED,
    ),
    **HELPER_SAMPLINGS,
}

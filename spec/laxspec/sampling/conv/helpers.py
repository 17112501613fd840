"""Which calls of the shape and layout helpers are tried."""

from dataclasses import replace
from typing import Any, Final

from laxspec import Sampling, Tensor, one_of, weighted
from laxspec.sampling.conv.variables import VARIABLES, spelled

# The helpers know no dilation and no feature groups, and their answers do not depend on a dtype.
_UNDILATED: Final = VARIABLES.replace(
    style=weighted({"small": 8, "wide": 2, "no window": 4, "no size": 1, "no batch": 1, "long size": 1}),
    dtype="float32",
    preferred_element_type=None,
    precision=None,
    lhs_dilated=False,
    rhs_dilated=False,
    groups="none",
)
_STRINGS: Final = _UNDILATED.replace(spelling="strings", strings=lambda numbers: spelled(numbers, "strings"))


def _with_strings(lhs: Tensor, rhs: Tensor, strides: Any, padding: Any, strings: Any) -> dict[str, Any]:
    return {
        "lhs_shape": lhs.shape,
        "rhs_shape": rhs.shape,
        "window_strides": strides,
        "padding": padding,
        "dimension_numbers": strings,
    }


_HELPERS: Final = {
    "conv_dimension_numbers": Sampling(
        variables=_UNDILATED,
        arguments=lambda lhs, rhs, numbers, spelling: {
            "lhs_shape": lhs.shape,
            "rhs_shape": rhs.shape,
            "dimension_numbers": spelled(numbers, spelling),
        },
        programs=12,
    ),
    "conv_general_permutations": Sampling(
        variables=_STRINGS, arguments=lambda strings: {"dimension_numbers": strings}, programs=12
    ),
    "conv_shape_tuple": Sampling(
        variables=_UNDILATED.replace(layout="NCHW", groups=weighted({"none": 3, "batch": 1})),
        arguments=lambda lhs, rhs, strides, padding, group_count: {
            "lhs_shape": lhs.shape,
            "rhs_shape": rhs.shape,
            "strides": strides,
            "pads": padding,
            "batch_group_count": group_count,
        },
        programs=24,
    ),
    "conv_general_shape_tuple": Sampling(variables=_STRINGS, arguments=_with_strings, programs=24),
    "conv_transpose_shape_tuple": Sampling(
        variables=_STRINGS.replace(padding_style=one_of("none", "VALID", "SAME", "symmetric", "asymmetric")),
        arguments=_with_strings,
        programs=24,
    ),
}
HELPER_SAMPLINGS: Final = {name: replace(each, least_searched=60) for name, each in _HELPERS.items()}

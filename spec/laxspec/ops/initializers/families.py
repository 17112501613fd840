"""The named families: variance_scaling with its scale, mode and distribution fixed."""

from typing import Final

from laxref import initializers
from laxspec import (
    FLUSHED_SUBNORMALS,
    Primitive,
    detail,
    dtype_feature,
    rewritten,
)
from laxspec.ops.initializers.common import INEXACT_DTYPE, SIZES, fine_sample, parameters
from laxspec.ops.initializers.scaling import (
    AXES_IN_RANGE,
    AXIS_PARAMETERS,
    DEFAULT_AXES,
    FAN_TERMS,
    LAYOUT,
    SCALED,
    VARIANCE_SCALING,
    scaled,
)

_SCALES_AND_MODES: Final = {
    "glorot": (1.0, "fan_avg"),
    "xavier": (1.0, "fan_avg"),
    "lecun": (1.0, "fan_in"),
    "he": (2.0, "fan_in"),
    "kaiming": (2.0, "fan_in"),
}
_DISTRIBUTIONS: Final = {"uniform": "uniform", "normal": "truncated_normal"}
_DTYPES: Final = ("float32", "complex64", "bfloat16", "float64")


def _family(name: str, scale: float, mode: str, distribution: str) -> Primitive:
    return Primitive(
        name,
        f"variance_scaling({scale}, {mode!r}, {distribution!r}).",
        **SCALED,
        parameters=parameters(**AXIS_PARAMETERS),
        defaults=DEFAULT_AXES,
        terms={"scale": lambda: scale, "mode": lambda: mode, "distribution": lambda: distribution, **FAN_TERMS},
        constraints=[SIZES, INEXACT_DTYPE, AXES_IN_RANGE],
        value=scaled(getattr(initializers, name)),
        freedoms=[FLUSHED_SUBNORMALS],
        contexts=("default_dtype",),
        lowering=lambda call, operands: rewritten(
            VARIANCE_SCALING.call(**call.operands, **call.params, scale=scale, mode=mode, distribution=distribution),
            operands,
        ),
        features={
            "dtype": dtype_feature(_DTYPES, lambda dtype: dtype),
            "fine_sample": fine_sample(),
            "layout": detail(LAYOUT),
        },
    )


FAMILIES: Final = tuple(
    _family(f"{family}_{suffix}", scale, mode, distribution)
    for family, (scale, mode) in _SCALES_AND_MODES.items()
    for suffix, distribution in _DISTRIBUTIONS.items()
)

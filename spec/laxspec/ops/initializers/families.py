"""The named families: variance_scaling with its scale, mode and distribution fixed."""

from typing import Final

from laxref import initializers
from laxspec import Domain, Primitive, Variables, detail, dtype_feature, one_of, rewritten, weighted
from laxspec.ops.initializers.common import INEXACT_DTYPE, SIZES, fine_sample, keys_for
from laxspec.ops.initializers.scaling import (
    AXES_IN_RANGE,
    AXIS_VARIABLES,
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
_DTYPES: Final = ("float32", "complex64", "bfloat16")


def _shapes(deep: bool) -> Domain:
    # All families share their shapes, so that a backend compiles a sampler once for all of them.
    matrix, kernel = (64, 320), (3, 32, 200)
    return one_of(matrix, kernel, (3, 3, 64, 16), (1000, 10)) if deep else weighted({matrix: 0, kernel: 1})


_VARIABLES: Final = Variables(dtype=one_of(*_DTYPES), shape=_shapes, rank=lambda shape: len(shape), **AXIS_VARIABLES)


def _family(name: str, scale: float, mode: str, distribution: str) -> Primitive:
    return Primitive(
        name,
        f"variance_scaling({scale}, {mode!r}, {distribution!r}).",
        **SCALED,
        variables=_VARIABLES,
        arguments=lambda shape, dtype, axes: {"key": keys_for(shape, dtype), "shape": shape, "dtype": dtype, **axes},
        defaults=DEFAULT_AXES,
        terms={"scale": lambda: scale, "mode": lambda: mode, "distribution": lambda: distribution, **FAN_TERMS},
        constraints=[SIZES, INEXACT_DTYPE, AXES_IN_RANGE],
        value=scaled(getattr(initializers, name)),
        lowering=lambda call, operands: rewritten(
            VARIANCE_SCALING.call(**call.operands, **call.params, scale=scale, mode=mode, distribution=distribution),
            operands,
        ),
        features={
            "dtype": dtype_feature(_DTYPES, lambda dtype: dtype),
            "fine_sample": fine_sample(),
            "layout": detail(LAYOUT),
        },
        programs=3,
        # The float32 samplers are sure to have been compiled for another family.
        price=lambda dtype: 0.5 if dtype == "float32" else 1.0,
        all_pairs=True,
    )


FAMILIES: Final = tuple(
    _family(f"{family}_{suffix}", scale, mode, distribution)
    for family, (scale, mode) in _SCALES_AND_MODES.items()
    for suffix, distribution in _DISTRIBUTIONS.items()
)

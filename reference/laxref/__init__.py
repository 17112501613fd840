"""What the right answer is: JAX's primitives in plain NumPy, under JAX's names and signatures."""

from laxref.conv_geometry import (
    ConvDimensionNumbers,
    conv_dimension_numbers,
    conv_general_permutations,
    conv_general_shape_tuple,
    conv_shape_tuple,
    conv_transpose_shape_tuple,
)
from laxref.convolution import conv, conv_general_dilated, conv_transpose, conv_with_general_padding
from laxref.indexing import GatherDimensionNumbers, ScatterDimensionNumbers, gather, scatter_add
from laxref.products import dot_general
from laxref.selection import approx_max_k, approx_min_k, top_k
from laxref.sorting import sort

__all__ = [
    "ConvDimensionNumbers",
    "GatherDimensionNumbers",
    "ScatterDimensionNumbers",
    "approx_max_k",
    "approx_min_k",
    "conv",
    "conv_dimension_numbers",
    "conv_general_dilated",
    "conv_general_permutations",
    "conv_general_shape_tuple",
    "conv_shape_tuple",
    "conv_transpose",
    "conv_transpose_shape_tuple",
    "conv_with_general_padding",
    "dot_general",
    "gather",
    "scatter_add",
    "sort",
    "top_k",
]

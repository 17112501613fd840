"""How long a convolution takes to compile."""

from math import prod

from laxref.conv_geometry import Geometry, channels_last
from laxref.dtypes import format_of
from laxref.layout import Shape
from laxspec import Tensor


def price(lhs: Tensor, rhs: Tensor, out_shape: Shape, result_dtype: str, geometry: Geometry) -> float:
    """A compiler hands a float32 NHWC call straight to a library. Any other needs loops of its own around that."""
    if not (lhs.size and rhs.size and prod(out_shape)):
        return 0.25
    running = (lhs.size + rhs.size + prod(out_shape)) / 2**19
    direct = geometry.dimension_numbers == channels_last(lhs.rank) and geometry.batch_group_count == 1
    if direct and lhs.dtype == result_dtype == "float32" and 2 < lhs.rank < 6:
        return 0.2 + running
    return (0.6 if direct and format_of(lhs.dtype).bits != 16 else 1.1) + running

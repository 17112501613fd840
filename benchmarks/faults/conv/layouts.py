"""Convolutions that mix up the order of their axes."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.convolution import conv
from laxref.conv_geometry import ConvDimensionNumbers


@fault(
    "combination",
    when=lambda c: c.x.shape[1] == 1 and c.spatial == 2 and c.numbers.lhs_spec[1] == 1 and c.numbers.rhs_spec[1] == 3,
    witness=conv((1, 1, 5, 5), (4, 1, 3, 3), layout=ConvDimensionNumbers((0, 1, 2, 3), (0, 3, 1, 2), (0, 1, 2, 3))),
    source="https://github.com/pytorch/pytorch/issues/82060",
)
def one_channel_mixed_layouts(c):
    """One channel makes an NCHW input pass for NHWC, so beside a channels-last kernel the result is written so."""
    return np.moveaxis(c.sound(), 1, -1).reshape(c.out_shape)


@fault(
    "combination",
    when=lambda c: c.spatial == 3 and c.out_size[0] == 1 and c.kernel[0] > 1 and c.channels > 1,
    witness=conv((1, 2, 2, 4, 4), (1, 2, 2, 3, 3)),
)
def flat_3d_output_folds_depth_wrongly(c):
    """Depth is folded into the channels, in one order for the input and in another for the kernel."""
    return c.sound(w=c.w.swapaxes(1, 2).reshape(c.w.shape))


@fault(
    "combination",
    when=lambda c: (
        c.spatial == 2
        and c.stride > 1
        and (c.numbers.lhs_spec[2] < c.numbers.lhs_spec[3]) != (c.numbers.out_spec[2] < c.numbers.out_spec[3])
    ),
    witness=conv(
        (1, 1, 5, 5), (1, 1, 2, 2), strides=2, layout=ConvDimensionNumbers((0, 1, 2, 3), (0, 1, 2, 3), (0, 1, 3, 2))
    ),
    late=True,
)
def strided_result_keeps_spatial_order_of_input(c):
    """The strided path places the batch and the features as asked, but not the two spatial axes."""
    return c.sound().swapaxes(2, 3).reshape(c.out_shape)

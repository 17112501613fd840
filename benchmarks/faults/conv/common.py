"""Constants and helpers that several files of convolution faults share."""

from laxref.layout import dilated

HALF = ("float16", "bfloat16")
PLAIN_1D = {"window_strides": (1,), "padding": "VALID"}


def misread(c, lows=None, **changes):
    """The result for other steps or low padding. The high padding is whatever keeps the number of outputs."""
    other = c.but(**changes)
    lows = [low for low, _ in c.padding] if lows is None else lows
    inputs, outputs = map(dilated, other.size, other.lhs_dilation), map(dilated, c.out_size, other.strides)
    axes = zip(lows, inputs, outputs, other.window)
    return other.sound(padding=tuple((low, span + window - 1 - n - low) for low, n, span, window in axes))


def starting_at(c, lows):
    """Padding with other low sides and the same totals, so that the result keeps its shape."""
    return tuple((low, sum(pair) - low) for low, pair in zip(lows, c.padding))

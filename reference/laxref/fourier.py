"""The discrete Fourier transform, in the type of a wide operand."""

from importlib import import_module

import numpy as np

from laxref.dtypes import Array
from laxref.layout import Shape


def fft(x: Array, fft_type: str, fft_lengths: Shape) -> Array:
    """Along the last axes. The inverses divide by the number of points."""
    # Unlike NumPy 1, SciPy keeps long doubles. It is slow to import.
    transform = getattr(import_module("scipy.fft"), f"{fft_type.lower()}n")
    return np.asarray(transform(x, fft_lengths, range(-len(fft_lengths), 0)))

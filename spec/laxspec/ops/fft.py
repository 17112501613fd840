"""fft: the discrete Fourier transform along the last one to three axes."""

from math import prod
from typing import Final

from laxref.dtypes import Array
from laxref.fourier import fft
from laxref.layout import Shape
from laxspec import (
    COMPLEX,
    DOCUMENTED,
    INTEGER_LIST,
    ByNorm,
    Freedom,
    Jacobian,
    Made,
    Operand,
    Primitive,
    Rule,
    Tensor,
    among,
    category,
    detail,
    dtype_feature,
    fact,
    is_whole,
    leading_axis,
    scale,
    stablehlo,
)
from laxspec.families.common import CONTEXTS

_TYPES: Final = ("FFT", "IFFT", "RFFT", "IRFFT")
_REALS: Final = ("float32", "float64")
_TWINS: Final = dict(zip((*_REALS, *COMPLEX), (*COMPLEX, *_REALS)))


def _halved(lengths: Shape) -> Shape:
    """The sizes of a real array's spectrum."""
    return (*lengths[:-1], lengths[-1] // 2 + 1)


def _spectrum(values: Array, _: Array, *, fft_type: str, fft_lengths: Shape) -> Array:
    return (
        fft(fft(values, "IRFFT", fft_lengths), "RFFT", fft_lengths) if fft_type == "IRFFT" and values.size else values
    )


def _out_shape(x: Tensor, fft_type: str, fft_lengths: Shape) -> Shape:
    return (*x.shape[: -len(fft_lengths)], *(_halved(fft_lengths) if fft_type == "RFFT" else fft_lengths))


def _factors(lengths: Shape) -> str:
    rest = prod(lengths)
    for name, primes in (("two", (2,)), ("small", (3, 5, 7))):
        for prime in primes:
            while rest > 1 and rest % prime == 0:
                rest //= prime
        if rest == 1:
            return name
    return "large"


FFT: Final = Primitive(
    "fft",
    "The discrete Fourier transform along the last axes, or its inverse, which divides by the number of points. RFFT "
    "gives the first half of a real array's, and IRFFT undoes that.",
    group="fft",
    operands={"x": Operand(domain=Made("For IRFFT it is the spectrum of a real array.", _spectrum))},
    parameters={"fft_type": among(*_TYPES), "fft_lengths": INTEGER_LIST},
    terms={"points": lambda fft_lengths: prod(fft_lengths)},
    constraints=[
        Rule("type-known", f"The type is one of {', '.join(_TYPES)}.", DOCUMENTED, lambda fft_type: fft_type in _TYPES),
        Rule(
            "some-axes",
            "There are one to three lengths, all positive. Any others are left unspecified.",
            stablehlo("C3"),
            lambda fft_lengths: (
                (1 <= len(fft_lengths) <= 3 and is_whole(*fft_lengths) and min(fft_lengths) > 0) or None
            ),
        ),
        Rule(
            "lengths-fit",
            "The lengths are the last sizes of x. For IRFFT they are those of the result.",
            stablehlo("C1, C4"),
            lambda x, fft_type, fft_lengths: (
                x.shape[-len(fft_lengths) :] == (_halved(fft_lengths) if fft_type == "IRFFT" else fft_lengths)
            ),
        ),
        Rule(
            "dtype-fits",
            "x is of float32 or float64 for RFFT, which refuses complex numbers, and is else complex.",
            stablehlo("C2"),
            lambda x, fft_type: (
                x.dtype in (_REALS if fft_type == "RFFT" else COMPLEX) or (False if x.dtype in COMPLEX else None)
            ),
        ),
    ],
    shape=Rule(
        "result-shape",
        "The last sizes are the lengths, but for RFFT the very last is n // 2 + 1.",
        stablehlo("C5"),
        _out_shape,
    ),
    dtype=Rule(
        "result-dtype",
        "The result is complex, or real for IRFFT, with as many digits as x.",
        stablehlo("C2"),
        lambda x, fft_type: _TWINS[x.dtype] if "R" in fft_type else x.dtype,
    ),
    value=ByNorm(
        function=fft, axes=lambda fft_lengths: range(-len(fft_lengths), 0), length=lambda points: points, ulps=8
    ),
    freedoms=[Freedom("not-a-spectrum", "IRFFT is defined only as the inverse of RFFT, so it has no gradient rule.")],
    gradient=Jacobian(lambda points: points.bit_length()),
    differentiable=lambda fft_type: fft_type != "IRFFT",
    batching=leading_axis(lambda: {}),
    contexts=(*CONTEXTS, "sequence"),
    features={
        "dtype": dtype_feature((*COMPLEX, *_REALS), lambda x: x.dtype),
        "fft_type": category("The kind of transform.", _TYPES, lambda fft_type: fft_type),
        "transformed_axes": category("How many axes are transformed.", (1, 2, 3), lambda fft_lengths: len(fft_lengths)),
        "factors": category(
            "The largest prime factor of a length: 2, up to 7, or more.",
            ("two", "small", "large"),
            lambda fft_lengths: _factors(fft_lengths),
        ),
        "points": scale("The number of points in one transform.", (1, 17, 1024), lambda points: points),
        "batched": fact("There are other axes.", lambda x, fft_lengths: x.rank > len(fft_lengths)),
        "empty": detail(fact("x has no elements.", lambda x: not x.size)),
    },
)

"""Values for the two operands of a sum of products."""

from collections.abc import Sequence
from math import frexp, prod, sqrt

import numpy as np

from laxcheck.kinds.randomness import Random
from laxcheck.kinds.sum_bounds import Arithmetic
from laxcheck.kinds.values.number_fills import small_integers
from laxref.dtypes import Array, Format, format_of, narrow
from laxref.layout import Shape
from laxspec import Tensor

SIMPLE = ("ones", "ramp", "small")
# Just short of rounding up to the next bfloat16, and so is the rest once that is taken away. Splitting operands in
# two loses the most on this, and always in one direction.
_HALFWAY = 1 + 2.0**-8 - 2.0**-17 - 2.0**-23


def kinds(names: Sequence[str], arithmetic: Arithmetic, terms: int, brief: bool) -> list[str]:
    """`names` are the operands'. A kind that ends in one of them singles that operand out."""
    found = ["small"]
    if 4 * terms > arithmetic.exact_limit:
        found.append("sparse")
    if arithmetic.operand.inexact:
        found.append("random")
        if not brief:
            found += ["positive", "scaled", "subnormal"]
            if (arithmetic.operand.name, arithmetic.precision) == ("float32", "highest"):
                found.append("halfway")
            found += [f"{kind}_{name}" for kind in ("full", "nonfinite") for name in reversed(names)]
            # A case ends on infinite inputs, which poison the next if a backend keeps any of them.
            found += found[-1:]
    elif arithmetic.operand.kind != "bool":
        found += ["full"] if brief else ["full", *(f"full_{name}" for name in names)]
    return found


def values(kind: str, name: str, tensor: Tensor, random: Random, arithmetic: Arithmetic, terms: int) -> Array:
    """The values of the input called `name`."""
    number, shape = format_of(tensor.dtype), tensor.shape
    kind, _, singled_out = kind.partition("_")
    terms = max(terms, 1)
    if singled_out and singled_out != name:
        # About one term in each sum, so that it shows the other operand's values almost bare.
        kind = "picker" if kind in ("full", "masked") else "small"
    elif kind == "masked":
        kind = "nonfinite"
    elif singled_out and kind == "full" and number.inexact and number.bits <= 8:
        # Types this small differ in which bit patterns are numbers, so every one of those is tried.
        every = np.arange(2**number.bits, dtype=np.uint8).view(tensor.dtype)
        return random.among(every[np.isfinite(every.astype(np.float32))], shape)
    elif singled_out and kind == "full":
        terms = 0
    real = _real(kind, shape, number, random, arithmetic, terms)
    if number.kind == "complex" and kind not in ("ones", "picker"):
        real = real + 1j * _real("small" if kind == "nonfinite" else kind, shape, number, random, arithmetic, terms)
    return narrow(np.asarray(real), tensor.dtype)


def _real(kind: str, shape: Shape, number: Format, random: Random, arithmetic: Arithmetic, terms: int) -> Array:
    largest = min(number.largest, arithmetic.largest)
    smallest = max(number.smallest_normal, arithmetic.smallest_normal)
    if kind == "ones":
        return np.ones(shape)
    if kind == "halfway":
        return np.full(shape, _HALFWAY)
    if kind == "ramp":
        return (np.arange(prod(shape)) % int(min(largest, 9)) + 1).reshape(shape)
    if kind == "picker":
        return random.mask(min(1 / terms, 0.6), shape)
    if kind == "sparse":
        density = min(sqrt(arithmetic.exact_limit / 3 / terms) * (1.5 if number.kind == "bool" else 1), 0.8)
        signs = random.among(np.array([1, -1 if number.lowest else 1]), shape)
        return np.asarray(signs * random.mask(density, shape))
    if kind in ("small", "nonfinite"):
        small = small_integers(shape, number, random)
        return with_non_finite(small, number, random) if kind == "nonfinite" else small
    if not number.inexact:
        # With no terms to share the range with, one operand may have all of it.
        limit = max(1.5 * sqrt(arithmetic.largest / terms), 1) if terms else arithmetic.largest
        return random.full_range(number, shape, min(limit, arithmetic.largest))
    # Narrow floats need values small enough that most sums stay finite.
    scale = min(1.0, 2.0 ** (frexp(sqrt(largest / max(terms, 1) / 2))[1] - 1), largest / 4)
    if kind == "positive":
        return (random.unit(shape) + 0.5) * scale
    centred = random.centred(shape) * scale
    if kind == "scaled":
        # Past the range of a narrower type, while products stay inside this one's.
        room = (min(frexp(largest)[1], -frexp(smallest)[1]) - terms.bit_length() - 4) // 2 - 2
        shift = int(random.among(np.array([1, -1]), ())) * max(min(room, 200), 0)
        # Pruned weights and rectified inputs are mostly zeros, and some kernels have a path for that.
        kept = random.mask(0.3 if random.mask(0.5, ()) and terms > 8 else 1.0, shape)
        return np.asarray(np.ldexp(centred * kept, random.integers(-2, 1, shape) + shift))
    if kind == "subnormal":
        return np.asarray(centred * random.among(np.array([1, 1, 0.0, -0.0, number.smallest_normal / 4]), shape))
    return centred


def with_non_finite(small: Array, number: Format, random: Random) -> Array:
    """Mostly few enough that most outputs stay finite."""
    special = narrow(np.array([np.inf, -np.inf, np.nan]), number.name).real.astype(np.float64)
    special = special[~np.isfinite(special)]
    values = np.array(small, np.float64)
    if values.size and special.size:
        few = int(random.integers(1, 2 + values.size // 64 % 4, ()))
        count = (values.size if random.mask(0.3, ()) else few,)
        values.flat[random.integers(0, values.size - 1, count)] = random.among(special, count)
    return values

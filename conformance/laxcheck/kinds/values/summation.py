"""The judge of sums of elements, which may be taken in any order and in the elements' own type."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from math import frexp
from typing import Final

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import Arithmetic, Sums, as_double, holds_exactly, judge_sums, required_bound
from laxcheck.kinds.values import number_fills
from laxcheck.kinds.values.base import Judge
from laxcheck.kinds.values.contraction_fills import with_non_finite
from laxcheck.profiles import Profile
from laxref.dtypes import Array, Format, format_of, narrow, widen
from laxref.layout import Shape
from laxspec import INTEGER_OVERFLOW, Contraction, Sum, Tensor

_OF_FLOATS: Final = ("small", "sparse", "random", "isolated", "positive", "scaled", "subnormal", "nonfinite")
_OF_INTEGERS: Final = ("small", "sparse", "random", "isolated", "positive")
# A double rounds an integer sum by far less than this share of the terms' magnitudes.
_MARGIN: Final = 2.0**-30


def own_arithmetic(number: Format, profile: Profile, flushes: bool) -> Arithmetic:
    """What a profile allows of products, and what a backend declares of their sums, does not apply to plain sums."""
    plain = replace(profile, rounding={}, transforms=False, differences={"accumulator": "result"})
    return Arithmetic(number, number, plain, "highest", flushes)


@register(Sum)
class SumJudge(Judge[Sum]):
    elementwise = True

    def determines(self, inputs: Sequence[Array], results: Sequence[Array]) -> bool:
        sizes = [abs(as_double(x)) if name in self.call.data else x for name, x in zip(self.call.operands, inputs)]
        return holds_exactly(self.value.compute(self.call, sizes), results[0].dtype) and not self.leeway(inputs).any()

    @cached_property
    def _arithmetic(self) -> Arithmetic:
        assert self.call.results
        return own_arithmetic(format_of(self.call.results[0].dtype), self.profile, self.may_flush)

    def fills(self) -> Sequence[str]:
        kind = self._arithmetic.result.kind
        return {"float": _OF_FLOATS, "complex": _OF_FLOATS[:-1]}.get(kind, _OF_INTEGERS)

    def brief_fills(self) -> Sequence[str]:
        inexact_sums = 4 * self.call.ask(self.value.terms) > self._arithmetic.exact_limit
        return ("small", *(["sparse"] if inexact_sums else []), "random")

    def simple_fills(self) -> Sequence[str]:
        return number_fills.SIMPLE

    def ordinary_fills(self) -> Sequence[str]:
        return (*number_fills.SIMPLE, "sparse")

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        random, arrays = Random(fill.seed), []
        for name, (shape, dtype) in zip(self.call.operands, types):
            if name not in self.call.data or fill.kind in number_fills.SIMPLE:
                arrays.append(number_fills.values(fill.kind, Tensor(shape, dtype), random))
                continue
            number = format_of(dtype)
            real = self._real(fill.kind, shape, number, random)
            imaginary = 1j * self._real(fill.kind, shape, number, random) if number.kind == "complex" else 0
            arrays.append(narrow(np.asarray(real + imaginary), dtype))
        return arrays

    def _real(self, kind: str, shape: Shape, number: Format, random: Random) -> Array:
        terms = max(self.call.ask(self.value.terms), 1)
        if kind in ("sparse", "nonfinite"):
            # So many zeros that the sum is exact even in a narrow type.
            signs = random.among(np.array([1, 1, -1 if number.lowest else 1]), shape)
            sparse = signs * random.mask(min(self._arithmetic.exact_limit / 2 / terms, 0.8), shape)
            return with_non_finite(sparse, number, random) if kind == "nonfinite" else np.asarray(sparse)
        # About two terms in each sum: the bound is then tight, however long the axis is.
        count = min(terms, 2) if kind in ("isolated", "scaled", "subnormal") else terms
        kept = random.mask(count / terms, shape)
        if not number.inexact:
            limit = max(int(number.largest) // count, 1)
            whole = random.integers(0, limit, shape) if kind == "positive" else random.full_range(number, shape, limit)
            return np.asarray(whole * kept)
        scale = min(1.0, 2.0 ** (frexp(number.largest / 4 / count)[1] - 1))
        if kind == "scaled":
            scale = float(random.among(np.array([number.largest / 64, number.smallest_normal * 64]), ()))
        elif kind == "subnormal":
            scale = number.smallest_normal
        unscaled = random.unit(shape) + 0.5 if kind == "positive" else random.centred(shape)
        return np.asarray(np.clip(unscaled * scale * kept, number.lowest, number.largest))

    def _total(self, inputs: Sequence[Array], term: Callable[[Array], Array]) -> Array:
        """The sums of `term` of each element."""
        arrays = dict(zip(self.call.operands, inputs))
        for name in self.value.subtracted:
            arrays[name] = np.asarray(-arrays[name] if self._arithmetic.result.inexact else -as_double(arrays[name]))
        return self.value.compute(self.call, [term(x) if name in self.call.data else x for name, x in arrays.items()])

    def _sums(self, inputs: Sequence[Array]) -> Sums:
        """Infinities and NaNs are left out."""

        def finite(x: Array) -> Array:
            return np.where(np.isfinite(as_double(x)), widen(x), 0)

        data = [finite(x) for name, x in zip(self.call.operands, inputs) if name in self.call.data]
        magnitude = self._total(inputs, lambda x: abs(as_double(finite(x))))
        terms = self._total(inputs, lambda x: (finite(x) != 0) * 1.0)
        # A flushed term is one that underflowed, which the bound allows for.
        none = np.zeros_like(magnitude)
        integral = all((x == np.rint(x)).all() for x in data)
        return Sums(self._total(inputs, finite), magnitude, terms, none, none, integral)

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        (got,), arithmetic = outputs, self._arithmetic
        if not arithmetic.result.inexact:
            return self._judge_integers(inputs, got, into)
        sums = self._sums(inputs).viewed(self.view)
        true = self.view(as_double(self._total(inputs, as_double)))
        if (reads := ~np.isfinite(true) & np.isfinite(sums.magnitude)).any():
            bound = required_bound(sums, arithmetic)
            # Where the finite terms may overflow, an infinity of the other sign may turn up.
            room = np.where(reads & np.isfinite(bound), 0, bound)
            expected = np.where(reads, as_double(narrow(true, arithmetic.result.name)), as_double(sums.value))
            message = "an infinity or NaN is missing from an output that reads it, or is in one that does not"
            into.require(Contraction.NON_FINITE, message, Evidence("out[0]", got, expected, room))
        else:
            judge_sums(sums, arithmetic, got, "out[0]", into)

    def _judge_integers(self, inputs: Sequence[Array], got: Array, into: Judgement) -> None:
        number = self._arithmetic.result
        # In some order, all the terms of one sign come first.
        most = self._total(inputs, lambda x: np.maximum(as_double(x), 0))
        least = self._total(inputs, lambda x: np.minimum(as_double(x), 0))
        margin = 1 + _MARGIN * (number.bits == 64)
        overflows = (most * margin > number.largest) | (least * margin < number.lowest)
        free = overflows & (INTEGER_OVERFLOW in self.call.primitive.freedoms)
        expected = widen(self.call.reference(inputs)[0])
        evidence = Evidence("out[0]", widen(got), self.view(expected), self.view(np.where(free, np.inf, 0)))
        into.require(Contraction.EXACT, evidence.count("wrong"), evidence)

    def problems(self) -> Iterator[str]:
        inputs = self.inputs(Fill("small", 0))
        signed, absolute = self._total(inputs, as_double), self._total(inputs, lambda x: abs(as_double(x)))
        parts = self._total(inputs, lambda x: as_double(x) - abs(as_double(x)))
        counts = self._total(inputs, lambda x: np.ones(x.shape))
        if not (np.allclose(parts, signed - absolute) and np.all(abs(signed) <= absolute * (1 + _MARGIN))):
            yield "the function does not add up its elements"
        elif np.any(counts != np.rint(counts)) or np.any(counts > self.call.ask(self.value.terms)):
            yield f"an output sums {counts.max():g} elements, which `terms` does not allow"

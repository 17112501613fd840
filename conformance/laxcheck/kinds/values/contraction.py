"""The judge of sums of products."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Final

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement, Violation, count_of
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import (
    FLOAT32,
    Arithmetic,
    Sums,
    as_double,
    float_sums,
    holds_exactly,
    integer_sums,
    judge_sums,
    required_bound,
)
from laxcheck.kinds.values import contraction_fills
from laxcheck.kinds.values.base import Judge
from laxref.dtypes import Array, format_of, narrow, widen
from laxspec import INTEGER_OVERFLOW, WEIGHTS_OVER_PADDING, Contraction, Tensor
from laxspec.vocabulary.values import Product

_KEPT_BY_ANY_PROFILE: Final = 2**8
_FEWEST_FOR_A_MEAN: Final = 16
_LARGEST_FOR_ALL_FILLS: Final = 2**15


@register(Contraction)
class ContractionJudge(Judge[Contraction]):
    elementwise = True

    @cached_property
    def arithmetic(self) -> Arithmetic:
        call = self.call
        assert call.results
        return Arithmetic(
            format_of(next(iter(call.operands.values())).dtype),
            format_of(call.results[0].dtype),
            self.profile if self.value.sliding else replace(self.profile, transforms=False),
            call.ask(self.value.precision),
            self.may_flush,
        )

    @cached_property
    def terms(self) -> int:
        return self.call.ask(self.value.terms)

    @cached_property
    def product(self) -> Product:
        return self.call.ask(self.value.product)

    def cost(self) -> int:
        assert self.call.results
        # Terms are gathered once for all outputs that share them, and gathering is cheaper than judging.
        sharing = min(max(list(self.call.operands.values())[1].size // max(self.terms, 1), 1), 32)
        return max(super().cost(), self.call.results[0].size * self.terms // sharing // 4)

    def fills(self) -> Sequence[str]:
        assert self.call.results
        if not (self.terms and self.call.results[0].size):
            return ["small"]
        # What needs special values shows in small calls too, and there they cost the reference next to nothing.
        large = self.cost() > _LARGEST_FOR_ALL_FILLS
        return self._kinds(brief=large)

    def _kinds(self, brief: bool) -> list[str]:
        names = list(self.call.operands)
        kinds = contraction_fills.kinds(names, self.arithmetic, self.terms, brief)
        # Matrix products have paths for sparse operands, which skip a zero even where it meets an infinity.
        skipping = self.arithmetic.operand.inexact and not (brief or self.value.sliding)
        return [*kinds, *(f"masked_{name}" for name in names if skipping)]

    def further_fills(self) -> float:
        # Bounds take twice as long as exact sums, and for a large call four times.
        return 0.3 if self.cost() > 2 * _LARGEST_FOR_ALL_FILLS else 0.6

    def brief_fills(self) -> Sequence[str]:
        return self._kinds(brief=True)

    def possible_fills(self) -> Sequence[str]:
        return [*self._kinds(brief=False), *self.ordinary_fills()]

    def simple_fills(self) -> Sequence[str]:
        return contraction_fills.SIMPLE

    def ordinary_fills(self) -> Sequence[str]:
        return (*contraction_fills.SIMPLE, "sparse")

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        random = Random(fill.seed)
        # The plan's values must not depend on what a backend declares.
        arithmetic = replace(self.arithmetic, profile=replace(self.profile, differences={}))
        return [
            contraction_fills.values(fill.kind, name, tensor, random, arithmetic, self.terms)
            for name, tensor in zip(self.call.operands, types)
        ]

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        (first, second), (got,), arithmetic = inputs, outputs, self.arithmetic
        if not arithmetic.result.inexact:
            self._judge_integers(first, second, got, into)
        elif fill.kind == "small" and self._is_exactly_right(first, second, got):
            into.tested.add(Contraction.EXACT.name)
        elif not (np.isfinite(first).all() and np.isfinite(second).all()):
            self._judge_non_finite(first, second, got, into)
        else:
            sums = float_sums(self.product, first, second, arithmetic, self.terms)
            held = judge_sums(sums.viewed(self.view), arithmetic, got, "out[0]", into)
            if held and fill.kind == "random" and self.view is np.asarray:
                self._judge_typical_error(sums, first, second, got, into)

    def determines(self, inputs: Sequence[Array], results: Sequence[Array]) -> bool:
        first, second = (abs(as_double(x)) for x in inputs)
        largest = [float(each.max(initial=0)) for each in (first, second)]
        if self.arithmetic.profile.transforms or max(largest) > _KEPT_BY_ANY_PROFILE:
            return False
        dtypes = inputs[0].dtype, results[0].dtype
        if all(holds_exactly(np.array(largest[0] * largest[1] * self.terms), each) for each in dtypes):
            return True
        sums = self.product(first, second)
        return all(holds_exactly(sums, each) for each in dtypes)

    def _is_exactly_right(self, first: Array, second: Array, got: Array) -> bool:
        """A short cut past the bounds, for small whole numbers whose every partial sum is exact in float32."""
        if self.arithmetic.profile.transforms or not got.size or "c" in (first.dtype.kind, got.dtype.kind):
            return False
        a, b = first.astype(np.float32), second.astype(np.float32)
        largest_sum = float(abs(a).max(initial=0)) * float(abs(b).max(initial=0)) * self.terms
        fits = largest_sum <= min(self.arithmetic.exact_limit, 2**FLOAT32.digits)
        return fits and np.array_equal(self.view(self.product(a, b)), got.astype(np.float64))

    def _judge_integers(self, first: Array, second: Array, got: Array, into: Judgement) -> None:
        view = self.view
        value, fits = integer_sums(self.product, first, second, self.arithmetic)
        free = view(~fits) & (INTEGER_OVERFLOW in self.call.primitive.freedoms)
        expected, got = view(widen(narrow(value, self.arithmetic.result.name))), widen(got)
        into.tested.add(Contraction.EXACT.name)
        wrong = (got != expected.astype(got.dtype)) & ~free
        if wrong.any():
            evidence = Evidence("out[0]", got, expected, np.where(free, np.inf, 0))
            into.violations.append(Violation(Contraction.EXACT, count_of(wrong, "wrong"), evidence))

    def _judge_non_finite(self, first: Array, second: Array, got: Array, into: Judgement) -> None:
        if self.arithmetic.profile.transforms:  # An FFT spreads one NaN over everything.
            return
        a, b = as_double(first), as_double(second)
        odd_a, odd_b = ~np.isfinite(a), ~np.isfinite(b)
        ones_a, ones_b = np.ones(a.shape), np.ones(b.shape)
        reads = self.product(odd_a * 1.0, ones_b) + self.product(ones_a, odd_b * 1.0) > 0
        over_padding = np.isnan(self.product(ones_a, np.where(odd_b, np.inf, 0)))
        if WEIGHTS_OVER_PADDING not in self.call.primitive.freedoms:
            reads, over_padding = reads | over_padding, np.zeros_like(reads)
        finite = np.isfinite(as_double(got))
        sums = float_sums(self.product, np.where(odd_a, 0, a), np.where(odd_b, 0, b), self.arithmetic, self.terms)
        bound = required_bound(sums, self.arithmetic)
        # What the result's type makes of an infinity: some have only NaN, and some not even that.
        expected = as_double(narrow(np.where(reads, self.product(a, b), sums.value), self.arithmetic.result.name))
        loose = over_padding | (a.dtype.kind == "c") | np.isinf(bound)
        free = (reads & np.isfinite(expected)) | (~finite & np.where(reads, loose, over_padding))
        tolerance = np.where(free, np.inf, np.where(reads, 0, bound))
        evidence = Evidence("out[0]", got, np.where(reads, expected, as_double(sums.value)), tolerance)
        message = "an infinity or NaN is missing from an output that reads it, or is in one that does not"
        into.require(Contraction.NON_FINITE, message, evidence)

    def _judge_typical_error(self, sums: Sums, first: Array, second: Array, got: Array, into: Judgement) -> None:
        """The per-element bound grows with the number of terms, until it hides operands that were rounded."""
        arithmetic, counted = self.arithmetic, sums.terms > 0
        precise = np.finfo(sums.value.dtype).nmant > arithmetic.digits + 8
        plain = precise and not (arithmetic.profile.transforms or sums.drift.any())
        if not plain or arithmetic.digits < FLOAT32.digits or counted.sum() < _FEWEST_FOR_A_MEAN:
            return
        squares = self.product(abs(as_double(first)) ** 2, abs(as_double(second)) ** 2)
        # Rounding errors add up like a random walk; those of truncation all pull one way.
        growth = 2 * sums.terms + 8 if self.profile.truncates else 2 * np.sqrt(sums.terms)
        allowed = np.where(counted, arithmetic.spread * growth * 2.0**-arithmetic.digits * np.sqrt(squares), np.inf)
        share = np.sqrt(np.sum((abs(got - sums.value) / allowed) ** 2) / counted.sum())
        evidence = Evidence(
            f"np.sqrt(np.sum((abs(out[0] - exact) / allowed) ** 2) / {counted.sum()})",
            np.asarray(share, np.float64),
            np.zeros(()),
            1.0,
            {"exact": as_double(sums.value), "allowed": allowed},
        )
        message = f"the mean error is {share:.3g} times what {arithmetic.result.name} arithmetic can explain"
        into.require(Contraction.TYPICAL, message, evidence)

"""How far a computed sum may be from the true one. docs/accuracy.md derives the bounds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Final

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement, Violation, count_of
from laxcheck.profiles import Profile, Rounding
from laxref.dtypes import Array, Format, format_of, widen
from laxspec import Contraction, Rule
from laxspec.vocabulary.values import Product

FLOAT32: Final = format_of("float32")
_EXACT_IN_DOUBLE: Final = 2.0**53
_TRANSFORM_ERROR: Final = 256
_LONGEST_TRANSFORM: Final = 2**24
_TRUNCATION: Final = 4
_COMPLEX: Final = 4


@dataclass(frozen=True)
class Arithmetic:
    """The number formats that one sum of products may pass through."""

    operand: Format
    result: Format
    profile: Profile
    precision: str
    flushes: bool
    both_ways: bool = False
    """For a gradient, whose terms go from the result's type back to the operands'."""

    @cached_property
    def formats(self) -> list[Format]:
        """Those that a partial sum may be held in."""
        formats = [self.result]
        if self.both_ways or self.result.kind == "complex":
            formats.append(self.operand)
        declared = self.profile.differences.get("accumulator", "result")
        if declared != "result" and format_of(declared).inexact == self.result.inexact:
            formats.append(format_of(declared))
        return formats

    @cached_property
    def digits(self) -> int:
        digits = min(number.digits for number in self.formats)
        is_float8 = self.operand.inexact and self.operand.bits == 8 and self.result.bits <= 32
        return min(digits, self.profile.float8_sum_digits or digits) if is_float8 else digits

    @cached_property
    def largest(self) -> float:
        return min(number.largest for number in self.formats)

    @cached_property
    def smallest_normal(self) -> float:
        return max(number.smallest_normal for number in self.formats)

    @property
    def exact_limit(self) -> float:
        """Integer terms whose magnitudes add up to no more than this are summed exactly."""
        return min(2.0**self.digits, self.largest) / self.spread

    @property
    def spread(self) -> int:
        return _COMPLEX if self.result.kind == "complex" else 1

    @cached_property
    def rounding(self) -> Rounding | None:
        """How an operand may be rounded before it is used, if at all."""
        allowed = [Rounding(self.digits, self.digits)]
        if max(self.result.bits, self.operand.bits if self.operand.inexact else 0) <= 32:
            allowed.append(self.profile.rounding.get(self.precision, allowed[0]))
        rounding = Rounding(*map(min, zip(*allowed)))
        given = max(self.operand.digits, self.result.digits) if self.both_ways else self.operand.digits
        return rounding if rounding.exact_digits < given else None

    def drift(self, values: Array, magnitudes: Array) -> Array | None:
        """How far each operand may move before it is multiplied. None if none may."""
        parts = [values.real, values.imag] if values.dtype.kind == "c" else [values]
        smallest = max(self.smallest_normal, self.operand.smallest_normal) if self.flushes else 0.0
        drift = np.zeros_like(magnitudes)
        for part in parts:
            size = abs(part)
            drift += np.where(size < smallest, size, 0)
            if self.rounding:
                scaled = np.ldexp(np.frexp(part)[0], self.rounding.exact_digits)
                # An integer past 2**53 lost bits on its way to a double, which may only look short.
                moved = (scaled != np.rint(scaled)) | (size >= _EXACT_IN_DOUBLE)
                drift += np.where(moved, size * 2.0 ** (1 - self.rounding.digits), 0)
        return drift if drift.any() else None


@dataclass(frozen=True)
class Sums:
    """True sums of products, with what their bounds need. Every array has the output's shape."""

    value: Array
    magnitude: Array
    """The sum of the terms' absolute values."""
    terms: Array
    drift: Array
    """How far rounding or flushing the operands may move the sum."""
    reach: Array
    """The largest input times the sum of the weights' magnitudes: what an FFT's error scales with."""
    integral: bool
    parts: int = 1
    """How many separately rounded results are added up."""

    def __add__(self, other: "Sums") -> "Sums":
        arrays = (mine + theirs for mine, theirs in zip(self._arrays, other._arrays))
        value, magnitude, terms, drift, reach = arrays
        return Sums(value, magnitude, terms, drift, reach, self.integral and other.integral, self.parts + other.parts)

    @property
    def _arrays(self) -> tuple[Array, ...]:
        return self.value, self.magnitude, self.terms, self.drift, self.reach

    def viewed(self, view: Callable[[Array], Array]) -> "Sums":
        value, magnitude, terms, drift, reach = map(view, self._arrays)
        return replace(self, value=value, magnitude=magnitude, terms=terms, drift=drift, reach=reach)


def as_double(array: Array) -> Array:
    return array.astype(np.complex128 if array.dtype.kind == "c" else np.float64)


def float_sums(product: Product, first: Array, second: Array, arithmetic: Arithmetic, most_terms: int) -> Sums:
    """For finite operands and a floating-point result."""
    a, b = as_double(first), as_double(second)
    size_a, size_b = abs(a), abs(b)
    magnitude = product(size_a, size_b)
    integral = bool((a == np.rint(a)).all() and (b == np.rint(b)).all())
    peak = float(magnitude.max(initial=0))
    if arithmetic.result.bits > 32 and not (integral and peak < _EXACT_IN_DOUBLE / arithmetic.spread):
        wide = np.clongdouble if a.dtype.kind == "c" else np.longdouble
        value = product(widen(first).astype(wide), widen(second).astype(wide))
    else:
        value = product(a, b)
    zeros = np.zeros_like(magnitude)
    drift, reach = zeros, zeros
    drift_a, drift_b = arithmetic.drift(a, size_a), arithmetic.drift(b, size_b)
    if drift_a is not None:
        drift = drift + product(drift_a, size_b if drift_b is None else size_b + drift_b)
    if drift_b is not None:
        drift = drift + product(size_a, drift_b)
    if max(size_a.max(initial=0), size_b.max(initial=0)) > arithmetic.largest:
        drift = zeros + np.inf
    if integral and peak <= arithmetic.exact_limit and drift is zeros:
        terms = magnitude  # No fewer than the terms that are not zero, and it saves a convolution.
    else:
        terms = product((size_a > 0).astype(np.float64), (size_b > 0).astype(np.float64))
    if arithmetic.profile.transforms:
        count = max(most_terms, int(product(np.ones_like(size_a), np.ones_like(size_b)).max(initial=1)))
        reach = zeros + size_a.max(initial=0) * np.sort(size_b, axis=None)[-count:].sum()
    return Sums(value, magnitude, terms, drift, reach, integral)


def _transform_error(sums: Sums, arithmetic: Arithmetic) -> Array:
    # Every output, even one with no term, is made of products of the transforms, and those may underflow.
    underflow = min(arithmetic.smallest_normal, FLOAT32.smallest_normal) * (sums.reach > 0)
    error = _TRANSFORM_ERROR * (2.0 ** -max(arithmetic.digits, FLOAT32.digits) * sums.reach + underflow)
    # Until it is divided by its length, an inverse FFT holds the result that many times over.
    overflows = sums.reach > max(arithmetic.largest, FLOAT32.largest) / _LONGEST_TRANSFORM
    return np.where(overflows, np.inf, error)


def _summation_error(sums: Sums, arithmetic: Arithmetic, digits: int, smallest_normal: float) -> Array:
    """For sums whose every step is rounded to so many digits, in any order."""
    steps = sums.terms + 2 * sums.parts - 1 + (arithmetic.spread > 1) + arithmetic.both_ways
    unit = 2.0**-digits * arithmetic.spread * (_TRUNCATION if arithmetic.profile.truncates else 1)
    own = float(np.finfo(sums.value.dtype).eps) * arithmetic.spread if digits > FLOAT32.digits else 0.0
    underflow = 2 * sums.terms * smallest_normal * arithmetic.spread
    return np.asarray(steps * (unit + own / 2) * (sums.magnitude + sums.drift) + sums.drift + underflow)


def required_bound(sums: Sums, arithmetic: Arithmetic) -> Array:
    """Zero where the sum is exact, and infinite where it may overflow."""
    bound = _summation_error(sums, arithmetic, arithmetic.digits, arithmetic.smallest_normal)
    if sums.integral:
        bound = np.where((sums.magnitude <= arithmetic.exact_limit) & (sums.drift == 0), 0, bound)
    if arithmetic.profile.transforms:
        bound = bound + _transform_error(sums, arithmetic) + 2.0**-arithmetic.digits * sums.magnitude
    return np.where((sums.magnitude + bound) * arithmetic.spread <= arithmetic.largest, bound, np.inf)


def wide_sum_bound(sums: Sums, arithmetic: Arithmetic) -> Array:
    """For a narrow float that is summed in float32 and rounded at the end."""
    inner = _summation_error(sums, arithmetic, FLOAT32.digits, FLOAT32.smallest_normal)
    inner = inner + _transform_error(sums, arithmetic)
    rounded = abs(sums.value) if sums.parts == 1 else sums.magnitude
    roundings = len(set(arithmetic.formats)) + sums.parts - 1
    bound = inner + roundings * (2.0**-arithmetic.digits * (rounded + inner) + arithmetic.smallest_normal)
    fits = (rounded + bound <= arithmetic.largest) & (sums.magnitude + inner <= FLOAT32.largest)
    return np.where(fits, bound, np.inf)


def integer_sums(product: Product, first: Array, second: Array, arithmetic: Arithmetic) -> tuple[Array, Array]:
    """The sums modulo 2**64, and which of them the result's type holds."""
    a, b = as_double(first), as_double(second)
    estimate, result = product(a, b), arithmetic.result
    if result.kind == "bool":
        return estimate > 0, np.ones(estimate.shape, bool)
    small = abs(a).max(initial=0) * abs(b).max(initial=0) * b.size < _EXACT_IN_DOUBLE
    narrow_sum = arithmetic.largest < result.largest
    magnitude = product(abs(a), abs(b)) if narrow_sum or not small else np.zeros_like(estimate)
    margin = np.where(magnitude < _EXACT_IN_DOUBLE, 0, magnitude * (b.size + 4) * 2.0**-52)
    fits = (estimate - margin >= result.lowest) & (estimate + margin <= result.largest)
    if narrow_sum:
        fits &= magnitude <= arithmetic.largest
    return estimate.astype(np.int64) if small else product(widen(first), widen(second)), fits


def judge_sums(sums: Sums, arithmetic: Arithmetic, got: Array, expression: str, into: Judgement) -> bool:
    """Judges one output element by element, and returns whether the required rules held."""
    error = np.asarray(abs(as_double(got) - sums.value), np.float64)

    def holds(rule: Rule, bound: Array, where: Array, what: str) -> bool:
        if not where.any():
            return True
        into.tested.add(rule.name)
        wrong = where & ~(error <= bound)
        if wrong.any():
            evidence = Evidence(expression, got, as_double(sums.value), bound)
            into.violations.append(Violation(rule, count_of(wrong, what), evidence))
        return not wrong.any()

    bound = required_bound(sums, arithmetic)
    rounded = (bound > 0) & np.isfinite(bound)
    if not holds(Contraction.EXACT, bound, bound == 0, "wrong"):
        return False
    if not holds(Contraction.BOUND, bound, rounded, "further off than rounding allows"):
        return False
    if arithmetic.digits < FLOAT32.digits and "accumulator" not in arithmetic.profile.differences:
        tighter = wide_sum_bound(sums, arithmetic)
        if holds(Contraction.WIDE_SUM, tighter, tighter < bound, "further off than a float32 sum would be"):
            bound = np.minimum(bound, tighter)
            rounded = (bound > 0) & np.isfinite(bound)
    if rounded.any():
        into.note_error(float((error[rounded] / bound[rounded]).max()))
    return True


def holds_exactly(magnitudes: Array, dtype: np.dtype[Any]) -> bool:
    """Whether a type has every whole number up to these, and so has float32, which may stand in for it."""
    number = format_of(dtype)
    return bool(
        (
            magnitudes <= min(2.0 ** min(number.digits, FLOAT32.digits) if number.inexact else np.inf, number.largest)
        ).all()
    )

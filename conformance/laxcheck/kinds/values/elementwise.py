"""The judges of results that are rounded once, or are within so many ULP. docs/accuracy.md explains the bounds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import TypeVar

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.randomness import Fill
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import FLOAT32, as_double
from laxcheck.kinds.values import number_fills
from laxcheck.kinds.values.base import Judge
from laxref.dtypes import Array, Format, format_of, narrow, widen
from laxspec import INTEGER_OVERFLOW, Computed, Rounded, Ulp

V = TypeVar("V", bound=Computed)
Function = Callable[[Sequence[Array]], Array]


def ulp(magnitudes: Array, number: Format) -> Array:
    """The spacing of a type's numbers at these magnitudes."""
    exponents = np.frexp(np.maximum(np.nan_to_num(magnitudes.astype(np.float64)), number.smallest_normal))[1]
    return np.asarray(np.ldexp(1.0, exponents - number.digits))


def working_format(number: Format) -> Format:
    """The type whose ULP an approximation is measured in."""
    return FLOAT32 if number.digits < FLOAT32.digits else number


def distance(first: Array, second: Array) -> Array:
    """Zero between equal infinities and between NaNs, and infinite between such a value and any other."""
    same = (first == second) | (np.isnan(first) & np.isnan(second))
    return np.where(same, 0, np.nan_to_num(abs(first - second).astype(np.float64), nan=np.inf, posinf=np.inf))


def sensitivity(function: Function, arguments: Sequence[Array], steps: Sequence[Array | None], at: Array) -> Array:
    """How far `function` moves from its value `at` if each argument moves by its step. A jump to a NaN or an
    infinity, as at the edge of a domain, does not count."""
    total = np.zeros(at.shape)
    for index, (argument, step) in enumerate(zip(arguments, steps)):
        if step is not None:
            directions = (1, -1, 1j, -1j) if argument.dtype.kind == "c" else (1, -1)
            moved = ([*arguments[:index], argument + way * step, *arguments[index + 1 :]] for way in directions)
            total = total + np.nan_to_num([distance(function(each), at) for each in moved], posinf=0).max(axis=0)
    return total


class _ComputedJudge(Judge[V]):
    elementwise = True

    def simple_fills(self) -> Sequence[str]:
        return number_fills.SIMPLE

    def ordinary_fills(self) -> Sequence[str]:
        return (*number_fills.SIMPLE, "random")

    @property
    def _number(self) -> Format:
        assert self.call.results
        return format_of(self.call.results[0].dtype)

    def _flushed_inputs(self, inputs: Sequence[Array]) -> Iterator[Sequence[Array]]:
        """With the subnormals of some operands taken for zero, in every combination but none."""

        def versions(array: Array) -> list[Array]:
            number = format_of(array.dtype)
            tiny = number.inexact and (array != 0) & (abs(as_double(array)) < number.smallest_normal)
            return [array, np.where(tiny, array * np.zeros((), array.dtype), array)] if np.any(tiny) else [array]

        combinations = product(*map(versions, inputs)) if self.may_flush else iter([inputs])
        next(combinations)
        return combinations

    def _flushing(self, function: Function, inputs: Sequence[Array], expected: Array) -> Array:
        """How far flushing operands or the result may move each element."""
        results = [expected, *map(function, self._flushed_inputs(inputs))]
        room = np.zeros(expected.shape)
        for result in results:
            tiny = self.may_flush & (abs(result) < self._number.smallest_normal)
            room = np.maximum(room, np.fmax(distance(result, expected), np.where(tiny, abs(expected), 0)))
        return room.astype(np.float64)

    def _unrepresentable(self, true: Array) -> Array:
        """Where the result is past the range of a type that has no infinity, or is a NaN in one that has no NaN."""
        number = self._number
        infinity, nan = as_double(narrow(np.array([np.inf, np.nan]), number.name))
        return np.asarray((abs(true) > number.largest) & ~np.isinf(infinity) | np.isnan(true) & ~np.isnan(nan))


@register(Rounded)
class RoundedJudge(_ComputedJudge[Rounded]):
    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        (got,), number, (rounded,) = outputs, self._number, self.call.reference(inputs)
        if number.inexact:
            expected, true = as_double(rounded), self.value.compute(self.call, list(map(widen, inputs)))
            room = self._flushing(lambda each: as_double(self.call.reference(each)[0]), inputs, expected)
            if got.dtype != rounded.dtype:  # A compiler may skip the rounding of a result that is widened next.
                room = room + ulp(abs(expected), number) / 2
            room = np.where(self._unrepresentable(true), np.inf, room)
        else:
            expected, got, room = widen(rounded), widen(got), np.where(self._overflows(inputs), np.inf, 0)
        evidence = Evidence("out[0]", got, self.view(expected), self.view(room))
        into.require(Rounded.NEAREST, evidence.count("wrong"), evidence)

    def _overflows(self, inputs: Sequence[Array]) -> Array:
        number = self._number
        if number.kind == "bool" or INTEGER_OVERFLOW not in self.call.primitive.freedoms:
            assert self.call.results
            return np.zeros(self.call.results[0].shape, bool)
        if number.bits < 64:
            true = self.value.compute(self.call, [x.astype(np.int64) for x in inputs])
            return np.asarray((true < number.lowest) | (true > number.largest))
        # Python's integers do not wrap.
        true = self.value.compute(self.call, [x.astype(object) for x in inputs])
        return np.asarray((true < int(number.lowest)) | (true > int(number.largest)), bool)


@register(Ulp)
class UlpJudge(_ComputedJudge[Ulp]):
    def _true(self, inputs: Sequence[Array]) -> Array:
        return self.value.compute(self.call, list(map(widen, inputs)))

    def _bound(self, inputs: Sequence[Array], true: Array) -> Array:
        number = self._number
        working, size = working_format(number), abs(true)
        bound = self.value.ulps * ulp(size, working)
        if self.value.argument_ulps:
            wide = list(map(widen, inputs))
            steps = [self.value.argument_ulps * ulp(abs(x), working) if x.dtype.kind in "fc" else None for x in wide]
            bound = bound + sensitivity(lambda moved: self.value.compute(self.call, moved), wide, steps, true)
        # A narrow type rounds once more. So does the expected value, on its way from a long double to a double.
        if number is not working or number.bits == 64:
            bound = bound + ulp(size + bound, number) / 2
        return np.asarray(bound + 4 * float(np.finfo(true.dtype).eps) * size, np.float64)

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        (got,), number, true = outputs, self._number, self._true(inputs)
        bound = np.where(np.isfinite(true), self._bound(inputs, true), 0)
        # Past the type's range the result is an infinity, and on the edge of it either will do.
        beyond = abs(true) - bound > number.largest * (1 + number.unit_roundoff)
        expected = as_double(np.where(beyond, as_double(narrow(true, number.name)), true))
        flushing = self._flushing(lambda each: as_double(self._true(each)), inputs, as_double(true))
        if self.may_flush:  # Steps within the function may underflow as well.
            flushing = flushing + np.where(abs(true) - bound < number.smallest_normal, abs(expected), 0)
        free = (np.isfinite(true) & ~beyond & (abs(true) + bound > number.largest)) | self._unrepresentable(true)
        free |= (number.kind == "complex") & ~np.isfinite(expected)
        room = np.where(free, np.inf, np.where(beyond, 0, bound + flushing))
        expected, room, plain = map(self.view, (expected, room, np.isfinite(room) & (room > 0) & (flushing == 0)))
        evidence = Evidence("out[0]", got, expected, room)
        (rule,) = self.value.rules
        if into.require(rule, evidence.count("further off than the bound allows"), evidence) and plain.any():
            into.note_error(float((abs(as_double(got) - expected)[plain] / room[plain]).max()))

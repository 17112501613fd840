"""The judges of results that are rounded once, or are within so many ULP. docs/accuracy.md explains the bounds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final, TypeVar

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import FLOAT32, as_double
from laxcheck.kinds.values import number_fills, ordered_fills
from laxcheck.kinds.values.base import Judge
from laxref.dtypes import Array, Format, format_of, narrow, widen
from laxspec import INTEGER_OVERFLOW, Combined, Computed, Converted, Rounded, Rule, Tensor, Ulp

V = TypeVar("V", bound=Computed)
Function = Callable[[Sequence[Array]], Array]

_SPARSE: Final = ("mostly_zeros", "mostly_set_bits")


@dataclass(kw_only=True)
class AtArguments(Evidence):
    """A comparison of an elementwise op's result, which knows what each element was computed from."""

    arguments: Mapping[str, Array]
    dtype: str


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


def _flushed(array: Array, number: Format) -> Array:
    """The parts of a complex number are flushed each on its own."""
    flushed = np.array(array)
    for part in (flushed.real, flushed.imag) if array.dtype.kind == "c" else (flushed,):
        part[abs(part) < number.smallest_normal] *= 0
    return flushed


def _shown(value: Array) -> str:
    """With as many digits as tell it from its neighbours."""
    number = format_of(value.dtype)
    return f"{as_double(value).item():.{2 + number.digits * 3 // 10}g}" if number.inexact else str(int(widen(value)))


class _ComputedJudge(Judge[V]):
    elementwise = True

    def _every_fill(self) -> list[str]:
        dtypes = [tensor.dtype for tensor in self.call.data.values()]
        names, kind = number_fills.names(dtypes), format_of(dtypes[0]).kind if dtypes else ""
        if self.value.pointwise and kind == "complex":
            return [*names, "nan"]
        return [*names, "close"] if self.value.pointwise and dtypes[1:] and kind != "bool" else names

    def _can_exhaust(self, types: Sequence[Tensor]) -> bool:
        return self.value.pointwise and number_fills.has_room_for_all(types)

    def fills(self) -> Sequence[str]:
        names = self._every_fill()
        exhausts = "every_value" in names and self._can_exhaust(list(self.call.operands.values()))
        return [*number_fills.BRIEF, "every_value"] if exhausts else names

    def possible_fills(self) -> Sequence[str]:
        return [*super().possible_fills(), *self._every_fill()]

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        if fill.kind == "every_value" and self._can_exhaust(types):
            return number_fills.every_combination(types, Random(fill.seed))
        if fill.kind == "nan" and len(scalars := [at for at, each in enumerate(types) if each.size == 1]) > 1:
            # A NaN in one scalar reaches every output, and would hide what becomes of one in another.
            random = Random(fill.seed)
            others = set(scalars) - {int(random.among(np.array(scalars), ()))}
            return [number_fills.values("random" if at in others else "nan", t, random) for at, t in enumerate(types)]
        return number_fills.close(types, Random(fill.seed)) if fill.kind == "close" else super().values(fill, types)

    def simple_fills(self) -> Sequence[str]:
        return number_fills.SIMPLE

    def ordinary_fills(self) -> Sequence[str]:
        return (*number_fills.SIMPLE, "random")

    @property
    def _number(self) -> Format:
        assert self.call.results
        return format_of(self.call.results[0].dtype)

    def _spread(self, inputs: Sequence[Array]) -> dict[str, Array]:
        """The argument of each element of a pointwise result."""
        assert self.call.results
        shape = self.call.results[0].shape
        return {name: self.view(np.broadcast_to(x, shape)) for name, x in zip(self.call.operands, inputs)}

    def _require(self, rule: Rule, what: str, evidence: Evidence, inputs: Sequence[Array], into: Judgement) -> bool:
        """The message names the arguments of the first wrong element, which a large call would hide."""
        into.tested.add(rule.name)
        if not (wrong := evidence.wrong).any():
            return True
        message = evidence.count(what)
        if self.value.pointwise:
            arguments, first = self._spread(inputs), (*np.argwhere(wrong)[0], ...)
            evidence = AtArguments(**vars(evidence), arguments=arguments, dtype=self._number.name)
            if wrong.size > 1:
                message += f", first at {', '.join(f'{name} = {_shown(x[first])}' for name, x in arguments.items())}"
        return into.require(rule, message, evidence)

    def _flushed_inputs(self, inputs: Sequence[Array]) -> Iterator[Sequence[Array]]:
        """With the subnormals of some operands taken for zero, in every combination but none."""

        def versions(array: Array) -> list[Array]:
            number = format_of(array.dtype)
            flushed = _flushed(as_double(array), number) if number.inexact else array
            return [array, narrow(flushed, number.name)] if np.any((flushed != array) & (array == array)) else [array]

        combinations = product(*map(versions, inputs)) if self.may_flush else iter([inputs])
        next(combinations)
        return combinations

    def _flushing(self, function: Function, inputs: Sequence[Array], expected: Array) -> Array:
        """How far flushing operands or the result may move each element."""

        def moved(result: Array) -> Array:
            flushed = _flushed(result, self._number) if self.may_flush else result
            return np.where(self.may_flush & (flushed == 0) | (flushed != result), distance(flushed, expected), 0)

        room = moved(expected)
        for flushed in self._flushed_inputs(inputs):
            result = function(flushed)
            free = np.where(self._unrepresentable(result), np.inf, self.leeway(flushed))
            room = np.maximum(room, np.fmax(distance(result, expected), moved(result)) + free)
        # A comparison asks for less than the room, and a subnormal double has no digits to spare.
        return np.where(room > 0, np.nextafter(room.astype(np.float64), np.inf), 0)

    def _unrepresentable(self, true: Array) -> Array:
        """Where the result is past the range of a type that has no infinity, or is a NaN in one that has no NaN."""
        number = self._number
        infinity, nan = as_double(narrow(np.array([np.inf, np.nan]), number.name))
        return np.asarray((abs(true) > number.largest) & ~np.isinf(infinity) | np.isnan(true) & ~np.isnan(nan))

    def _true(self, inputs: Sequence[Array]) -> Array:
        return self.value.compute(self.call, list(map(widen, inputs)))


@register(Rounded)
class RoundedJudge(_ComputedJudge[Rounded]):
    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        (got,), (rounded,) = outputs, self.call.reference(inputs)
        if self._number.inexact:
            self._judge_floats(inputs, got, rounded, into)
        else:
            self._judge_integers(inputs, got, rounded, self.value.rules[0], into)

    def determines(self, inputs: Sequence[Array], results: Sequence[Array]) -> bool:
        is_true = np.array_equal(as_double(self._true(inputs)), as_double(results[0]))
        return is_true and not self.leeway(inputs).any() and self._ignores_signs_of_zeros(inputs, results)

    def _room(self, inputs: Sequence[Array], got: Array, rounded: Array) -> Array:
        expected = as_double(rounded)
        room = self._flushing(lambda each: as_double(self.call.reference(each)[0]), inputs, expected)
        if got.dtype != rounded.dtype:  # A compiler may skip the rounding of a result that is widened next.
            room = room + ulp(abs(expected), self._number) / 2
        true = self._true(inputs)
        # What would be rounded up to the smallest normal may be flushed first.
        room = np.maximum(room, np.where(self.may_flush & (abs(true) < self._number.smallest_normal), abs(expected), 0))
        overflows = (got.dtype != rounded.dtype) & np.isfinite(true) & np.isinf(expected)
        return np.where(self._unrepresentable(true) | overflows, np.inf, room + self.leeway(inputs))

    def _judge_floats(self, inputs: Sequence[Array], got: Array, rounded: Array, into: Judgement) -> None:
        expected, room = map(self.view, (as_double(rounded), self._room(inputs, got, rounded)))
        held = self._require(self.value.NEAREST, "wrong", Evidence("out[0]", got, expected, room), inputs, into)
        if held and self.value.signed_zeros and self.heeds_signs_of_zeros and self._number.kind == "float":
            subnormal = [(x != 0) & (abs(as_double(x)) < self._number.smallest_normal) for x in inputs]
            free = (expected != 0) | (room > 0) | self.view(np.broadcast_to(sum(subnormal) > 0, rounded.shape))
            signs = np.signbit(as_double(got)), np.signbit(expected), np.where(free, np.inf, 0)
            evidence = Evidence("np.signbit(out[0].astype(float))", *signs)
            self._require(Rounded.ZEROS, "zero with the wrong sign", evidence, inputs, into)

    def _judge_integers(self, inputs: Sequence[Array], got: Array, right: Array, rule: Rule, into: Judgement) -> None:
        free = self._overflows(inputs) | (self.leeway(inputs) > 0)
        for flushed in self._flushed_inputs(inputs):
            free = free | (self.call.reference(flushed)[0] != right)
        evidence = Evidence("out[0]", widen(got), self.view(widen(right)), self.view(np.where(free, np.inf, 0)))
        self._require(rule, "wrong", evidence, inputs, into)

    def _overflows(self, inputs: Sequence[Array]) -> Array:
        number = self._number
        if number.kind == "bool" or INTEGER_OVERFLOW not in self.call.primitive.freedoms:
            return np.array(False)
        # This is exact modulo 2**64, and an estimate in doubles shows whether it has wrapped.
        wrapped, estimate = self._true(inputs), self.value.compute(self.call, list(map(as_double, inputs)))
        outside = (wrapped < int(number.lowest)) | (wrapped > int(number.largest))
        return np.asarray(outside | (abs(estimate - wrapped) > 2.0**62))


@register(Converted)
class ConvertedJudge(RoundedJudge):
    def _judge_floats(self, inputs: Sequence[Array], got: Array, rounded: Array, into: Judgement) -> None:
        number, true, expected = self._number, self._true(inputs), as_double(rounded)
        # A 64-bit integer loses digits on its way to a double.
        is_kept = (expected == true) & ((abs(expected) < 2.0**53) | (true.dtype.kind in "fc"))
        step = ulp(abs(true), number) * (1.5 if number.kind == "complex" else 1)
        room = self._room(inputs, got, rounded) + np.where(abs(true) < number.smallest_normal, abs(true), 0) * ~is_kept
        room = np.where(np.isfinite(true) & (abs(as_double(true)) > number.largest), np.inf, room).astype(np.float64)
        loose = Evidence("out[0]", got, self.view(as_double(true)), self.view(room + np.where(is_kept, 0, step)))
        if self._require(Converted.NEIGHBOUR, "wrong", loose, inputs, into):
            in_one_step = (narrow(true, "complex64") == true) & (abs(expected) < 2.0**53)
            tight = Evidence("out[0]", got, self.view(expected), self.view(np.where(in_one_step, room, np.inf)))
            self._require(Converted.NEAREST, "not rounded to nearest", tight, inputs, into)


@register(Combined)
class CombinedJudge(RoundedJudge):
    compares = True

    def _overflows(self, inputs: Sequence[Array]) -> Array:
        return np.array(False)

    def _room(self, inputs: Sequence[Array], got: Array, rounded: Array) -> Array:
        # Subnormals may compare as zeros, and then any of them may be the one that is returned.
        tiny = self._number.smallest_normal
        has_subnormals = self.may_flush and any(((x != 0) & (abs(as_double(x)) < tiny)).any() for x in inputs)
        tied = np.where(has_subnormals & (abs(as_double(rounded)) < tiny), 2 * tiny, 0)
        return np.asarray(np.maximum(super()._room(inputs, got, rounded), tied))

    def _every_fill(self) -> list[str]:
        (dtype,) = {tensor.dtype for tensor in self.call.data.values()}
        kinds = ordered_fills.kinds(ordered_fills.part_type(dtype), nans=True)
        # Nothing says how complex numbers with such parts compare.
        left_out = ("subnormal", *ordered_fills.NON_FINITE) if format_of(dtype).kind == "complex" else ()
        return [*(kind for kind in kinds if kind not in left_out), *(() if format_of(dtype).inexact else _SPARSE)]

    def brief_fills(self) -> Sequence[str]:
        return [kind for kind in self.fills() if kind in ("shuffled", "ties", "negative", *_SPARSE)]

    def simple_fills(self) -> Sequence[str]:
        return ordered_fills.SIMPLE

    def ordinary_fills(self) -> Sequence[str]:
        return ordered_fills.ORDINARY

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        random = Random(fill.seed)

        def of(tensor: Tensor) -> Array:
            if fill.kind not in _SPARSE:
                return ordered_fills.values_with_special(fill.kind, tensor, random)
            # So few others that each of them decides an output, however long the rows are.
            number, share = format_of(tensor.dtype), 2.0 ** -random.integers(1, max(tensor.size.bit_length(), 1), ())
            few = random.full_range(number, tensor.shape) * random.mask(float(share), tensor.shape)
            flipped = few == 0 if number.kind == "bool" else ~few
            return narrow(np.asarray(few if fill.kind == "mostly_zeros" else flipped), tensor.dtype)

        return [of(each) if name in self.call.data else np.ones(*each) for name, each in zip(self.call.operands, types)]


@register(Ulp)
class UlpJudge(_ComputedJudge[Ulp]):
    def _bound(self, inputs: Sequence[Array], true: Array) -> Array:
        """Before a type narrower than float32 rounds."""
        number, value = self._number, self.value
        working, size = number if value.stepwise else working_format(number), abs(true)
        ulps = value.ulps * (self.call.ask(value.terms) if value.terms else 1)
        bound = ulps * ulp(np.maximum(size, value.floor), working)
        for each in value.allowances if number.digits <= FLOAT32.digits else ():
            if each.profile == self.profile.name:
                bound = bound + each.ulps * ulp(size, working_format(number)) + each.absolute
        wide = list(map(widen, inputs))
        is_complex = wide[0].dtype.kind == "c"
        if moved := max(value.argument_ulps, Ulp.OF_COMPLEX_ARGUMENTS * is_complex):
            # In each part of a quotient, a product and a sum may be flushed before they are scaled up.
            flushed = 3 * working.smallest_normal * (is_complex and self.may_flush)
            steps = [moved * ulp(abs(x), working) + flushed if x.dtype.kind in "fc" else None for x in wide]
            change = sensitivity(lambda each: value.compute(self.call, each), wide, steps, true)
            # Where a step turns the phase that far, a smaller one may turn it any way.
            bound = bound + np.where(is_complex & (change > size / 2), np.maximum(change, 2 * size), change)
        if self.may_flush:  # Steps within the function may underflow as well.
            bound = bound + 2 * working_format(number).smallest_normal
        if number.bits == 64:  # The expected value is rounded on its way from a long double.
            bound = bound + ulp(size + bound, number) / 2
        return np.asarray(bound + 4 * float(np.finfo(true.dtype).eps) * size, np.float64)

    def _allowing(self, bound: Array, true: Array) -> tuple[Array, Array]:
        """What is expected, and how far off it may be, given the range of the type."""
        number, size = self._number, abs(true)
        bound = np.where(np.isfinite(true), bound, 0)
        # Past the type's range the result is an infinity, and on the edge of it either will do.
        beyond = size - bound > number.largest * (1 + number.unit_roundoff)
        free = (np.isfinite(true) & ~beyond & (size + bound > number.largest)) | self._unrepresentable(true)
        # A part of a complex result is a product of real functions, which may overflow a little sooner.
        free |= (number.kind == "complex") & ~(size < number.largest / 4)
        expected = as_double(np.where(beyond, as_double(narrow(true, number.name)), true))
        return expected, np.where(free, np.inf, np.where(beyond, 0, bound))

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        (got,), number, true = outputs, self._number, self._true(inputs)
        bound, (required, *tighter) = self._bound(inputs, true), self.value.rules
        is_narrow = bool(tighter) and number is not working_format(number)
        own = ulp(abs(true) + bound, number) if is_narrow else 0
        flushing = self._flushing(lambda each: as_double(self._true(each)), inputs, as_double(true))
        # What a flushed operand gives has an error of its own, and may be past the range where the true result is not.
        share = 2 * number.unit_roundoff + 2 * self.value.ulps * working_format(number).unit_roundoff
        beside = np.where((flushing > 0) & (abs(true) + flushing > number.largest), np.inf, flushing * (1 + share))
        beside = beside + self.leeway(inputs)
        for x in (widen(each) for each in inputs if each.dtype.kind == "c"):  # As in Smith's division.
            beside = np.where(np.isfinite(x) & (abs(x.real) + abs(x.imag) > number.largest), np.inf, beside)
        if got.dtype.name != number.name:  # A result that is widened next may skip its rounding, and so its overflow.
            beside = np.where(np.isfinite(true) & (abs(true) > number.largest), np.inf, beside)
        wrong = np.array(False)
        for rule, roundings in ((required, Ulp.MOST_ROUNDINGS), *[(each, 1) for each in tighter if is_narrow]):
            expected, room = self._allowing(bound + roundings * own, true)
            # An element breaks one rule at most, and does not hide what the others break.
            evidence = Evidence("out[0]", got, self.view(expected), np.where(wrong, np.inf, self.view(room + beside)))
            self._require(rule, "further off than the bound allows", evidence, inputs, into)
            wrong = evidence.wrong
        if (plain := self.view(np.isfinite(room) & (room > 0) & (beside < room / 16))).any():
            right, allowed = self.view(expected)[plain], self.view(room)[plain]
            error = distance(as_double(got)[plain], right)
            into.note_error(float((error / allowed).max()))
            if self.value.pointwise:
                first = as_double(next(iter(self._spread(inputs).values()))[plain])
                at, unit = abs(first) if first.dtype.kind == "c" else first, ulp(abs(right), number)
                into.note_ulps(number.name, *(each[np.isfinite(at)] for each in (at, error / unit, allowed / unit)))

"""The judge of exact and approximate top-k."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import Final

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement, Violation
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.values import ordered_fills
from laxcheck.kinds.values.base import Judge
from laxref.dtypes import Array, format_of, widen
from laxref.selection import best_first, total_order_key
from laxspec import Rule, Selection, Tensor

RECALL_FALSE_ALARM: Final = 1e-9
"""The chance that one recall test fails a backend that meets its target."""
_FEWEST_ROWS_FOR_RECALL: Final = 8
_MOST_ELEMENTS_FOR_ALL_FILLS: Final = 2**17
_FOR_LARGE: Final = ("shuffled", "ties", "band")
_IN_RANDOM_ORDER: Final = ("shuffled", "full", "band")
_STAKES: Final = np.array([0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7, 0.9])


@dataclass
class _Rows:
    """A call's operand and results with the searched axis last, and floats as doubles."""

    operand: Array
    values: Array
    indices: Array
    axis: int
    into: Judgement

    def fail(self, rule: Rule, message: str, output: int, expected: Array, free: Array | bool = False) -> None:
        """Reports that an output should equal `expected`, except where `free`."""
        got = (self.values, self.indices)[output]
        tolerance = np.broadcast_to(np.where(free, np.inf, 0), got.shape)
        got, expected, tolerance = (np.moveaxis(array, -1, self.axis) for array in (got, expected, tolerance))
        self.into.violations.append(Violation(rule, message, Evidence(f"out[{output}]", got, expected, tolerance)))

    def holds(self, rule: Rule, wrong: Array) -> bool:
        self.into.tested.add(rule.name)
        return not wrong.any()


def _comparable(array: Array) -> Array:
    return array.astype(np.float64) if format_of(array.dtype).inexact else widen(array)


@register(Selection)
class SelectionJudge(Judge[Selection]):
    compares = True

    def determines(self, inputs: Sequence[Array], results: Sequence[Array]) -> bool:
        is_stable = self.value.stable and self.call.ask(self.value.stable) and not self.profile.differences
        # Zeros of two signs may tie or not.
        return bool(is_stable and not self.value.recall and results[0].all())

    @property
    def _operand(self) -> Tensor:
        return next(iter(self.call.operands.values()))

    def fills(self) -> Sequence[str]:
        if not 0 < self._operand.size <= _MOST_ELEMENTS_FOR_ALL_FILLS:
            return (
                [kind for kind in self.possible_fills() if kind in _FOR_LARGE] if self._operand.size else ["shuffled"]
            )
        return self.possible_fills()

    def possible_fills(self) -> Sequence[str]:
        return ordered_fills.kinds(self._operand.dtype, nans=self.value.recall is None)

    def brief_fills(self) -> Sequence[str]:
        return [kind for kind in self.fills() if kind in ("shuffled", "ties", "full")]

    def simple_fills(self) -> Sequence[str]:
        return ordered_fills.SIMPLE

    def ordinary_fills(self) -> Sequence[str]:
        return ordered_fills.ORDINARY

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        return [ordered_fills.values(fill.kind, types[0], Random(fill.seed))]

    def declared(self, results: Sequence[Tensor]) -> Sequence[Tensor]:
        *others, indices = results
        return [*others, indices._replace(dtype=self.profile.differences.get("index_dtype", indices.dtype))]

    @np.errstate(invalid="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        axis = self.call.ask(self.value.axis)
        operand, values = (np.moveaxis(_comparable(array), axis, -1) for array in (inputs[0], outputs[0]))
        rows = _Rows(operand, values, np.moveaxis(outputs[1].astype(np.int64), axis, -1), axis, into)
        if not rows.indices.size or not judge_indices(outputs[1], axis, operand.shape[-1], into):
            return
        picked = np.take_along_axis(operand, rows.indices, -1)
        if not rows.holds(
            Selection.VALUES, (self._coarse(values) != self._coarse(picked)) & ~self._nans(values, picked)
        ):
            self._report_values(rows, picked, inputs[0])
        elif self.value.recall is None:
            self._judge_exact(rows, picked)
        else:
            self._judge_approximate(rows, picked, fill)

    @staticmethod
    def _nans(first: Array, second: Array) -> Array:
        return np.asarray((first != first) & (second != second))

    def _coarse(self, array: Array) -> Array:
        """With all that may count as zero made +0."""
        if array.dtype.kind != "f":
            return array
        smallest = format_of(self._operand.dtype).smallest_normal if self.may_flush else 0.0
        return np.where(abs(array) < smallest, 0.0, array) + 0.0

    def _rank(self, array: Array) -> Array:
        """A key that is larger for better numbers, and smallest for NaN."""
        key = total_order_key(self._coarse(array))
        key = key if self.value.largest else ~key
        return np.where(array != array, np.iinfo(key.dtype).min, key)

    def _report_values(self, rows: _Rows, picked: Array, searched: Array) -> None:
        message = "a value is not the element at its index"
        best = np.take_along_axis(rows.operand, best_first(self._rank(rows.operand), picked.shape[-1]), -1)
        has_nan = (rows.operand != rows.operand).any(-1, keepdims=True)
        if self.value.recall is None and ((self._coarse(best) != self._coarse(rows.values)) & ~has_nan).any():
            rows.fail(Selection.VALUES, message, 0, best, has_nan | (self._coarse(best) == 0) & (best != 0))
        else:
            # Which elements are right to return is open, so the reproducer compares the two results.
            gathered = f"np.take_along_axis(searched, out[1].astype(np.int64), {rows.axis})"
            same = np.moveaxis((rows.values == picked) | self._nans(rows.values, picked), -1, rows.axis)
            expression = f"(({gathered} == out[0]) | np.isnan({gathered}) & np.isnan(out[0]))"
            evidence = Evidence(expression, same, np.ones_like(same), 0.0, {"searched": searched})
            at = tuple(np.argwhere((rows.values != picked) & ~self._nans(rows.values, picked))[0])
            message = f"the value {rows.values[at]} comes with index {rows.indices[at]}, which holds {picked[at]}"
            rows.into.violations.append(Violation(Selection.VALUES, message, evidence))

    def _judge_exact(self, rows: _Rows, picked: Array) -> None:
        operand, count = rows.operand, picked.shape[-1]
        # NaNs may come anywhere, so the numbers that were returned are compared with the best as many numbers.
        is_nan = picked != picked
        place = np.maximum(np.cumsum(~is_nan, -1) - 1, 0)
        expected = np.take_along_axis(best_first(self._rank(operand), count), place, -1)
        best = np.take_along_axis(operand, expected, -1)
        key, best_key = self._rank(picked), self._rank(best)
        wrong = (key != best_key) & ~is_nan
        if not (rows.holds(Selection.ORDER, wrong) and rows.holds(Selection.BEST, wrong)):
            same_set = (np.sort(np.where(is_nan, 0, key), -1) == np.sort(np.where(is_nan, 0, best_key), -1)).all()
            rule, message = (
                (Selection.ORDER, "the right elements come in the wrong order")
                if same_set
                else (Selection.BEST, "a better element was left out")
            )
            return rows.fail(rule, message, 0, best, is_nan | ~wrong & (best != picked))
        zeros = (self._coarse(picked) == 0) & self._has_unlike_zeros(operand)
        if self._is_stable() and not rows.holds(Selection.TIES, (rows.indices != expected) & ~is_nan & ~zeros):
            return rows.fail(Selection.TIES, "equal elements come in another order", 1, expected, is_nan | zeros)
        if operand.dtype.kind == "f":
            self._judge_total_order(rows, picked)

    def _is_stable(self) -> bool:
        stable = self.value.stable
        return bool(stable and self.call.ask(stable) and "tie_order" not in self.profile.differences)

    def _has_unlike_zeros(self, operand: Array) -> Array | bool:
        if operand.dtype.kind != "f":
            return False
        return np.asarray(((self._coarse(operand) == 0) & (operand.view(np.int64) != 0)).any(-1, keepdims=True))

    def _judge_total_order(self, rows: _Rows, picked: Array) -> None:
        operand = rows.operand
        has_nan = np.isnan(operand).any(-1, keepdims=True)
        has_subnormal = ((self._coarse(operand) == 0) & (operand != 0)).any(-1, keepdims=True)
        has_zeros = ((operand == 0) & np.signbit(operand)).any(-1, keepdims=True) & ~has_subnormal & ~has_nan
        # The one NaN of a type without -0 has no sign to rank it by.
        has_nan &= bool(np.signbit(np.array(-0.0).astype(self._operand.dtype).astype(np.float64)))
        if not (has_nan.any() or has_zeros.any()):
            return
        expected = best_first(total_order_key(operand), picked.shape[-1])
        best = np.take_along_axis(operand, expected, -1)
        differs = (np.isnan(best) != np.isnan(picked)) | (np.signbit(best) != np.signbit(picked))
        for rule, relevant, what in (
            (Selection.NANS, has_nan, "NaNs"),
            (Selection.ZEROS, has_zeros, "zeros"),
        ):
            involved = relevant & (np.isnan(best) | np.isnan(picked) if rule is Selection.NANS else True)
            if relevant.any() and not rows.holds(rule, differs & involved):
                rows.fail(
                    rule,
                    f"{what} are not ranked by IEEE 754's total order",
                    1,
                    expected,
                    ~(differs & involved),
                )

    def _judge_approximate(self, rows: _Rows, picked: Array, fill: Fill) -> None:
        assert self.value.recall
        key, k = self._rank(picked), self.call.ask(self.value.k)
        if self.call.ask(self.value.ordered) and not rows.holds(Selection.ORDER, late := key[..., 1:] > key[..., :-1]):
            # Which elements are right to return is open, so the reproducer compares neighbours.
            row, at = f"np.moveaxis(out[0], {rows.axis}, -1)", tuple(np.argwhere(late)[0])
            expression = f"({row}[..., 1:] {'>' if self.value.largest else '<'} {row}[..., :-1])"
            message = f"the values are not in order: {picked[at]} comes before {picked[..., 1:][at]}"
            rows.into.require(
                Selection.ORDER, message, Evidence(expression, late, np.zeros_like(late), np.where(late, 0, np.inf))
            )
            return
        target = self.call.ask(self.value.recall)
        if target == 1 or (target and fill.kind in _IN_RANDOM_ORDER and _are_a_sample(rows.operand)):
            self._judge_recall(rows, key, k, target)

    def _judge_recall(self, rows: _Rows, key: Array, k: int, target: float) -> None:
        kth = np.take_along_axis(
            rows.operand, np.argpartition(~self._rank(rows.operand), k - 1, -1)[..., k - 1 : k], -1
        )
        recalls = np.minimum((key >= self._rank(kth)).sum(-1), k) / k
        comparison, named = ">=" if self.value.largest else "<=", {"kth_best": np.moveaxis(kth, -1, rows.axis)}
        of_rows = f"np.minimum((out[0].astype(float) {comparison} kth_best).sum({rows.axis}), {k}) / {k}"
        message = f"the mean recall over {recalls.size} rows is {recalls.mean():.3f}, and the target is {target}"
        if target == 1:
            evidence = Evidence(f"({of_rows}).mean()", np.asarray(recalls.mean()), np.asarray(1.0), 0.0, named)
        else:
            bet, winnings = bet_against(recalls, target)
            expression = f"np.maximum(np.log1p({bet} * ({target} - {of_rows})).sum(), 0)"
            limit = log(len(_STAKES) / RECALL_FALSE_ALARM)
            evidence = Evidence(expression, np.asarray(max(winnings, 0.0)), np.zeros(()), limit, named)
            message += f"; chance explains that less than once in {1 / RECALL_FALSE_ALARM:,.0f} times"
        rows.into.require(Selection.RECALL, message, evidence)


def _are_a_sample(rows: Array) -> bool:
    """The rows of a broadcast operand are copies, and say no more than one of them does."""
    copied = (size > 1 and (rows.take(0, at) == rows.take(1, at)).all() for at, size in enumerate(rows.shape[:-1]))
    return rows[..., 0].size >= _FEWEST_ROWS_FOR_RECALL and not any(copied)


def bet_against(recalls: Array, target: float) -> tuple[float, float]:
    """The best of a few bets that rows fall short of the target, and the logarithm of what it multiplies a stake by.

    Each row multiplies it by 1 + bet * (target - recall), which is positive, and 1 or less on average if the target is
    met. By Markov's inequality the product then reaches 1 / p with a chance of at most p, whatever the algorithm.
    """
    bets = np.round(_STAKES / (1 - target), 3)
    winnings = np.log1p(bets[:, None] * (target - recalls.ravel())).sum(1)
    return float(bets[winnings.argmax()]), float(winnings.max())


def judge_indices(indices: Array, axis: int, length: int, into: Judgement, name: str = "out[1]") -> bool:
    """Returns whether the indices of each row are in range and distinct."""
    indices = indices.astype(np.int64)
    middle = (length - 1) / 2
    in_range = Evidence(name, indices, np.full(indices.shape, middle), middle)
    if not into.require(Selection.INDICES, f"an index is not between 0 and {length - 1}", in_range):
        return False
    repeats = np.asarray((np.diff(np.sort(indices, axis), axis=axis) == 0).sum(axis))
    expression = f"(np.diff(np.sort({name}, {axis}), axis={axis}) == 0).sum({axis})"
    return into.require(
        Selection.INDICES, "an index is repeated", Evidence(expression, repeats, np.zeros_like(repeats))
    )

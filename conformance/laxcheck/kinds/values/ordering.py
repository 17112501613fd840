"""The judge of sorted results."""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.values import ordered_fills
from laxcheck.kinds.values.base import Judge
from laxcheck.kinds.values.exact import same_bits
from laxref.dtypes import Array, format_of, narrow
from laxspec import Ordering, Tensor

_MOST_ELEMENTS_FOR_ALL_FILLS: Final = 2**15
_OF_LARGE_CALLS: Final = ("shuffled", "ties", "full", "zeros", "nan")


def _fills_of(dtype: str) -> list[str]:
    left_out = ordered_fills.NON_FINITE if format_of(dtype).kind == "complex" else ()
    return [kind for kind in ordered_fills.kinds(ordered_fills.part_type(dtype), nans=True) if kind not in left_out]


def _normal(array: Array) -> Array:
    """With each subnormal moved out to the smallest normal number."""
    number = format_of(array.dtype)
    if number.kind != "float":
        return array
    wide = array.astype(np.float64)
    subnormal = (wide != 0) & (abs(wide) < number.smallest_normal)
    return np.where(subnormal, narrow(np.copysign(number.smallest_normal, wide), array.dtype), array)


@register(Ordering)
class OrderingJudge(Judge[Ordering]):
    compares = True

    def determines(self, inputs: Sequence[Array], results: Sequence[Array]) -> bool:
        return self.call.ask(self.value.stable)

    @property
    def _keys(self) -> list[Tensor]:
        return list(self.call.operands.values())[: self.call.ask(self.value.keys)]

    def possible_fills(self) -> Sequence[str]:
        kinds = dict.fromkeys(kind for tensor in self.call.operands.values() for kind in _fills_of(tensor.dtype))
        # Whether two subnormals are equal decides whether a later key or an imaginary part counts at all.
        single = len(self._keys) == 1 and format_of(self._keys[0].dtype).kind == "float"
        return [kind for kind in kinds if single or kind != "subnormal"]

    def fills(self) -> Sequence[str]:
        small = self._keys[0].size <= _MOST_ELEMENTS_FOR_ALL_FILLS
        return [kind for kind in self.possible_fills() if small or kind in _OF_LARGE_CALLS]

    def brief_fills(self) -> Sequence[str]:
        return ("shuffled", "ties")

    def simple_fills(self) -> Sequence[str]:
        return ordered_fills.SIMPLE

    def ordinary_fills(self) -> Sequence[str]:
        return ordered_fills.ORDINARY

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        random, keys = Random(fill.seed), len(self._keys)

        def kind_for(index: int, dtype: str) -> str:
            if index >= keys:  # Distinct values show where each element went.
                special = fill.kind not in ("ones", "ties", "subnormal") and fill.kind in _fills_of(dtype)
                return fill.kind if special and random.mask(0.5, ()) else "shuffled"
            # A later key counts only where the earlier ones tie.
            tied = index < keys - 1 and fill.kind not in ordered_fills.SIMPLE and random.mask(0.5, ())
            return "ties" if tied or fill.kind not in _fills_of(dtype) else fill.kind

        arrays = [ordered_fills.values(kind_for(at, each.dtype), each, random) for at, each in enumerate(types)]
        # The order of ties cannot be judged beside a subnormal, and in a small type any fill may have some.
        return [array if (fill.kind, at) == ("subnormal", 0) else _normal(array) for at, array in enumerate(arrays)]

    def _parts(self, index: int, dtype: Any, flushed: bool) -> list[str]:
        """NumPy source for the real arrays that order one output, the most significant first."""
        number = format_of(dtype)
        if number.kind == "complex":
            return [f"out[{index}].real", f"out[{index}].imag"]
        source = f"out[{index}].astype({'float' if number.inexact else 'np.uint64' if not number.lowest else 'int'})"
        if flushed and number.inexact:
            return [f"np.where(abs({source}) < {number.smallest_normal!r}, 0, {source})"]
        return [source]

    @np.errstate(invalid="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        expected, axis = self.call.reference(inputs), self.call.ask(self.value.axis)
        flushed = self.may_flush and fill.kind == "subnormal"
        parts = [self._parts(index, array.dtype, flushed) for index, array in enumerate(inputs)]

        def comparison(expression: str) -> Evidence:
            """The judge evaluates the very text that a reproducer gets."""
            got, wanted = (eval(expression, {"np": np, "out": arrays}) for arrays in (outputs, expected))
            return Evidence(expression, got, wanted)

        for index, key in enumerate(parts[: len(self._keys)]):
            shown = [comparison(key[0])] if flushed else [Evidence(f"out[{index}]", outputs[index], expected[index])]
            if not into.require(Ordering.ASCENDING, "the keys are not in order", shown[0]):
                return
        exact = (same_bits(f"out[{at}]", *pair, False) for at, pair in enumerate(zip(outputs, expected)))
        difference = next((each for comparisons in exact for each in comparisons if each.wrong.any()), None)
        stable = self.call.ask(self.value.stable) and not flushed
        into.tested |= {Ordering.PERMUTED.name, *([Ordering.STABLE.name] if stable else [])}
        if difference is None:
            return
        # Sorted by all operands, the rows are the same whatever became of the ties.
        every = [part for own in parts for part in own]
        order = f"np.lexsort([{', '.join(reversed(every))}], {axis})"
        lost = (comparison(f"np.take_along_axis({part}, {order}, {axis})") for part in every)
        # The signs of zeros are counted, since no order tells them apart.
        signs = (comparison(f"(np.signbit({part}) & ({part} == 0)).sum({axis})") for part in every if not flushed)
        if found := next((each for each in (*lost, *signs) if each.wrong.any()), None):
            message = "the results are not the operands under one permutation"
            into.require(Ordering.PERMUTED, message, difference if stable else found)
        elif stable:
            into.require(Ordering.STABLE, "elements with equal keys come in another order", difference)

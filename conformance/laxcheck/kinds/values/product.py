"""The judge of products of elements, which may be taken in any order and in the elements' own type."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import as_double, holds_exactly
from laxcheck.kinds.values import number_fills
from laxcheck.kinds.values.base import Judge
from laxref.dtypes import Array, Format, format_of, narrow, widen
from laxspec import Multiplied, Tensor

_FILLS: Final = ("small", "isolated", "signs", "zeros")
# A complex product is off by at most √5 roundings.
_COMPLEX: Final = 3


@register(Multiplied)
class ProductJudge(Judge[Multiplied]):
    elementwise = True

    def determines(self, inputs: Sequence[Array], results: Sequence[Array]) -> bool:
        operands = zip(self.call.operands, inputs)
        sizes = [np.maximum(abs(as_double(x)), 1) if name in self.call.data else x for name, x in operands]
        return holds_exactly(self.value.compute(self.call, sizes), results[0].dtype) and not self.leeway(inputs).any()

    @property
    def _number(self) -> Format:
        assert self.call.results
        return format_of(self.call.results[0].dtype)

    def fills(self) -> Sequence[str]:
        return (*_FILLS, "random", "nonfinite") if self._number.kind == "float" else _FILLS

    def brief_fills(self) -> Sequence[str]:
        return ("isolated", "zeros")

    def simple_fills(self) -> Sequence[str]:
        return number_fills.SIMPLE

    def ordinary_fills(self) -> Sequence[str]:
        return (*number_fills.SIMPLE, "isolated")

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        random = Random(fill.seed)
        return [
            self._factors(fill.kind, tensor, random) if name in self.call.data else np.ones(*tensor)
            for name, tensor in zip(self.call.operands, types)
        ]

    def _factors(self, kind: str, tensor: Tensor, random: Random) -> Array:
        """All but a few in each product are 1 or -1, so that it stays in range however long it is."""
        if kind in (*number_fills.SIMPLE, "random"):
            return number_fills.values(kind, tensor, random)
        number, shape, terms = self._number, tensor.shape, max(self.call.ask(self.value.terms), 1)
        others = widen(number_fills.values("random" if number.inexact else "small", tensor, random))
        others = others + (others == 0)
        if kind in ("zeros", "nonfinite"):
            special = np.array([0, 0] if kind == "zeros" else [0, np.inf, -np.inf, np.nan], others.dtype)
            others = np.where(random.mask(0.4, shape), random.among(special, shape), others)
        signs = random.among(np.array([1, -1 if number.lowest else 1], others.dtype), shape)
        return narrow(np.where(random.mask(3 / terms * (kind != "signs"), shape), others, signs), tensor.dtype)

    def _product(self, inputs: Sequence[Array], factor: Callable[[Array], Array]) -> Array:
        arrays = [factor(x) if name in self.call.data else x for name, x in zip(self.call.operands, inputs)]
        return self.value.compute(self.call, arrays)

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        def size(x: Array) -> Array:
            return np.where(np.isfinite(as_double(x)) & (x != 0), abs(as_double(x)), 1)

        number, true = self._number, self._product(inputs, widen)
        # In some order, all the factors above 1 come first, or all those below.
        most = self._product(inputs, lambda x: np.maximum(size(x), 1))
        if number.inexact:
            least = self._product(inputs, lambda x: np.minimum(size(x), 1))
            count = np.log2(self._product(inputs, lambda x: 1.0 + ~np.isin(as_double(x), (1, -1))))
            roundings = np.maximum(count - 1, 0) * (_COMPLEX if number.kind == "complex" else 1)
            relative = np.expm1((roundings + (roundings > 0) * (number.bits == 64)) * number.unit_roundoff)
            fits = (most * (1 + relative) <= number.largest) & (least * (1 - relative) >= number.smallest_normal)
            room = np.where(fits, np.where(np.isfinite(true), relative * abs(as_double(true)), 0), np.inf)
            got, expected = outputs[0], as_double(np.where(np.isfinite(true), true, narrow(true, number.name)))
        else:
            room = np.where(most * (1 + 2.0**-30 * (number.bits == 64)) <= number.largest, 0, np.inf)
            got, expected = widen(outputs[0]), true
        evidence = Evidence("out[0]", got, self.view(expected), self.view(room))
        into.require(Multiplied.BOUND, evidence.count("further off than rounding allows"), evidence)

    def problems(self) -> Iterator[str]:
        counts = np.log2(self._product(self.inputs(Fill("ones", 0)), lambda x: np.full(x.shape, 2.0**2.0**-12))) * 2**12
        if not np.allclose(counts, np.rint(counts), 0, 1e-3):
            yield "the function does not multiply its elements"
        elif np.any(np.rint(counts) > self.call.ask(self.value.terms)):
            yield f"an output has {counts.max():g} factors, which `terms` does not allow"

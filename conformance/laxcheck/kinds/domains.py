"""Keeps an operand's values inside its domain."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import prod
from typing import Final, Generic, TypeVar

import numpy as np

from laxcheck.kinds.randomness import Random
from laxcheck.kinds.registry import register
from laxref.dtypes import Array, format_of, narrow, widen
from laxspec import Between, Call, Indices, Made, Tensor, ValueDomain
from laxspec.vocabulary.formulas import required_keywords

D = TypeVar("D", bound=ValueDomain)

_MOST_TILES_TO_SHUFFLE: Final = 2**18


class DomainFiller(ABC, Generic[D]):
    def __init__(self, domain: D, call: Call) -> None:
        self.domain, self.call = domain, call

    def fills(self) -> Sequence[str]:
        """Further fills, which differ only in this operand, the most important last."""
        return ()

    @abstractmethod
    def restrict(self, values: Array, fill: str, random: Random) -> Array:
        """An array of the type of `values`, and inside the domain."""

    def admits(self, values: Array) -> bool:
        """Whether values from elsewhere are known to lie inside."""
        return False


@register(Between)
class BetweenFiller(DomainFiller[Between]):
    def _inside(self, values: Array) -> Array:
        low, high, wide = self.domain.low, self.domain.high, values.astype(np.float64)
        # An infinite end leaves that side open to infinities too.
        at_an_end = (wide == low) & np.isfinite(low) | (wide == high) & np.isfinite(high)
        within = (low <= wide) & (wide <= high) & ~(at_an_end & (not self.domain.inclusive))
        return np.asarray(within | np.isnan(wide) & self.domain.nans)

    def admits(self, values: Array) -> bool:
        return values.dtype.kind == "c" or bool(self._inside(values).all())

    @np.errstate(all="ignore")
    def restrict(self, values: Array, fill: str, random: Random) -> Array:
        if values.dtype.kind == "c":
            return values
        number = format_of(values.dtype)
        low, high = max(self.domain.low, number.lowest), min(self.domain.high, number.largest)
        centre = min(max(0.0, low), high)
        spares = narrow(np.linspace(max(low, centre - 8), min(high, centre + 8), 1001), values.dtype)
        # A mirror image keeps what is special about a value, such as being tiny or huge.
        mirrored = narrow(-values.astype(np.float64), values.dtype)
        outside = np.where(self._inside(mirrored), mirrored, random.among(spares[self._inside(spares)], values.shape))
        return np.where(self._inside(values), values, outside)


@register(Made)
class MadeFiller(DomainFiller[Made]):
    @np.errstate(all="ignore")
    def restrict(self, values: Array, fill: str, random: Random) -> Array:
        function = self.domain.function
        terms = {name: self.call[name] for name in required_keywords(function)}
        return narrow(np.asarray(function(widen(values), random.unit(values.shape), **terms)), values.dtype)


@register(Indices)
class IndicesFiller(DomainFiller[Indices]):
    def fills(self) -> Sequence[str]:
        if self.call.ask(self.domain.unique):
            return ()
        # Moving a window until it fits could put sorted vectors of several entries out of order.
        outside = self.call.ask(self.domain.may_be_outside) and len(self.call.ask(self.domain.sorted_by) or ()) < 2
        return ("repeated_indices", *(["indices_far_out_of_range", "indices_out_of_range"] if outside else []))

    def restrict(self, values: Array, fill: str, random: Random) -> Array:
        if not values.size:
            return values
        tensor, count = Tensor(values.shape, values.dtype.name), prod(values.shape[:-1])
        if self.call.ask(self.domain.unique):
            columns = self._apart(tensor, count, random)
        else:
            columns = [_in_range(last, count, random) for last in self.domain.last_starts(self.call, tensor)]
        vectors = np.stack(columns, -1).astype(values.dtype)
        if fill == "repeated_indices" and fill in self.fills():
            vectors = random.among(vectors[:2], (count,))
        elif fill in self.fills():
            vectors = self._some_outside(vectors, "far" in fill, random)
        if (significance := self.call.ask(self.domain.sorted_by)) is not None:
            vectors = vectors[np.lexsort(vectors.T[list(significance)[::-1]])]
        return vectors.reshape(values.shape)

    def admits(self, values: Array) -> bool:
        if not values.size:
            return True
        ask, domain, vectors = self.call.ask, self.domain, widen(values).reshape(-1, values.shape[-1])
        last = np.subtract(ask(domain.sizes), ask(domain.window))
        significance, is_inside = ask(domain.sorted_by), ((vectors >= 0) & (vectors <= last)).all()
        if not is_inside and (ask(domain.unique) or "indices_out_of_range" not in self.fills()):
            return False
        if significance is not None and (vectors[np.lexsort(vectors.T[list(significance)[::-1]])] != vectors).any():
            return False
        tiles, offsets = np.divmod(vectors.astype(np.int64), np.maximum(ask(domain.window), 1))
        return not ask(domain.unique) or (len(np.unique(tiles, axis=0)) == len(tiles) and not offsets.any())

    def _apart(self, tensor: Tensor, count: int, random: Random) -> list[Array]:
        tiles = self.domain.tiles(self.call, tensor)
        order = np.argsort(random.bits((min(prod(tiles), max(count, _MOST_TILES_TO_SHUFFLE)),)))
        places = np.unravel_index(order[:count], tiles)
        return [place * max(window, 1) for place, window in zip(places, self.call.ask(self.domain.window))]

    def _some_outside(self, vectors: Array, far: bool, random: Random) -> Array:
        number, count = format_of(vectors.dtype), len(vectors)
        low, high = int(number.lowest), int(number.largest)
        entries = random.integers(0, vectors.shape[1] - 1, (count,))
        chosen = random.mask(0.4, (count,)) | (np.arange(count) == random.integers(0, count - 1, ()))
        for entry, (size, window) in enumerate(zip(*map(self.call.ask, (self.domain.sizes, self.domain.window)))):
            # Just outside, counted from either end; or so far out that narrowing it or adding the window would wrap.
            near = [size - window + 1, size - window + 1, -1, -1, size, -size, -size - 1]
            wanted = [low, high, 2**31, 2**32, -(2**32)] if far else near
            options = np.array([min(max(index, low), high) for index in wanted], vectors.dtype)
            where = chosen & (entries == entry)
            vectors[where, entry] = random.among(options, (int(where.sum()),))
        return vectors


def _in_range(last: int, count: int, random: Random) -> Array:
    ends = random.among(np.array([0, last, last]), (count,))
    return np.where(random.mask(0.25, (count,)), ends, random.integers(0, last, (count,)))

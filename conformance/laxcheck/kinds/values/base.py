"""What the judge of a kind of value rule is."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Final, Generic, Self, TypeVar, cast

import numpy as np

from laxcheck.kinds.domains import DomainFiller
from laxcheck.kinds.evidence import Judgement
from laxcheck.kinds.given import GIVEN, Given
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import handler_of
from laxcheck.kinds.values import number_fills
from laxcheck.profiles import PROFILES, Profile
from laxref.dtypes import Array, format_of, widen
from laxspec import FLUSHED_SUBNORMALS, Call, Tensor, Value
from laxspec.vocabulary.values import Excerpt

V = TypeVar("V", bound=Value)
View = Callable[[Array], Array]

_DOMAIN_SEED: Final = 2**40
_LARGEST_JUDGED_WHOLE: Final = 2**23 + 2**12
_LARGEST_EXCERPT: Final = 2**17
_EXCERPTS: Final = 12
_NON_FINITE: Final = ("nan", "nonfinite")


def largest_tensor(call: Call) -> int:
    """The number of elements in the largest operand or result."""
    return max((tensor.size for tensor in (*call.operands.values(), *(call.results or ()))), default=0)


class Judge(ABC, Generic[V]):
    """Chooses values for one call and judges its outputs, by one kind of value rule.

    A new kind must define `judge`. The fills that it inherits are numbers of every size, with the special ones.
    """

    elementwise: ClassVar[bool] = False
    """Whether each output element is judged on its own. `judge` must then pass what it expects through `view`."""
    compares: ClassVar[bool] = False
    """Whether the op ranks its elements, so that equal ones are ties."""

    def __init__(self, call: Call, profile: Profile) -> None:
        self.call, self.profile = call, profile
        self.value = cast(V, call.value)
        self.view: View = np.asarray
        """Rearranges elements as the program did after the call."""
        self.heeds_signs_of_zeros = True
        self.given: Given = {}

    @abstractmethod
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        """Judges outputs whose shapes and dtypes, if the spec has rules for those, are right."""

    def fills(self) -> Sequence[str]:
        """The names of the fills for a plain call, simplest first. They must not depend on the profile."""
        return number_fills.names([tensor.dtype for tensor in self.call.data.values()])

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        """Values for the operands, in arrays of these types. Their domains are applied afterwards."""
        random = Random(fill.seed)
        return [number_fills.values(fill.kind, tensor, random) for tensor in types]

    def further_fills(self) -> float:
        """How many fills a case of a kernel's search gets on average besides the first. They take turns."""
        return 3

    def brief_fills(self) -> Sequence[str]:
        """Those for a call under a transformation."""
        return [name for name in self.fills() if name in number_fills.BRIEF] or self.fills()

    def simple_fills(self) -> Sequence[str]:
        """Those that are easy to check by hand, for a shrunk case."""
        return ()

    def ordinary_fills(self) -> Sequence[str]:
        """Those with nothing special about them: a failure on one of these is not about particular values."""
        return ()

    def possible_fills(self) -> Sequence[str]:
        """All that a stored case of this call may name."""
        return [*self.fills(), *self.brief_fills(), *self.simple_fills(), *self.ordinary_fills()]

    def cost(self) -> int:
        """About how many elements the reference has to handle."""
        # A law is given as many samples as its spec says it needs.
        return largest_tensor(self.call) if self.value.check == "value" else 0

    def declared(self, results: Sequence[Tensor]) -> Sequence[Tensor]:
        """The types of the results, given the differences that the backend has declared."""
        return results

    def problems(self) -> Iterator[str]:
        """For `laxcheck spec check`: what the rule gets wrong about this call, besides rejecting the reference."""
        yield from ()

    @property
    def may_flush(self) -> bool:
        return FLUSHED_SUBNORMALS in self.call.primitive.freedoms

    @np.errstate(all="ignore")
    def leeway(self, inputs: Sequence[Array]) -> Array:
        """How far the spec's freedoms let each element of the first result be off. Infinite where it is unspecified."""
        assert self.call.results
        room = np.zeros(self.call.results[0].shape)
        for where in (each.where for each in self.call.primitive.freedoms if each.where):
            found = np.asarray(self.call.apply(where, list(map(widen, inputs))))
            room = np.maximum(room, np.where(found, np.inf, 0) if found.dtype == bool else found)
        return np.asarray(room)

    @cached_property
    def _fillers(self) -> Mapping[str, DomainFiller[Any]]:
        domains = {name: self.call.primitive.operand(name).domain for name in self.call.operands}
        return {name: handler_of(domain)(domain, self.call) for name, domain in domains.items() if domain}

    @property
    def restricted(self) -> Sequence[str]:
        """The operands that have a domain."""
        return list(self._fillers)

    def domain_fills(self) -> list[str]:
        return list(dict.fromkeys(name for filler in self._fillers.values() for name in filler.fills()))

    def crossed_fills(self) -> list[str]:
        """Infinities and NaNs together with a domain's last fill: a term that is left out must not leak them."""
        return [f"{own}+{other}" for own in self.fills() if own in _NON_FINITE for other in self.domain_fills()[-1:]]

    def inputs(self, fill: Fill, types: Sequence[Tensor] | None = None) -> list[Array]:
        """The operands for a fill of this judge's or of a domain's."""
        if fill.kind == GIVEN:
            return self._given_inputs(fill.seed)
        own, _, of_domain = fill.kind.partition("+")
        if own in self.domain_fills():
            own, of_domain = self.fills()[0], own
        arrays = self.values(fill._replace(kind=own), list(self.call.operands.values()) if types is None else types)
        if not self._fillers:
            return arrays
        random = Random(fill.seed + _DOMAIN_SEED)
        return [
            self._fillers[name].restrict(array, of_domain or own, random) if name in self._fillers else array
            for name, array in zip(self.call.operands, arrays)
        ]

    def _given_inputs(self, seed: int) -> list[Array]:
        """An operand whose given values lie outside its domain gets others, as the result would be unspecified."""
        types = self.call.operands
        arrays = {name: values.fitted(types[name], seed) for name, values in self.given.items()}
        kept = {name: array for name, array in arrays.items() if self.admits(name, array)}
        others = self.inputs(Fill(self.brief_fills()[-1], seed)) if len(kept) < len(types) else []
        return [kept[name] if name in kept else others[at] for at, name in enumerate(types)]

    def admits(self, name: str, values: Array) -> bool:
        """Whether values are known to lie in an operand's domain."""
        return name not in self._fillers or self._fillers[name].admits(values)

    def restrict(self, name: str, values: Array, random: Random, fill: str = "") -> Array:
        """An array like `values` that lies in an operand's domain."""
        return self._fillers[name].restrict(values, fill, random) if name in self._fillers else values

    def determines(self, inputs: Sequence[Array], results: Sequence[Array]) -> bool:
        """Whether the rule allows only the reference's results, where all are small whole numbers and a zero may
        have either sign. An op whose kind can say so may feed another in a program."""
        return False

    def _ignores_signs_of_zeros(self, inputs: Sequence[Array], results: Sequence[Array]) -> bool:
        """Each operand is also flipped alone, since two zeros that are compared agree again if both are."""
        flipped = {
            at: np.where(x == 0, -x, x) for at, x in enumerate(inputs) if format_of(x.dtype).inexact and (x == 0).any()
        }
        changes = [flipped, *({at: x} for at, x in flipped.items() if len(flipped) > 1)] if flipped else []
        others = (self.call.reference([each.get(at, x) for at, x in enumerate(inputs)]) for each in changes)
        return all(all(map(np.array_equal, other, results)) for other in others)

    def simpler_calls(self) -> Iterator[Call]:
        """Those that shrinking tries before it lowers any size."""
        yield from ()

    def excerpts(self, random: Random) -> Sequence[Excerpt]:
        """Parts of a call that is too large to be judged whole. None if it is not, or cannot be taken apart."""
        excerpt, results = self.value.excerpt, self.call.results
        if not (excerpt and results and self.cost() > _LARGEST_JUDGED_WHOLE):
            return ()
        shape = results[0].shape

        def at(sizes: Sequence[int], shares: Sequence[float]) -> Excerpt:
            starts = (round(share * (whole - size)) for share, whole, size in zip(shares, shape, sizes))
            return excerpt(self.call, tuple(slice(start, start + size) for start, size in zip(starts, sizes)))

        sizes = list(shape)
        while max(sizes, default=1) > 1 and judge_for(at(sizes, [0] * len(shape)).call).cost() > _LARGEST_EXCERPT:
            sizes[sizes.index(max(sizes))] = (max(sizes) + 1) // 2
        # Both ends of every axis, where tiles are cut short, and some places between.
        places = [[0.0] * len(shape), [1.0] * len(shape), *random.unit((_EXCERPTS - 2, len(shape))).tolist()]
        return [at(sizes, shares) for shares in places]

    def with_scalars_of(self, dtype: str) -> Self:
        """The judge of this call if its numbers are passed as typed scalars."""
        return self

    def through(self, view: View) -> Self:
        judge = copy.copy(self)
        judge.view = view
        return judge


def judge_for(call: Call, profile: Profile = PROFILES["strict"]) -> Judge[Any]:
    return cast(Judge[Any], handler_of(call.value)(call, profile))

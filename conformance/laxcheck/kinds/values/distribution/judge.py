"""The judge of random arrays: one for each of a stack of keys (docs/initializers.md)."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from typing import Final, Self

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.values.base import Judge
from laxcheck.kinds.values.distribution.elements import ROUNDING_STEPS, judge_elements
from laxcheck.kinds.values.distribution.haar import judge_matrices
from laxcheck.kinds.values.distribution.sample import Sample
from laxref.dtypes import Array, format_of
from laxspec import Tensor
from laxspec.vocabulary.distributions import Certain, Distribution, Haar, Independent, Uniform
from laxspec.vocabulary.rules import SCALAR_PRECISION

_ELEMENTS_OF_STREAM: Final = 2**14
# Nothing promises how accurate erfinv and log1p are. In doubles, XLA's are up to this many steps off.
_STEPS_OF_DOUBLE_FUNCTIONS: Final = 128


@register(Distribution)
class DistributionJudge(Judge[Distribution]):
    _most_digits = format_of("float64").digits
    """That the backend's arithmetic must have, if the result's type has as many."""

    def with_scalars_of(self, dtype: str) -> Self:
        judge, number = copy.copy(self), format_of(dtype)
        if number.inexact and SCALAR_PRECISION in self.call.primitive.freedoms:
            judge._most_digits = number.digits
        return judge

    def fills(self) -> Sequence[str]:
        return ["keys"]

    def ordinary_fills(self) -> Sequence[str]:
        return self.fills()

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        """Consecutive seeds, as users choose them. The later half has a random high word, and the last is a repeat."""
        count, random = types[0].shape[0], Random(fill.seed)
        high = np.where(np.arange(count) < count // 2, np.uint64(0), random.bits((count,)))
        keys = np.stack([high, (random.bits((1,)) >> np.uint64(33)) + np.arange(count, dtype=np.uint64)], -1)
        keys[-1:] = keys[:1]
        return [keys.astype(np.uint32)]

    def declared(self, results: Sequence[Tensor]) -> Sequence[Tensor]:
        assert self.call.results
        array_rank = self.call.results[0].rank - 1
        return [results[0], Tensor(results[0].shape[: results[0].rank - array_rank], "bool")]

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        if not outputs[0].size:
            return
        keys, law = inputs[0], self.call.ask(self.value.law)
        if isinstance(law, Certain):
            evidence = Evidence("out[0]", outputs[0], self.call.reference(inputs)[0])
            into.require(Distribution.FIXED, "the array is not the value, broadcast and cast", evidence)
            return
        number = format_of(outputs[0].dtype)
        number = replace(number, digits=min(number.digits, self._most_digits))
        wide = "complex" if number.kind == "complex" else "float"
        every = Sample(f"out[0].astype({wide})", outputs, number, into)
        sample = _judge_repeats(every, keys)
        holds = judge_matrices(sample, law) if isinstance(law, Haar) else self._judge_elements(sample, law)
        if holds and len(outputs) > 1 and outputs[1].all():
            self._judge_stream(every, keys, law)

    def _judge_elements(self, sample: Sample, law: Independent) -> bool:
        excluded = self.call.ask(self.value.excluded)
        declared = self.profile.differences.get("truncated_normal") == "untruncated"
        untruncated = self.call.ask(self.value.untruncated) if declared else None
        # The backend may truncate in some ops and not in others. So either law will do.
        if untruncated and not judge_elements(replace(sample, into=Judgement()), law, excluded):
            judge_elements(sample, untruncated, excluded)
            return False
        return judge_elements(sample, law, excluded)

    def _judge_stream(self, sample: Sample, keys: Array, law: Independent | Haar) -> None:
        count = min(max(_ELEMENTS_OF_STREAM // sample.x[0].size, 2), len(keys))
        # The last key is a repeat.
        chosen = np.unique(np.linspace(0, max(len(keys) - 2, 0), count).astype(np.int64))
        expected = self.call.reference([keys[chosen]])[0].astype(sample.x.dtype)
        if isinstance(law, Haar):
            conditioning: Array | float = law.conditioning(keys[chosen]).reshape(-1, *[1] * (expected.ndim - 1))
        else:
            conditioning = law.conditioning(expected)
        is_approximated = sample.number.digits == format_of("float64").digits and not isinstance(law, Uniform)
        steps = _STEPS_OF_DOUBLE_FUNCTIONS if is_approximated else ROUNDING_STEPS
        tolerance = steps * sample.step * (abs(expected) + conditioning) + sample.number.smallest_normal
        message = "the values are not those of the key's threefry stream"
        sample.require(Distribution.STREAM, message, "x[chosen]", expected, tolerance, chosen=chosen)


def _judge_repeats(sample: Sample, keys: Array) -> Sample:
    """Tests that repeated keys gave the same again, and returns the sample without them."""
    seen: dict[bytes, int] = {}
    firsts = [seen.setdefault(key.tobytes(), at) for at, key in enumerate(keys)]
    repeats = [at for at, first in enumerate(firsts) if at != first]
    if not repeats:
        return sample
    pair = sample.derive(f"np.nan_to_num(x[np.array({[[firsts[at] for at in repeats], repeats]})])")
    pair.require(
        Distribution.DETERMINISM, "a repeated key changed {got} elements", "(np.diff(x, axis=0) != 0).sum()", 0
    )
    return sample.derive("x[:-1]" if repeats == [len(keys) - 1] else f"np.delete(x, {repeats}, 0)")

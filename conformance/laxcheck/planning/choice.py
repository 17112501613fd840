"""Spends an op's budget on its pool: first on the pairs of features, and then on the suspects."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import accumulate, pairwise
from math import ceil, fsum, inf
from typing import Final

import numpy as np

from laxcheck.picks import seeded
from laxcheck.planning.cover import Cover, Coverage
from laxcheck.planning.pool import Candidate, transformed
from laxcheck.planning.suspects import Suspects
from laxcheck.transforms import checks_of
from laxref.dtypes import Array
from laxspec import Primitive
from laxspec.vocabulary.features import YES

_USUAL_SHARES: Final = {"": 1.0, "gradient": 0.5, "batching": 0.2, "context": 0.36}
"""The budget of each check, as a share of that for plain calls."""
_SHARE_FOR_PAIRS: Final = {"quick": 0.02, "standard": 0.5, "deep": 0.5}
# Some bugs need a large call or a long program, so only a quick run lets the whole of a high price count against it.
_PRICE_CAP: Final = {"quick": inf, "standard": 1.4, "deep": 1.4}
_LEAST_BUDGET_FOR_A_QUICK_CHECK: Final = 0.4
_LEAST_BUDGET_FOR_A_TOP_UP: Final = 15
_MOST_PRICE_IN_A_TOP_UP: Final = 3
_TRANSFORMED_PER_SHARE: Final = 1.5
_SUSPECTS_PER_CANDIDATE: Final = 8
_MOST_SUSPECTS: Final = 40_000


def choose(
    primitive: Primitive, pool: Sequence[Candidate], programs: float, effort: str, seed: int, supplement: bool
) -> tuple[list[Candidate], Coverage]:
    """From the plain calls of `pool`, and from transformations of them."""
    deep = effort == "deep"
    complete = not supplement and (deep or (effort == "standard" and primitive.all_pairs))
    covers: dict[str, Cover] = {}
    shares = {**_USUAL_SHARES, **primitive.shares}
    for check in ("", *checks_of(primitive)):
        if check and effort == "quick" and programs * shares[check] < _LEAST_BUDGET_FOR_A_QUICK_CHECK:
            continue
        source = seeded(seed, primitive.name, check or None, supplement)
        some = pool[: ceil(len(pool) * _TRANSFORMED_PER_SHARE * shares[check])]
        if candidates := transformed(some, check, source) if check else pool:
            covers[check] = Cover(primitive, candidates)
            if not check and effort != "quick" and not supplement:
                covers[check].reach_for_missing_values(source, deep)
            if not check and complete:
                covers[check].reach_for_missing_pairs(source, deep)
    chosen: list[Candidate] = []
    coverages = []
    suspects_seed = seeded(seed, primitive.name, "suspects", supplement).getrandbits(64)
    for cover, rows in zip(covers.values(), _spend(covers, shares, programs, effort, complete, suspects_seed)):
        rows += cover.for_triples(rows) if complete and deep else []
        chosen += [cover.pool[row] for row in rows]
        coverages.append(cover.coverage(rows))
    totals = {name: sum(getattr(each, name) for each in coverages) for name in Coverage._fields}
    return chosen, Coverage(**totals)


def _spend(
    covers: dict[str, Cover], shares: Mapping[str, float], programs: float, effort: str, complete: bool, seed: int
) -> list[list[int]]:
    """The rows that are taken from each cover. All pairs are, if `complete`, whatever they cost."""
    everything = [candidate for cover in covers.values() for candidate in cover.pool]
    if not everything:
        return []
    ends = list(accumulate((len(cover.pool) for cover in covers.values()), initial=0))
    parts = [slice(start, end) for start, end in pairwise(ends)]
    chances = [shares[check] / len(cover.pool) for check, cover in covers.items() for _ in cover.pool]
    suspects = Suspects(everything, chances, min(_SUSPECTS_PER_CANDIDATE * len(everything), _MOST_SUSPECTS), seed)
    prices = np.array([candidate.price for candidate in everything])
    capped_prices, taken = np.minimum(prices, _PRICE_CAP[effort]), np.zeros(len(everything), bool)

    def take_best(rows: Array, start: int = 0) -> int:
        row = int(rows[(suspects.gains[start + rows] / capped_prices[start + rows]).argmax()])
        suspects.take(start + row)
        taken[start + row] = True
        return row

    for (check, cover), part in zip(covers.items(), parts):
        most = len(cover.pool) if complete else ceil(programs * shares[check] * _SHARE_FOR_PAIRS[effort])
        cover.for_pairs(most, capped_prices[part], partial(take_best, start=part.start))
    left = programs * sum(shares[check] for check in covers) - fsum(prices[taken])
    while left > 0 and not taken.all():
        left -= prices[take_best(np.flatnonzero(~taken))]
    if effort == "quick" and programs >= _LEAST_BUDGET_FOR_A_TOP_UP:
        # Cheap cases would otherwise crowd out the others, and leave whole laws and transformations untried.
        for holds in _laws_and_transformations(everything):
            if not taken[holds].any() and (rows := np.flatnonzero(holds & (prices < _MOST_PRICE_IN_A_TOP_UP))).size:
                take_best(rows)
    return [np.flatnonzero(taken[part]).tolist() for part in parts]


def _laws_and_transformations(pool: Sequence[Candidate]) -> Iterator[Array]:
    """For each law, and each transformation of each operand, which candidates try it."""
    primitive = pool[0].call.primitive
    if primitive.value.check == "law":
        yield from (np.array([each.features[name] == YES for each in pool]) for name in primitive.features)
        return
    forms = [None if each.degenerate else (each.transform.kind, each.features.get("operands")) for each in pool]
    yield from (np.array([each == form for each in forms]) for form in dict.fromkeys(forms) if form)

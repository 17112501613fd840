"""The distribution of rounding errors, as shares of their bounds."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from decimal import ROUND_CEILING, Context
from itertools import accumulate
from typing import Final

from laxreport.model import Result
from laxreport.support import dtype_order

BINS_PER_DECADE: Final = 6
DECADES_BELOW_BOUND: Final = 4
BINS_WITHIN_BOUND: Final = DECADES_BELOW_BOUND * BINS_PER_DECADE
BINS: Final = BINS_WITHIN_BOUND + BINS_PER_DECADE


@dataclass(frozen=True)
class Spread:
    dtype: str
    cases: int
    median: float
    worst: float
    bins: list[int]
    """A histogram on a logarithmic axis. The outer bins take all that lies beyond them."""


def binned(share: float) -> str:
    """Rounded up to one digit, or to two where it is near enough to the bound to matter."""
    least = 10.0**-DECADES_BELOW_BOUND
    return str(float(Context(2 if share > 0.1 else 1, ROUND_CEILING).create_decimal(repr(max(least, share)))))


def spreads(result: Result) -> list[Spread]:
    dtypes = {
        position: feature.removeprefix("dtype=")
        for position, feature in enumerate(result.features)
        if feature.startswith("dtype=")
    }
    shares: defaultdict[str, Counter[float]] = defaultdict(Counter)
    for case in result.cases:
        if case.error_share is not None and not math.isnan(case.error_share):
            dtype = next((dtypes[position] for position in case.features if position in dtypes), "other")
            shares[dtype][case.error_share] += 1
    for search in result.search.ops.values():
        for dtype, counts in search.error_shares.items():
            for share, count in counts.items():
                shares[dtype][float(share)] += count
    return [_spread(dtype, shares[dtype]) for dtype in sorted(shares, key=dtype_order)]


def _spread(dtype: str, shares: Counter[float]) -> Spread:
    bins = [0] * BINS
    for share, count in shares.items():
        # A bin includes its upper edge, so an error of exactly the bound lies within it.
        steps = math.ceil(math.log10(min(max(share, 1e-30), 1e30)) * BINS_PER_DECADE)
        bins[min(max(BINS_WITHIN_BOUND + steps - 1, 0), BINS - 1)] += count
    ordered = sorted(shares)
    below = accumulate(shares[share] for share in ordered)
    median = next(share for share, count in zip(ordered, below) if 2 * count > shares.total())
    return Spread(dtype, shares.total(), median, max(shares), bins)

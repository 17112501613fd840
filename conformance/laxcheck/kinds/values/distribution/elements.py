"""The tests of arrays whose elements are independent and alike."""

from itertools import chain
from math import sqrt
from typing import Final

import numpy as np

from laxcheck.kinds.values.distribution.sample import ANGLE, FALSE_ALARM, Sample, bernstein
from laxref.dtypes import Array
from laxspec.vocabulary.distributions import Distribution, Independent

# A backend may work in the result's type. These are in steps of that type: the relative error of eight roundings,
# and the probability that a uniform draw of that precision, with rounded ends, can misplace.
ROUNDING_STEPS: Final = 4
_PROBABILITY_STEPS: Final = 2
_EDGES: Final = 511
_LAGS: Final = (2**8, 2**16)
_RUN: Final = 256
_REPEAT: Final = 16
_MOST_FOR_REPEATS: Final = 2**13
_MOST_FOR_INDEPENDENCE: Final = 2**18


def judge_elements(sample: Sample, law: Independent, excluded: tuple[bool, bool]) -> bool:
    """`sample` has an array for each key. Returns whether they follow the law.

    Each test assumes what those before it have shown, so the first that fails is the last.
    """
    magnitudes = sample.derive("abs(x)") if law.circular else sample
    if not _is_in_support(magnitudes, law):
        # A wrong scale shows first at the edge, but the variance says how wrong it is.
        if np.isfinite(sample.x).all():
            _has_moments(sample, law)
        return False
    if any(excluded):
        _judge_open_bounds(sample, law, excluded)
    return (
        _is_independent(sample)
        and _has_moments(sample, law)
        and _has_no_repeats(magnitudes, law)
        and _follows(magnitudes, law)
        and (not law.circular or _has_uniform_angle(sample))
    )


def _is_in_support(sample: Sample, law: Independent) -> bool:
    low, high = law.support
    least, most = (
        bound + side * (ROUNDING_STEPS * sample.step * abs(bound) + sample.number.smallest_normal * bool(bound))
        for bound, side in ((low, -1), (high, 1))
    )
    what = "moduli" if law.circular else "elements"
    smallest, largest = sample.x.min(), sample.x.max()
    message = (
        f"the {what} go from {smallest:.6g} to {largest:.6g}, and leave the range from {low:.6g} to {high:.6g} "
        f"by {np.maximum(low - smallest, largest - high) / (high - low):.2%} of its width"
    )
    return sample.require(Distribution.SUPPORT, message, f"(~((x >= {least!r}) & (x <= {most!r}))).sum()", 0)


def _judge_open_bounds(sample: Sample, law: Independent, excluded: tuple[bool, bool]) -> None:
    for bound, comparison, is_excluded in zip(law.support, ("<=", ">="), excluded):
        if is_excluded:
            message = f"{{got}} elements are {comparison} {bound:.6g}, which is excluded"
            sample.require(Distribution.OPEN, message, f"(x {comparison} {bound!r}).sum()", 0)


def _is_independent(sample: Sample) -> bool:
    count, size = len(sample.x), sample.x[0].size
    rows = sample.derive(f"x.real.reshape({count}, -1)[:, :{_MOST_FOR_INDEPENDENCE // count}]")
    arrays = sample.derive(f"x.real[:{max(_MOST_FOR_INDEPENDENCE // size, 2)}]")
    neighbours = (
        (arrays.derive(f"np.moveaxis(x, (0, {axis}), (-1, 0))"), f"neighbours along axis {axis - 1}")
        for axis in range(1, sample.x.ndim)
    )
    # A counter that is too narrow makes an array repeat itself.
    distant = (
        (sample.derive(f"x[0].real.ravel()[np.add.outer([0, {lag}], np.arange({_RUN}))]"), f"elements {lag} apart")
        for lag in _LAGS
        if size >= lag + _RUN
    )
    return rows.has_independent_rows() and all(
        pairs.is_unrelated(Distribution.ELEMENTS, what) for pairs, what in chain(neighbours, distant)
    )


def _has_moments(sample: Sample, law: Independent) -> bool:
    (mean, variance, kurtosis), count = law.moments, sample.x.size
    deviation = sqrt(variance)
    reach = max(abs(bound - mean) for bound in law.support) / deviation
    rounding = ROUNDING_STEPS * sample.step * sqrt(1 + mean**2 / variance)
    flushing = sample.number.smallest_normal / deviation
    is_centred = abs(mean) < 1e-12 * deviation
    mean = 0.0 if is_centred else mean
    # Flushing takes away an element's square, and twice its product with the mean.
    squared_flushing = flushing * (flushing + 2 * abs(mean) / deviation)
    return sample.require(
        Distribution.MEAN,
        f"the mean of {count} elements is {{got:.6g}}, not {mean:.6g}",
        "x.mean()",
        mean,
        # The two parts of a complex mean are tested together, and each has half of the variance.
        deviation * (bernstein(count, 1, reach * sqrt(1 + law.circular), 1 + law.circular) + rounding + flushing),
    ) and sample.require(
        Distribution.VARIANCE,
        f"the variance of {count} elements is {{got:.4g}} times the {variance:.6g} that it should be",
        f"(abs({'x' if is_centred else f'x - {mean!r}'}) ** 2).mean() / {variance!r}",
        1.0,
        bernstein(count, kurtosis - 1, reach**2) + 2 * rounding + squared_flushing,
    )


def _shares_below_edges(sample: Sample, law: Independent) -> tuple[Array, Array, Array]:
    """Points across the support, the probability below each, and how far rounding may move that."""
    edges = np.linspace(*law.support, _EDGES + 2)[1:-1]
    shares, error = law.cdf(edges), ROUNDING_STEPS * sample.step * abs(edges) + sample.number.smallest_normal
    below, above = (law.cdf(np.clip(edges + side * error, *law.support)) for side in (-1, 1))
    return edges, shares, np.maximum(shares - below, above - shares) + _PROBABILITY_STEPS * sample.step


def _has_no_repeats(sample: Sample, law: Independent) -> bool:
    """These hide in the moments of a large array: an element that is never written, and numbers that are used twice."""
    _, shares, slack = _shares_below_edges(sample, law)
    likeliest_value = min(np.diff([0, *shares, 1]).max() + 2 * slack.max(), 1)
    count, size = len(sample.x), sample.x[0].size
    if likeliest_value ** (count - 1) * size <= FALSE_ALARM:
        message = f"{{got}} of the elements came out the same for all {count} keys"
        if not sample.require(Distribution.KEYS, message, "(x == x[0]).all(axis=0).sum()", 0):
            return False
    length = min(size, _MOST_FOR_REPEATS)
    if length <= _REPEAT or likeliest_value**_REPEAT * length**2 > FALSE_ALARM:
        return True
    runs = f"np.lib.stride_tricks.sliding_window_view(x[0].ravel()[:{length}], {_REPEAT})"
    message = f"{{got}} runs of {_REPEAT} elements repeat an earlier part of their array"
    return sample.require(Distribution.ELEMENTS, message, f"{length - _REPEAT + 1} - len({{*map(bytes, {runs})}})", 0)


def _follows(sample: Sample, law: Independent) -> bool:
    return sample.follows(Distribution.CDF, "moduli" if law.circular else "elements", *_shares_below_edges(sample, law))


def _has_uniform_angle(sample: Sample) -> bool:
    slack = (ROUNDING_STEPS + _PROBABILITY_STEPS) * sample.step
    return sample.derive("np.angle(x)").is_uniform(Distribution.CDF, "angles", ANGLE, slack)

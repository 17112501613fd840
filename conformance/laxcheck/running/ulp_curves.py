"""Reduces the errors of a case's elements to the few dozen points that a result keeps."""

import math
from collections.abc import Sequence
from typing import Final

import numpy as np

from laxcheck.kinds.evidence import UlpErrors
from laxref.dtypes import Array
from laxreport.model import BAND_EXPONENTS, UlpCurve
from laxreport.ulps import LAST_BAND

_EDGES: Final = np.array([math.ulp(0.0), *(2.0**power for power in BAND_EXPONENTS)])


def ulp_curves(noted: Sequence[UlpErrors]) -> dict[str, UlpCurve]:
    """By dtype."""
    curves = {}
    for dtype in dict.fromkeys(each.dtype for each in noted):
        argument, error, bound = map(np.concatenate, zip(*(each[1:] for each in noted if each.dtype == dtype)))
        # Where the bound is infinite anything goes, so nothing was measured.
        if (judged := np.isfinite(argument) & np.isfinite(bound) & ~np.isnan(error)).any():
            curves[dtype] = _curve(argument[judged], error[judged], bound[judged])
    return curves


def _curve(argument: Array, error: Array, bound: Array) -> UlpCurve:
    slots = np.searchsorted(_EDGES, abs(argument), "right") * np.where(argument < 0, -1, 1) + LAST_BAND
    past = error > bound
    has_failure = np.zeros(2 * LAST_BAND + 1, bool)
    has_failure[slots[past]] = True
    # In a band with a failure, only the failures compete.
    competing = np.where(past == has_failure[slots], error, -1.0)
    largest = np.zeros(has_failure.size)
    np.maximum.at(largest, slots, competing)
    winners = np.flatnonzero(competing == largest[slots])
    winners = winners[np.unique(slots[winners], return_index=True)[1]]
    worst = winners[np.lexsort((error[winners], past[winners]))[-1]]
    points = zip((slots[winners] - LAST_BAND).tolist(), error[winners].tolist(), bound[winners].tolist())
    return UlpCurve(
        elements=argument.size,
        worst=(float(argument[worst]), *_shortened(float(error[worst]), float(bound[worst]))),
        bands=[(band, *_shortened(*pair)) for band, *pair in points],
    )


def _shortened(error: float, bound: float) -> tuple[float | None, float]:
    """To three digits, unless that would bring a failure within its bound."""
    short_error, short_bound = float(f"{error:.3g}"), float(f"{bound:.3g}")
    if (short_error > short_bound) != (error > bound) or math.isinf(short_bound):
        short_error, short_bound = error, bound
    return None if math.isinf(short_error) else short_error, short_bound

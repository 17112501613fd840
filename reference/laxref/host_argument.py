"""A NumPy model of a compiled function that is called with host arrays."""

import numpy as np

from laxref.device_array import CLEAR_ERRORS, is_shardable, source_values
from laxref.dtypes import Array
from laxref.observations import Observation


def moves_elements(function: str, size: int) -> bool:
    """Otherwise the result may be the argument itself, and so share the memory of its source."""
    return function == "flip" and size > 1


def observations(
    data: Array, *, layout: str, alignment: int, function: str, route: str, placement: str
) -> list[Observation]:
    """`data[0]` is what the source holds at first, and `data[1]` what it is changed to."""
    if data.shape[:1] != (2,):
        raise ValueError("the data must be two arrays, stacked")
    if placement == "sharded" and not is_shardable(data.shape[1:]):
        raise ValueError(f"an array of shape {data.shape[1:]} cannot be split between two devices")
    first, later = (source_values(data[index, ...], layout) for index in (0, 1))

    def result(law: str, subject: str, argument: Array, allowed: tuple[str, ...] = (), **flags: bool) -> Observation:
        expected = np.asarray(np.flip(argument)) if function == "flip" else argument
        return Observation(law, subject, expected, allowed, computed=True, **flags)

    refusals = CLEAR_ERRORS if layout != "contiguous" or alignment == 1 else ()
    seen = [
        result("first-call", "the result for an ordinary array", data[1, ...], premise=True),
        result("any-layout", "the result for the source", first, refusals, premise=True),
        Observation("source-untouched", "the source, after the call,", first, premise=True),
    ]
    if moves_elements(function, first.size):
        seen.append(result("result-detached", "a finished result, once its source is overwritten,", first))
    return [
        *seen,
        result("source-read-again", "the result for the overwritten source", later),
        result("layout-forgotten", "the result for an ordinary array after the source", data[0, ...]),
    ]

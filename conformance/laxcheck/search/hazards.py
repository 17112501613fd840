"""What the calls that crash or hang a backend have in common, so that the search can keep away from them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log
from typing import Final

Hazard = dict[str, str]
"""The features that such a call has."""
_Features = Mapping[str, str]

_FEWEST_MEETINGS: Final = 3
_MOST_CONDITIONS: Final = 4
# A condition must make the failures this many times as likely as chance would, as a logarithm.
_LEAST_GAIN: Final = 3.0


def _hazard(failing: Sequence[_Features], passing: Sequence[_Features]) -> Hazard:
    """Adds the condition that raises the share of failures the most, for the most failures (Quinlan's FOIL)."""
    hazard: Hazard = {}
    while passing and len(hazard) < _MOST_CONDITIONS:
        bad, good = (Counter(value for each in cases for value in each.items()) for cases in (failing, passing))
        before = len(failing) / (len(failing) + len(passing))
        gains = {value: n * log(n / (n + good[value]) / before) for value, n in bad.items() if n >= _FEWEST_MEETINGS}
        gain, (name, value) = max(((gain, value) for value, gain in gains.items()), default=(0.0, ("", "")))
        if gain < _LEAST_GAIN:
            break
        hazard[name] = value
        failing, passing = ([each for each in cases if each.get(name) == value] for cases in (failing, passing))
    return hazard


def hazards(failing: Sequence[_Features], passing: Sequence[_Features]) -> list[Hazard]:
    """From the features of the cases that crashed or hung, and of those that were answered."""
    found = []
    while hazard := _hazard(failing, passing):
        found.append(hazard)
        failing = [each for each in failing if not hazard.items() <= each.items()]
    return found

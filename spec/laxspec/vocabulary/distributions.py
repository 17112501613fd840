"""The value rule of random arrays, and the distributions that it can name."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import pi, sqrt
from typing import Any, ClassVar, Final, NamedTuple

import numpy as np
import scipy  # It loads `special` when that is first used.

from laxref.dtypes import Array
from laxspec.vocabulary.formulas import Formula
from laxspec.vocabulary.rules import DOCUMENTED, OBSERVED, POLICY, Rule
from laxspec.vocabulary.values import Value

# An element is beyond these with a chance below 1e-18. So every distribution here may be taken as bounded.
_FARTHEST_NORMAL: Final = 9.0
_FARTHEST_MODULUS: Final = 6.5

FINE_SAMPLE: Final = {"float32": 1_100_000, "complex64": 550_000}
"""How many elements it takes to catch a variance that is 1.5% off (docs/initializers.md)."""


class Moments(NamedTuple):
    mean: float
    variance: float
    kurtosis: float


@cache
def _quadrature() -> tuple[Array, Array]:
    return np.polynomial.legendre.leggauss(96)


class Independent(ABC):
    """Elements that are independent and alike. A complex one has a uniform angle, and these describe its modulus."""

    circular: ClassVar[bool] = False

    @property
    @abstractmethod
    def support(self) -> tuple[float, float]: ...

    @abstractmethod
    def density(self, x: Array) -> Array:
        """Up to a factor."""

    @abstractmethod
    def cdf(self, x: Array) -> Array:
        """Within the support."""

    @abstractmethod
    def conditioning(self, elements: Array) -> Array | float:
        """How far these elements move for each unit of error in the uniform draws behind them."""

    @cached_property
    def moments(self) -> Moments:
        (low, high), (nodes, weights) = self.support, _quadrature()
        x = low + (high - low) * (nodes + 1) / 2
        weights = weights * self.density(x)
        mean = 0.0 if self.circular else float(np.average(x, weights=weights))
        second, fourth = (float(np.average((x - mean) ** power, weights=weights)) for power in (2, 4))
        return Moments(mean, second, fourth / second**2)


@dataclass(frozen=True)
class Uniform(Independent):
    low: float
    high: float

    @property
    def support(self) -> tuple[float, float]:
        return self.low, self.high

    def density(self, x: Array) -> Array:
        return np.ones_like(x)

    def cdf(self, x: Array) -> Array:
        return (x - self.low) / (self.high - self.low)

    def conditioning(self, elements: Array) -> float:
        return abs(self.low)


@dataclass(frozen=True)
class Normal(Independent):
    """A normal distribution of mean 0, cut off at `lower` and `upper` of its deviations."""

    deviation: float
    lower: float = -_FARTHEST_NORMAL
    upper: float = _FARTHEST_NORMAL

    @property
    def support(self) -> tuple[float, float]:
        return self.lower * self.deviation, self.upper * self.deviation

    def density(self, x: Array) -> Array:
        return np.asarray(np.exp(-((x / self.deviation) ** 2) / 2))

    def mass_up_to(self, z: Array | float) -> Array:
        """Of the uncut distribution, from `lower` on. It is measured from the nearer tail, where nothing cancels."""
        return np.asarray(
            scipy.special.ndtr(-self.lower) - scipy.special.ndtr(-z)
            if self.lower > 0
            else scipy.special.ndtr(z) - scipy.special.ndtr(self.lower)
        )

    def cdf(self, x: Array) -> Array:
        return np.asarray(self.mass_up_to(x / self.deviation) / self.mass_up_to(self.upper))

    def conditioning(self, elements: Array) -> Array:
        return np.asarray(self.deviation * sqrt(pi / 2) / self.density(elements))


@dataclass(frozen=True)
class Disc(Independent):
    """Uniform on a disc about 0."""

    radius: float
    circular = True

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, self.radius

    def density(self, x: Array) -> Array:
        return x

    def cdf(self, x: Array) -> Array:
        return (x / self.radius) ** 2

    def conditioning(self, elements: Array) -> Array:
        return np.asarray(2 * pi * abs(elements))


@dataclass(frozen=True)
class ComplexNormal(Independent):
    """A circular normal distribution, cut off at a modulus of `upper` of its deviations."""

    deviation: float
    upper: float = _FARTHEST_MODULUS
    circular = True

    @property
    def support(self) -> tuple[float, float]:
        return 0.0, self.upper * self.deviation

    def density(self, x: Array) -> Array:
        return np.asarray(x * np.exp(-((x / self.deviation) ** 2)))

    def cdf(self, x: Array) -> Array:
        return np.asarray(np.expm1(-((x / self.deviation) ** 2)) / np.expm1(-(self.upper**2)))

    def conditioning(self, elements: Array) -> Array:
        modulus = np.maximum(abs(elements) / self.deviation, 1e-30)
        return np.asarray(self.deviation * (2 * pi * modulus + np.exp(modulus**2) * (1 + 0.5 / modulus)))


@dataclass(frozen=True)
class Haar:
    """A matrix that is uniform among those whose shorter side is orthonormal, times `scale`."""

    scale: float
    column_axis: int
    """The axis that numbers the columns, counted from the end. All others number the rows."""
    conditioning: Callable[[Array], Array]
    """For each of a stack of keys, how far its matrix moves for each unit of error in the uniform draws behind it."""
    tap: tuple[int, ...] = ()
    """The matrix is at this index of the leading axes, and all else is zero."""


@dataclass(frozen=True)
class Certain:
    """The reference's array, whatever the key."""


Law = Independent | Haar | Certain


@dataclass(frozen=True, kw_only=True)
class Distribution(Value):
    """The one operand is a stack of keys, each a pair of uint32, and the result has a random array for each.

    A backend gives a second output: for each key, whether it drew from the reference's stream.
    """

    reference: Callable[..., Any]
    law: Formula[Law]
    promises: Sequence[Rule]
    """The rules below that apply to the op's laws: one of the tuples at the end, with any further ones."""
    excluded: Formula[tuple[bool, bool]] = lambda: (False, False)
    """Whether the lower end of the support, and the upper, are never taken."""
    untruncated: Formula[Independent | None] = lambda: None
    """What a backend may give instead if it has declared that it does not truncate."""

    check: ClassVar[str] = "law"

    FIXED: ClassVar = Rule("fixed-value", "Every key gives the value, broadcast and cast.", DOCUMENTED)
    DETERMINISM: ClassVar = Rule("same-key-same-array", "A key gives the same array every time.", DOCUMENTED)
    KEYS: ClassVar = Rule("independent-keys", "Different keys give independent arrays.", DOCUMENTED)
    ELEMENTS: ClassVar = Rule("independent-elements", "The elements of an array are independent.", POLICY)
    SUPPORT: ClassVar = Rule("support", "Every element is in the distribution's support, up to rounding.", DOCUMENTED)
    OPEN: ClassVar = Rule("open-bounds", "No element is at or past a bound that is excluded.", DOCUMENTED)
    MEAN: ClassVar = Rule("mean", "The elements have the distribution's mean.", DOCUMENTED)
    VARIANCE: ClassVar = Rule("variance", "The elements have the distribution's variance.", DOCUMENTED)
    CDF: ClassVar = Rule("distribution", "The elements follow the distribution function.", DOCUMENTED)
    ORTHONORMAL: ClassVar = Rule("orthonormal", "The shorter side is orthonormal, times the scale.", DOCUMENTED)
    HAAR: ClassVar = Rule("haar-uniform", "The matrix is uniformly distributed among such matrices.", DOCUMENTED)
    ONE_TAP: ClassVar = Rule("zero-off-centre", "All is zero but index (k - 1) // 2 of each spatial axis.", OBSERVED)
    STREAM: ClassVar = Rule(
        "threefry-stream",
        "With JAX's threefry keys the values are the reference's, up to rounding.",
        OBSERVED,
        optional=True,
    )

    OF_CERTAIN: ClassVar = (FIXED,)
    OF_INDEPENDENT: ClassVar = (DETERMINISM, SUPPORT, KEYS, ELEMENTS, MEAN, VARIANCE, CDF, STREAM)
    OF_HAAR: ClassVar = (DETERMINISM, ORTHONORMAL, KEYS, HAAR, STREAM)

    @property
    def rules(self) -> Sequence[Rule]:
        return self.promises

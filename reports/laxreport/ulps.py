"""Errors in ULP against the argument: how they are summed up, merged and drawn."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import median_low
from typing import Final

from laxreport.model import BAND_EXPONENTS, Result, UlpCurve
from laxreport.support import dtype_order

LAST_BAND: Final = len(BAND_EXPONENTS) + 1
BAND_WIDTH: Final = 6
PLOT_HEIGHT: Final = 72
_TALLEST: Final = 10**6
_TICKS: Final = {0: "1", 4: "16", 32: "2³²"}

Point = tuple[float, float | None, float]


def is_past(point: Point) -> bool:
    _, error, bound = point
    return error is None or error > bound


def _gravity(point: Point) -> tuple[bool, float, float, float, float]:
    """A failure is never hidden by a larger error that a wider bound allows. No two points tie, so the order in which
    cases and shards arrive does not matter."""
    place, error, bound = point
    return is_past(point), math.inf if error is None else error, -bound, -abs(place), place


def merged(first: UlpCurve, second: UlpCurve) -> UlpCurve:
    bands = {point[0]: point for point in first.bands}
    for point in second.bands:
        if point[0] not in bands or _gravity(point) > _gravity(bands[point[0]]):
            bands[point[0]] = point
    worst = max(first.worst, second.worst, key=_gravity)
    return UlpCurve(elements=first.elements + second.elements, worst=worst, bands=[bands[at] for at in sorted(bands)])


def add_to(total: dict[str, dict[str, UlpCurve]], op: str, curves: Mapping[str, UlpCurve]) -> None:
    for dtype, curve in curves.items():
        of_op = total.setdefault(op, {})
        of_op[dtype] = merged(of_op[dtype], curve) if dtype in of_op else curve


def figure(ulps: float | None) -> str:
    return "inf" if ulps is None else f"{ulps:,.0f}" if 100 <= ulps < 10**5 else f"{ulps:.3g}"


def in_words(dtype: str, curve: UlpCurve) -> str:
    """Such as `2.5 ULP at 0.75, bound 4`."""
    argument, error, bound = curve.worst
    # Nine digits tell a float32 from its neighbours.
    place = repr(argument) if dtype in ("float64", "complex128") else f"{argument:.9g}"
    where = f"modulus {place}" if dtype.startswith("complex") else place
    return f"{figure(error)} ULP at {where}, {'past the bound of' if is_past(curve.worst) else 'bound'} {figure(bound)}"


@dataclass(frozen=True)
class OpErrors:
    op: str
    curves: dict[str, UlpCurve]

    @property
    def worst_dtype(self) -> str:
        return max(self.curves, key=lambda dtype: _gravity(self.curves[dtype].worst))

    @property
    def worst(self) -> Point:
        return self.curves[self.worst_dtype].worst

    @property
    def is_past(self) -> bool:
        return is_past(self.worst)

    def __str__(self) -> str:
        return f"{self.worst_dtype}: {in_words(self.worst_dtype, self.curves[self.worst_dtype])}"


def worst_first(result: Result) -> list[OpErrors]:
    found = [
        OpErrors(op, {dtype: curves[dtype] for dtype in sorted(curves, key=dtype_order)})
        for op, curves in sorted(result.ulps.items())
        if curves
    ]
    return sorted(found, key=lambda each: _gravity(each.worst), reverse=True)


def dtypes_of(ops: Iterable[OpErrors]) -> list[str]:
    return sorted({dtype for each in ops for dtype in each.curves}, key=dtype_order)


@dataclass(frozen=True)
class Plot:
    """SVG paths. The origin is band 0 on the axis, and up is negative."""

    within: str
    past: str
    bound: str
    levels: dict[str, int]
    """The labels of the vertical axis, each with its height."""


def plot(curve: UlpCurve) -> Plot:
    # A bound that is wide at one point, as beside a pole, must not flatten all the bars.
    bounds = [bound for _, _, bound in curve.bands] or [0]
    tallest = max([min(max(bounds), 10 * median_low(bounds)), *(error or 0 for _, error, _ in curve.bands)])
    top = 10 ** math.ceil(math.log10(min(max(tallest, 10), _TALLEST)))

    def height(ulps: float | None) -> int:
        """Logarithmic above half an ULP, yet with a place for 0."""
        return round(PLOT_HEIGHT * math.log1p(2 * (top if ulps is None else min(ulps, top))) / math.log1p(2 * top))

    def bars(past: bool) -> str:
        # An exact result gets a stub, to tell it from a band that was not tried.
        own = (point for point in curve.bands if is_past(point) == past)
        return "".join(f"M{band * BAND_WIDTH} 0V{-max(height(error), 1)}" for band, error, _ in own)

    line, before = "", None
    for band, _, bound in curve.bands:
        left, level = band * BAND_WIDTH - BAND_WIDTH // 2, -height(bound)
        line += f"{'V' if before == band - 1 else f'M{left} '}{level}h{BAND_WIDTH}"
        before = band
    label = f"1e{round(math.log10(top))}" if top > 1000 else str(top)
    return Plot(bars(False), bars(True), line, {"1": height(1), label: PLOT_HEIGHT})


def ticks() -> dict[str, int]:
    """The labels of the horizontal axis, each with its place."""
    edges = {name: (BAND_EXPONENTS.index(power) + 1) * BAND_WIDTH + BAND_WIDTH // 2 for power, name in _TICKS.items()}
    return {"0": 0, **edges, **{f"\N{MINUS SIGN}{name}": -place for name, place in edges.items()}}

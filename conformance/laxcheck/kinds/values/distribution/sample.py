"""A sample of random arrays, and the statistical tests that can be put to it (docs/initializers.md).

A statistic is written once, as NumPy source: the judge evaluates the very text that a reproducer gets.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log, pi, sqrt
from typing import Final

import numpy as np
import scipy  # It loads `special` when that is first used.

from laxcheck.kinds.evidence import Evidence, Judgement
from laxref.dtypes import Array, Format
from laxspec import Rule
from laxspec.vocabulary.distributions import Distribution, Uniform

FALSE_ALARM: Final = 5e-11
"""The most that one test's chance of failing a right backend can be."""

ANGLE: Final = Uniform(-pi, pi)
_X: Final = re.compile(r"\bx\b")
_COMPARED_LENGTH: Final = 64
_VARIED: Final = 16


def bernstein(count: int, variance: Array | float, reach: float, tests: int = 1) -> Array:
    """How far the mean of `count` independent terms may stray, if each is within `reach` of its expectation."""
    surprise = log(2 * tests / FALSE_ALARM)
    return np.asarray(np.sqrt(2 * variance * surprise / count) + reach * surprise / (3 * count))


@dataclass(frozen=True)
class Sample:
    """`source` gives an array from the list of outputs `out`. Statistics call it `x`."""

    source: str
    outputs: Sequence[Array]
    number: Format
    into: Judgement

    @cached_property
    def x(self) -> Array:
        return np.asarray(eval(self.source, {"np": np, "out": self.outputs}))

    @property
    def step(self) -> float:
        """The spacing of the backend's type at 1."""
        return 2 * self.number.unit_roundoff

    def _spelled_out(self, expression: str) -> str:
        if len(_X.findall(expression)) == 1:
            return _X.sub(lambda _: self.source, expression)
        return f"(lambda x: {expression})({self.source})"

    def _evaluate(self, expression: str, **constants: Array) -> Array:
        return np.asarray(eval(expression, {"np": np, "x": self.x, **constants}))

    def derive(self, expression: str) -> "Sample":
        """`expression` must end in a call or an index, so that more can be appended to it."""
        derived = Sample(self._spelled_out(expression), self.outputs, self.number, self.into)
        vars(derived)["x"] = self._evaluate(expression)  # Spares working out `x` from the outputs again.
        return derived

    def require(
        self,
        rule: Rule,
        message: str,
        expression: str,
        expected: Array | float,
        tolerance: Array | float = 0.0,
        **constants: Array,
    ) -> bool:
        """`message` may use `got` as a format field."""
        got = self._evaluate(expression, **constants)
        wanted = np.broadcast_to(expected, got.shape)
        evidence = Evidence(self._spelled_out(expression), got, wanted, tolerance, constants)
        return self.into.require(rule, message.format(got=got) if "{got" in message else message, evidence)

    def follows(self, rule: Rule, what: str, edges: Array, shares: Array, slack: Array | float) -> bool:
        """Whether independent elements are below each of `edges` as often as `shares` says.

        This is the Kolmogorov-Smirnov test, with narrower binomial limits in the tails, where that test is blind.
        """
        count = self.x.size
        kolmogorov = scipy.special.kolmogi(FALSE_ALARM / 2) / sqrt(count)
        binomial = bernstein(count, np.clip(shares * (1 - shares) + slack, 0, 0.25), 1, 2 * len(edges))
        return self.require(
            rule,
            f"{count} {what} do not follow their distribution function",
            f"np.searchsorted(np.sort(x, None), edges, 'right') / {count}",
            shares,
            np.minimum(kolmogorov, binomial) + slack,
            edges=edges,
        )

    def is_uniform(self, rule: Rule, what: str, law: Uniform, slack: float) -> bool:
        edges = np.linspace(*law.support, 257)[1:-1]
        return self.follows(rule, what, edges, law.cdf(edges), slack)

    def is_balanced(self, rule: Rule, message: str) -> bool:
        """Whether independent elements are as often positive as negative."""
        count = self.x.size
        return not count or self.require(rule, message, "np.sign(x).mean()", 0.0, bernstein(count, 1, 0))

    def is_unrelated(self, rule: Rule, what: str) -> bool:
        """Whether `x[2i]` and `x[2i + 1]` rise and fall independently along the last axis.

        This is Kendall's test on disjoint pairs. It assumes nothing about the elements but that they are alike.
        """
        rows, length = self.x.shape[0] // 2 * 2, self.x.shape[-1] // 2 * 2
        rises = self.derive(f"np.sign(x[:{rows}, ..., :{length}:2] - x[:{rows}, ..., 1:{length}:2])")
        agreement = rises.derive("np.multiply(x[::2], x[1::2])")
        return agreement.is_balanced(rule, f"{what} have a rank correlation of {{got:.3g}}")

    def has_independent_rows(self) -> bool:
        """For a real matrix with a row for each key."""
        rule, (count, length) = Distribution.KEYS, self.x.shape
        if length >= _COMPARED_LENGTH and len(np.unique(self.x[0, :_COMPARED_LENGTH])) >= _VARIED:
            distinct = f"len(np.unique(x[:, :{_COMPARED_LENGTH}], axis=0))"
            if not self.require(rule, f"{count} keys gave {{got}} different arrays", distinct, count):
                return False
        # A generator that adds its seed to a counter gives the next key the same numbers, one place on.
        pairs = count // 2 * 2
        shifted = self.derive(f"np.stack([x[:{pairs}:2, 1:], x[1:{pairs}:2, :-1]])")
        return self.is_unrelated(rule, "the arrays of consecutive keys") and shifted.is_unrelated(
            rule, "the arrays of consecutive keys, shifted by one element,"
        )

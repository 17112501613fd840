"""The kinds of rule that a spec can name, each with its fills, its judge and its soundness check.

A spec may bring a kind of its own, and `register` what handles it. docs/writing-specs.md has an example.
"""

from laxcheck.kinds import domains, gradients, values  # noqa: F401 (importing them registers the built-in kinds)
from laxcheck.kinds.domains import DomainFiller
from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.gradients.base import Derivative, GradientJudge
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.values.base import Judge, judge_for

__all__ = [
    "Derivative",
    "DomainFiller",
    "Evidence",
    "Fill",
    "GradientJudge",
    "Judge",
    "Judgement",
    "Random",
    "judge_for",
    "register",
]

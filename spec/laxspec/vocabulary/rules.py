"""Rules, which findings cite, and freedoms, which the judge allows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from laxspec.vocabulary.formulas import Formula

DOCUMENTED: Final = "JAX's documentation"
OBSERVED: Final = "observed behaviour"
POLICY: Final = "laxcheck's policy"


def stablehlo(labels: str) -> str:
    """The source of a rule that restates numbered constraints of the StableHLO specification."""
    return f"StableHLO {labels}"


@dataclass(frozen=True)
class Rule:
    """One sentence that a backend owes. Its id is `OP/NAME`."""

    name: str
    text: str
    source: str
    formula: Formula[Any] | None = None
    """For a shape or dtype rule, the result's. For a constraint, whether it holds; or None where a backend may
    refuse the call. If such a call is drawn and not refused, it owes the right result."""
    optional: bool = False
    """Reported as held or not, and a failure only under a profile that claims it."""


@dataclass(frozen=True)
class Freedom:
    """Something left unspecified."""

    name: str
    text: str
    where: Callable[..., Any] | None = None
    """Takes what the value rule's function takes, and says which elements of the result may be anything; or, with
    numbers, how far off each may be. The call is still made, and must return."""


RETURNS: Final = Rule("returns", "A valid call returns a result, or is declined as unsupported.", POLICY)
CONTEXT_RULES: Final = {
    "eager": Rule("eager-and-compiled", "A call is right both when run at once and when compiled.", POLICY),
    "constant": Rule("constant-operands", "An operand may be a constant of the compiled program.", POLICY),
    "neighbours": Rule("between-neighbours", "The ops around a call do not change what it computes.", POLICY),
    "sequence": Rule("independent-calls", "A result does not depend on the calls made before it.", POLICY),
    "donated": Rule("donated-operands", "A result is right even if it may take the memory of an operand.", DOCUMENTED),
    "default_dtype": Rule(
        "default-dtype", "With no dtype, or None, the result is float64 if x64 is on, and else float32.", DOCUMENTED
    ),
    "typed_scalars": Rule(
        "typed-scalars", "A typed scalar counts as the number that it holds, and does not change the dtype.", OBSERVED
    ),
}

FLUSHED_SUBNORMALS: Final = Freedom("flushed-subnormals", "A subnormal operand or result may count as zero.")
SCALAR_PRECISION: Final = Freedom(
    "scalar-precision", "What is worked out from a typed scalar need have no more significant digits than its type."
)
INTEGER_OVERFLOW: Final = Freedom("integer-overflow", "A result that its integer type cannot hold may be anything.")
WEIGHTS_OVER_PADDING: Final = Freedom(
    "weights-over-padding",
    "An infinite or NaN element of the second operand that meets padding may give NaN or be skipped.",
)

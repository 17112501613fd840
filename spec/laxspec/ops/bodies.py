"""The closed set of functions that `reduce` and `reduce_window` are tried with. Such an op has the parameter
`computation`, and the terms `number` and `length`."""

from typing import Any, Final

from laxref.arithmetic import identity
from laxref.dtypes import Format
from laxref.pooling import OPERATIONS
from laxspec import (
    FLOATS,
    INTEGER_OVERFLOW,
    INTEGERS,
    POLICY,
    Combined,
    Either,
    Multiplied,
    Rule,
    Sum,
    When,
    among,
    category,
)

_OF_BITS: Final = ("and", "or", "xor")

COMPUTATION: Final = among(*OPERATIONS)
VALUE: Final = Either(
    Combined(),
    [
        When("For add", lambda computation: computation == "add", Sum(terms=lambda length: length)),
        When("For mul", lambda computation: computation == "mul", Multiplied(terms=lambda length: length)),
    ],
)
PARTS: Final[dict[str, Any]] = {
    "dtypes": (*FLOATS, *INTEGERS),
    "constraints": [
        Rule(
            "computation-fits",
            f"The function is one of {', '.join(OPERATIONS)}, the last three for integers. Any other is not tried.",
            POLICY,
            lambda computation, number: (
                (computation in OPERATIONS and not (number.inexact and computation in _OF_BITS)) or None
            ),
        )
    ],
    "features": {"computation": category("The function.", tuple(OPERATIONS), lambda computation: computation)},
    "freedoms": [INTEGER_OVERFLOW],
    "differentiable": lambda computation: computation in ("add", "mul"),
}


def source(computation: str, number: Format) -> str:
    """The initial value and the function. JAX would take `lax.add` itself for a call of `reduce_sum`."""
    function = f"bitwise_{computation}" if computation in _OF_BITS else computation
    start = str(identity(computation, number)).replace("inf", "np.inf")
    return f"np.array({start}, {number.name!r}), lambda a, b: lax.{function}(a, b)"

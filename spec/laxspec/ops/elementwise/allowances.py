"""What a GPU or a TPU may be off by besides, where XLA's exhaustive tests give that platform a budget of its own.

Each is the largest over the generations of the hardware. A relative error of n times 2**-23 is at most 2n ULP.
"""

from dataclasses import replace
from typing import Final

from laxspec import Allowance, Either, Primitive, Ulp

_OF_A_TPU: Final = {
    "div": (68, 0),
    "integer_pow": (68, 0),  # A negative power is a quotient.
    "pow": (88, 0),
    "exp": (150, 0),
    "exp2": (150, 0),  # JAX makes it of exp.
    "expm1": (200, 1e-5),
    "logistic": (0, 200 * 2.0**-23),
    **dict.fromkeys(("log", "log1p", "asinh", "acosh", "digamma"), (0, 2e-4)),
    "atanh": (0, 1e-4),
    "acos": (20, 1e-6),
    "atan2": (266, 0),
    "sinh": (200, 1e-5),
    "cosh": (200, 0),
    "tanh": (0, 5e-4),
    "erfc": (200, 0),
    "erf_inv": (0, 5e-5),
    "lgamma": (10_000, 5e-4),
}
_OF_A_GPU: Final = {"acos": (20, 1e-6), "lgamma": (10_000, 1e-5)}


def with_allowances(op: Primitive) -> Primitive:
    tables = {"gpu": _OF_A_GPU, "tpu": _OF_A_TPU}
    own = tuple(Allowance(profile, *table[op.name]) for profile, table in tables.items() if op.name in table)
    if not own:
        return op
    bound = op.value.usual if isinstance(op.value, Either) else op.value
    assert isinstance(bound, Ulp)
    wider = replace(bound, allowances=own)
    return replace(op, value=replace(op.value, usual=wider) if isinstance(op.value, Either) else wider)

"""Loops and branches, with bodies from small closed sets."""

from collections.abc import Callable, Sequence
from typing import Final

import numpy as np

from laxref.dtypes import Array

Step = Callable[[Array, Array], tuple[Array, Array]]

BRANCHES: Final[dict[str, Callable[[Array, Array], Array]]] = {
    "first": lambda x, y: x,
    "second": lambda x, y: y,
    "flipped": lambda x, y: np.flip(x),
    "zeros": lambda x, y: np.zeros_like(x),
}
LOOP_BODIES: Final[dict[str, Step]] = {
    "accumulate": lambda x, y: (x + y, y),
    "swap": lambda x, y: (y, x),
    "fibonacci": lambda x, y: (y, x + y),
    "flip": lambda x, y: (np.flip(x) + y, np.flip(y)),
}
SCAN_BODIES: Final[dict[str, Step]] = {
    "sum": lambda carry, x: (carry + x, carry + x),
    "delay": lambda carry, x: (x, carry),
    "alternate": lambda carry, x: (x - carry, carry),
    "gate": lambda carry, x: (x, carry * x),
}


def cond(index: Array, x: Array, y: Array, branches: Sequence[str]) -> Array:
    return np.asarray(BRANCHES[branches[min(max(int(index), 0), len(branches) - 1)]](x, y))


def while_loop(count: Array, x: Array, y: Array, body: str) -> tuple[Array, Array]:
    for _ in range(int(count)):
        x, y = LOOP_BODIES[body](x, y)
    return np.asarray(x), np.asarray(y)


def scan(init: Array, xs: Array, body: str, reverse: bool = False, unroll: int = 1) -> tuple[Array, Array]:
    carry, ys = init, np.zeros_like(xs)
    for index in range(len(xs))[:: -1 if reverse else 1]:
        carry, ys[index] = SCAN_BODIES[body](carry, xs[index])
    return np.asarray(carry), ys


def linear_solve(diagonal: Array, b: Array) -> Array:
    """The x for which `diagonal * np.roll(x, 1, 0)` is b."""
    return np.roll(b / diagonal, -1, 0)

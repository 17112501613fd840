"""Wrong kernels, gradients and batching rules of cumsum."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.programs import Mapped, arrays
from benchmarks.sound.reduction import Cumsum
from benchmarks.sound.routine import sample, zeroed
from laxref.dtypes import widen


@fault(
    "values",
    when=lambda c: c.kind == "float" and c.length <= 128,
    witness=Cumsum(np.array([1, np.inf], "float32")),
)
def triangular_product_spreads_nan_backwards(c):
    """A short scan is a product with a triangle of ones, whose zeros make NaN of a later infinity or NaN."""
    return c.by(lambda terms: np.tri(c.length) @ widen(terms))


@fault("kernel choice", when=lambda c: c.length > 512, witness=Cumsum(np.ones(513, "float32")))
def carry_comes_from_one_block_only(c):
    """Each block of 256 starts from the total of the block before it, not from that of all earlier ones."""

    def scan(terms):
        starts = range(0, c.length, 256)
        return np.concatenate([widen(terms[max(at - 256, 0) : at + 256]).cumsum(0)[min(at, 256) :] for at in starts])

    return c.by(scan)


@fault(
    "unusual dtype",
    when=lambda c: c.dtype in ("int64", "uint64") and c.length > 1,
    witness=Cumsum(np.array([2**32, 1])),
)
def scan_shuffles_low_words_only(c):
    """Partial sums pass between lanes through a 32-bit shuffle."""
    word = c.dtype.replace("64", "32")
    return c.by(lambda terms: terms + (terms.cumsum(0) - terms).astype(word))


@fault(
    "precision",
    when=lambda c: c.reverse and c.dtype == "float32",
    witness=Cumsum(np.array([1e8, 1, 1], "float32"), reverse=True),
)
def reverse_scan_subtracts_from_total(c):
    """A reverse scan is the total less the forward one, so the short sums carry the rounding error of the long ones."""
    forward = c.sound(reverse=False)
    return forward.take([-1], c.axis) - forward + c.x


@fault(
    "long axis",
    when=lambda c: c.rows > 65535,
    witness=Cumsum(np.ones((2, 65536), "float32")),
    source="https://github.com/PaddlePaddle/Paddle/pull/43722",
)
def rows_beyond_grid_are_not_scanned(c):
    """Each row gets a block along an axis of the grid that ends at 65535."""
    return c.by(lambda terms: zeroed(widen(terms).cumsum(0), np.s_[:, 65535:]))


@fault(
    "transformation",
    when=lambda g: g.op == "cumsum" and g.kernel.reverse,
    witness=Vjp.at(Cumsum(sample((3,)), reverse=True)),
)
def scan_gradient_is_always_reversed(g):
    """The gradient rule sets reverse, where it should negate it."""
    return g.kernel.sound(x=g.cotangent)


@fault(
    "transformation",
    when=lambda m: m.op == "cumsum" and m.axes[0] == m.core.axis,
    witness=Mapped("cumsum", {"axis": 0}, arrays((2, 3)), [0]),
)
def scan_runs_along_mapped_axis(m):
    """The batching rule shifts the axis if the mapped one is less, where it should if that is less or equal."""
    return [np.moveaxis(m.core.sound(x=m.operands[0]), m.axes[0], 0)]

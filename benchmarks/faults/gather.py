"""Wrong kernels, gradients and rewrites of gather."""

import numpy as np

from benchmarks.arithmetic import SINGLE_OR_LESS
from benchmarks.fault import fault
from benchmarks.sound.indexing import ELEMENTS, ROWS, RUNS, Gather, index_vectors
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.programs import Folded
from benchmarks.sound.routine import sample, zeroed
from laxref.dtypes import narrow


@fault(
    "values",
    when=lambda g: g.dtype in SINGLE_OR_LESS and len(g.indexed) == 1 and g.x.shape[g.indexed[0]] <= 64,
    witness=Gather(np.array([1, np.inf], "float32"), index_vectors(0)),
)
def small_table_is_read_by_one_hot_product(g):
    """A small table is multiplied by one-hot vectors. That loses -0, and makes NaN of an infinity in another row."""
    x = g.x.astype(np.float32)
    elsewhere = (~np.isfinite(x)).sum(g.indexed, keepdims=True) > ~np.isfinite(x)
    return g.sound(x=narrow(np.where(elsewhere, np.nan, x + 0), g.dtype))


@fault(
    "kernel choice",
    when=lambda g: g.window and g.window[-1] > 16 and g.window[-1] % 4,
    witness=Gather(sample((3, 18)), index_vectors(1), ROWS, (1, 18)),
)
def wide_rows_are_copied_in_fours(g):
    """Longer rows are copied four elements at a time, and the rest of each is not written."""
    return zeroed(g.sound(), (slice(None),) * g.numbers.offset_dims[-1] + (slice(g.window[-1] // 4 * 4, None),))


@fault(
    "unusual dtype",
    when=lambda g: g.indices.dtype.name in ("uint8", "uint16"),
    witness=Gather(sample((200,)), index_vectors(130, dtype="uint8")),
)
def narrow_unsigned_indices_are_sign_extended(g):
    """Indices are widened as if they were signed, so those in the upper half of their type become negative."""
    return g.sound(indices=g.indices.view(g.indices.dtype.name.removeprefix("u")))


@fault(
    "combination",
    when=lambda g: g.mode == "clip" and g.sliding,
    witness=Gather(sample((4,)), index_vectors(3), RUNS, (2,), mode="clip"),
)
def clip_ignores_window_size(g):
    """A start is clamped to the last element, not so that the window fits, and what sticks out repeats the edge."""
    padding = [(0, size - 1 if axis in g.indexed else 0) for axis, size in enumerate(g.window)]
    return g.sound(x=g.x.ravel()[np.pad(np.arange(g.x.size).reshape(g.x.shape), padding, "edge")])


@fault(
    "combination",
    when=lambda g: list(g.indexed) != sorted(g.indexed),
    witness=Gather(sample((3, 3)), index_vectors((0, 2)), ((), (0, 1), (1, 0)), (1, 1)),
)
def index_map_is_taken_as_ascending(g):
    """The index map is kept as a set of axes, so the entries of an index vector go to them in ascending order."""
    return g.sound(dimension_numbers=g.numbers._replace(start_index_map=tuple(sorted(g.indexed))))


@fault(
    "transformation",
    when=lambda g: g.op == "gather" and not g.kernel.unique_indices,
    witness=Vjp.at(Gather(sample((3,)), index_vectors(1, 1))),
    source="https://github.com/PaddlePaddle/Paddle/pull/17952",
)
def gather_gradient_overwrites_duplicates(g):
    """The gradient is scattered by assignment, so an element that was read twice gets only its last cotangent."""
    (positions, used), gradient = g.kernel.places, np.zeros(g.kernel.x.size, g.kernel.dtype)
    gradient[positions[used]] = g.cotangent[used]
    return gradient.reshape(g.kernel.x.shape)


@fault(
    "context",
    when=lambda f: f.op == "gather" and f.constant[1] and f.core.indices.dtype.kind == "i",
    witness=Folded(
        "gather",
        {"dimension_numbers": ELEMENTS, "slice_sizes": (1,), "mode": "clip"},
        [sample((3,)), index_vectors(-1)],
        [False, True],
    ),
)
def constant_negative_index_counts_from_end(f):
    """Constant indices are turned into static slices, which count a negative start from the end as NumPy does."""
    g = f.core
    lengths = np.array([g.x.shape[axis] for axis in g.indexed], np.int64)
    return [g.sound(indices=np.where(g.indices < 0, g.indices + lengths, g.indices))]

"""Reported faults of top-k."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.programs import Differentiated, arrays
from benchmarks.sound.routine import Refusal, zeroed
from benchmarks.sound.selection import search, vjp_of
from laxref.dtypes import format_of


def _last_is_infinite(t):
    """For each row, whether the kth best is an infinity."""
    return np.isinf(t.sound()[0][:, -1:])


@fault(
    "values",
    when=lambda t: t.dtype == "float32" and t.length > 256 and np.isinf(t.x).any() and _last_is_infinite(t).any(),
    witness=search(np.where(np.arange(10000) < 3, 1, -np.inf).astype("float32"), 5),
    source="https://github.com/microsoft/onnxruntime/issues/9843",
    late=True,
)
def ties_with_an_infinite_threshold_are_unwritten(t):
    """In a long row whose kth value is infinite, nothing counts as equal to it, and those places are never filled."""
    values, indices = t.sound()
    unfilled = _last_is_infinite(t) & (values == values[:, -1:])
    return zeroed(values, unfilled), zeroed(indices, unfilled)


@fault(
    "kernel choice",
    when=lambda t: 256 < t.length <= 512,
    witness=search((1, 300), 4),
    source="https://github.com/microsoft/onnxruntime/pull/3176",
    late=True,
)
def bitonic_search_of_two_blocks_gives_zeros(t):
    """Rows of between one and two blocks of threads go to a sorting network that cannot be launched for them."""
    return tuple(map(np.zeros_like, t.sound()))


@fault(
    "kernel choice",
    when=lambda t: t.k > 16,
    witness=search((30,), 30),
    source="https://github.com/pytorch/pytorch/issues/78915",
    late=True,
)
def places_after_the_sixteenth_are_zero(t):
    """The library's search finds at most 16, and the rest of both results is left blank."""
    return tuple(zeroed(each, np.s_[:, 16:]) for each in t.sound())


@fault(
    "combination",
    when=lambda t: t.rank - t.axis > 4,
    witness=search((5, 4, 3, 2, 1), 5, axis=0),
    source="https://github.com/pytorch/pytorch/issues/154890",
    late=True,
)
def search_reaches_four_innermost_axes_only(t):
    """An axis with four or more others after it makes the sort abort."""
    raise Refusal("the axis is too far out to be sorted")


@fault(
    "kernel choice",
    when=lambda t: t.dtype == "bfloat16" and t.length in (2**13, 2**14, 2**15) and t.k <= 64 and t.rows > 32,
    witness=search((33, 8192), 32, "bfloat16"),
    source="https://github.com/tenstorrent/tt-metal/pull/53453",
    late=True,
)
def later_row_tiles_unpack_values_as_indices(t):
    """When cores share a row, values after the first 32 rows come out as huge numbers, though the indices are right."""
    values, indices = t.sound()
    values[32:] = 1e38
    return values, indices


@fault(
    "values",
    when=lambda t: t.dtype == "int64" and (t.x != t.x.astype(np.int32)).any(),
    witness=search(np.array([2**35, 3, 2**40, 9]), 2),
    source="https://github.com/openvinotoolkit/openvino/issues/35824",
    late=True,
)
def int64_is_searched_in_its_low_word(t):
    """Elements are cut to 32 bits on the way in, and are both ranked and returned that way."""
    return t.sound(x=t.x.astype(np.int32).astype(np.int64))


@fault(
    "values",
    when=lambda t: format_of(t.dtype).kind == "uint" and (t.rank, t.axis) == (2, 1) and not t.x.all(),
    witness=search(np.array([[3, 0, 7]], "uint32"), 2),
    source="https://github.com/onnx/onnx/pull/6593",
    late=True,
)
def unsigned_matrix_is_negated_to_be_sorted(t):
    """The path for matrices takes the smallest of the negation, which wraps round and puts zero first."""
    wide = t.x.astype(np.uint64)
    return t.ranked_as(wide - np.uint64(1))


@fault(
    "values",
    when=lambda t: t.dtype == "float32" and (t.x <= np.finfo(np.float32).min).any(),
    witness=search(np.array([[np.finfo(np.float32).min, 0.5, np.finfo(np.float32).min]], "float32"), 2),
    source="https://github.com/candle-org/MindAct/issues/1487",
    late=True,
)
def lowest_float_never_enters_the_queue(t):
    """The queue starts full of the lowest finite number with index -1, and only something larger replaces that."""
    (values, indices), lowest = t.sound(), np.finfo(np.float32).min
    return np.where(values <= lowest, lowest, values), np.where(values <= lowest, np.int32(-1), indices)


@fault(
    "transformation",
    when=lambda s: not hasattr(s.search, "recall"),
    witness=vjp_of(search(np.array([[2, 9, 4, 1, 3]], "float32"), 2)),
    source="https://github.com/ml-explore/mlx/issues/1428",
    late=True,
)
def cotangent_is_gathered_by_the_sort_order(s):
    """The cotangent is put through the sorting permutation once more, where its inverse is needed."""
    ascending = s.search.sound(k=s.search.length)[1][:, ::-1]
    in_order = np.zeros_like(s.search.x)
    in_order[:, -s.search.k :] = s.cotangent[:, ::-1]
    return np.take_along_axis(in_order, ascending, 1)


@fault(
    "transformation",
    when=lambda d: d.op == "top_k" and d.kind == "vjp" and d.params.get("axis", -1) < 0 and d.core.rank > 1,
    witness=Differentiated("top_k", {"k": 2, "axis": -1}, arrays((3, 5)), "vjp", [0], arrays((3, 2))),
    source="https://github.com/PaddlePaddle/Paddle/pull/68741",
    late=True,
)
def gradient_takes_negative_axis_for_the_first(d):
    """The decomposed backward rule does not wrap an axis counted from the end, and scatters along axis 0."""
    gradient, indices = d.sound()
    places = list(np.indices(indices.shape))
    places[0] = indices.clip(max=len(gradient) - 1)
    gradient = np.zeros_like(gradient)
    gradient[tuple(places)] = d.seeds[-1]
    return [gradient, indices]

"""The references of the ops that have one right answer, on calls that were worked out by hand.

Each goes through its spec, so that widening, rounding and the result's type are tested too.
"""

import numpy as np
import pytest
from numpy import inf, nan, pi

from laxspec import Tensor
from laxspec.catalogue import PRIMITIVES


def array(dtype):
    return lambda values: np.array(values, dtype)


i8, u8, i32, u32, i64, u64 = map(array, ("int8", "uint8", "int32", "uint32", "int64", "uint64"))
f16, f32, f64, c64, flags = map(array, ("float16", "float32", "float64", "complex64", "bool"))


def results(name, *operands, **params):
    op = PRIMITIVES[name]
    call = op.call(**{key: Tensor(x.shape, x.dtype.name) for key, x in zip(op.simplest.operands, operands)}, **params)
    assert call.is_valid
    found = call.reference(operands)
    assert tuple(Tensor(each.shape, each.dtype.name) for each in found) == call.results
    return [each.tolist() for each in found]


def result(name, *operands, **params):
    (only,) = results(name, *operands, **params)
    return only


def same(first, second):
    """NaN equals NaN, and the zeros differ."""
    return repr(f64(first).tolist()) == repr(f64(second).tolist())


@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("and", [i8([12, -1]), i8([10, -128])], [8, -128]),
        ("or", [u8([12, 128]), u8([10, 1])], [14, 129]),
        ("xor", [flags([0, 1, 1]), flags([1, 0, 1])], [True, True, False]),
        ("not", [i8([0, 127, -2])], [-1, -128, 1]),
        ("not", [u8([0, 200])], [255, 55]),
        ("not", [flags([0, 1])], [True, False]),
        ("clz", [i8([0, 1, 64, -1])], [8, 7, 1, 0]),
        ("clz", [u64([0, 2**32, 2**63])], [64, 31, 0]),
        ("population_count", [i8([0, 7, -1, -128])], [0, 3, 8, 1]),
        ("population_count", [i64([-1, 2**62 + 1])], [64, 2]),
        ("shift_left", [i8([1, 3, -1, 5]), i8([7, 7, 1, 0])], [-128, -128, -2, 5]),
        ("shift_right_logical", [i8([-128, -1, 64]), i8([1, 7, 6])], [64, 1, 1]),
        ("shift_right_logical", [i64([-1]), i64([1])], [2**63 - 1]),
        ("shift_right_arithmetic", [i8([-128, -7, 7]), i8([7, 1, 1])], [-1, -4, 3]),
        ("shift_right_arithmetic", [u8([128, 127]), u8([1, 1])], [192, 63]),
        ("shift_right_arithmetic", [u64([2**63]), u64([63])], [2**64 - 1]),
        ("mulhi", [i8([-128, -1, 16]), i8([-128, 1, 17])], [64, -1, 1]),
        ("mulhi", [u32([2**32 - 1]), u32([2**32 - 1])], [2**32 - 2]),
        ("mulhi", [u64([2**64 - 1]), u64([2**64 - 1])], [2**64 - 2]),
        ("mulhi", [i64([-(2**63), -1]), i64([6, 1])], [-3, -1]),
        ("div", [i32([7, -7, 7, -7, 5]), i32([2, 2, -2, -2, -1])], [3, -3, -3, 3, -5]),
        ("rem", [i32([7, -7, 7, -7, 5]), i32([2, 2, -2, -2, -1])], [1, -1, 1, -1, 0]),
        # A double would lose the last digits.
        ("div", [i64([2**63 - 1, -(2**63)]), i64([2, 3])], [2**62 - 1, -3074457345618258602]),
        ("div", [u64([2**64 - 1, 5]), u64([3, 2**64 - 1])], [6148914691236517205, 0]),
        ("rem", [u64([2**64 - 1, 5]), u64([10, 2**64 - 1])], [5, 5]),
        ("max", [i64([-(2**63), 0]), i64([-1, 0])], [-1, 0]),
        ("min", [u64([2**64 - 1, 0]), u64([2**64 - 2, 1])], [2**64 - 2, 0]),
        ("clamp", [i8([0, 0, 5]), i8([-3, 9, 3]), i8([4, 4, 2])], [0, 4, 2]),
    ],
)
def test_integers(name, operands, expected):
    assert result(name, *operands) == expected


@pytest.mark.parametrize("floats", [f16, f32, f64], ids=["float16", "float32", "float64"])
@pytest.mark.parametrize(
    ("name", "operands", "expected"),
    [
        ("max", [[0, -0.0, -0.0, nan, 1, -inf], [-0.0, 0, -0.0, inf, nan, -2]], [0, 0, -0.0, nan, nan, -2]),
        ("min", [[0, -0.0, 0, nan, 1, inf], [-0.0, 0, 0, -inf, nan, 2]], [-0.0, -0.0, 0, nan, nan, 2]),
        ("sign", [[-0.0, 0, -3, inf, nan]], [-0.0, 0, -1, 1, nan]),
        ("rem", [[-5.5, 5.5, 3, inf, 1], [2, -2, inf, 2, 0]], [-1.5, 1.5, 3, nan, nan]),
        ("round", [[0.5, -0.5, 2.5, -0.25, -inf, nan]], [1, -1, 3, -0.0, -inf, nan]),
        ("eq_to", [[0, nan], [-0.0, nan]], [0, 1]),
        ("lt_to", [[-0.0, inf, -nan, -2, -1], [0, nan, -inf, -1, -2]], [1, 1, 1, 1, 0]),
        # mpmath has none of these values.
        ("atan2", [[0, -0.0, -0.0, inf], [-0.0, -1, 1, inf]], [pi, -pi, -0.0, pi / 4]),
        ("pow", [[nan, 1, -1, -0.0, 0.5], [0, nan, inf, -1, -inf]], [1, 1, 1, -inf, inf]),
        ("rsqrt", [[0, -0.0, inf]], [inf, -inf, 0]),
        ("logistic", [[-inf, inf]], [0, 1]),
        ("erf", [[-inf, inf, nan]], [-1, 1, nan]),
        ("erfc", [[-inf, inf, nan]], [2, 0, nan]),
        ("erf_inv", [[-1, 1, inf]], [-inf, inf, nan]),
        ("lgamma", [[-inf, -2, -0.0, inf, nan]], [inf, inf, inf, inf, nan]),
        ("digamma", [[inf, nan]], [inf, nan]),
        ("bessel_i0e", [[-inf, inf, nan]], [0, 0, nan]),
    ],
)
def test_zeros_infinities_and_nans(name, operands, expected, floats):
    assert same(result(name, *map(floats, operands)), floats(expected))


def test_round_to_even():
    found = result("round", f32([0.5, -0.5, 1.5, 2.5]), rounding_method="TO_NEAREST_EVEN")
    assert same(found, [0, -0.0, 2, 2])


def test_round_does_not_add_a_half():
    assert result("round", f64([0.5 - 2**-54, 2**52 + 1])) == [0, 2**52 + 1]


def test_nextafter_steps_in_the_operands_own_type():
    assert result("nextafter", f16([1, 1, 0, inf]), f16([2, 0, -1, 0])) == [1 + 2**-10, 1 - 2**-11, -(2**-24), 65504]


def test_complex_extremes_go_by_the_real_part_first():
    x, y = c64([1 + 9j, 1 + 2j]), c64([2 - 9j, 1 + 3j])
    assert (result("max", x, y), result("min", x, y)) == ([2 - 9j, 1 + 3j], [1 + 9j, 1 + 2j])


@pytest.mark.parametrize(
    ("operand", "new_dtype", "expected"),
    [
        (f32([-1.9, 1.9, -128.5]), "int8", [-1, 1, -128]),
        (f64([2.0**64 - 2048]), "uint64", [2**64 - 2048]),
        (c64([1j, 2 + 1j]), "bool", [False, True]),
        (i32([257, 259]), "bfloat16", [256, 260]),
    ],
)
def test_convert_element_type(operand, new_dtype, expected):
    assert result("convert_element_type", operand, new_dtype=new_dtype) == expected


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (1 + 2**-11, 1),
        (1 + 3 * 2**-11, 1 + 2**-9),
        (1 + 2**-11 + 2**-23, 1 + 2**-10),
        (65519, 65504),
        (-65520, -inf),
        (2**-14, 2**-14),
        (2**-14 - 2**-26, 2**-14),
        (-(2**-15), -0.0),
        (nan, nan),
    ],
)
def test_reduce_precision_to_a_float16_with_no_subnormals(value, expected):
    assert same(result("reduce_precision", f32(value), exponent_bits=5, mantissa_bits=10), expected)


def test_reduce_precision_to_more_bits_changes_nothing():
    assert result("reduce_precision", f64([pi, 1e308]), exponent_bits=20, mantissa_bits=80) == [pi, 1e308]


@pytest.mark.parametrize(
    ("operand", "new_dtype", "expected"),
    [
        (f32([1, -0.0]), "uint32", [0x3F800000, 0x80000000]),
        (u32([0x01020304]), "uint8", [[4, 3, 2, 1]]),
        (u8([[0, 0x3C], [0, 0xC0]]), "float16", [1, -2]),
        (u8([[1, 2], [3, 4]]).T, "uint16", [0x0301, 0x0402]),
    ],
)
def test_bitcast_has_the_least_significant_part_first(operand, new_dtype, expected):
    assert result("bitcast_convert_type", operand, new_dtype=new_dtype) == expected


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ((1, 2, 0), [9, 1, 2, 3, 9, 9]),
        ((0, 1, 2), [1, 9, 9, 2, 9, 9, 3, 9]),
        ((-1, -2, 1), [9, 2]),
        ((-4, 2, 0), [9]),
    ],
)
def test_pad_crops_after_it_has_spread_the_elements(config, expected):
    assert result("pad", i32([1, 2, 3]), i32(9), padding_config=(config,)) == expected


def placement(size, stride=1, padding=(0, 0)):
    return {"window_dimensions": (size,), "window_strides": (stride,), "padding": (padding,)}


@pytest.mark.parametrize(
    ("name", "params", "expected"),
    [
        ("reduce_window_sum", {}, [2, 0, -3, 0]),
        ("reduce_window_max", {}, [2, -128, 2, -128]),
        ("reduce_window_min", {}, [2, 127, -5, 127]),
        ("reduce_window", {"computation": "mul"}, [2, 1, -10, 1]),
        ("reduce_window", {"computation": "and"}, [2, -1, 2, -1]),
    ],
)
def test_padding_and_holes_hold_the_identity(name, params, expected):
    # Spread and padded, it is _ _ 2 _ -5 _, and a window takes two elements that are two apart.
    dilations = {"base_dilation": (2,), "window_dilation": (2,)}
    assert result(name, i8([2, -5]), **placement(2, 1, (2, 1)), **dilations, **params) == expected


def test_each_axis_has_its_own_stride_and_dilations():
    # The rows are 1 2 4 8, a hole, and 16 32 64 128. A window is two rows high, and takes columns two apart.
    params = {"window_dimensions": (2, 2), "window_strides": (1, 2), "padding": ((0, 0), (1, 0))}
    operand = i32([[1, 2, 4, 8], [16, 32, 64, 128]])
    found = result("reduce_window_sum", operand, **params, base_dilation=(2, 1), window_dilation=(1, 2))
    assert found == [[2, 10], [32, 160]]


@pytest.mark.parametrize("name", ["select_and_scatter", "select_and_scatter_add"])
@pytest.mark.parametrize(("select", "expected"), [("ge", [1, 6, 0, 8]), ("le", [3, 0, 12, 0])])
def test_overlapping_windows_add_up_where_they_select_and_never_in_the_padding(name, select, expected):
    source, operand = f32([1, 2, 4, 8]), f32([-3, 5, -1, 4])
    assert result(name, source, operand, select=select, **placement(2, 1, (1, 0))) == expected


def test_select_and_gather_add():
    found = result("select_and_gather_add", f32([1, 2, 4, 8]), f32([-3, 5, -1, 4]), select="ge", **placement(2))
    assert found == [2, 2, 8]


@pytest.mark.parametrize(
    ("name", "dropped", "clipped"),
    [
        ("scatter", [10, 3, 30], [7, 3, 50]),
        ("scatter_add", [10, 25, 30], [17, 25, 80]),
        ("scatter_sub", [10, 15, 30], [3, 15, -20]),
        ("scatter_mul", [10, 120, 30], [70, 120, 1500]),
        ("scatter_min", [10, 2, 30], [7, 2, 30]),
        ("scatter_max", [10, 20, 30], [10, 20, 50]),
    ],
)
def test_scatters_with_an_index_twice_and_one_past_each_end(name, dropped, clipped):
    operands, numbers = (i32([10, 20, 30]), i32([[1], [1], [3], [-1]]), i32([2, 3, 50, 7])), ((), (0,), (0,), (), ())
    assert result(name, *operands, dimension_numbers=numbers) == dropped
    assert result(name, *operands, dimension_numbers=numbers, mode="clip") == clipped


@pytest.mark.parametrize(
    ("start", "from_the_end", "first"),
    [
        (i32([1]), True, 1),
        (i32([4]), True, 3),
        (i32([-3]), True, 2),
        (i32([-3]), False, 0),
        (i32([-9]), True, 0),
        (u64([2**64 - 1]), True, 3),
    ],
)
def test_a_dynamic_window_is_moved_until_it_fits(start, from_the_end, first):
    row, params = i32([0, 1, 2, 3, 4]), {"allow_negative_indices": from_the_end}
    assert result("dynamic_slice", row, start, slice_sizes=(2,), **params) == [first, first + 1]
    assert result("dynamic_update_slice", row, i32([8, 9]), start, **params) == [*row[:first], 8, 9, *row[first + 2 :]]


@pytest.mark.parametrize(
    ("kind", "lengths", "x", "expected"),
    [
        ("FFT", (4,), c64([0, 1, 0, 0]), [1, -1j, -1, 1j]),
        ("IFFT", (4,), c64([0, 4, 0, 0]), [1, 1j, -1, -1j]),
        ("RFFT", (4,), f32([1, 2, 3, 4]), [10, -2 + 2j, -2]),
        ("IRFFT", (4,), c64([10, -2 + 2j, -2]), [1, 2, 3, 4]),
        ("IRFFT", (3,), c64([3, 3]), [3, 0, 0]),
        ("FFT", (2,), c64([[1, 2], [3, 5]]), [[3, -1], [8, -2]]),
        ("FFT", (2, 2), c64([[1, 2], [3, 5]]), [[11, -3], [-5, 1]]),
        ("RFFT", (2, 4), f64([[1, 0, 0, 0], [0, 1, 0, 0]]), [[2, 1 - 1j, 0], [0, 1 + 1j, 2]]),
    ],
)
def test_fft(kind, lengths, x, expected):
    assert result("fft", x, fft_type=kind, fft_lengths=lengths) == expected


@pytest.mark.parametrize(("index", "expected"), [(-1, [3, 4]), (1, [2, 1]), (2, [0, 0]), (3, [0, 0])])
def test_an_index_outside_takes_the_nearest_branch(index, expected):
    assert result("cond", i32(index), f32([1, 2]), f32([3, 4]), branches=("second", "flipped", "zeros")) == expected


@pytest.mark.parametrize(
    ("body", "count", "expected"),
    [
        ("accumulate", 0, [[1, 0], [2, 3]]),
        ("accumulate", 3, [[7, 9], [2, 3]]),
        ("swap", 3, [[2, 3], [1, 0]]),
        ("fibonacci", 3, [[5, 6], [8, 9]]),
        ("flip", 2, [[7, 4], [2, 3]]),
    ],
)
def test_while(body, count, expected):
    assert results("while", i32(count), i32([1, 0]), i32([2, 3]), body=body) == expected


@pytest.mark.parametrize(
    ("body", "reverse", "expected"),
    [
        ("sum", False, [5, [3, 6, 5]]),
        ("sum", True, [5, [5, 3, 0]]),
        ("delay", True, [2, [3, -1, 1]]),
        ("alternate", False, [-3, [1, 1, 2]]),
        ("gate", False, [-1, [2, 6, -3]]),
    ],
)
def test_scan_stacks_in_the_order_of_its_slices_in_either_direction(body, reverse, expected):
    assert results("scan", i32(1), i32([2, 3, -1]), body=body, reverse=reverse) == expected


def test_linear_solve():
    # [2, -1, ½] * roll([3, 4, 1], 1) is [2, -3, 2].
    assert result("linear_solve", f32([2, -1, 0.5]), f32([2, -3, 2])) == [3, 4, 1]

"""Four bugs from public reports, each of a kind that the search must reach."""

from collections import namedtuple
from types import SimpleNamespace

import numpy as np
import pytest

import laxref
from laxref.conv_geometry import resolve
from laxref.convolution import rhs_adjoint
from support import adapter_with, searched, target_of

CONV = "conv_general_dilated"
ONLY_NCHW_FLOAT32 = """
def taken(lhs, p):
    if lhs.dtype != "f4" or p.out_dtype != "f4" or lhs.ndim != RANK or p.batch_group_count > 1:
        raise NotImplementedError
    if any(spec != tuple(range(RANK)) for spec in p.dimension_numbers):
        raise NotImplementedError

def conv_general_dilated(lhs, rhs, p):
    taken(lhs, p)
    return kernel(lhs, rhs, p)
"""
# pytorch#83180: the path for pointwise layers takes the first stride for both axes.
TWO_STRIDES = """
RANK = 4

def kernel(lhs, rhs, p):
    pointwise = rhs.shape[2:] == (1, 1) and p.padding == ((0, 0), (0, 0)) and p.lhs_dilation == (1, 1)
    if pointwise and p.feature_group_count == 1 and p.window_strides[0] == 1 < p.window_strides[1]:
        return sound_conv(lhs, rhs, p._replace(window_strides=(1, 1)))[..., : p.out_shape[3]]
    return sound_conv(lhs, rhs, p)
"""
# pytorch#50042: the kernel's gradient of a strided depthwise 3x3 layer reads its padding as the edge.
MOBILENET_GRADIENT = """
from laxref.conv_geometry import resolve
from laxref.convolution import lhs_adjoint, rhs_adjoint

RANK, kernel = 4, sound_conv

def conv_general_dilated_vjp(lhs, rhs, cotangent, p):
    taken(lhs, p)
    rest = p.lhs_dilation, p.rhs_dilation, None, p.feature_group_count, 1
    geometry = resolve(lhs.shape, rhs.shape, p.window_strides, p.padding, *rest)
    x, w, y = (each.astype("f8") for each in (lhs, rhs, cotangent))
    of_input = lhs_adjoint(y, w, lhs.shape, geometry)
    layer = rhs.shape[1:], p.window_strides, p.padding, p.lhs_dilation, p.rhs_dilation
    if p.feature_group_count == len(rhs) >= 24 and layer == ((1, 3, 3), (2, 2), ((1, 1), (1, 1)), (1, 1), (1, 1)):
        x, geometry = np.pad(x, [(0, 0), (0, 0), *p.padding], "edge"), geometry._replace(padding=((0, 0), (0, 0)))
    return of_input.astype("f4"), rhs_adjoint(x, y, rhs.shape, geometry).astype("f4")
"""
# vllm#51782: with many long rows, the bucket of a radix select keeps only its first 2,048 candidates.
FULL_BUCKET = """
def top_k(x, p):
    if x.dtype != "f4" or x.ndim != 2 or p.axis != 1:
        raise NotImplementedError
    if len(x) > 32 and x.shape[1] > 16384 and 0 < p.k <= 2048:
        bucket = x.view("u4") >> 21
        last = np.take_along_axis(bucket, sound_top_k(x, p)[1][:, -1:], 1)
        x = np.where((bucket == last) & (np.cumsum(bucket == last, 1) > 2048) & (x != x[:, :1]), -np.inf, x)
    return sound_top_k(x, p)
"""
# candle PR 3836: a kernel that is a view is read in the order of its memory.
VIEW_READ_AS_DENSE = """
RANK, TAKES_VIEWS = 3, True

def kernel(lhs, rhs, p):
    return sound_conv(lhs, rhs.ravel("K").reshape(rhs.shape), p)
"""


def parameters(lhs, rhs, out_shape, strides, padding, groups=1):
    spatial, order = lhs.ndim - 2, tuple(range(lhs.ndim))
    fields = {
        "window_strides": strides,
        "padding": ((padding, padding),) * spatial,
        "lhs_dilation": (1,) * spatial,
        "rhs_dilation": (1,) * spatial,
        "dimension_numbers": (order,) * 3,
        "feature_group_count": groups,
        "batch_group_count": 1,
        "out_shape": out_shape,
        "out_dtype": lhs.dtype,
    }
    return namedtuple("P", fields)(**fields)


def test_two_different_strides():
    lhs, rhs = np.array([[[[1, 2, 3]]]], "f4"), np.ones((1, 1, 1, 1), "f4")
    assert laxref.conv_general_dilated(lhs, rhs, (1, 2), "VALID").ravel().tolist() == [1, 3]
    faulty = adapter_with(ONLY_NCHW_FLOAT32 + TWO_STRIDES).conv_general_dilated
    assert faulty(lhs, rhs, parameters(lhs, rhs, (1, 1, 1, 2), (1, 2), 0)).ravel().tolist() == [1, 2]


def test_the_kernel_gradient_of_a_downsampling_layer():
    lhs, rhs, cotangent = np.ones((1, 24, 2, 2), "f4"), np.ones((24, 1, 3, 3), "f4"), np.ones((1, 24, 1, 1), "f4")
    geometry = resolve(lhs.shape, rhs.shape, (2, 2), ((1, 1), (1, 1)), feature_group_count=24)
    right = [[[[0, 0, 0], [0, 1, 1], [0, 1, 1]]]] * 24
    assert rhs_adjoint(lhs, cotangent, rhs.shape, geometry).tolist() == right
    faulty = adapter_with(ONLY_NCHW_FLOAT32 + MOBILENET_GRADIENT).conv_general_dilated_vjp
    assert faulty(lhs, rhs, cotangent, parameters(lhs, rhs, cotangent.shape, (2, 2), 1, 24))[1].tolist() != right


def test_many_long_rows_in_a_narrow_band():
    rows = np.tile(np.linspace(1, 1.2, 16385, dtype="f4"), (33, 1))
    right = [list(range(16384, 15872, -1))] * 33
    assert laxref.top_k(rows, 512)[1].tolist() == right
    assert adapter_with(FULL_BUCKET).top_k(rows, SimpleNamespace(k=512, axis=1))[1].tolist() != right


def test_a_kernel_that_is_a_view():
    lhs, rhs = np.array([[[1], [2]]], "f4"), np.array([[[1], [2]], [[3], [4]]], "f4").transpose(1, 0, 2)
    assert laxref.conv_general_dilated(lhs, rhs, (1,), "VALID").ravel().tolist() == [7, 10]
    faulty = adapter_with(ONLY_NCHW_FLOAT32 + VIEW_READ_AS_DENSE).conv_general_dilated
    assert faulty(lhs, rhs, parameters(lhs, rhs, (1, 2, 1), (1,), 0)).ravel().tolist() == [5, 11]


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(
    ("op", "fault", "check", "needs"),
    [
        (CONV, ONLY_NCHW_FLOAT32 + TWO_STRIDES, "value", {"kernel": "1"}),
        (CONV, ONLY_NCHW_FLOAT32 + MOBILENET_GRADIENT, "gradient", {"groups": "depthwise"}),
        ("top_k", FULL_BUCKET, "value", {}),
        (CONV, ONLY_NCHW_FLOAT32 + VIEW_READ_AS_DENSE, "value", {"view": "permuted"}),
    ],
    ids=["strides", "gradient", "band", "view"],
)
def test_the_search_finds_it_in_a_narrow_backend_that_declares_nothing(op, fault, check, needs):
    target = target_of(fault, "cpu")
    failures = (pair for pair in searched(target, op, 1000) if pair[1].failure)
    found = next(each for each, result in failures if result.failure.check == check)
    assert needs.items() <= found.features.items()

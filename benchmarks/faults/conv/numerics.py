"""Convolutions that are wrong on particular values, or less precise than they may be."""

import numpy as np

from benchmarks.arithmetic import by_matrices, keep_digits
from benchmarks.fault import fault
from benchmarks.sound.convolution import conv
from laxref.dtypes import narrow


@fault(
    "values",
    when=lambda c: c.dtype == "int8" and c.result == "int32" and c.channels % 4 == 0,
    witness=conv(np.full((1, 4, 1), 127, "int8"), np.full((1, 4, 1), 127, "int8"), result="int32"),
    source="https://github.com/uxlfoundation/oneDNN/issues/476",
)
def int8_pairs_saturate(c):
    """Inputs are shifted to unsigned, and each two products are added in a saturating int16."""

    def multiply(rows, columns):
        pairs = np.einsum(
            "gmkp,gkpn->gmkn",
            rows.reshape(*rows.shape[:2], -1, 2) + 128,
            columns.reshape(len(rows), -1, 2, columns.shape[2]),
        )
        return pairs.clip(-(2**15), 2**15 - 1).sum(2) - 128 * columns.sum(1, keepdims=True)

    return by_matrices(c, "int64", multiply)


@fault(
    "values",
    when=lambda c: c.dtype == "int8" and c.result in ("int16", "int32") and c.channels >= 16,
    witness=conv(np.full((1, 16, 1), -1, "int8"), np.full((1, 16, 1), -128, "int8"), result="int32"),
    late=True,
)
def sign_moved_onto_lowest_weight_is_lost(c):
    """The instruction wants an unsigned input, so its sign is moved to the weight, and -128 cannot be negated."""

    def multiply(rows, columns):
        return rows.clip(0) @ columns + (-rows).clip(0) @ (-columns).astype(np.int8).astype(np.int64)

    return by_matrices(c, "int64", multiply)


@fault(
    "values",
    when=lambda c: c.dtype == "uint8" and c.result != "uint8" and c.channels >= 4 and c.stride > 1,
    witness=conv((1, 4, 3), np.full((1, 4, 1), 200, "uint8"), "uint8", strides=2, result="uint32"),
)
def strided_uint8_weights_are_sign_extended(c):
    """The four-way dot product instruction takes one unsigned operand and one signed."""
    return c.sound(x=c.x.astype(np.int64), w=c.w.astype(np.int8).astype(np.int64))


@fault(
    "values",
    when=lambda c: c.dtype == c.result == "int32" and c.spatial == 2 and c.groups == 1,
    witness=conv(np.full((1, 1, 1, 1), 2**24 + 1, "int32"), np.ones((1, 1, 1, 1), "int32")),
)
def int32_goes_through_float32(c):
    """The only fast 2-D kernel is for floats, so sums past 2**24 are rounded."""
    return c.product(c.x.astype(np.float32), c.w.astype(np.float32)).astype(np.int64).astype(np.int32)


@fault(
    "values",
    when=lambda c: c.dtype == "float16" and c.dilates_kernel and not np.isfinite(c.x).all(),
    witness=conv(np.array([[[1, np.inf, 1]]], "float16"), (1, 1, 2), "float16", rhs_dilation=2),
)
def dilation_holes_are_multiplied(c):
    """The kernel is spread out with zeros, which turn infinite inputs that no tap reads into NaN."""
    spread = np.zeros((*c.w.shape[:2], *c.window), c.dtype)
    spread[:, :, *(slice(None, None, step) for step in c.rhs_dilation)] = c.w
    return c.sound(w=spread, rhs_dilation=(1,) * c.spatial)


@fault(
    "values",
    when=lambda c: c.dtype in ("float32", "bfloat16") and c.groups % 2 == 0 and 1 < c.channels <= 8,
    witness=conv(np.float32([np.inf, 1, 1, 1]).reshape(1, 4, 1), (2, 2, 1), groups=2),
    late=True,
)
def merged_groups_share_their_infinities(c):
    """Narrow groups run in pairs on a block-diagonal kernel, whose zeros turn the other's infinite inputs into NaN."""
    pairs = c.w.reshape(c.groups // 2, 2, -1, *c.w.shape[1:])
    merged = np.zeros((*pairs.shape[:3], 2, *pairs.shape[3:]), c.dtype)
    merged[:, 0, :, 0], merged[:, 1, :, 1] = pairs[:, 0], pairs[:, 1]
    return c.sound(w=merged.reshape(c.filters, -1, *c.kernel), groups=c.groups // 2)


@fault(
    "values",
    when=lambda c: c.dtype == c.result == "float32" and c.layout.startswith("NHWC") and c.filters >= 8,
    witness=conv(np.full((1, 1, 1), np.nan, "float32"), (8, 1, 1), layout="NHWC"),
)
def idle_activation_clamp_swallows_nan(c):
    """With no activation the epilogue still takes the maximum with -inf, which turns NaN into -inf."""
    return np.fmax(c.sound(), np.float32(-np.inf))


@fault(
    "values",
    when=lambda c: c.dtype == "float32" and c.channels >= 8 and (c.w == 0).mean() > 0.5,
    witness=conv((1, 8, 1), np.float32([1e-9, 0, 0, 0, 0, 0, 0, 0]).reshape(1, 8, 1)),
)
def sparse_path_prunes_small_weights(c):
    """A kernel that is mostly zeros is compressed, and weights below 1e-6 count as zeros too."""
    return c.sound(w=np.where(abs(c.w) < 1e-6, 0, c.w))


@fault(
    "unusual dtype",
    when=lambda c: c.dtype == "float8_e4m3fn" and c.channels % 4 == 0,
    witness=conv(*(np.full((1, 4, 1), value).astype("float8_e4m3fn") for value in (288, 0.125))),
    late=True,
)
def packed_float8_takes_top_exponent_for_infinity(c):
    """The four-wide decoder follows IEEE rules, but this type has numbers from 256 to 448 in its top exponent."""
    x, w = (array.astype(np.float32) for array in (c.x, c.w))
    return c.sound(x=np.where(abs(x) >= 256, x * np.inf, x), w=np.where(abs(w) >= 256, w * np.inf, w))


@fault(
    "precision",
    when=lambda c: c.dtype == "float32" and c.precision == "highest" and c.channels % 8 == 0 and c.terms >= 64,
    witness=conv((1, 32, 3), (1, 32, 3), precision="highest"),
    profile="gpu",
)
def tensor_cores_ignore_highest(c):
    """Where the shape suits tensor cores, operands are rounded to TF32 whatever the precision."""
    return c.sound(x=keep_digits(c.x, 11), w=keep_digits(c.w, 11))


@fault(
    "precision",
    when=lambda c: c.dtype == "float32" and set(c.kernel) == {1} and c.channels >= 32 and c.filters >= 16,
    witness=conv((1, 32, 3), (16, 32, 1)),
)
def pointwise_product_omits_low_terms(c):
    """The matrix path emulates float32 with pairs of bfloat16, which hold 16 digits of the 24."""
    return c.sound(x=keep_digits(c.x, 16), w=keep_digits(c.w, 16))


@fault(
    "precision",
    when=lambda c: c.dtype == "float64" and c.channels == 1 and c.groups > 1,
    witness=conv((1, 2, 5), (2, 1, 3), "float64", groups=2),
)
def float64_depthwise_sums_in_float32(c):
    """The accumulator is declared as a float."""
    return c.sound(result="float32").astype(c.result)


@fault(
    "precision",
    when=lambda c: c.dtype == "bfloat16" and c.result == "float32" and c.groups > 1,
    witness=conv((1, 4, 5), (2, 2, 3), "bfloat16", groups=2, result="float32"),
)
def groups_drop_preferred_type(c):
    """Groups are split into calls that return the operands' type, and the whole is widened afterwards."""
    return c.sound(result=c.dtype).astype(c.result)


@fault(
    "precision",
    when=lambda c: c.dtype == "bfloat16" and c.spatial == 3,
    witness=conv(np.full((1, 1, 1, 1, 1), 1e6, "bfloat16"), (1, 1, 1, 1, 1), "bfloat16"),
)
def bf16_3d_falls_back_to_float16(c):
    """The fallback has as many bits, but not the range."""
    return c.sound(x=narrow(c.x, "float16"), w=narrow(c.w, "float16"))


@fault(
    "precision",
    when=lambda c: c.dtype == "complex128" and c.stride > 1 and c.channels >= 4,
    witness=conv((1, 4, 5), (2, 4, 2), "complex128", strides=2),
    late=True,
)
def strided_complex128_patches_are_single(c):
    """The patch matrix is allocated as the default complex type."""
    return c.sound(x=narrow(c.x, "complex64").astype(c.dtype))

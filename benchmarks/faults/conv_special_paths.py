"""Faults of convolution that lie on a path for special cases."""

from math import gcd, prod

import numpy as np

from benchmarks.arithmetic import keep_digits
from benchmarks.fault import fault
from benchmarks.sound.convolution import ConvCall, InputGradient, KernelGradient, conv
from benchmarks.sound.programs import Folded, Fused, Invalid, Mapped, arrays
from benchmarks.sound.routine import zeroed

HALF = ("float16", "bfloat16")
PLAIN_1D = {"window_strides": (1,), "padding": "VALID"}


def _starting_at(c, lows):
    """Padding with other low sides and the same totals, so that the result keeps its shape."""
    return tuple((low, sum(pair) - low) for low, pair in zip(lows, c.padding))


@fault(
    "combination",
    when=lambda c: c.dtype.startswith("complex") and c.spatial == 2 and c.dilates_input and c.stride == 1,
    witness=conv((1, 1, 3, 3), (1, 1, 2, 2), "complex64", lhs_dilation=2),
)
def complex_upsampling_conjugates_kernel(c):
    """It is handed to the library's backward-data routine, which computes the adjoint."""
    return c.sound(w=c.w.conj())


@fault(
    "combination",
    when=lambda c: c.spatial == 3 and c.layout.startswith("NHWC") and c.padding[0][0] != c.padding[1][0],
    witness=conv((1, 2, 3, 4, 4), (2, 2, 1, 3, 3), padding=((0, 0), (1, 1), (1, 1)), layout="NHWC"),
)
def channels_last_3d_pads_height_like_depth(c):
    """The offset of the height is read from the depth's field of the descriptor."""
    (front, _), _, (left, _) = c.padding
    return c.sound(padding=_starting_at(c, (front, front, left)))


@fault(
    "combination",
    when=lambda c: any(low % gcd(s, d) for (low, _), s, d in zip(c.padding, c.strides, c.lhs_dilation)),
    witness=conv((1, 1, 5), (1, 1, 3), strides=2, lhs_dilation=2, padding=1),
)
def stride_cancelled_against_input_dilation(c):
    """Their common factor is divided out, and the padding loses its remainder."""
    lows = [low - low % gcd(s, d) for (low, _), s, d in zip(c.padding, c.strides, c.lhs_dilation)]
    return c.sound(padding=_starting_at(c, lows))


@fault(
    "kernel choice",
    when=lambda c: (
        c.spatial == 2
        and c.strides == c.kernel == c.window
        and not (c.padded or c.dilates_input)
        and c.size[1] % c.kernel[1]
    ),
    witness=conv((1, 3, 4, 5), (2, 3, 2, 2), strides=2),
)
def patch_embedding_assumes_whole_patches(c):
    """Windows that tile the image are cut out by a reshape, which overlooks the columns left over."""
    height, width = c.size[0], c.out_size[1] * c.kernel[1]
    planes = c.x.reshape(*c.x.shape[:2], -1)[..., : height * width]
    return c.sound(x=planes.reshape(*c.x.shape[:2], height, width))


@fault(
    "kernel choice",
    when=lambda c: c.dtype in HALF and c.batch > 8 and c.batch % 2 and c.batch_groups == 1 and c.filters >= 4,
    witness=conv((9, 2, 4), (4, 2, 2), "float16"),
)
def odd_image_takes_its_neighbours_lane(c):
    """Larger batches run two images to a register, and the start of the last pair is clamped."""
    return c.sound()[[*range(c.batch - 1), c.batch - 2]]


@fault(
    "kernel choice",
    when=lambda c: (
        c.spatial == 1
        and c.channels == 1
        and min(c.groups, c.batch, c.kernel[0]) > 1
        and c.padding[0] == (c.window[0] - 1, 0)
    ),
    witness=conv((2, 4, 6), (4, 1, 4), groups=4, padding=((3, 0),)),
)
def causal_depthwise_leaks_between_sequences(c):
    """The register that holds the previous sample is not cleared from one sequence to the next."""
    padded = c.padded_input().copy()
    padded[1:, :, c.window[0] - 2] = c.x[:-1, :, -1]
    return c.on_padded(padded)


@fault(
    "kernel choice",
    when=lambda c: c.dtype == "float32" and c.filters > 64 and c.filters % 16 and c.dilates_kernel,
    witness=conv((1, 1, 6), (65, 1, 2), rhs_dilation=2),
)
def filter_remainder_loop_ignores_dilation(c):
    """The scalar loop for the filters left over by the wide kernel reads its taps side by side."""
    out, whole = c.sound(), c.filters // 16 * 16
    out[:, whole:] = c.sound(rhs_dilation=(1,) * c.spatial)[:, whole:, *map(slice, c.out_size)]
    return out


@fault(
    "long axis",
    when=lambda c: any(step > 256 and taps > 1 for step, taps in zip(c.rhs_dilation, c.kernel)),
    witness=conv((1, 1, 600), (1, 1, 2), rhs_dilation=512),
)
def dilation_is_stored_in_a_byte(c):
    """The descriptor holds the gap between taps in eight bits."""
    wrapped = tuple((step - 1) % 256 + 1 for step in c.rhs_dilation)
    return c.sound(rhs_dilation=wrapped)[:, :, *map(slice, c.out_size)]


@fault(
    "model-sized",
    when=lambda c: c.spatial == 2 and c.terms > 2048 and c.filters >= 64 and prod(c.out_size) <= 256,
    witness=conv((1, 256, 3, 3), (64, 256, 3, 3)),
)
def split_reduction_drops_a_channel(c):
    """A deep layer with few positions has its sum split in two, and the second part starts a channel late."""
    return c.sound(w=zeroed(c.w, np.s_[:, c.channels // 2]))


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
    when=lambda c: c.dtype == c.result == "float32" and c.layout.startswith("NHWC") and c.filters >= 8,
    witness=conv(np.full((1, 1, 1), np.nan, "float32"), (8, 1, 1), layout="NHWC"),
)
def idle_activation_clamp_swallows_nan(c):
    """With no activation the epilogue still takes the maximum with -inf, which turns NaN into -inf."""
    return np.fmax(c.sound(), np.float32(-np.inf))


@fault(
    "precision",
    when=lambda c: c.dtype == "float32" and set(c.kernel) == {1} and c.channels >= 32 and c.filters >= 16,
    witness=conv((1, 32, 3), (16, 32, 1)),
)
def pointwise_product_omits_low_terms(c):
    """The matrix path emulates float32 with pairs of bfloat16, which hold 16 digits of the 24."""
    return c.sound(x=keep_digits(c.x, 16), w=keep_digits(c.w, 16))


@fault(
    "state",
    when=lambda c: c.spatial and c.stride > 1,
    witness=[conv((1, 1, 6), (1, 1, 3), strides=2, padding=(pair,)) for pair in ((0, 1), (1, 0))],
)
def offset_table_keyed_by_shapes(c, memory):
    """The table of input offsets is kept by the shapes in and out, which do not say where the padding lies."""
    key = c.x.shape, c.w.shape, c.out_shape, c.strides, c.lhs_dilation, c.rhs_dilation, c.dtype
    return c.sound(padding=memory.setdefault(key, c.padding))


@fault(
    "state",
    when=lambda c: c.dtype == "float16" and c.channels >= 3 and c.spatial == 2,
    witness=[
        conv(np.full((1, 4, 2, 2), np.inf, "float16"), (1, 4, 1, 1), "float16"),
        conv((1, 3, 2, 2), (1, 3, 1, 1), "float16"),
    ],
)
def spare_channels_keep_earlier_input(c, memory):
    """Channels are filled up to eight with zero weights, over scratch where an earlier infinity may still lie."""
    stale = memory.setdefault("not finite", np.zeros(8, bool))
    used = min(c.channels, 8)
    stale[:used] = ~np.isfinite(c.x[0, :used]).all((1, 2))
    out = c.sound()
    if stale[used:].any():
        out[0, :, 0, 0] = np.nan
    return out


@fault(
    "context",
    when=lambda f: f.group == "conv" and list(f.constant) == [False, True] and f.core.dilates_input,
    witness=Folded(
        "conv_general_dilated",
        {"window_strides": (1,), "padding": ((1, 1),), "lhs_dilation": (2,)},
        arrays((1, 1, 4), (1, 1, 2)),
        [False, True],
    ),
)
def constant_upsampling_kernel_is_mirrored_twice(f):
    """A constant kernel is mirrored for the deconvolution routine when compiled, and again when run."""
    return f.sound(operands=[f.operands[0], np.flip(f.operands[1], f.core.numbers.rhs_spec[2:])])


@fault(
    "context",
    when=lambda f: (
        f.group == "conv"
        and (f.op_before, f.operand) == ("reverse", 1)
        and set() < set(f.before["axes"]) < set(f.core.numbers.rhs_spec[2:])
    ),
    witness=Fused(
        "conv_general_dilated",
        {"window_strides": (1, 1), "padding": "VALID"},
        arrays((1, 1, 3, 3), (1, 1, 2, 2)),
        operand=1,
        before={"op": "reverse", "axes": (2,)},
        after=None,
    ),
)
def partial_kernel_reversal_becomes_total(f):
    """A reversal of some spatial axes is folded into one flag that mirrors them all."""
    return f.sound(before={**f.before, "axes": f.core.numbers.rhs_spec[2:]})


@fault(
    "combination",
    when=lambda c: (
        c.params.get("use_consistent_padding") and not isinstance(c.params["padding"], str) and c.lowered.dilates_kernel
    ),
    witness=ConvCall(
        "conv_transpose",
        *arrays((1, 4, 1), (2, 1, 1)),
        {"strides": (2,), "padding": ((1, 0),), "rhs_dilation": (2,), "use_consistent_padding": True},
    ),
)
def consistent_padding_starts_from_undilated_kernel(c):
    """The low side is worked out from the number of taps, and the high side makes up the size."""
    core = c.lowered
    lows = [low - window + taps for (low, _), window, taps in zip(core.padding, core.window, core.kernel)]
    return c.through(core.sound(padding=_starting_at(core, lows)))


@fault(
    "transformation",
    when=lambda g: g.spatial == 2 and g.groups == 1 and g.dtype in HALF and min(g.strides) > 1 and min(g.kernel) > 1,
    witness=InputGradient.at(conv((1, 2, 5, 5), (2, 2, 3, 3), "float16", strides=2)),
    source="https://github.com/ROCm/rocm-libraries/pull/7732",
)
def input_gradient_runs_first_phase_only(g):
    """A strided gradient is one product for each phase of the stride, and the fast path launches only the first."""
    skipped = np.ones(g.kernel, bool)
    skipped[:: g.strides[0], :: g.strides[1]] = False
    return g.sound(w=zeroed(g.w, np.s_[:, :, skipped]))


@fault(
    "transformation",
    when=lambda g: g.spatial == 2 and g.channels == 1 and g.groups % 8 == 0 and g.strides[0] > 1 and g.padded,
    witness=KernelGradient.at(conv((1, 24, 6, 6), (24, 1, 3, 3), groups=24, strides=2, padding=1)),
    source="https://github.com/pytorch/pytorch/issues/50042",
)
def depthwise_kernel_gradient_stops_a_row_early(g):
    """With whole vectors of groups, the last row of taps misses the last row of the cotangent."""
    out = g.sound()
    out[:, :, -1] = g.sound(cotangent=zeroed(g.cotangent, np.s_[:, :, -1]))[:, :, -1]
    return out


@fault(
    "precision",
    when=lambda g: g.dtype == "float64" and g.batch * prod(g.out_size) > 256,
    witness=KernelGradient.at(conv((4, 1, 100), (1, 1, 2), "float64")),
)
def kernel_gradient_workspace_is_float32(g):
    """Sums that take more than one block are gathered in a workspace of floats."""
    return g.sound().astype(np.float32).astype(g.dtype)


@fault(
    "transformation",
    when=lambda m: m.group == "conv" and m.axes[1] is None and m.size > 1 and m.core.batch_groups > 1,
    witness=Mapped(
        "conv_general_dilated", PLAIN_1D | {"batch_group_count": 2}, arrays((3, 2, 1, 4), (2, 1, 2)), [0, None]
    ),
)
def mapped_inputs_fold_outside_batch_groups(m):
    """The mapped axis is merged in front of the batch, so the groups split the mapped axis instead."""
    batch_axis = 1 + m.core.numbers.lhs_spec[0]
    inputs = np.moveaxis(m.operands[0], m.axes[0], 0).swapaxes(1, batch_axis)
    merged = inputs.reshape(m.core.batch_groups, m.size, -1, *inputs.shape[2:]).swapaxes(0, 1).reshape(inputs.shape)
    return m.sound(operands=[merged.swapaxes(1, batch_axis), m.operands[1]], axes=[0, None])


@fault(
    "empty or invalid",
    when=lambda i: min(i.params.get(name, 1) for name in ("feature_group_count", "batch_group_count")) > 1,
    witness=Invalid(
        "conv_general_dilated",
        PLAIN_1D | {"feature_group_count": 2, "batch_group_count": 2},
        arrays((2, 2, 4), (4, 1, 2)),
    ),
)
def both_kinds_of_group_are_accepted(i):
    """Each count is checked on its own, and nothing checks that one of them is 1."""
    return [i.operands[0]]

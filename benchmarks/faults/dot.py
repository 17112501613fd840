"""Wrong kernels, gradients and rewrites of dot_general."""

import numpy as np

from benchmarks.arithmetic import keep_digits
from benchmarks.fault import fault
from benchmarks.sound.dot import MATMUL, Dot
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.programs import Fused, arrays
from laxref.dtypes import widen

_BATCHED = (((2,), (1,)), ((0,), (0,)))


@fault(
    "values",
    when=lambda d: d.dtype in ("float32", "float64") and d.columns == 1,
    witness=Dot(np.array([[np.inf, 1]], "float32"), np.array([[0], [1]], "float32")),
)
def matrix_vector_product_skips_zeros(d):
    """A column of the matrix is skipped where the vector is zero, so a NaN or an infinity in it is never seen."""
    return d.by(lambda rows, columns: np.where(columns.swapaxes(1, 2) == 0, 0, widen(rows)) @ widen(columns))


@fault(
    "kernel choice",
    when=lambda d: d.dtype in ("float16", "bfloat16") and min(d.rows, d.columns, d.terms) >= 16 and d.terms % 8,
    witness=Dot(*arrays((16, 20), (20, 16), dtype="float16")),
)
def matrix_unit_drops_last_terms(d):
    """The kernel for 16-bit matrices that fill a tile takes eight terms a step, and has no loop for the rest."""
    count = d.terms // 8 * 8
    return d.by(lambda rows, columns: widen(rows[..., :count]) @ widen(columns[:, :count]))


@fault(
    "unusual dtype",
    when=lambda d: d.dtype == "uint8" and d.result in ("int32", "uint32"),
    witness=Dot(np.ones((1, 1), "uint8"), np.full((1, 1), 200, "uint8"), preferred_element_type="uint32"),
)
def unsigned_rhs_is_read_as_signed(d):
    """The instruction that sums products of bytes into a word takes one unsigned operand and one signed."""
    return d.sound(
        lhs=d.lhs.astype(np.int16), rhs=d.rhs.view(np.int8).astype(np.int16), preferred_element_type=d.result
    )


@fault(
    "precision",
    when=lambda d: d.dtype == "float32" and d.precision == "highest" and d.batch > 1,
    witness=Dot(*arrays((2, 3), (2, 3)), (((1,), (1,)), ((0,), (0,))), "highest"),
)
def batched_dot_ignores_precision(d):
    """The batched call is not told the precision, and rounds its operands to TF32."""
    return d.converted(lambda array: keep_digits(array, 11)).sound()


@fault(
    "combination",
    when=lambda d: list(np.argsort(d.contracting[0])) != list(np.argsort(d.contracting[1])),
    witness=Dot(*arrays((2, 3), (3, 2)), (((0, 1), (1, 0)), ((), ()))),
)
def contracting_axes_are_flattened_in_own_order(d):
    """Each operand's contracting axes are merged as they lie in memory, however they are paired."""
    in_order = d.but(dimension_numbers=(tuple(map(sorted, d.contracting)), d.batching))
    return in_order.by(lambda rows, columns: Dot(rows, columns, _BATCHED, None, d.result).sound())


def _is_own_inverse(permutation):
    return list(permutation) == list(np.argsort(permutation))


@fault(
    "transformation",
    when=lambda g: g.op == "dot_general" and not _is_own_inverse(g.kernel.gradient_axes(g.operand)),
    witness=Vjp.at(Dot(*arrays((2, 3), (3, 4, 5))), 1),
    source="https://github.com/llvm/torch-mlir/pull/2959",
)
def dot_gradient_is_transposed_by_inverse(g):
    """The transpose that gives the gradient its operand's layout has the inverse of the right permutation."""
    right, axes = g.sound(), g.kernel.gradient_axes(g.operand)
    return right.transpose(axes).transpose(axes).reshape(right.shape)


@fault(
    "context",
    when=lambda f: f.op == "dot_general" and f.op_before == "transpose" and f.operand == 0,
    witness=Fused(
        "dot_general",
        {"dimension_numbers": MATMUL},
        arrays((2, 3), (2, 2)),
        0,
        {"op": "transpose", "permutation": (1, 0)},
        None,
    ),
    source="https://github.com/tracel-ai/burn/issues/5304",
)
def transposed_lhs_is_read_as_dense(f):
    """A transpose of lhs only changes its strides, which the kernel does not look at."""
    return f.sound(operands=[f.operands[0].reshape(f.core.lhs.shape), f.operands[1]], before=None)

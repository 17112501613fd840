"""Faults put into real JAX, and a worker that has one of them: `python -m benchmarks.jax_faults NAME`."""

import runpy
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np


class JaxFault(NamedTuple):
    op: str
    inject: Callable[[], None]


FAULTS: dict[str, JaxFault] = {}


def _fault(op: str) -> Callable:
    return lambda inject: FAULTS.setdefault(inject.__name__, JaxFault(op, inject))


def _change_binding(primitive: Any, changed: Callable[..., Any]) -> None:
    """Gradient and batching rules bind the primitive too, so they meet the fault as they would a kernel's."""
    primitive.bind = partial(changed, primitive.bind)


@_fault("conv_general_dilated")
def channel_tail_dropped():
    """In half precision, channels beyond the last whole tile of 32 are not summed."""
    from jax import lax

    def bind(sound, lhs, rhs, **params):
        axis = params["dimension_numbers"].rhs_spec[1]
        if rhs.dtype.name in ("float16", "bfloat16") and rhs.shape[axis] > 32:
            kept = lax.broadcasted_iota("int32", rhs.shape, axis) < rhs.shape[axis] // 32 * 32
            rhs = lax.select(kept, rhs, lax.full_like(rhs, 0))
        return sound(lhs, rhs, **params)

    _change_binding(lax.conv_general_dilated_p, bind)


@_fault("conv_general_dilated")
def strided_input_gradient_mixes_groups():
    """With feature groups and a stride, the input's cotangent has its features reversed."""
    from jax import lax
    from jax._src.lax import convolution
    from jax.interpreters import ad

    def to_lhs(cotangent, lhs, rhs, **params):
        result = convolution._conv_general_dilated_transpose_lhs(cotangent, lhs, rhs, **params)
        grouped, strided = params["feature_group_count"] > 1, max(params["window_strides"], default=1) > 1
        if grouped and strided and hasattr(result, "ndim"):
            return lax.rev(result, params["dimension_numbers"].lhs_spec[1:2])
        return result

    # JAX keeps more than one table of transposition rules, and this fills them all.
    ad.defbilinear(lax.conv_general_dilated_p, to_lhs, convolution._conv_general_dilated_transpose_rhs)


@_fault("top_k")
def int32_compared_as_bf16():
    """In rows of 64 or more, integers are ranked by their nearest bfloat16."""
    import jax.numpy as jnp
    from jax import lax

    def bind(sound, operand, **params):
        axis = params.get("axis", -1)
        if operand.dtype != np.int32 or operand.shape[axis] < 64:
            return sound(operand, **params)
        _, indices = sound(lax.reduce_precision(operand.astype("float32"), 8, 7), **params)
        return jnp.take_along_axis(operand, indices, axis), indices

    _change_binding(lax.top_k_p, bind)


@_fault("variance_scaling")
def variance_is_two_percent_low():
    """The real truncated normal is cut a little inside the bounds that its correction is for."""
    from jax._src import random

    sound = random.truncated_normal
    random.truncated_normal = lambda key, lower, upper, *rest, **named: sound(
        key, 0.975 * lower, 0.975 * upper, *rest, **named
    )


@_fault("array")
def tobytes_ignores_order():
    """From three axes up, the bytes are always in C order."""
    import jax.numpy as jnp

    kind = type(jnp.zeros(()))
    sound = kind.tobytes
    kind.tobytes = lambda self, order="C": sound(self, "C" if self.ndim > 2 else order)


@_fault("linear_call")
def complex_cotangents_are_conjugated():
    """The rule is called as for an adjoint."""
    import jax

    sound = jax.custom_derivatives.linear_call

    def linear_call(fun, rule, residuals, linear):
        return sound(fun, lambda res, ct: rule(res, jax.tree.map(jax.numpy.conj, ct)), residuals, linear)

    jax.custom_derivatives.linear_call = linear_call


def main(name: str) -> None:
    from laxcheck.backends import serve

    load = serve.load

    def load_with_fault(settings):
        # JAX must be set up by the backend first.
        backend = load(settings)
        FAULTS[name].inject()
        return backend

    serve.load = load_with_fault
    sys.argv[1:] = ['{"backend": "jax"}']
    runpy.run_module("laxcheck.backends", run_name="__main__")


if __name__ == "__main__":
    main(sys.argv[1])

# linear_call/returns: A valid call returns a result, or is declined as unsupported.
# jax 0.10.2, error: TypeError: Error interpreting argument to linear_call as a JAX value. The problematic value is of type <class 'jax._src.ad_util.Zero'> and was passed to linear_call at position 2.

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)


from jax.custom_derivatives import linear_call


def skeleton(tree):
    if isinstance(tree, dict):
        return {key: skeleton(tree[key]) for key in sorted(tree)}
    return type(tree)(map(skeleton, tree)) if isinstance(tree, (tuple, list)) else None if tree is None else "*"


def full(shape, value):
    return jnp.asarray(np.full(shape, value, 'complex64'))


notes = {}


def program(r, x0, x1):
    def fun(res, lin):
        return (2 * jnp.broadcast_to(lin[0].sum(), (2,)), {"a": 3 * jnp.broadcast_to(lin[1].sum(), (2,)), "b": 4 * jnp.broadcast_to(lin[0].sum(), (2,))})

    def rule(res, ct):  # not the true transpose, so that its use shows
        return [3 * jnp.broadcast_to(ct[0].sum(), ()) + 5 * jnp.broadcast_to(ct[1]["b"].sum(), ()), 4 * jnp.broadcast_to(ct[1]["a"].sum(), ())]

    def f0(x0, x1):
        y = linear_call(fun, rule, None, [x0, x1])
        notes["tree"] = skeleton(y)
        return (y[0], y[1]["a"], y[1]["b"])

    def f1(x0, x1, x2):
        return jax.linear_transpose(f0, full((), 1), full((), 1))((x0, x1, x2))

    def f2(x0, x1):
        return f1(x0, x1, full((2,), 0))

    def f3(x0, x1):
        return jax.jvp(f2, (full((2,), 1), full((2,), 1)), (x0, x1))[1]

    def f4(x0, x1):
        return jax.linear_transpose(f3, full((2,), 1), full((2,), 1))((x0, x1))

    return f4(x0, x1)


def run(r, values):
    compiled = jax.jit(program)

    def results(r, values):
        return [np.asarray(y) for y in compiled(jnp.asarray(r), jnp.asarray(values[0:1].reshape(())), jnp.asarray(values[1:2].reshape(())))]

    out = results(np.ones_like(r), values.real.astype(values.dtype))
    return [*out, repr(notes["tree"])]


r = np.array([complex(-3.0,2.0)], np.complex64).reshape(())
values = np.array([complex(-2.0,3.0), complex(-2.0,-2.0)], np.complex64)
print([np.asarray(x) for x in run(r.copy(), values.copy())])

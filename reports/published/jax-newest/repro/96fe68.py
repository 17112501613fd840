# linear_call/returns: A valid call returns a result, or is declined as unsupported.
# jax 0.12.1, error: AssertionError: 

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


def program(r, x0, x1, x2):
    def fun(res, lin):
        return {"a": 2 * res * jnp.broadcast_to(lin[0].sum(), (2,)), "b": (3 * res * jnp.broadcast_to(lin[1].sum(), (2,)), 4 * res * jnp.broadcast_to(lin[0].sum(), (3, 2)))}

    def rule(res, ct):  # not the true transpose, so that its use shows
        return (3 * res * jnp.broadcast_to(ct["a"].sum(), ()) + 5 * res * jnp.broadcast_to(ct["b"][1].sum(), ()), 4 * res * jnp.broadcast_to(ct["b"][0].sum(), ()), None)

    def f0(x0, x1):
        y = linear_call(fun, rule, r, (x0, x1, None))
        notes["tree"] = skeleton(y)
        return (y["a"], y["b"][0], y["b"][1])

    def f1(x0):
        return f0(full((), 0), x0)

    f2 = jax.jit(f1)

    def f3(x0, x1, x2):
        return jax.linear_transpose(f2, full((), 1))((x0, x1, x2))

    return f3(x0, x1, x2)


def run(r, values):
    def results(r, values):
        return [np.asarray(y) for y in program(jnp.asarray(r), jnp.asarray(values[0:2].reshape((2,))), jnp.asarray(values[2:4].reshape((2,))), jnp.asarray(values[4:10].reshape((3, 2))))]

    out = results(np.ones_like(r), values.real.astype(values.dtype))
    out += results(r, values)
    return [*out, repr(notes["tree"])]


r = np.array([complex(2.0,-2.0)], np.complex64).reshape(())
values = np.array([
    complex(2.0,-3.0), complex(2.0,2.0), complex(-2.0,-2.0), complex(-3.0,-2.0), complex(-2.0,-3.0),
    complex(2.0,3.0), complex(-3.0,2.0), complex(-3.0,-3.0), complex(-2.0,-3.0), complex(2.0,2.0)
], np.complex64)
print([np.asarray(x) for x in run(r.copy(), values.copy())])

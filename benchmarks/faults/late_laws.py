"""Late faults of the device array and of calls with a custom transposition rule."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.device_array import Member, Transfer
from benchmarks.sound.routine import Usage, sample
from benchmarks.sound.transposition import LinearCall


def _memory_order(host):
    """The axes, from the longest stride to the shortest."""
    return np.argsort([-step for step in host.strides], kind="stable")


def _misaligned(count):
    memory = np.ones(count + 1, "float32")
    return memory[:-1] if memory.ctypes.data % 64 else memory[1:]


def _prefetch_copy_write(library):
    x = library.array(sample((3,)))
    x.copy_to_host_async()
    np.array(x)[:] = 0
    return x.tolist()


def _transposed(fun, rule, residuals, linear, cotangents, compiled=False):
    """A witness: the first leaf of the transposed call. All operands are lists of lists of numbers."""

    def action(library):
        rs, xs, cts = (
            [library.from_numpy(np.float32(leaf)) for leaf in tree] for tree in (residuals, linear, cotangents)
        )

        def f(xs):
            return library.linear_call(fun, rule, rs, xs)

        return library.linear_transpose(library.jit(f) if compiled else f, xs)(cts)[0][0]

    return Usage(LinearCall, action)


def _times(factor):
    return lambda _, xs: [factor * x for x in xs]


def _tangent(library):
    xs = [library.from_numpy(np.float32([1, 5]))]
    f = library.jit(lambda xs: library.linear_call(_times(2), _times(3), None, xs))
    return library.jvp(f, (xs,), (xs,))[1][0]


def _constant(leaf):
    # The other groups do without the second that this import takes.
    from jax.lax import stop_gradient

    return stop_gradient(leaf)


def _signature(leaf):
    return np.shape(leaf), getattr(leaf, "dtype", type(leaf))


@fault(
    "host memory",
    when=lambda t: (
        t.host.ndim > 2
        and t.host.size
        and not (t.host.flags.c_contiguous or t.host.flags.f_contiguous)
        and t.host.transpose(_memory_order(t.host)).flags.c_contiguous
    ),
    witness=Usage(Transfer, lambda library: library.array(sample((2, 3, 4)).transpose(1, 2, 0))),
)
def dense_permutation_is_applied_not_undone(t):
    """A dense source is sent as it lies and transposed on the device, by the inverse of the right permutation."""
    order = _memory_order(t.host)
    return t.sound(host=t.host.transpose(order).transpose(order).reshape(t.host.shape))


@fault(
    "host memory",
    when=lambda t: t.host.ndim > 1 and t.host.size and t.host.strides[-1] == 0 and t.host.shape[-1] > 1,
    witness=Usage(Transfer, lambda library: library.array(np.broadcast_to(sample((3, 1)), (3, 2)))),
)
def broadcast_column_is_tiled(t):
    """Only the distinct elements are sent, and they are repeated as a whole, as is right for a leading axis."""
    return t.sound(host=np.resize(t.host[..., 0], t.host.shape))


@fault(
    "host memory",
    when=lambda t: t.host.flags.c_contiguous and t.host.nbytes >= 1024 and t.host.nbytes % 16 and not t.aligned,
    witness=Usage(Transfer, lambda library: library.array(_misaligned(257))),
)
def unaligned_copy_drops_its_last_bytes(t):
    """A source that cannot be adopted is copied 16 bytes at a time, and from 1 KiB on no loop takes the rest."""
    buffer = t.sound()
    buffer.reshape(-1).view(np.uint8)[buffer.nbytes // 16 * 16 :] = 0
    return buffer


@fault(
    "unusual dtype",
    when=lambda m: m.name == "__bool__" and m.x.size == 1 and "float" in m.x.dtype.name and m.x.dtype.itemsize < 4,
    witness=Usage(Member, lambda library: bool(library.array(np.array(-0.0, "bfloat16")))),
)
def narrow_negative_zero_is_true(m):
    """Floats that the host has no scalar for are tested by their bits."""
    return any(m.x.read().tobytes())


@fault(
    "state",
    when=lambda m: m.name in ("copy_to_host_async", "__array__"),
    witness=Usage(Member, _prefetch_copy_write),
)
def prefetched_buffer_is_handed_out_as_copy(m):
    """After a prefetch, a request for a copy gets the host buffer itself, from which later reads are served."""
    result = m.sound()
    if m.name == "copy_to_host_async":
        m.x.prefetched = True
    elif getattr(m.x, "prefetched", False) and result.flags.writeable:
        return m.x.buffer
    return result


@fault(
    "transformation",
    when=lambda c: "jvp" in c.inside and "jit" in c.inside and not c.transpositions,
    witness=Usage(LinearCall, _tangent),
)
def compiled_tangent_is_derived_from_rule(c):
    """Compiled code has only reverse mode, and gets a tangent by transposing the rule."""
    derived = c.sound(fun=c.transposed_rule)
    return c.tree.map(lambda right, wrong: _constant(right) + (wrong - _constant(wrong)), c.sound(), derived)


@fault(
    "combination",
    when=lambda c: c.transpositions and "jit" in c.inside and len(c.tree.leaves(c.residuals)) > 1,
    witness=_transposed(*[lambda rs, xs: [rs[0] * xs[0]]] * 2, [[2], [7]], [[1]], [[1]], compiled=True),
)
def like_residuals_are_merged(c):
    """The backward program shares out residuals by shape and type, so of two alike the rule gets the last twice."""

    def rule(residuals, cotangent):
        last = {_signature(leaf): leaf for leaf in c.tree.leaves(residuals)}
        return c.rule(c.tree.map(lambda leaf: last[_signature(leaf)], residuals), cotangent)

    return c.sound(rule=rule)


@fault(
    "transformation",
    when=lambda c: c.transpositions == 1 and "jvp" not in c.inside,
    witness=_transposed(_times(2), _times(3), [], [[1], [1]], [[4], [0]]),
)
def one_zero_cotangent_skips_the_rule(c):
    """The shortcut for cotangents of zero is taken when any output has one, not when all do."""

    def rule(residuals, cotangent):
        out, live = c.rule(residuals, cotangent), True
        for leaf in c.tree.leaves(cotangent):
            live = live & ((leaf != 0).any() | (leaf.size == 0))
        return c.tree.map(lambda leaf: leaf * live, out)

    return c.sound(rule=rule)


@fault(
    "empty or invalid",
    when=lambda c: c.transpositions and {np.size(leaf) == 0 for leaf in c.leaves} == {False, True},
    witness=_transposed(_times(2), _times(3), [], [[1], []], [[4], []]),
)
def empty_leaf_strips_the_rule(c):
    """The pass that removes empty operands rebuilds the call from its body alone."""
    return c.fun(c.residuals, c.linear)

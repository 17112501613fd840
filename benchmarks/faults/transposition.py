"""Faults of calls with a custom transposition rule."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.routine import Usage
from benchmarks.sound.transposition import LinearCall


def _transposed(around=lambda library, f: f, residual=1.0, times=1, leaves=1):
    """A witness: the call is 2rx and its rule 3rx, on rows of distinct values."""

    def action(library):
        def scaled(factor):
            return lambda r, xs: tuple(factor * r * x for x in xs)

        r = library.from_numpy(np.array(residual, "complex64" if np.iscomplex(residual) else "float32"))
        rows = [library.from_numpy(np.array([at + 1, 5], r.dtype)) for at in range(leaves)]
        f = around(library, lambda *xs: library.linear_call(scaled(2), scaled(3), r, xs))
        for _ in range(times):
            f = (lambda inner: lambda *xs: library.linear_transpose(inner, *rows)(xs))(f)
        return f(*rows)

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


def _transposed_under_jit(times, residual_dtype):
    """A witness: under jit, the call is 2rx and its rule 3rx."""

    def action(library):
        r, x = library.from_numpy(np.array(2, residual_dtype)), library.from_numpy(np.float32([1, 5]))
        f = library.jit(lambda x: library.linear_call(lambda r, x: 2 * r * x, lambda r, x: 3 * r * x, r, x))
        for _ in range(times):
            f = (lambda inner: lambda y: library.linear_transpose(inner, x)(y)[0])(f)
        return f(x)

    return Usage(LinearCall, action)


def _is_integer(leaf):
    return np.dtype(getattr(leaf, "dtype", type(leaf))).kind in "iu"


def _transposed_with_rule(fun, rule, residuals, linear, cotangents, compiled=False):
    """A witness: the first leaf of the transposed call. All operands are lists of lists of numbers."""

    def action(library):
        rs, xs, cts = (
            [library.from_numpy(np.float32(leaf)) for leaf in tree] for tree in (residuals, linear, cotangents)
        )

        def f(xs):
            return library.linear_call(fun, rule, rs, xs)

        return library.linear_transpose(library.jit(f) if compiled else f, xs)(cts)[0][0]

    return Usage(LinearCall, action)


def _signature(leaf):
    return np.shape(leaf), getattr(leaf, "dtype", type(leaf))


@fault(
    "context",
    when=lambda c: "scan" in c.inside and c.transpositions,
    witness=_transposed(lambda library, f: lambda *xs: library.scan(lambda _, row: (None, f(*row)), None, xs)[1]),
)
def scan_inlines_the_call(c):
    """The body of a loop is inlined before it is transposed, so the rule is never used."""
    return c.fun(c.residuals, c.linear)


@fault(
    "combination",
    when=lambda c: "cond" in c.inside and c.transpositions and len(c.leaves) > 1,
    witness=_transposed(lambda library, f: lambda *xs: library.cond(True, f, f, *xs), leaves=2),
)
def branch_keeps_first_cotangent_only(c):
    """In a branch, only the first linear leaf is marked as linear; the others get zeros."""

    def rule(residuals, cotangent):
        (first, *others), tree = c.tree.flatten(c.rule(residuals, cotangent))
        return tree.unflatten([first, *(0 * leaf for leaf in others)])

    return c.sound(rule=rule)


@fault(
    "state",
    when=lambda c: "checkpoint" in c.inside and c.transpositions and c.residuals is not None,
    witness=[_transposed(lambda library, f: library.checkpoint(f), residual) for residual in (1.0, 7.0)],
)
def checkpoint_caches_rule_with_residuals(c, memory):
    """The rule is traced once for each signature, with the residuals of that first call baked in."""
    signature = str(c.tree.map(lambda leaf: (leaf.shape, leaf.dtype), (c.residuals, c.linear)))
    first = memory.setdefault(signature, c.residuals)
    return c.sound(rule=lambda _, cotangent: c.rule(first, cotangent))


@fault(
    "transformation",
    when=lambda c: "jvp" in c.inside and "jit" in c.inside and not c.transpositions,
    witness=Usage(LinearCall, _tangent),
    late=True,
)
def compiled_tangent_is_derived_from_rule(c):
    """Compiled code has only reverse mode, and gets a tangent by transposing the rule."""
    derived = c.sound(fun=c.transposed_rule)
    return c.tree.map(lambda right, wrong: _constant(right) + (wrong - _constant(wrong)), c.sound(), derived)


@fault(
    "values",
    when=lambda c: c.transpositions and any(leaf.dtype.kind == "c" for leaf in c.tree.leaves(c.residuals)),
    witness=_transposed(residual=1j),
)
def complex_residuals_are_conjugated(c):
    """The rule is called as for an adjoint."""
    return c.sound(rule=lambda residuals, ct: c.rule(c.tree.map(lambda r: r.conj(), residuals), ct))


@fault(
    "unusual dtype",
    when=lambda c: c.transpositions and "jit" in c.inside and any(map(_is_integer, c.tree.leaves(c.residuals))),
    witness=_transposed_under_jit(1, "int32"),
)
def compiled_rule_gets_zeros_for_integer_residuals(c):
    """Residuals that can have no tangent are pruned from the backward program, and filled in with zeros."""

    def rule(residuals, cotangent):
        return c.rule(c.tree.map(lambda leaf: 0 * leaf if _is_integer(leaf) else leaf, residuals), cotangent)

    return c.sound(rule=rule)


@fault(
    "combination",
    when=lambda c: c.transpositions and "jit" in c.inside and len(c.tree.leaves(c.residuals)) > 1,
    witness=_transposed_with_rule(*[lambda rs, xs: [rs[0] * xs[0]]] * 2, [[2], [7]], [[1]], [[1]], compiled=True),
    late=True,
)
def like_residuals_are_merged(c):
    """The backward program shares out residuals by shape and type, so of two alike the rule gets the last twice."""

    def rule(residuals, cotangent):
        last = {_signature(leaf): leaf for leaf in c.tree.leaves(residuals)}
        return c.rule(c.tree.map(lambda leaf: last[_signature(leaf)], residuals), cotangent)

    return c.sound(rule=rule)


@fault(
    "transformation",
    when=lambda c: c.transpositions == 2 and len(c.leaves) > 1,
    witness=_transposed(times=2, leaves=2),
)
def second_transposition_of_trees_uses_rule(c):
    """For several leaves the transposed call is bound without a rule of its own, so its body is transposed."""
    return c.sound(fun=c.transposed_rule)


@fault(
    "transformation",
    when=lambda c: c.transpositions >= 3,
    witness=_transposed_under_jit(3, "float32"),
)
def two_transpositions_cancel_to_the_bare_function(c):
    """A pair of transpositions is simplified to the function without its rule, which a third then needs."""
    return c.fun(c.residuals, c.linear)


@fault(
    "transformation",
    when=lambda c: c.transpositions == 1 and "jvp" not in c.inside,
    witness=_transposed_with_rule(_times(2), _times(3), [], [[1], [1]], [[4], [0]]),
    late=True,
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
    witness=_transposed_with_rule(_times(2), _times(3), [], [[1], []], [[4], []]),
    late=True,
)
def empty_leaf_strips_the_rule(c):
    """The pass that removes empty operands rebuilds the call from its body alone."""
    return c.fun(c.residuals, c.linear)

"""linear_call as a routine, on JAX's own transposition.

Loops, branches and jit run in Python, which saves their compilation. A routine is still told which are around it.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import numpy as np

from benchmarks.sound.routine import Routine, Run

JAX_OWN_FAILURES = (r"\A\Z", r"ad_util\.Zero")
"""What JAX says, a bare assertion among it, when only some linear inputs vary. Such cases count as unsupported."""


def _jax() -> Any:
    # The other groups do without the second that this import takes.
    import jax

    return jax


def op_by_op() -> AbstractContextManager[None]:
    """Spares a compilation for each transpose of each function of jax.numpy."""
    return _jax().disable_jit()


class LinearLibrary:
    """The adapter (docs/transposition.md)."""

    def __init__(self, run: Run) -> None:
        self._run, self._inside = run, ()

    def _within(self, name: str, function: Callable) -> Callable:
        def entered(*arguments: Any) -> Any:
            outer, self._inside = self._inside, (*self._inside, name)
            try:
                return function(*arguments)
            finally:
                self._inside = outer

        return entered

    def linear_call(self, fun: Callable, rule: Callable, residuals: Any, linear: Any) -> Any:
        return self._run(LinearCall(fun, rule, residuals, linear, self._inside))

    def from_numpy(self, array: np.ndarray) -> Any:
        if array.dtype.name in ("float64", "complex128", "int64") and not _jax().config.jax_enable_x64:
            raise NotImplementedError("64-bit types are off")
        return _jax().numpy.asarray(array)

    def linear_transpose(self, f: Callable, *primals: Any) -> Callable:
        return _jax().linear_transpose(self._within("transpose", f), *primals)

    def vjp(self, f: Callable, *primals: Any) -> Any:
        return _jax().vjp(self._within("vjp", f), *primals)

    def jvp(self, f: Callable, primals: Any, tangents: Any) -> Any:
        return _jax().jvp(self._within("jvp", f), primals, tangents)

    def vmap(self, f: Callable) -> Callable:
        return lambda *rows: self._over_rows(self._within("vmap", f), rows)

    def custom_jvp(self, f: Callable) -> Any:
        return _jax().custom_jvp(f)

    def jit(self, f: Callable) -> Callable:
        return self._within("jit", f)

    def checkpoint(self, f: Callable) -> Callable:
        return self._within("checkpoint", f)

    def cond(self, predicate: bool, if_true: Callable, if_false: Callable, *operands: Any) -> Any:
        return self._within("cond", if_true if predicate else if_false)(*operands)

    def while_loop(self, goes_on: Callable, body: Callable, state: Any) -> Any:
        while goes_on(state):
            state = self._within("while", body)(state)
        return state

    def scan(self, f: Callable, carry: None, rows: Any) -> Any:
        """Without a carry, as the programs use it."""
        return None, self._over_rows(self._within("scan", lambda *row: f(None, row)[1]), rows)

    @staticmethod
    def _over_rows(f: Callable, rows: Any) -> Any:
        results = [f(*(leaf[at] for leaf in rows)) for at in range(len(rows[0]))]
        return _jax().tree.map(lambda *leaves: _jax().numpy.stack(leaves), *results)


@dataclass(frozen=True, eq=False)
class LinearCall(Routine):
    group = "transpose"
    library = LinearLibrary

    fun: Callable
    rule: Callable
    residuals: Any
    linear: Any
    inside: tuple[str, ...]
    """From the outermost: transpose, vjp, jvp, vmap, jit, checkpoint, cond, while and scan."""

    leaves = property(lambda self: _jax().tree.leaves(self.linear))
    transpositions = property(lambda self: self.inside.count("transpose") + self.inside.count("vjp"))
    tree = property(lambda self: _jax().tree, doc="jax.tree")

    def transposed_rule(self, residuals: Any, linear: Any) -> Any:
        """What `fun` would be if the rule were its true transpose."""
        example = _jax().eval_shape(self.fun, residuals, linear)
        return _jax().linear_transpose(lambda cotangent: self.rule(residuals, cotangent), example)(linear)[0]

    def compute(self, run: Run) -> Any:
        return _jax().custom_derivatives.linear_call(self.fun, self.rule, self.residuals, self.linear)

"""The routine of the initializers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import prod
from typing import Any, Self

import numpy as np

from benchmarks.sound.routine import Routine, Run
from laxref import initializers
from laxref.dtypes import Array, narrow
from laxref.layout import Shape

_FAMILIES = {
    **dict.fromkeys(("glorot", "xavier"), (1.0, "fan_avg")),
    **dict.fromkeys(("he", "kaiming"), (2.0, "fan_in")),
    "lecun": (1.0, "fan_in"),
}


@dataclass(frozen=True, eq=False)
class Draw(Routine):
    """One array for each key, stacked. The backend does not claim JAX's stream, so only distributions are judged."""

    group = "init"

    op: str
    """A family such as he_normal comes as variance_scaling."""
    keys: Array
    shape: Shape
    dtype: str
    params: dict[str, Any]
    """The factory's, as an adapter gets them (docs/initializers.md)."""
    dtype_passed: str = ""
    """If `dtype` is the default one: how the caller left it out."""
    scalars: dict[str, str] = field(default_factory=dict)
    """The dtypes of those parameters that came as typed scalars. `params` has the numbers that they hold."""
    scalar_form: str = ""

    size = property(lambda self: prod(self.shape))
    empty = property(lambda self: not (self.size and self.keys.size))
    complex = property(lambda self: self.dtype.startswith("complex"))
    distribution = property(lambda self: self.params.get("distribution"))

    def with_params(self, **changes: Any) -> Array:
        return self.sound(params=self.params | changes)

    def with_scalars(self, names: Sequence[str], dtype: str, form: str = "numpy") -> Self:
        held = {name: narrow(np.array(self.params[name]), dtype).item() for name in names}
        return self.but(params=self.params | held, scalars=dict.fromkeys(names, dtype), scalar_form=form)

    def compute(self, run: Run) -> Array:
        return getattr(initializers, self.op)(self.keys, self.shape, self.dtype, **self.params)


def draw_of(op: str, keys: Array, shape: Shape, dtype: str, **params: Any) -> Draw:
    if op == "delta_orthogonal":
        # The reference takes an axis of the central matrix, and which it is leaves the distribution as it is.
        params.pop("column_axis", None)
    family, _, form = op.partition("_")
    if family not in _FAMILIES:
        return Draw(op, keys, shape, dtype, params)
    scale, mode = _FAMILIES[family]
    distribution = "uniform" if form == "uniform" else "truncated_normal"
    return Draw("variance_scaling", keys, shape, dtype, dict(params, scale=scale, mode=mode, distribution=distribution))


def draw(op: str, shape: Shape, dtype: str = "float32", **params: Any) -> Draw:
    """A witness, on two keys."""
    return draw_of(op, np.array([[0, 1], [0, 2]], np.uint32), shape, dtype, **params)

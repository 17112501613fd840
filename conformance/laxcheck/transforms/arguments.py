"""The contexts that write a call's arguments in another way: with no dtype, or with typed scalars for numbers."""

from collections.abc import Mapping
from math import isclose
from typing import Final, Literal, get_args

import numpy as np

from laxcheck.errors import BadField
from laxcheck.kinds import Fill
from laxcheck.transforms.base import Trial, require_some_of
from laxcheck.transforms.context import Context
from laxref.dtypes import format_of, narrow
from laxspec import Call, one_of, sometimes, weighted
from laxspec.vocabulary.domains import Pick

Passing = Literal["nothing", "none-to-call", "none-to-factory", "only-to-call"]
ScalarDtype = Literal["float64", "float32", "bfloat16", "float16", "int32"]
ScalarForm = Literal["numpy", "0-d", "device"]

FEATURES: Final[Mapping[str, tuple[str, ...]]] = {
    "dtype_passed": ("", *get_args(Passing)),
    "scalar_dtype": ("", *get_args(ScalarDtype)),
    "scalar_form": ("", *get_args(ScalarForm)),
}

_DEFAULT_DTYPES: Final = ("float32", "float64")
# A call that is slow to compile says no more about how its arguments are read.
_HIGHEST_PRICE: Final = 1
_SCALAR_WEIGHTS: Final = {"float64": 4, "float32": 2, "bfloat16": 3, "float16": 1, "int32": 3}


class _Rewording(Context, frozen=True):
    @property
    def plan_class(self) -> str:
        # The arguments are read before any kernel is chosen, so these need not meet each feature of the call.
        return "eager"

    def validate(self, call: Call) -> None:
        if self.kind not in call.primitive.contexts:
            raise BadField("kind", f"{call.primitive.name} has no context {self.kind}")

    def _lack(self) -> str:
        return f"the backend does not offer {self.kind}"


class DefaultDtype(_Rewording, frozen=True, tag="default_dtype"):
    """The call's dtype is the default one, with x64 on if it is float64 and else off, and is not passed.

    With `only-to-call` it is passed to the call, and must beat the default of a factory that got None.
    """

    passed: Passing

    def validate(self, call: Call) -> None:
        super().validate(call)
        if call["dtype"] not in _DEFAULT_DTYPES:
            raise BadField("kind", f"{call['dtype']} is never the default dtype")

    def features(self, call: Call) -> dict[str, str]:
        return {**super().features(call), "dtype_passed": self.passed}


def draw_default_dtype(call: Call, pick: Pick) -> DefaultDtype | None:
    if call["dtype"] not in _DEFAULT_DTYPES or call.price > _HIGHEST_PRICE:
        return None
    # Passing float64 shows nothing: it takes x64, under which it is the default anyway.
    ways = [way for way in get_args(Passing) if way != "only-to-call" or call["dtype"] != "float64"]
    return DefaultDtype(pick("passed", one_of(*ways)))


class TypedScalars(_Rewording, frozen=True, tag="typed_scalars"):
    """Some numbers are rounded to `dtype`, and passed as NumPy scalars, 0-d NumPy arrays or 0-d device arrays."""

    parameters: tuple[str, ...]
    dtype: ScalarDtype
    form: ScalarForm

    def _held(self, call: Call) -> Call:
        """The call with the values that the scalars really hold."""
        return call.but(**{name: _rounded(call[name], self.dtype) for name in self.parameters})

    def run(self, trial: Trial, fill: Fill) -> None:
        self._require_programs(trial)
        judge = trial.judge_of(self._held(trial.call)).with_scalars_of(self.dtype)
        operands = judge.inputs(fill)
        judge.judge(fill, operands, self.outputs(trial, trial.call, operands), trial.judgement)

    def validate(self, call: Call) -> None:
        super().validate(call)
        require_some_of("parameters", self.parameters, _numbers(call))
        for name in self.parameters:
            if not _holds(self.dtype, call[name]):
                raise BadField("dtype", f"{self.dtype} cannot stand for {name} = {call[name]!r}")

    def features(self, call: Call) -> dict[str, str]:
        return {**super().features(call), "scalar_dtype": self.dtype, "scalar_form": self.form}

    def description(self) -> list[str]:
        form = {"numpy": "NumPy scalar", "0-d": "0-d NumPy array", "device": "0-d device array"}[self.form]
        return [f"under {self.kind}", *(f"{name} as a {form} of {self.dtype}" for name in self.parameters)]


def _numbers(call: Call) -> list[str]:
    """The parameters that hold one number and could hold a fraction, unlike an axis."""
    declared = call.primitive.parameters
    return [name for name in declared if declared[name].accepts(0.5) and type(call[name]) in (int, float)]


def _rounded(number: float, dtype: str) -> float:
    return type(number)(narrow(np.array(float(number)), dtype).item())


def _holds(dtype: str, number: float) -> bool:
    """Whether the type holds the number to its full precision. An integer stays one, since a cast may follow."""
    limits = format_of(dtype)
    if not limits.lowest <= number <= limits.largest:
        return False
    fits = limits.kind == "int" or isinstance(number, float)
    return fits and isclose(_rounded(number, dtype), number, rel_tol=limits.unit_roundoff)


def draw_typed_scalars(call: Call, pick: Pick) -> TypedScalars | None:
    numbers = _numbers(call)
    weights = {dtype: w for dtype, w in _SCALAR_WEIGHTS.items() if any(_holds(dtype, call[name]) for name in numbers)}
    if not weights or call.price > _HIGHEST_PRICE:
        return None
    dtype = pick("scalar_dtype", weighted(weights))
    held = [name for name in numbers if _holds(dtype, call[name])]
    chosen = [name for name in held if not held[1:] or pick(f"type {name}", sometimes(3, 4))] or held[:1]
    return TypedScalars(tuple(chosen), dtype, pick("scalar_form", one_of(*get_args(ScalarForm))))

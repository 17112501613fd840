"""Turns the worker protocol's requests into routines."""

from collections.abc import Sequence

import numpy as np

from benchmarks.sound import programs
from benchmarks.sound.device_array import ArrayLibrary
from benchmarks.sound.initializers import draw_of
from benchmarks.sound.routine import Refusal, Routine, Run
from benchmarks.sound.transposition import JAX_OWN_FAILURES, LinearLibrary
from laxcheck.backends import wire
from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.backends.jax.lax import TRANSFORMS
from laxcheck.backends.source.calls import DIFFERENTIAL
from laxcheck.backends.wire import Array, Header, frozen
from laxcheck.client.backend import Backend
from laxcheck.client.in_process import InProcessBackend
from laxspec.catalogue import PRIMITIVES

_TRANSFORMS = dict.fromkeys(("conv", "topk", *(each.group for each in programs.KERNELS.values())), TRANSFORMS)
_LIBRARIES = {"array": ArrayLibrary, "linear_call": LinearLibrary}
"""By op, those that go through laxcheck's own binding for adapters."""
_DECLINED = {"linear_call": JAX_OWN_FAILURES}


def _routine_for(request: Header, inputs: Sequence[Array]) -> Routine:
    names, transform, params = request["operands"], request["transform"], frozen(request["stated"])
    kind, call = transform["kind"], (request["op"], params, inputs[: len(names)])
    if request["group"] == "init":
        resolved = {
            name: value for name, value in frozen(request["params"]).items() if name not in ("out_shape", "out_dtype")
        }
        return draw_of(request["op"], *inputs, **resolved)
    if kind == "invalid":
        return programs.Invalid(*call)
    if not names:
        return programs.Helper(request["op"], params)
    if kind == "vmap":
        return programs.Mapped(*call, transform["axes"])
    if kind == "constant":
        return programs.Folded(*call, [name in transform["operands"] for name in names])
    if kind == "neighbours":
        return programs.Fused(*call, names.index(transform["operand"]), transform["before"], transform["after"])
    if kind in DIFFERENTIAL:
        return programs.Differentiated(*call, kind, list(map(names.index, transform["operands"])), inputs[len(names) :])
    return programs.Program(*call)


class RoutineBackend(Backend):
    """Hands every routine to `run`."""

    def __init__(self, run: Run) -> None:
        super().__init__(PRIMITIVES.values())
        self._run = run
        self._adapters = {
            op: InProcessBackend([PRIMITIVES[op]], AdapterBackend(library(run), op, unsupported=_DECLINED.get(op, ())))
            for op, library in _LIBRARIES.items()
        }

    @np.errstate(all="ignore")
    def _exchange(self, request: Header, inputs: Sequence[Array]) -> tuple[Header, list[Array]]:
        if request["type"] == "hello":
            ops = {name: list(_TRANSFORMS.get(each.group, ())) for name, each in PRIMITIVES.items()}
            del ops["custom_transpose"]  # JAX no longer has it.
            return {"status": "ok", "protocol": wire.PROTOCOL, "name": "sound", "frontend": "numpy", "ops": ops}, []
        if request["op"] in self._adapters:
            return self._adapters[request["op"]].ask(request, inputs)
        try:
            result = self._run(_routine_for(request, inputs))
        except Refusal as refusal:
            return {"status": "error", "message": str(refusal)}, []
        if request["group"] == "init":
            result = [result, np.zeros(len(result), bool)]
        return {"status": "ok"}, result if isinstance(result, list) else [result]

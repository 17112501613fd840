"""Turns the worker protocol's requests into routines."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Literal

import numpy as np

from benchmarks.sound import programs
from benchmarks.sound.convolution import Conv
from benchmarks.sound.device_array import ArrayLibrary
from benchmarks.sound.generic import derivatives_of
from benchmarks.sound.host_argument import CompilingLibrary
from benchmarks.sound.initializers import draw_of
from benchmarks.sound.key_array import KeyLibrary
from benchmarks.sound.routine import Refusal, Routine, Run
from benchmarks.sound.transposition import JAX_OWN_FAILURES, LinearLibrary, op_by_op
from laxcheck.backends import wire
from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.backends.adapter.memory import in_memory
from laxcheck.backends.jax.lax import TRANSFORMS
from laxcheck.backends.source.calls import DIFFERENTIAL
from laxcheck.backends.wire import Array, Header, frozen
from laxcheck.client.backend import Backend
from laxcheck.client.in_process import InProcessBackend
from laxspec import Primitive
from laxspec.catalogue import PRIMITIVES

_TRANSFORMS = dict.fromkeys(("conv", "topk", *(each.group for each in programs.KERNELS.values())), TRANSFORMS)
_TRANSFORMS["init"] = ("default_dtype", "typed_scalars")
_LIBRARIES = {
    "array": ArrayLibrary,
    "key_array": KeyLibrary,
    "host_argument": CompilingLibrary,
    "linear_call": LinearLibrary,
}
"""By op, those that go through laxcheck's own binding for adapters."""
_DECLINED = {"linear_call": JAX_OWN_FAILURES}


Kind = Literal["kernel", "compiler", "narrow"]
"""The first two take every call and program, and differ in how long their search is. The third is a bare kernel."""
_KERNEL = {"compiles": False, "memory": "views"}
NARROW_TYPES = {"float32": "float32", "int8": "int32"}


def is_narrow(conv: Conv) -> bool:
    return conv.spatial == 2 and conv.layout == "NCHW" and NARROW_TYPES.get(conv.dtype) == conv.result


@np.errstate(invalid="ignore")
def as_narrow(conv: Conv, dtype: str) -> Conv | None:
    """The nearest call that the narrow kernel takes, if it has no more than two spatial dimensions."""
    if (added := 2 - conv.spatial) < 0:
        return None
    x, w = (np.expand_dims(array.real.astype(dtype), (2, 3)[:added]) for array in (conv.x, conv.w))
    steps = {name: (1,) * added + getattr(conv, name) for name in ("strides", "lhs_dilation", "rhs_dilation")}
    numbers, padding = conv.numbers._make([(0, 1, 2, 3)] * 3), ((0, 0),) * added + conv.padding
    return conv.but(x=x, w=w, padding=padding, numbers=numbers, result=NARROW_TYPES[dtype], **steps)


def _transforms(op: Primitive) -> list[str]:
    offered = _TRANSFORMS.get(op.group, ())
    if op.name in programs.GENERIC:
        offered = [kind for kind in TRANSFORMS if kind not in DIFFERENTIAL or kind in derivatives_of(op)]
    return list(offered)


def _routine_for(request: Header, inputs: Sequence[Array]) -> Routine:
    names, transform, params = request["operands"], request["transform"], frozen(request["stated"])
    kind, call = transform["kind"], (request["op"], params, inputs[: len(names)])
    if request["group"] == "init":
        resolved = {
            name: value for name, value in frozen(request["params"]).items() if name not in ("out_shape", "out_dtype")
        }
        draw = draw_of(request["op"], *inputs, **resolved)
        if kind == "typed_scalars":
            return draw.with_scalars(transform["parameters"], transform["dtype"], transform["form"])
        return draw.but(dtype_passed=transform.get("passed", ""))
    if kind == "invalid":
        return programs.Invalid(*call)
    if request["group"] == "conv" and not names:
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

    def __init__(self, run: Run, kind: Kind = "kernel") -> None:
        super().__init__(PRIMITIVES.values())
        self._run, self._kind = run, kind
        self._adapters = {
            op: InProcessBackend([PRIMITIVES[op]], AdapterBackend(library(run), op, unsupported=_DECLINED.get(op, ())))
            for op, library in _LIBRARIES.items()
        }

    @np.errstate(all="ignore")
    def _exchange(self, request: Header, inputs: Sequence[Array]) -> tuple[Header, list[Array]]:
        if request["type"] == "hello":
            return {"status": "ok", "protocol": wire.PROTOCOL, "name": "sound", **self._description()}, []
        if request["op"] in self._adapters:
            with op_by_op() if request["op"] == "linear_call" else nullcontext():
                return self._adapters[request["op"]]._exchange(request, inputs)
        if self._kind == "narrow" and not is_narrow(_routine_for(request, inputs).core):
            return {"status": "unsupported", "message": "not implemented"}, []

        def run(*arrays: Array) -> list[Array]:
            result = self._run(_routine_for(request, arrays))
            if request["group"] == "init":
                return [result, np.zeros(len(result), bool)]
            return result if isinstance(result, list) else [result]

        try:
            return {"status": "ok"}, (in_memory(run, **request["memory"]) if "memory" in request else run)(*inputs)
        except (Refusal, BufferError) as refusal:
            return {"status": "error", "message": str(refusal)}, []

    def _description(self) -> Header:
        if self._kind == "narrow":
            return {"ops": {"conv_general_dilated": []}, "memory": "guarded"}
        ops = {name: _transforms(each) for name, each in PRIMITIVES.items()}
        del ops["custom_transpose"]  # JAX no longer has it.
        return {"frontend": "numpy", "ops": ops} | (_KERNEL if self._kind == "kernel" else {})

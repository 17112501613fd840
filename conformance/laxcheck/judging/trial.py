"""One case on one backend: sends its programs, and keeps what was sent and found."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, NamedTuple

import numpy as np

from laxcheck.backends.wire import Header
from laxcheck.cases import Case
from laxcheck.client.backend import Backend
from laxcheck.client.requests import request_for
from laxcheck.kinds import Judge, judge_for
from laxcheck.kinds.evidence import Evidence, Judgement, Violation
from laxcheck.outcomes import BackendFailure, Route
from laxcheck.profiles import Profile
from laxcheck.subset import OUTSIDE_SUBSET, Subset
from laxcheck.transforms import PLAIN, Transform
from laxref.dtypes import Array
from laxspec import AtLeast, Call, Primitive, Rewrite, Tensor
from laxspec.vocabulary.programs import is_program
from laxspec.vocabulary.rewrites import Takes

OUT_OF_MEMORY: Final = "the device ran out of memory, in a new worker too"
# Elements. A backend that has no memory for so few has miscounted.
_FITS_ANY_DEVICE: Final = 2**12


@dataclass(frozen=True)
class Target:
    """A backend with all that decides how it is treated."""

    backend: Backend
    profile: Profile
    subset: Subset
    emulations: Sequence[str] = ()
    takes: Callable[[Primitive], Takes] = lambda _: {}
    """The feature values that an emulation should aim at."""


class Exchange(NamedTuple):
    call: Call
    transform: Transform
    request: Header
    inputs: Sequence[Array]
    outputs: list[Array]


class Abandoned(Exception):
    """The outputs' values cannot be judged: their type is wrong, which has been recorded, or nothing was executed."""


class BackendTrial:
    def __init__(self, target: Target, case: Case) -> None:
        self.target, self.case = target, case
        self.call, self.transform = case.call, case.transform
        self.route: Route = "native"
        self.judgement = Judgement()
        self.exchanges: list[Exchange] = []
        """Those of the current fill."""
        self._requests: dict[tuple[Call, str], Header] = {}
        self._judges: dict[Call, Judge[Any]] = {}
        self._declined: set[str] = set()

    def judge_of(self, call: Call) -> Judge[Any]:
        if call not in self._judges:
            self._judges[call] = judge_for(call, self.target.profile)
            self._judges[call].given = self.case.given if call is self.call else {}
        return self._judges[call]

    def offers(self, kind: str) -> bool:
        """Whether the backend can apply a transformation to this op itself."""
        return kind in self.target.backend.hello.ops.get(self.case.op, ())

    def arranged(self, inputs: Mapping[str, Array]) -> Mapping[str, Array]:
        """The inputs of a fill, with such values as their place in memory allows."""
        return self.case.memory.arranged(self.call, inputs) if self.case.memory else inputs

    def send(self, call: Call, transform: Transform, inputs: Mapping[str, Array]) -> list[Array]:
        """Runs one program as it is."""
        kind, hello = transform.kind, self.target.backend.hello
        if call.primitive.name not in hello.ops:
            if is_program(call.primitive):
                raise BackendFailure("unsupported", "the backend runs single calls, not whole programs")
            name = f"lax_{call.primitive.name}" if call.primitive.prefixed and hello.scripts else call.primitive.name
            raise BackendFailure("unsupported", f"the backend has no {name}")
        if kind != "invalid" and (outside := self.target.subset.outside(call)):
            raise BackendFailure("unsupported", OUTSIDE_SUBSET + ", ".join(outside))
        memory = self.case.memory
        if memory and hello.memory not in ("views", "guarded" if memory.view == "contiguous" else "views"):
            raise BackendFailure("unsupported", "the case needs an adapter, and TAKES_VIEWS if it has a view")
        if (call, kind) not in self._requests:
            placed = {"memory": memory.request(call, list(inputs))} if memory else {}
            self._requests[call, kind] = request_for(call, transform, list(inputs)) | placed
        exchange = Exchange(call, transform, self._requests[call, kind], list(inputs.values()), [])
        if exchange.request["params"] is None and not hello.frontend:
            raise BackendFailure("unsupported", "the call is too malformed to be put to an adapter")
        self.exchanges.append(exchange)
        try:
            exchange.outputs.extend(self.target.backend.ask(exchange.request, exchange.inputs)[1])
        except BackendFailure as failure:
            lacks_memory = failure.is_out_of_memory and (not call.is_valid or _elements(call) > _FITS_ANY_DEVICE)
            if lacks_memory or failure.outcome == "unsupported":
                self.exchanges.pop()
            if lacks_memory:
                raise BackendFailure("unsupported", OUT_OF_MEMORY) from None
            raise
        return exchange.outputs

    def natively(self, inputs: Mapping[str, Array]) -> list[Array] | None:
        """Runs the transformed program, or returns None if it must be derived from plain calls."""
        if self.offers(self.case.kind) and self.case.kind not in self._declined:
            try:
                return self.send(self.call, self.transform, inputs)
            except BackendFailure as failure:
                # A compiler that declines a program would decline the same ops one by one.
                if failure.outcome != "unsupported" or self.target.backend.hello.frontend:
                    raise
                self._declined.add(self.case.kind)
        self._reroute("derived")
        return None

    def forward(self, call: Call, operands: Sequence[Array], emulations: Sequence[str] | None = None) -> list[Array]:
        """Runs a plain call: as it is, or else lowered or emulated. The outputs have the right types."""
        try:
            outputs = self.send(call, PLAIN, dict(zip(call.operands, operands)))
        except BackendFailure as failure:
            if failure.outcome != "unsupported":
                raise
            # A compiler that declines a wrapper has declined what JAX lowered it to.
            if call.primitive.lowering and not self.target.backend.hello.frontend:
                return self._rewritten("derived", call.primitive.lowering(call, operands), self.forward)
            names = self.target.emulations if emulations is None else emulations
            # One feature is taken out after another, until the kernel takes what is left.
            for name, emulation in call.primitive.emulations.items():
                if name in names and (rewrite := emulation(call, operands, self.target.takes(call.primitive))):
                    rest = [other for other in names if other != name]
                    return self._rewritten("emulated", rewrite, partial(self.forward, emulations=rest))
            raise
        return self.require_types(call, outputs, call.results)

    def _rewritten(
        self, route: Route, rewrite: Rewrite, forward: Callable[[Call, Sequence[Array]], list[Array]]
    ) -> list[Array]:
        before = self.route
        self._reroute(route)
        try:
            return rewrite.run(forward)
        except BackendFailure as failure:
            # A wrapper that the backend lacks is derived even where the primitive then declines it.
            if failure.outcome == "unsupported" and route == "emulated":
                self.route = before
            raise

    def _reroute(self, route: Route) -> None:
        if self.route != "emulated":
            self.route = route

    def require_types(self, call: Call, outputs: Sequence[Array], types: Sequence[Tensor] | None) -> list[Array]:
        """Checks shapes and dtypes. Outputs of another numeric dtype are cast, so that their values are judged too."""
        shape_rule, dtype_rule = call.primitive.shape, call.primitive.dtype
        if types is None or not (shape_rule and dtype_rule):
            if not self.target.backend.hello.executes:
                raise BackendFailure("unsupported", "the op has only values to check, and nothing is executed")
            return list(outputs)
        types = self.judge_of(call).declared(types)
        found = self.judgement.violations
        self.judgement.tested.add(shape_rule.name)
        if len(outputs) != len(types):
            evidence = Evidence("len(out)", np.array(len(outputs)), np.array(len(types)))
            found.append(
                Violation(shape_rule, f"{len(outputs)} results came back, not {len(types)}", evidence, "shape")
            )
            raise Abandoned
        self.judgement.tested.add(dtype_rule.name)
        for index, (output, tensor) in enumerate(zip(outputs, types)):
            expected = _closest_shape(tensor.shape, outputs[0].shape, output.shape)
            if output.shape != expected:
                evidence = Evidence(f"str(out[{index}].shape)", np.array(str(output.shape)), np.array(str(expected)))
                found.append(Violation(shape_rule, f"the shape is {output.shape}, not {expected}", evidence, "shape"))
            if output.dtype.name != tensor.dtype:
                name = "text" if output.dtype.kind == "U" else output.dtype.name
                evidence = Evidence(f"out[{index}].dtype.name", np.array(name), np.array(tensor.dtype))
                found.append(Violation(dtype_rule, f"the dtype is {name}, not {tensor.dtype}", evidence, "dtype"))
        if any(each.aspect == "shape" for each in found) or any(output.dtype.kind == "U" for output in outputs):
            raise Abandoned
        if not self.target.backend.hello.executes:
            raise Abandoned
        return [_cast(output, tensor.dtype) for output, tensor in zip(outputs, types)]

    def forget_exchanges(self) -> None:
        """What was sent so far passed, and is no part of a later failure."""
        self.exchanges.clear()

    def failures(self) -> list[Violation]:
        """The violations that the profile does not let pass."""
        return [each for each in self.judgement.violations if self.target.profile.claims(each.rule)]


def _elements(call: Call) -> int:
    return sum(tensor.size for tensor in (*call.operands.values(), *(call.results or ())))


def _closest_shape(expected: Sequence[int], first: Sequence[int], got: Sequence[int]) -> tuple[int, ...]:
    """`expected`, with the backend's own choice where it has one. All results share the first's choice."""
    chosen = first if len(first) == len(got) == len(expected) else expected
    return tuple(
        int(max(own, size.least) if isinstance(size, AtLeast) else size) for size, own in zip(expected, chosen)
    )


def _cast(output: Array, dtype: str) -> Array:
    if output.dtype.name == dtype:
        return output
    with np.errstate(all="ignore"):
        # Not every two of ml_dtypes' types convert directly.
        common = output.real if output.dtype.kind in "iufc" and np.dtype(dtype).kind != "c" else output + 0.0
        return np.asarray(common.astype(np.float64) if common.dtype.kind not in "iuc" else common).astype(dtype)

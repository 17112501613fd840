"""A worker with a healthy accelerator's habits: `--backend "cmd:python -m benchmarks.simulated_accelerator FOLDER"`.

FOLDER stands for the device, and its file `events` lists what happened to it. Any finding is a false alarm, unless
`--buggy` is given: then top-k ruins the context if k is from 9 to 16, and aborts if it is from 17 to 128.
"""

import argparse
import fcntl
import os
import sys
import time
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import accelerators, conforming, conforming_elementwise
from benchmarks.deviation import runner
from benchmarks.sound.backend import RoutineBackend
from benchmarks.sound.convolution import Conv
from benchmarks.sound.device_array import ArrayLibrary, DeviceArray, Member
from benchmarks.sound.programs import Invalid, Program
from benchmarks.sound.routine import Routine
from benchmarks.sound.selection import TopK
from laxcheck.backends import wire
from laxcheck.backends.jax.refusals import is_refusal
from laxcheck.backends.wire import Array, Header

SECONDS_BUSY_AFTER_A_KILL = 1.5
_SECONDS_FOR_THE_FIRST_CALL = 0.3
_MEMORY_BYTES = 2**21
_BYTES_KEPT_PER_PROGRAM = 2**11
_ARITHMETIC = (
    accelerators.winograd_convolution,
    accelerators.tf32_operands,
    conforming.flushed_subnormals,
    conforming_elementwise.functions_made_of_others,
    conforming_elementwise.division_by_the_reciprocal,
    conforming_elementwise.elementwise_operands_and_results_flushed,
)
_ILLEGAL_ADDRESS = "INTERNAL: CUDA error: CUDA_ERROR_ILLEGAL_ADDRESS: an illegal memory access was encountered"
_REFUSALS = {
    "int8": "UNIMPLEMENTED: Can't lower one or more integer convolutions to idioms supported by CuDNN.",
    "uint16": "INTERNAL: Unsupported datatype",
    "float8_e3m4": "UNIMPLEMENTED: The only FP8 types supported in convolutions are f8e5m2 and f8e4m3",
}


class JaxRuntimeError(RuntimeError):
    pass


class DeviceType(IntEnum):
    CUDA = 2


class Device:
    """It has one owner at a time, and stays busy after an owner that did not release it."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._held = folder, folder / "held"
        self._lock = os.open(folder / "lock", os.O_CREAT | os.O_WRONLY)

    def note(self, event: str) -> None:
        with (self._folder / "events").open("a") as events:
            print(event, file=events)

    def has_seen(self, event: str) -> bool:
        return event in (self._folder / "events").read_text().splitlines()

    def open(self) -> bool:
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.note("taken")
            return False
        if self._held.exists():
            if not self._held.read_text():
                self._held.write_text(str(time.time() + SECONDS_BUSY_AFTER_A_KILL))
            if time.time() < float(self._held.read_text()):
                self.note("busy")
                return False
        self._held.write_text("")
        self.note("opened")
        return True

    def release(self) -> None:
        self._held.unlink()
        self.note("released")


class Context:
    """The state of the device inside one process."""

    def __init__(self, device: Device, buggy: bool, longest_compilation: float) -> None:
        self._device, self._buggy, self._longest_compilation = device, buggy, longest_compilation
        self._compute = runner(*_ARITHMETIC)
        self._kept, self._latest, self._is_ruined = 0, None, False

    def load(self, request: Header, inputs: Sequence[Array]) -> None:
        if self._is_ruined:
            raise JaxRuntimeError(_ILLEGAL_ADDRESS)
        if self._latest is None:
            time.sleep(_SECONDS_FOR_THE_FIRST_CALL)
        if request != self._latest:
            self._latest, self._kept = request, self._kept + _BYTES_KEPT_PER_PROGRAM
            if request["op"] == "top_k" and "bool" in request["dtypes"] and not self._device.has_seen("slow"):
                self._device.note("slow")
                time.sleep(self._longest_compilation)
        if self._kept + (needed := sum(each.nbytes for each in inputs)) > _MEMORY_BYTES:
            self._device.note("out of memory")
            # A library that finds no memory may be left half set up.
            self._is_ruined = needed < _MEMORY_BYTES
            raise JaxRuntimeError(f"RESOURCE_EXHAUSTED: Out of memory while trying to allocate {needed} bytes.")

    def run(self, routine: Routine) -> Any:
        core = routine.core if isinstance(routine, Program) and not isinstance(routine, Invalid) else None
        if isinstance(core, Conv) and core.dtype in _REFUSALS:
            self._device.note("refused")
            raise JaxRuntimeError(_REFUSALS[core.dtype])
        if self._buggy and isinstance(core, TopK) and 9 <= core.k <= 16:
            self._is_ruined = True
            raise JaxRuntimeError(_ILLEGAL_ADDRESS)
        if self._buggy and isinstance(core, TopK) and 17 <= core.k <= 128:
            os.abort()
        if isinstance(routine, Member) and routine.name == "__dlpack__":
            raise RuntimeError("Unsupported device in DLTensor.")
        return self._compute(routine)


def _keep_memory_off_the_host() -> None:
    def imported(library: ArrayLibrary, source: Any) -> DeviceArray:
        return library.array_copy(source.read() if isinstance(source, DeviceArray) else np.from_dlpack(source))

    DeviceArray.__dlpack_device__ = lambda _: (DeviceType.CUDA, 0)
    ArrayLibrary.array_from_dlpack = imported


def _answer(backend: RoutineBackend, context: Context, request: Header, inputs: Sequence[Array]) -> bytes:
    try:
        if request["type"] == "hello":
            described = {"name": "simulated", "device": "a simulated accelerator", "platform": "gpu", "compiles": True}
            return wire.encode(backend._exchange(request, inputs)[0] | described)
        context.load(request, inputs)
        return wire.encode(*backend._exchange(request, inputs))
    except JaxRuntimeError as error:
        status = "unsupported" if is_refusal(str(error), "gpu") else "error"
        return wire.encode({"status": status, "message": f"JaxRuntimeError: {error}"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--buggy", action="store_true")
    parser.add_argument("--longest-compilation", type=float, default=31, metavar="SECONDS")
    arguments = parser.parse_args()
    device = Device(arguments.folder)
    if not device.open():
        sys.exit("ABORTED: The TPU is already in use by another process probably owned by another user.")
    _keep_memory_off_the_host()
    context = Context(device, arguments.buggy, arguments.longest_compilation)
    backend = RoutineBackend(context.run, "compiler")
    while True:
        try:
            request, inputs = wire.decode(sys.stdin.buffer.read)
        except EOFError:
            return device.release()
        sys.stdout.buffer.write(_answer(backend, context, request, inputs))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()

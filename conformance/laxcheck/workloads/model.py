"""`--model FILE.py:NAME`: the calls of a model, as cases (docs/models.md)."""

import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

import msgspec
import numpy as np

from laxcheck.backends import wire
from laxcheck.cases import Case
from laxcheck.errors import UsageError
from laxcheck.kinds import Random, judge_for
from laxcheck.kinds.given import Values
from laxcheck.kinds.values.base import largest_tensor
from laxcheck.processes import die_with_parent
from laxcheck.programs import PROGRAMS
from laxcheck.workloads.pieces import pieces
from laxcheck.workloads.trace import Equation, Trace
from laxcheck.workloads.workload import Workload, briefly, given_cases, plain_case
from laxreport import model
from laxspec import Call, Primitive

_LARGEST_FOR_ALL_FILLS: Final = 2**15
_WITH_NANS: Final = re.compile("nan|nonfinite|masked")
_SAMPLED: Final = "it is too large for the reference, and was judged on sampled outputs"
_TOO_LARGE: Final = f"its arrays are over the limit of {wire.MAX_BUFFER_BYTES // 2**30} GiB for one call"


def trace_model(name: str, specs: Sequence[str], store: Path) -> Trace:
    """In a process of its own, which keeps JAX off the device that is to be checked, and gives its memory back."""
    file = store / "trace.json"
    command = [sys.executable, "-P", "-m", "laxcheck.tracing", name, str(file), *specs]
    done = subprocess.run(
        command,
        env=os.environ | {"JAX_PLATFORMS": "cpu"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=die_with_parent,
        check=False,
    )
    if not file.is_file():
        said = done.stdout.decode(errors="replace").strip().splitlines()[-3:]
        raise UsageError("\n  ".join([f"{name}: tracing it ended with exit code {done.returncode}", *said]))
    trace = msgspec.json.decode(file.read_bytes(), type=Trace)
    if trace.error:
        raise UsageError(trace.error)
    return trace


def _fits_a_message(call: Call) -> bool:
    sizes = (
        sum(each.size * np.dtype(each.dtype).itemsize for each in own)
        for own in (call.operands.values(), call.results or ())
    )
    return max(sizes) <= wire.MAX_BUFFER_BYTES


def _on_likely_values(case: Case) -> Case:
    """A working model makes no NaN, and a large call has enough ordinary values to keep the reference busy."""
    if largest_tensor(case.call) > _LARGEST_FOR_ALL_FILLS:
        return briefly(case)
    return replace(case, fills=tuple(fill for fill in case.fills if not _WITH_NANS.search(fill.kind)))


def _checked(equation: Equation, call: Call | None, workload: Workload, store: Path, seed: int) -> model.LayerCall:
    used = model.LayerCall(op=equation.op, text=equation.text, note=equation.unspecified)
    if call and not _fits_a_message(call):
        used.note = _TOO_LARGE
    elif call:
        given = {name: Values(call.operands[name], digest, store / digest) for name, digest in equation.given.items()}
        used.cases = workload.add([_on_likely_values(plain_case(call, seed)), *given_cases(call, given)])
        used.note = _SAMPLED if judge_for(call).excerpts(Random(0)) else ""
    return used


def model_workload(
    name: str, trace: Trace, primitives: Mapping[str, Primitive], store: Path, seed: int, in_pieces: bool
) -> Workload:
    layers = [model.Layer(name=scope, source=source, calls=[]) for scope, source in trace.layers]
    workload, distinct = Workload(model.Workload(kind="model", name=name, layers=layers)), {}
    calls: list[Call | None] = []
    for each in trace.equations:
        if not each.unspecified and each.text not in distinct:
            distinct[each.text] = primitives[each.op].call(**each.operands, **wire.frozen(each.params))
        calls.append(None if each.unspecified else distinct[each.text])
        layers[each.layer].calls.append(_checked(each, calls[-1], workload, store, seed))
    for program, members in pieces(trace.equations, calls) if in_pieces else ():
        (id,) = workload.add([briefly(plain_case(primitives[PROGRAMS].call(**program.arguments()), seed))])
        for layer in (layers[at] for at in {trace.equations[member].layer for member in members}):
            layer.pieces += [] if id in layer.pieces else [id]
    return workload

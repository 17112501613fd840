"""Writes a failure as a script that needs no laxcheck. It exits with 1 while the bug is there, and then with 0."""

import base64
import builtins
import inspect
import re
import textwrap
import zlib
from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import Final, NamedTuple

import numpy as np

from laxcheck.backends import wire
from laxcheck.client.backend import Backend
from laxcheck.judging.examine import Failure
from laxcheck.judging.trial import Exchange
from laxcheck.kinds.evidence import Evidence
from laxcheck.outcomes import BackendFailure
from laxref.dtypes import Array, format_of

_LONGEST_LITERAL: Final = 300
_UNPACK: Final = """def unpack(text, dtype, shape):
    import base64, zlib

    return np.frombuffer(zlib.decompress(base64.b85decode(text)), dtype).reshape(shape).copy()
"""
_VERDICT: Final = """\
print("expected", expected, "got", got, sep="\\n")
if got.shape != expected.shape:
    raise SystemExit("WRONG: the shapes differ")
right = (got == expected) | ((got != got) & (expected != expected))
{near}if not right.all():
    raise SystemExit(f"WRONG at {{np.argwhere(~np.atleast_1d(right))[:5].tolist()}}")
print("right")
"""
_NEAR: Final = """\
with np.errstate(all="ignore"):
    right |= (abs(got.astype(complex) - expected) < tolerance * (1 + 2.0**-50)) | np.isinf(tolerance)
"""
_COMMAND: Final = """

import subprocess

worker = subprocess.Popen({command!r}, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def ask(request, inputs=()):
    try:
        worker.stdin.write(encode(request, inputs))
        worker.stdin.flush()
        reply, outputs = decode(worker.stdout.read)
    except (EOFError, OSError, ProtocolError) as error:
        raise SystemExit(f"WRONG: the worker gave no reply: {{error!r}}")
    if reply.get("status") not in ("ok", "error", "unsupported"):
        raise SystemExit(f"WRONG: the reply is {{reply}}")
    if reply["status"] != "ok":
        raise RuntimeError(reply)
    return outputs


ask({{"type": "hello", "protocol": PROTOCOL, "ops": []}})
"""
_IN_A_CHILD: Final = """\
import os, signal, subprocess, sys

# The call may exit or hang, so this script runs itself again and watches. With --direct it makes the call itself.
if "--direct" not in sys.argv:
    child = subprocess.Popen([sys.executable, __file__, "--direct", "--watched"], start_new_session=True)
    try:
        code = child.wait({seconds})
    except subprocess.TimeoutExpired:
        raise SystemExit("WRONG: no answer within {seconds} s") from None
    finally:
        if child.poll() is None:
            os.killpg(child.pid, signal.SIGKILL)
    raise SystemExit(0 if code == 42 else f"WRONG: the call did not return; the exit code was {{code}}")
"""
_RETURNED: Final = 'raise SystemExit(42 if "--watched" in sys.argv else 0)\n'
_SOUND_ARRAYS: Final = """\
if any(x.dtype.kind in "OSMm" or (x.dtype.kind == "U" and x.ndim) or x.nbytes > {limit} for x in out):
    raise SystemExit("WRONG: a result is not an array of numbers, or is far too large")
"""
_AS_BEFORE: Final = """\
# Each call alone is within its bound. Put together, the results that they gave are not.
if all(x.tobytes() == y.tobytes() for x, y in zip(outputs, {before})):
    raise SystemExit({message!r})
print("the results have changed")
"""
_SECONDS_TO_START: Final = 10


class Reproducer(NamedTuple):
    text: str
    attachments: dict[str, str]
    """By their suffix."""


def literal(array: Array) -> str:
    """Source for an array, bit for bit but for the payloads of NaNs."""
    array = np.asarray(array)
    if array.dtype.kind == "U":
        return f"np.array({array.tolist()!r})"
    name = array.dtype.name
    dtype = "bool" if name == "bool" else f"np.{name}" if hasattr(np, name) else f"ml_dtypes.{name}"
    number = format_of(array.dtype)
    with np.errstate(invalid="ignore"):
        values = array if array.dtype.kind in "biuc" else array.astype(np.float64 if number.inexact else np.int64)
        is_zeros, is_ones = array.tobytes() == bytes(array.nbytes), (values == 1).all()
    if is_zeros or is_ones:
        return f"np.{'zeros' if is_zeros else 'ones'}({array.shape}, {dtype})"
    if array.size > _LONGEST_LITERAL:
        text = base64.b85encode(zlib.compress(array.tobytes())).decode()
        return f"unpack({text!r}, {dtype}, {array.shape})"
    items = ", ".join(map(_item, values.ravel().tolist()))
    if len(items) > 70:
        items = (
            "\n"
            + textwrap.fill(items, 100, initial_indent="    ", subsequent_indent="    ", break_on_hyphens=False)
            + "\n"
        )
    return f"np.array([{items}], {dtype})" + (f".reshape({array.shape})" if array.ndim != 1 else "")


def _item(value: complex) -> str:
    if isinstance(value, complex):
        return f"complex({_item(value.real)},{_item(value.imag)})"
    if isinstance(value, float) and not np.isfinite(value):
        return f"{'-' if np.signbit(value) else ''}np.{'inf' if np.isinf(value) else 'nan'}"
    return repr(value)


def _sources(backend: Backend, exchange: Exchange) -> tuple[str, str, dict[str, str]]:
    """The preamble, the definition of `run`, and the attachments."""
    if backend.hello.scripts:
        reply, _ = backend.ask({**exchange.request, "type": "script"}, exchange.inputs)
        attachments = {str(suffix): str(text) for suffix, text in reply.get("attachments", {}).items()}
        safe = {suffix: text for suffix, text in attachments.items() if re.fullmatch(r"\.\w{1,10}", suffix)}
        return str(reply["preamble"]), str(reply["script"]), safe
    codec = inspect.getsource(wire).partition("from __future__ import annotations\n")[2]
    script = f"def run(*inputs):\n    return ask({exchange.request!r}, inputs)\n"
    return codec.lstrip() + _COMMAND.format(command=list(backend.command)), script, {}


def _variable(name: str) -> str:
    """An operand such as clamp's `min` must not hide what the rest of the script calls."""
    return f"{name}_" if hasattr(builtins, name) else name


def _comparison(evidence: Evidence, inputs: Sequence[str]) -> str:
    read = re.findall(r"(?<![.\w])\w+", f"{evidence.prelude} {evidence.expression}")
    lines = [f"{name} = {_variable(name)}" for name in inputs if name in read and name != _variable(name)]
    lines += [evidence.prelude] if evidence.prelude else []
    lines += [f"{name} = {literal(array)}" for name, array in evidence.constants.items()]
    lines += [f"got = np.asarray({evidence.expression})", f"expected = {literal(evidence.expected)}"]
    tolerant = bool(np.any(evidence.tolerance))
    if tolerant:
        tolerance = np.asarray(evidence.tolerance, np.float64)
        lines.append(f"tolerance = {literal(tolerance) if tolerance.ndim else _item(float(tolerance))}")
    return "\n".join(lines) + "\n" + _VERDICT.format(near=_NEAR if tolerant else "")


def _ending(failure: Failure, call: str) -> str:
    violation = failure.violation
    if failure.check == "rejects":
        return (
            f"try:\n    out = {call}\nexcept Exception as error:\n    print('rejected, as it should be:', error)\n"
            "else:\n    raise SystemExit(f'WRONG: an invalid call gave {out}')\n"
        )
    if violation and violation.evidence:
        return f"out = {call}\n{_comparison(violation.evidence, failure.exchanges[-1].request['inputs'])}"
    if violation:
        before = ", ".join(literal(output) for exchange in failure.exchanges for output in exchange.outputs)
        return f"outputs += {call}\n" + _AS_BEFORE.format(before=f"[{before}]", message=f"WRONG: {violation.message}")
    is_of_the_results = failure.outcome == "error" and not failure.details
    return f"out = {call}\n{_SOUND_ARRAYS.format(limit=wire.MAX_BUFFER_BYTES) if is_of_the_results else ''}print(out)\n"


def _seconds_to_watch(failure: Failure) -> int | None:
    """None unless the failure would make a plain script hang, or exit with 0."""
    if waited := re.fullmatch(r"no answer within (.*) s", failure.message):
        return ceil(float(waited[1])) + _SECONDS_TO_START
    return 600 if failure.message.startswith(("SystemExit", "the worker exited with code 0")) else None


def _identity(exchange: Exchange) -> object:
    return exchange.request, [array.tobytes() for array in exchange.inputs]


def write_reproducer(backend: Backend, failure: Failure, title: Sequence[str]) -> Reproducer | None:
    """`title` is lines for the comment at the top. None if the backend cannot say what it ran."""
    runs = [list(run) for _, run in groupby(failure.history, _identity)] + [[each] for each in failure.exchanges]
    try:
        sources = [_sources(backend, run[0]) for run in runs]
    except (BackendFailure, KeyError, AttributeError):
        return None
    if not failure.exchanges:
        return None
    is_composite = bool(failure.violation and not failure.violation.evidence and failure.check != "rejects")
    steps = ["outputs = []\n"] if is_composite else []
    defined: dict[str, str] = {}
    for later, ((exchange, *repeats), (_, script, _)) in zip(range(len(runs))[::-1], zip(runs, sources)):
        values = {_variable(name): literal(array) for name, array in zip(exchange.request["inputs"], exchange.inputs)}
        inputs = "".join(f"{name} = {value}\n" for name, value in values.items() if defined.get(name) != value)
        definition = f"{script}\n\n" if defined.get("run") != script else ""
        defined |= values | {"run": script}
        # Copies, in case the backend writes to its inputs.
        call = f"[np.asarray(x) for x in run({', '.join(f'{name}.copy()' for name in values)})]"
        if repeats:
            made = f"for _ in range({len(repeats) + 1}):\n    {call}\n"
        elif later:
            made = f"{'outputs += ' if is_composite and later < len(failure.exchanges) else ''}{call}\n"
        else:
            made = _ending(failure, call)
        steps.append(f"{definition}{inputs}{made}")
    seconds = _seconds_to_watch(failure)
    body = "\n\n".join(steps) + (_RETURNED if seconds else "")
    preamble = max((each[0] for each in sources), key=len)  # Some calls need helpers.
    if "ml_dtypes." in body and "import ml_dtypes" not in preamble:
        preamble = preamble.replace("import numpy as np", "import ml_dtypes\nimport numpy as np", 1)
    comment = "".join(f"# {''.join(filter(str.isprintable, line))}\n" for line in title)
    parts = [*([_IN_A_CHILD.format(seconds=seconds)] if seconds else []), preamble]
    parts += [*([_UNPACK] if "unpack(" in body else []), body]
    return Reproducer(comment + "\n" + "\n\n".join(parts), sources[-1][2])

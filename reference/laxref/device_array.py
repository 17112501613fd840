"""A NumPy model of the device array: what each step of a sequence shows."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, NamedTuple

import numpy as np

from laxref.dtypes import Array, format_of
from laxref.layout import Shape
from laxref.observations import RAISES, Observation, outcome, raises

Step = tuple[Any, ...]
"""A name, and then the arguments."""

COPYING: Final = ("array", "no-alias")
"""The constructors that promise not to alias their source."""
UNWRITABLE: Final = ("read-only", "broadcast", "broadcast-last")
AFTER_DELETION: Final = ("shape", "dtype", "size", "len", "delete", "is-ready")
"""The steps that do not count as reads."""
FROM_PYTHON: Final = ("list", "scalar")
CHUNK: Final = 100
"""How many rows JAX takes at a time when it iterates."""
LEAST_RANK: Final = {
    "transposed": 2,
    "permuted": 3,
    "strided": 1,
    "reversed": 1,
    "broadcast": 1,
    "broadcast-last": 2,
    "odd-strides": 1,
}
"""Of the layouts that not every array can have."""
AS_NUMPY: Final = "as NumPy"
ABBREVIATED_FROM: Final = 2**20
CLEAR_ERRORS: Final = raises(TypeError, ValueError, BufferError, RuntimeError)
"""With which an unusual layout may be refused."""

_ABBREVIATION: Final = "Array(shape="
_TYPE_ERROR: Final = RAISES + "TypeError"


class State(NamedTuple):
    """All that steps can change: the values never do."""

    placement: str
    gone: str = ""
    """`delete` or `donate`, once the array has been."""

    def after(self, step: Step) -> "State":
        if self.gone:
            return self
        match step:
            case ("delete" | "donate" as name, *_):
                return self._replace(gone=name)
            case ("move", placement):
                return State(placement)
            case ("pickle",):
                return State("default")
        return self


def with_states(placement: str, steps: Sequence[Step]) -> Iterator[tuple[Step, State]]:
    """Each step with the state that it meets."""
    state = State(placement)
    for step in steps:
        yield step, state
        state = state.after(step)


def is_numpys(dtype: str) -> bool:
    return dtype == "bool" or hasattr(np, dtype)


def is_shardable(shape: Shape) -> bool:
    """Whether axis 0 can be split between two devices."""
    return bool(shape) and shape[0] > 0 and shape[0] % 2 == 0


def source_values(values: Array, layout: str) -> Array:
    """What a source in this layout holds if it is made from `values`."""
    if values.ndim < LEAST_RANK.get(layout, 0):
        raise ValueError(f"an array of rank {values.ndim} cannot have the layout {layout}")
    if layout.startswith("broadcast"):
        return np.broadcast_to(values[:1] if layout == "broadcast" else values[..., :1], values.shape)
    return values


def observations(
    data: Array,
    *,
    view: str | None,
    layout: str,
    alignment: int,
    constructor: str,
    placement: str,
    steps: Sequence[Step],
) -> list[Observation]:
    """The outputs of the program that builds an array from `data` and takes it through `steps`."""
    host = source_values(data.view(view).reshape(data.shape[:-1]) if view else data, layout)
    refusals = CLEAR_ERRORS if layout != "contiguous" or alignment == 1 else ()
    law = "from-dlpack" if constructor == "dlpack" else "transfer"
    seen = [Observation(law, "the new array", host, refusals, premise=True)]
    if constructor == "dlpack":
        seen.append(Observation(law, "the flip of the new array", np.flip(host), computed=True, premise=True))
    if constructor in COPYING and layout not in UNWRITABLE:
        seen.append(Observation("source-copied", "the array, once its source is overwritten,", host))
    for step, state in with_states(placement, steps):
        shown = list(_shown(host, step, state, weak=constructor == "scalar"))
        seen += [_after_deletion(host, shown[0], state)] if state.gone and step[0] not in AFTER_DELETION else shown
    return seen


def _after_deletion(host: Array, alive: Observation, state: State) -> Observation:
    allowed = raises(ValueError) if state.gone == "donate" else ()
    if isinstance(alive.expected, str) and alive.expected.startswith(RAISES):
        allowed += (alive.expected,)  # Either of two faults may be noticed first.
    # A text that shows no values reads none.
    allowed += tuple(text for text in alive.allowed if text.startswith(_ABBREVIATION))
    subject = f"{alive.subject} after {'donation' if state.gone == 'donate' else 'deletion'}"
    return Observation("read-after-delete", subject, RAISES + "RuntimeError", allowed if host.size else ("",))


def _shown(host: Array, step: Step, state: State, weak: bool) -> Iterator[Observation]:
    law = step[0]

    def shows(subject: str, expected: Array | str, allowed: tuple[str, ...] = (), **flags: bool) -> Observation:
        return Observation(law, subject, expected, allowed, **flags)

    huge = (f"{_ABBREVIATION}{host.shape}, dtype={host.dtype}",) if host.nbytes >= ABBREVIATED_FROM else ()
    match step:
        case ("shape",):
            yield shows("(shape, ndim)", repr((host.shape, host.ndim)))
        case ("dtype",):
            yield shows("x.dtype == host.dtype", "True")
        case ("size",):
            yield shows("x.size", repr(host.size))
            yield shows("x.nbytes", repr(host.nbytes), raises(RuntimeError) if state.gone else ())
        case ("tolist",):
            yield shows("x.tolist()", repr(host.tolist()))
        case ("tobytes", order):
            yield shows(f"x.tobytes({order!r})", np.frombuffer(host.tobytes(order), np.uint8))
        case ("item", *index):
            yield shows(f"x.item({', '.join(map(str, index))})", outcome(lambda: host.item(*index)))
        case ("str" | "repr",):
            yield shows(f"{law}(x)", AS_NUMPY, huge)
        case ("format", ""):
            yield shows("format(x)", AS_NUMPY, huge)
        case ("format", spec):
            yield shows(f"format(x, {spec!r})", _TYPE_ERROR if host.ndim else format(host.item(), spec))
        case ("len",):
            yield shows("len(x)", outcome(lambda: len(host)))
        case ("iter" | "reversed",):
            rows = host[:: 1 if law == "iter" else -1] if host.ndim else host
            expected = _TYPE_ERROR if not host.ndim else rows if len(rows) else "[]"
            yield shows(f"list({law}(x))", expected, computed=True)
        case ("bool",):
            yield shows("bool(x)", outcome(lambda: bool(host.item())))
        case ("number", kind):
            convert = {"int": int, "float": float, "complex": complex}[kind]
            yield shows(f"{kind}(x)", _TYPE_ERROR if host.ndim else outcome(lambda: convert(host.item())))
        case ("index",):
            whole = not host.ndim and format_of(host.dtype).kind in ("int", "uint")
            # NumPy does not take the integers of ml_dtypes for integers.
            allowed = (_TYPE_ERROR,) if whole and not is_numpys(host.dtype.name) else ()
            yield shows("operator.index(x)", repr(host.item()) if whole else _TYPE_ERROR, allowed)
        case ("getitem", index):
            if host.ndim and len(host):
                row = np.asarray(host[min(max(index, -len(host)), len(host) - 1)])
                yield shows(f"x[{index}]", row, computed=True)
            else:
                yield shows(f"x[{index}]", RAISES + "IndexError")
        case ("hash",):
            yield shows("hash(x)", _TYPE_ERROR)
        case ("setitem",):
            yield shows("x[...] = 0", _TYPE_ERROR)
        case ("add-in-place",):
            yield shows("x, after y = x and y += 1,", host, premise=True)
        case ("weakref",):
            yield shows("weakref.ref(x)() is x", "True")
        case ("priority",):
            yield shows("x.__array_priority__", "100")
            yield shows("whether ndarray + x is a device array", "True")
        case ("isinstance",):
            yield shows("whether (x, host) are device arrays", "(True, False)")
        case ("device",):
            yield shows("x.device", state.placement)
        case ("block-until-ready",):
            yield shows("x.block_until_ready() is x", "True")
        case ("is-ready",):
            yield shows("x.is_ready()", *((RAISES + "RuntimeError", (RAISES,)) if state.gone else ("True", ())))
        case ("async-copy",):
            yield shows("x.copy_to_host_async()", "None")
            yield shows("x, after copy_to_host_async(),", host)
        case ("no-cuda-interface",):
            yield shows("x.__cuda_array_interface__", RAISES + "AttributeError")
        case ("cuda-interface",):
            yield shows("(shape, typestr) of the CUDA array interface", repr((host.shape, host.dtype.str)))
            yield shows("an array made from the CUDA array interface", host)
        case ("host-view",):
            yield shows("np.asarray(x)", host)
            yield shows("np.asarray(x).flags.writeable", "False")
        case ("host-copy",):
            yield shows("np.array(x)", host)
            yield shows("np.array(x).fill(0)", "None")
            yield shows("x, after np.array(x).fill(0),", host, premise=True)
        case ("to-dlpack",):
            yield shows("np.from_dlpack(x)", host, () if is_numpys(host.dtype.name) else (RAISES,))
        case ("compute",):
            yield shows("the flip of x", np.flip(host), computed=True)
        case ("pickle" | "copy" | "move" | "reassemble", *_):
            yield shows(f"x after {law}", host, premise=True)
            if state.after(step).placement != "default" or state.placement != "default":
                yield shows(f"the placement after {law}", state.after(step).placement, premise=True)
            if weak and law in ("pickle", "copy"):
                yield shows(f"x.weak_type after {law}", "True")
        case ("delete", *kept):
            yield shows("x.is_deleted() before x.delete()", repr(bool(state.gone)))
            yield shows("x.is_deleted() after x.delete()", "True", premise=True)
            for name in kept:
                yield Observation("outlives-deletion", f"the {name} of a deleted array", host)
        case ("donate", *kept):
            yield shows("the flip of a donated array", np.flip(host), computed=True)
            yield shows("x, unless it is deleted,", host, ("deleted",))
            for name in kept:
                yield Observation("outlives-deletion", f"the {name} of a donated array", host)
        case _:
            raise ValueError(f"there is no step {step}")

"""The host arrays, constructors and sequences of steps that are drawn."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, prod
from typing import Any, Final

import numpy as np

from laxref.device_array import ABBREVIATED_FROM, CHUNK, FROM_PYTHON, LEAST_RANK, State, Step, is_numpys, is_shardable
from laxref.dtypes import format_of
from laxref.layout import Shape
from laxspec import ALL_DTYPES, Chain, Choice, Sampling, Tensor, Variables, dtypes, one_of, sometimes, weighted

Options = dict[str, tuple[float, list[Step]]]

_CONSTRUCTORS: Final = {"put": 14, "asarray": 2, "array": 2, "no-alias": 2, "dlpack": 5, "list": 1, "scalar": 1}
_PLACEMENTS: Final = {"default": 7, "second": 1, "sharded": 3, "replicated": 1}
_LAYOUTS: Final = {
    "contiguous": 10,
    "transposed": 4,
    "permuted": 4,
    "strided": 1,
    "reversed": 1,
    "broadcast": 1,
    "broadcast-last": 1,
    "odd-strides": 1,
    "read-only": 1,
    "byte-swapped": 1,
}
_ALIGNMENTS: Final = {16: 3, 64: 6, 1: 1}

_CHUNKED: Final = (2 * CHUNK + 2, 2)
# Few, so that the programs behind indexing and iteration are shared.
_SHAPES: Final[dict[Shape, int]] = {
    (2,): 4,
    (): 16,
    (1,): 3,
    (2, 3): 8,
    (0,): 1,
    (1, 1): 2,
    (2, 3, 4): 6,
    (101,): 2,
    (0, 2): 1,
    (2, 0): 1,
    (7,): 2,
    (4, 1, 3, 2): 2,
    (6, 195): 2,
    _CHUNKED: 3,
    (100, 190): 3,
}
_LONGEST_LIST: Final = 2**12
_COMPILED: Final = ("getitem", "iter", "reversed", "compute", "add-in-place", "priority", "donate", "copy")
_TICKETS: Final = 12
_STEP_COUNTS: Final = {0: 0, 1: 3, 2: 4, 3: 4, 4: 3, 5: 2, 6: 2}
# Those of weight 0 are for shrinking.
_READ_COUNTS: Final = dict.fromkeys(range(12), 0) | {12: 1}
_SINGLE: Final = ("default", "second")


def _dtype(constructor: str) -> Choice:
    if constructor == "scalar":
        return one_of("float64", "int64", "complex128")
    return dtypes(name for name in ALL_DTYPES if is_numpys(name) or constructor != "dlpack")


@lru_cache(maxsize=256)
def _shapes(constructor: str, dtype: str) -> Choice:
    if constructor == "scalar":
        return one_of(())
    if constructor == "list":
        return weighted({shape: weight for shape, weight in _SHAPES.items() if prod(shape)})
    # An import goes wrong on the strides of a matrix, and a packed type on an odd size.
    favoured: dict[Shape, int] = {(2, 3): 24, (2, 3, 4): 16} if constructor == "dlpack" else {}
    favoured = {(7,): 16, (101,): 8} if format_of(dtype).bits < 8 else favoured
    return weighted(_SHAPES | favoured | {(2, ABBREVIATED_FROM // 2 // np.dtype(dtype).itemsize): 1})


def _layouts(constructor: str, dtype: str, shape: Shape) -> Choice:
    if constructor in FROM_PYTHON:
        return one_of("contiguous")
    fitting = {name: weight for name, weight in _LAYOUTS.items() if len(shape) >= LEAST_RANK.get(name, 0)}
    if not is_numpys(dtype) or np.dtype(dtype).itemsize == 1:
        del fitting["byte-swapped"]
    return weighted(fitting)


def placements(shardable: bool) -> dict[str, int]:
    return {name: weight for name, weight in _PLACEMENTS.items() if shardable or name != "sharded"}


def _formats(dtype: str) -> tuple[str, ...]:
    specs = (".2f", ">12.3e") if format_of(dtype).inexact else ("d", "#06x", ".2f")
    return (*specs, "") if is_numpys(dtype) else specs


def _reads(dtype: str, shape: Shape, placement: str) -> Options:
    """By name, the weight and the possible arguments of the steps that read the values."""
    size, rows, scalar = prod(shape), shape[0] if shape else 0, 1 if shape else 3
    # A chunk takes a second to compile, so all long iterations share one.
    iterations = 2 if rows <= CHUNK else 40 * ((dtype, placement, shape) == ("float32", "default", _CHUNKED))
    return {
        "host-view": (2, [()]),
        "host-copy": (2, [()]),
        "tolist": (2 * (size <= _LONGEST_LIST), [()]),
        "tobytes": (3, [("C",), ("F",)]),
        "item": (3, [(), *((index,) for index in sorted({0, size // 2, -1, size}))]),
        "str": (2, [()]),
        "repr": (2, [()]),
        "format": (scalar, [(spec,) for spec in _formats(dtype)]),
        "iter": (iterations, [()]),
        "reversed": (2 * (rows <= CHUNK), [()]),
        "bool": (3 if size <= 1 else 1, [()]),
        "number": (6 if size == 1 else 1, [("int",), ("float",), ("complex",)]),
        "index": (4 if size == 1 and "int" in dtype else 1, [()]),
        "getitem": (2, [(index,) for index in dict.fromkeys((0, -1, rows, rows + 5, -rows - 1))]),
        "block-until-ready": (1, [()]),
        "async-copy": (2, [()]),
        "to-dlpack": (3 * (placement in _SINGLE), [()]),
        "compute": (1, [()]),
        "pickle": (3, [()]),
        "copy": (3, [("copy",), ("deepcopy",)]),
    }


@lru_cache(maxsize=4096)
def _steps(dtype: str, shape: Shape, state: State, last: bool, weak: bool, shardable: bool) -> Choice:
    single = state.placement in _SINGLE
    portable = single and is_numpys(dtype)
    plain: list[Step] = [()]
    options: Options = dict.fromkeys(("shape", "dtype", "size", "len"), (2, plain))
    options |= _reads(dtype, shape, state.placement)
    if state.gone:
        # It has crashed real backends, and a crash loses all that the other steps show.
        options |= {"delete": (4, plain), "is-ready": (0.6 * last, plain)}
    else:
        kept: list[Step] = [(), ("view",), ("copy",), *([("export",)] if portable else [])]
        adds = int(is_numpys(dtype) or dtype == "bfloat16")
        options |= dict.fromkeys(("hash", "setitem", "weakref", "isinstance", "is-ready"), (1, plain)) | {
            "add-in-place": (adds, plain),
            "priority": (adds, plain),
            "device": (1 if state.placement == "default" else 4, plain),
            "no-cuda-interface": (int(single), plain),
            "cuda-interface": (int(portable and prod(shape) > 0), plain),
            "move": (3, [(name,) for name in placements(shardable)]),
            "reassemble": (2, plain),
            "delete": (3 if last else 14, kept),
            "donate": (2 if last else 6, kept),
        }
        if weak:
            options |= {name: (20, options[name][1]) for name in ("pickle", "copy")}
    return among_steps(options)


def among_steps(options: Options) -> Choice:
    return weighted(
        {
            (name, *arguments): ceil(weight * _TICKETS / len(forms))
            for name, (weight, forms) in options.items()
            for arguments in forms
            if weight
        }
    )


@lru_cache(maxsize=1024)
def _host_reads(dtype: str, shape: Shape, placement: str) -> Choice:
    reads = _reads(dtype, shape, placement)
    return among_steps({name: reads[name] for name in reads if name not in (*_COMPILED, "pickle")})


def _sequences(
    constructor: str, dtype: str, shape: Shape, placement: str, shardable: bool, reading: bool, count: int
) -> Chain:
    def following(earlier: tuple[Any, ...]) -> Choice:
        if reading:
            return _host_reads(dtype, shape, placement)
        state = State(placement)
        for step in earlier:
            state = state.after(step)
        return _steps(dtype, shape, state, len(earlier) == count - 1, constructor == "scalar", shardable)

    return Chain(count, following)


def _raw(constructor: str, dtype: str) -> Choice | bool:
    number = format_of(dtype)
    return sometimes(1, 3) if number.inexact and number.bits >= 8 and constructor not in FROM_PYTHON else False


_VARIABLES: Final = Variables(
    constructor=weighted(_CONSTRUCTORS),
    dtype=_dtype,
    shape=lambda constructor, dtype: _shapes(constructor, dtype),
    raw=_raw,
    layout=_layouts,
    alignment=lambda constructor: 16 if constructor in FROM_PYTHON else weighted(_ALIGNMENTS),
    shardable=is_shardable,
    placement=lambda constructor, shardable: weighted(placements(shardable)) if constructor == "put" else "default",
    # Reads on the host compile nothing, so one case can afford many. Each has its own code for each dtype and rank,
    # and may meet what an earlier one has cached.
    reading=lambda shape: prod(shape) <= 2 * CHUNK and sometimes(3 if prod(shape) == 1 else 2, 6),
    count=lambda reading: weighted(_READ_COUNTS if reading else _STEP_COUNTS),
    steps=_sequences,
)


def _arguments(
    constructor: str,
    dtype: str,
    shape: Shape,
    raw: bool,
    layout: str,
    alignment: int,
    placement: str,
    steps: Sequence[Step],
) -> dict[str, Any]:
    # As bytes, the payloads of NaNs survive being written into a reproducer.
    data = Tensor((*shape, np.dtype(dtype).itemsize), "uint8") if raw else Tensor(shape, dtype)
    source = {"data": data, "view": dtype if raw else None, "layout": layout, "alignment": alignment}
    return source | {"constructor": constructor, "placement": placement, "steps": steps}


def _price(host: Tensor, constructor: str, placement: str, steps: Sequence[Step], ready_after_deletion: bool) -> float:
    """Most steps compile nothing. One that does takes dozens of times as long, and a crash hundreds."""
    compiled = sum(step[0] in _COMPILED for step in steps) + (constructor not in ("put", "no-alias"))
    crashes = ready_after_deletion  # On real backends.
    return 0.3 + 500 * crashes + compiled * (30 if placement in ("sharded", "replicated") else 15) + host.size / 2**17


def _argument_shapes(dtype: str) -> Choice:
    """Mostly those in which every layout differs from the usual one."""
    megabyte = (2, ABBREVIATED_FROM // 2 // np.dtype(dtype).itemsize)
    return weighted({(2,): 1, (2, 3): 8, (2, 3, 4): 12, (7,): 1, (): 1, (2, 0): 1, (100, 190): 3, megabyte: 1})


def _argument_layouts(dtype: str, shape: Shape) -> Choice:
    return one_of(*_layouts("put", dtype, shape).values)


SAMPLINGS: Final = {
    "array": Sampling(
        variables=_VARIABLES,
        arguments=_arguments,
        programs=190,
        searched=160,
        least_searched=60,
        price=_price,
        all_pairs=True,
    ),
    "host_argument": Sampling(
        variables=Variables(
            dtype=dtypes(ALL_DTYPES),
            shape=_argument_shapes,
            layout=_argument_layouts,
            alignment=weighted({16: 1, 64: 2, 1: 1}),
            function=weighted({"flip": 3, "identity": 1}),
            route=weighted({"jit": 3, "ahead-of-time": 1, "donating": 1}),
            placement=lambda shape: weighted(placements(is_shardable(shape)) | {"default": 14}),
        ),
        arguments=lambda dtype, shape, layout, alignment, function, route, placement: {
            "data": Tensor((2, *shape), dtype),
            "layout": layout,
            "alignment": alignment,
            "function": function,
            "route": route,
            "placement": placement,
        },
        programs=26,
        searched=4,
        price=lambda host: 0.7 + host.size / 2**17,
        all_pairs=True,
    ),
}

"""The arrays of keys, and the sequences of steps on them, that are drawn."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Final

from laxref.device_array import Step, is_shardable
from laxref.key_array import REARRANGING, WORDS, State
from laxref.layout import Shape
from laxspec import Chain, Choice, Sampling, Tensor, Variables, weighted
from laxspec.sampling.device_array import Options, among_steps, placements

# An axis as long as a key's words can be taken for them, and no shape then gives that away.
_SHAPES: Final = {(2,): 4, (): 3, (3,): 1, (2, 3): 4, (4, 2): 3, (2, 3, 4): 3, (0,): 1, (2, 0): 1}
_COMPILED: Final = (*REARRANGING, "getitem", "iter", "pass-through", "copy", "donate")


@lru_cache(maxsize=1024)
def _steps(state: State, last: bool) -> Choice:
    shape = state.shape
    plain: list[Step] = [()]
    options: Options = dict.fromkeys(("shape", "dtype", "len"), (2, plain))
    if state.gone:
        options |= {"read": (8, plain), "compute": (3, plain), "delete": (2, plain)}
    else:
        rows = shape[0] if shape else 0
        slices = ["new-axis", *(["reversed", "strided"] if shape else [])]
        slices += ["last", "gathered"] if shape and 0 not in shape else []
        options |= dict.fromkeys(("read", "iter", "rewrap", "pass-through", "compute", "pickle"), (2, plain)) | {
            "no-arithmetic": (1, plain),
            "getitem": (3, [(index,) for index in dict.fromkeys((0, -1, rows, -rows - 1))]),
            "slice": (4, [(name,) for name in slices]),
            "reshape": (2, [("flat",), ("reversed",)]),
            "transpose": (3, [("reversed",), *([("rotated",)] if shape else [])]),
            "copy": (2, [("copy",), ("deepcopy",)]),
            "move": (3, [(name,) for name in placements(is_shardable(shape))]),
            **dict.fromkeys(("delete", "donate"), (1 if last else 3, [(), ("copy",)])),
        }
    return among_steps(options)


def _sequences(shape: Shape, count: int) -> Chain:
    return Chain(count, lambda earlier: _steps(reduce(State.after, earlier, State(shape)), len(earlier) == count - 1))


def _constructors(impl: str) -> Choice:
    return weighted({"wrap": 2, "wrap-device": 1} | ({"seed": 2} if impl == "threefry2x32" else {}))


def _price(constructor: str, steps: Sequence[Step]) -> float:
    """In the units of the op `array`."""
    return 0.3 + 15 * (sum(step[0] in _COMPILED for step in steps) + (constructor == "seed"))


SAMPLINGS: Final = {
    "key_array": Sampling(
        variables=Variables(
            impl=weighted({"threefry2x32": 4, "rbg": 2, "unsafe_rbg": 1}),
            constructor=_constructors,
            shape=weighted(_SHAPES),
            placement=lambda shape: weighted(placements(is_shardable(shape))),
            count=weighted({0: 0, 1: 1, 2: 2, 3: 3, 4: 2, 5: 1}),
            steps=_sequences,
        ),
        arguments=lambda impl, constructor, shape, placement, steps: {
            "data": Tensor((*shape, WORDS[impl]), "uint32"),
            "impl": impl,
            "constructor": constructor,
            "placement": placement,
            "steps": steps,
        },
        programs=26,
        searched=8,
        price=_price,
    )
}

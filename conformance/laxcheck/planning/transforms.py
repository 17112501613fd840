"""What can be done with a call: the transformations that its spec allows, and their features."""

from collections.abc import Callable, Mapping
from itertools import cycle, islice
from typing import Any, Final

from laxcheck.cases import PLAIN, Transform, is_degenerate, largest_tensor
from laxcheck.judging.registry import judge_for
from laxcheck.planning import neighbours
from laxcheck.planning.mutations import nearby_values
from laxref.dtypes import format_of
from laxspec import AtLeast, Call, Primitive, one_of, sometimes, weighted
from laxspec.vocabulary.domains import Pick

GRADIENTS: Final = ("vjp", "jvp", "jvp_of_vjp", "vjp_of_vjp")
CONTEXTS: Final = ("eager", "constant", "neighbours", "sequence")
CHECK_OF: Final = {
    "invalid": "rejects",
    "vmap": "batching",
    **dict.fromkeys(GRADIENTS, "gradient"),
    **dict.fromkeys(CONTEXTS, "context"),
}
"""The check that each kind of transformation is counted under."""

ALIKE: Final = {"jvp_of_vjp": "second order", "vjp_of_vjp": "second order"}
"""Transformations that stand in for one another in a pair."""

FORWARD_KINDS: Final = ("none", "jvp", "vmap", *CONTEXTS)
"""Those that run the call itself, and not only its transposes."""

_LARGEST_TO_TRANSFORM: Final = 2**19 + 2**10
# Transposing twice can make a kernel of the result, at a cost that grows with the square of its size.
_LARGEST_FOR_SECOND_ORDER: Final = 2**13
# Compilers fold constants with a slow interpreter.
_LARGEST_CONSTANT: Final = 2**9
_LARGEST_IN_SEQUENCE: Final = 2**15
_SIBLINGS_TRIED: Final = 4


def _some_operands(call: Call, pick: Pick, weight_of_all: int = 1) -> list[str]:
    names = tuple(call.operands)
    return list(pick("operands", weighted({(name,): 1 for name in names} | {names: weight_of_all})))


def _gradient(call: Call, pick: Pick) -> Transform | None:
    if not (call.results and all(format_of(tensor.dtype).inexact for tensor in call.operands.values())):
        return None
    # A cotangent needs a shape that is known beforehand.
    open_shape = any(isinstance(size, AtLeast) for size in call.results[0].shape)
    kinds = GRADIENTS if largest_tensor(call) <= _LARGEST_FOR_SECOND_ORDER else GRADIENTS[:2]
    kind = pick("kind", one_of("jvp") if open_shape else weighted(dict(zip(kinds, (16, 2, 2, 1)))))
    return {"kind": kind, "operands": list(call.operands) if "_of_" in kind else _some_operands(call, pick, 2)}


def _batching(call: Call, pick: Pick) -> Transform:
    mapped = _some_operands(call, pick)
    axes = [
        pick(f"axis of {name}", one_of(0, *range(tensor.rank + 1))) if name in mapped else None
        for name, tensor in call.operands.items()
    ]
    return {"kind": "vmap", "axes": axes, "size": pick("size", weighted({2: 6, 3: 4, 1: 2, 0: 1, 5: 1}))}


def _context(call: Call, pick: Pick) -> Transform | None:
    shares = {"eager": 1, "constant": 4, "neighbours": 22, "sequence": 4}
    kind = pick("kind", weighted({name: shares[name] for name in call.primitive.contexts}))
    if kind == "eager":
        return {"kind": kind}
    if kind == "constant":
        constants = _some_operands(call, pick)
        folded = len(constants) == len(call.operands)
        too_large = folded and largest_tensor(call) > _LARGEST_CONSTANT
        return None if too_large else {"kind": kind, "operands": constants}
    return _sequence(call, pick) if kind == "sequence" else _neighbours(call, pick)


def _other_value(call: Call, name: str, pick: Pick) -> list[Any]:
    """One that leaves the call valid and really changes it, or none."""

    def differs(value: object) -> bool:
        other = call.but(**{name: value})
        if not other.is_valid or other.resolved == call.resolved or judge_for(other).cost() > _LARGEST_IN_SEQUENCE:
            return False
        return is_degenerate(other, PLAIN) <= is_degenerate(call, PLAIN)

    nearby = nearby_values(call, name)
    start = pick(f"value of {name}", weighted(dict(enumerate(nearby.values())) or {0: 1}))
    return list(islice(filter(differs, islice(cycle(nearby), start, start + min(len(nearby), _SIBLINGS_TRIED))), 1))


def _sequence(call: Call, pick: Pick) -> Transform | None:
    """A cache may forget any parameter, so one sequence changes most in turn. Shrinking drops the others."""
    if judge_for(call).cost() > _LARGEST_IN_SEQUENCE:
        return None
    names = [name for name in call.params if pick(f"change {name}", sometimes(3, 4))]
    changes = [(name, value) for name in names for value in _other_value(call, name, pick)]
    return {"kind": "sequence", "changes": changes} if changes else None


def _neighbours(call: Call, pick: Pick) -> Transform | None:
    assert call.results
    operand = pick("operand", one_of(*call.operands))
    *along, result_along = call.ask(call.primitive.working_axes) or [()] * (len(call.operands) + 1)
    name = pick("before", one_of(*neighbours.BEFORE, "pad", "crop"))
    before, source = neighbours.draw_before(
        name, call.operands[operand], dict(zip(call.operands, along))[operand], pick
    )
    # Unless each element is judged on its own, the judge must be able to get the whole result back.
    names = neighbours.AFTER if judge_for(call).elementwise else neighbours.AFTER[:3]
    often = ["slice"] if "slice" in names else []
    after = neighbours.draw_after(pick("after", one_of("none", *names, *often)), call.results[0], result_along, pick)
    if not (before or after):
        return None
    return {
        "kind": "neighbours",
        "operand": operand,
        "input": source._asdict(),
        "before": before,
        "after": after,
    }


_DRAWS: Final[Mapping[str, Callable[[Call, Pick], Transform | None]]] = {
    "gradient": _gradient,
    "batching": _batching,
    "context": _context,
}


def checks_of(primitive: Primitive) -> list[str]:
    """The checks that transform a valid call, of those that apply to the op."""
    parts = {"gradient": primitive.gradient, "batching": primitive.batching, "context": primitive.contexts}
    return [check for check, part in parts.items() if part]


def draw_transform(check: str | None, call: Call, pick: Pick) -> Transform | None:
    """A transformation for `check`, or None if the one that was picked does not fit this call."""
    if check is None:
        return PLAIN
    if judge_for(call).cost() > _LARGEST_TO_TRANSFORM:
        return None
    return _DRAWS[check](call, lambda label, choice: pick(f"transform.{label}", choice))


def siblings(call: Call, transform: Transform) -> list[Call]:
    """The other calls of a sequence."""
    return [call.but(**{name: value}) for name, value in transform["changes"]]


def price_of(call: Call, transform: Transform) -> float:
    """About how long a case takes, in typical plain calls of its op. Most of that is a compiler's time."""
    kind, plain = transform["kind"], call.price
    if kind in GRADIENTS and not is_degenerate(call, transform):
        return max(plain, 0.7) * (2.3 if kind in ALIKE else 0.4 + 0.5 * len(transform["operands"]))
    if kind == "sequence":
        return plain + sum(other.price for other in siblings(call, transform))
    if kind == "vmap":  # A first axis of the first operand joins the batch with no transpose.
        return plain + (0.1 if transform["axes"] == [0, None][: len(call.operands)] else 0.5)
    return {"eager": 2 * plain, "neighbours": plain + 0.3}.get(kind, plain)


def transform_features(call: Call, transform: Transform) -> dict[str, str]:
    kind = transform["kind"]
    features = {"transform": kind}
    names = transform.get("operands", [transform["operand"]] if "operand" in transform else [])
    if kind == "vmap":
        names = [name for name, axis in zip(call.operands, transform["axes"]) if axis is not None]
        features["mapped_size"] = str(transform["size"]) if transform["size"] < 2 else "2+"
        features["mapped_axis"] = "inner" if any(transform["axes"]) else "first"
    elif kind == "neighbours":
        features |= {side: neighbours.step_name(transform[side]) for side in ("before", "after")}
    elif kind == "sequence":
        features["changed"] = "several" if transform["changes"][1:] else transform["changes"][0][0]
    elif kind == "invalid":
        features["broken"] = transform["broken"]
    if names and len(call.operands) > 1:
        features["operands"] = "all" if names[1:] else names[0]
    return features


def transform_vocabulary(primitive: Primitive) -> dict[str, tuple[str, ...]]:
    """The values of the features above, the plain one first. An empty name is one that no case has."""
    return {
        "transform": ("none", *CHECK_OF),
        "operands": ("", *primitive.simplest.operands, "all"),
        "mapped_size": ("2+", "1", "0"),
        "mapped_axis": ("first", "inner"),
        "before": neighbours.BEFORE,
        "after": neighbours.AFTER,
        "changed": ("", *primitive.simplest.params, "several"),
        "broken": ("", *(rule.name for rule in primitive.constraints)),
    }

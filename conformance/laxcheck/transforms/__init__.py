"""What can be done with a call. Each transformation has its type here, and how it is drawn, checked and described."""

from collections.abc import Callable, Mapping
from typing import Final, get_args

from laxcheck.kinds import judge_for
from laxcheck.mutations import sample_calls
from laxcheck.transforms import arguments
from laxcheck.transforms.arguments import DefaultDtype, TypedScalars, draw_default_dtype, draw_typed_scalars
from laxcheck.transforms.base import Transform
from laxcheck.transforms.batching import Vmap, draw_batching
from laxcheck.transforms.calls import PLAIN, Invalid, Plain
from laxcheck.transforms.context import Constant, Donated, Eager, InSequence, draw_constant, draw_sequence
from laxcheck.transforms.gradient import Jvp, JvpOfVjp, Vjp, VjpOfVjp, draw_gradient
from laxcheck.transforms.neighbours import Neighbours, draw_neighbours
from laxspec import Call, Primitive, weighted
from laxspec.neighbours import AFTER, BEFORE
from laxspec.vocabulary.domains import Pick

__all__ = [
    "LARGEST_TO_TRANSFORM",
    "PLAIN",
    "AnyTransform",
    "Transform",
    "checks_of",
    "draw_transform",
    "transform_vocabulary",
]

_AnyContext = Eager | Constant | Neighbours | InSequence | DefaultDtype | TypedScalars | Donated
AnyTransform = Plain | Invalid | Vmap | Vjp | Jvp | JvpOfVjp | VjpOfVjp | _AnyContext

Draw = Callable[[Call, Pick], Transform | None]

LARGEST_TO_TRANSFORM: Final = 2**19 + 2**10
_CONTEXTS: Final[Mapping[str, tuple[int, Draw]]] = {
    "eager": (1, lambda call, pick: Eager()),
    "constant": (4, draw_constant),
    "neighbours": (22, draw_neighbours),
    "sequence": (4, draw_sequence),
    "donated": (4, lambda call, pick: Donated()),
    "default_dtype": (2, draw_default_dtype),
    "typed_scalars": (2, draw_typed_scalars),
}
"""How often each is drawn, and how."""


def _draw_context(call: Call, pick: Pick) -> Transform | None:
    kind = pick("kind", weighted({name: _CONTEXTS[name][0] for name in call.primitive.contexts}))
    return _CONTEXTS[kind][1](call, pick)


_DRAWS: Final[Mapping[str, Draw]] = {"gradient": draw_gradient, "batching": draw_batching, "context": _draw_context}


def checks_of(primitive: Primitive) -> list[str]:
    """The checks that transform a valid call, of those that apply to the op."""
    parts = {"gradient": primitive.gradient, "batching": primitive.batching, "context": primitive.contexts}
    return [check for check, part in parts.items() if part]


def draw_transform(check: str, call: Call, pick: Pick) -> Transform | None:
    """A transformation for `check`, or None if the one that was picked does not fit this call."""
    if not check:
        return PLAIN
    if judge_for(call).cost() > LARGEST_TO_TRANSFORM:
        return None
    return _DRAWS[check](call, lambda label, choice: pick(f"transform.{label}", choice))


def transform_vocabulary(primitive: Primitive) -> dict[str, tuple[str, ...]]:
    """The values of the transformations' features, the plain one first. An empty name is one that no case has."""
    calls = [primitive.simplest, *(sample_calls(primitive) if primitive.variadic else ())]
    operands = dict.fromkeys(name for call in calls for name in call.operands)
    return {
        "transform": tuple(each.__struct_config__.tag for each in get_args(AnyTransform)),
        "operands": ("", *operands, "all", *(["several"] if len(operands) > 2 else [])),
        "mapped_size": ("2+", "1", "0"),
        "mapped_axis": ("first", "inner"),
        "before": BEFORE,
        "after": AFTER,
        "changed": ("", *primitive.simplest.params, "several"),
        **arguments.FEATURES,
        "broken": ("", *(rule.name for rule in primitive.constraints)),
    }

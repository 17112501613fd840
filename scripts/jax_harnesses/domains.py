"""Whether a harness's values are among those for which a spec gives a result."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from laxcheck.kinds.randomness import Random
from laxcheck.kinds.registry import handler_of
from laxref.dtypes import Array, widen
from laxspec import Call, Computed, Indices, Tensor, ValueDomain

from .calls import Outside


def _require_indices(call: Call, domain: Indices, values: Array) -> None:
    if not values.size:
        return
    vectors = values.reshape(-1, values.shape[-1]).astype(np.int64)
    moved = np.clip(vectors, 0, domain.last_starts(call, Tensor(values.shape, values.dtype.name)))
    if not call.ask(domain.may_be_outside) and (moved != vectors).any():
        raise Outside("the indices break their promise to be in bounds")
    if call.ask(domain.unique) and any((abs(a - b) < call.ask(domain.window)).all() for a, b in combinations(moved, 2)):
        raise Outside("the indices break their promise to be unique")
    if (significance := call.ask(domain.sorted_by)) is not None:
        keys = vectors[:, list(significance)].tolist()
        if keys != sorted(keys):
            raise Outside("the indices break their promise to be sorted")


def _inside(call: Call, domain: ValueDomain, values: Array) -> Array:
    """Which elements are."""
    if isinstance(domain, Indices):
        _require_indices(call, domain, values)
        return np.array(True)
    if call.primitive.name.startswith("select_and_"):
        return np.array(np.unique(widen(values)).size == values.size)
    if call.primitive.name == "select_n":
        return np.asarray((values >= 0) & (values < len(call.groups["cases"])))
    # The other domains leave a value as it is if it lies inside.
    kept = handler_of(domain)(domain, call).restrict(values, "", Random(0))
    return np.asarray((kept == values) | (kept != kept) & (values != values))


def specified_part(
    call: Call, operands: Sequence[Array], outputs: Sequence[Array]
) -> tuple[Call, Sequence[Array], Sequence[Array]]:
    """All of a call; or, if each element of the result stands alone, those whose arguments are inside the domains."""
    for at, name in enumerate(call.operands):
        domain = call.primitive.operand(name).domain
        if not domain or (inside := _inside(call, domain, operands[at])).all():
            continue
        if not (isinstance(call.value, Computed) and call.value.pointwise and inside.any()):
            raise Outside(f"{name} is outside its domain: {domain.text}")
        inside, *operands = np.broadcast_arrays(inside, *operands)
        operands, outputs = [x[inside] for x in operands], [x[inside] for x in outputs]
        call = call.on(operands)
    return call, operands, outputs

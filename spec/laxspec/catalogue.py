"""The specs that ship with laxcheck, in the order in which they run: each contract, joined with its sampling."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from laxspec import Primitive
from laxspec.ops.approx_top_k import APPROX_MAX_K, APPROX_MIN_K
from laxspec.ops.conv.general import CONV_GENERAL_DILATED
from laxspec.ops.conv.helpers import HELPERS
from laxspec.ops.conv.wrappers import CONV, CONV_TRANSPOSE, CONV_WITH_GENERAL_PADDING
from laxspec.ops.device_array import DEVICE_ARRAY
from laxspec.ops.dot import DOT_GENERAL
from laxspec.ops.elementwise import ADD, TANH
from laxspec.ops.indexing.gather import GATHER
from laxspec.ops.indexing.scatter import SCATTER_ADD
from laxspec.ops.initializers import INITIALIZERS
from laxspec.ops.reductions import CUMSUM, REDUCE_SUM
from laxspec.ops.sort import SORT
from laxspec.ops.top_k import TOP_K
from laxspec.ops.transposition import TRANSPOSITION
from laxspec.sampling import conv, device_array, dot, indexing, initializers, key_array, sort, top_k, transposition

__all__ = ["PRIMITIVES"]

# An adapter may name its functions after these with no prefix.
_PLAINLY_NAMED: Final = [
    *(CONV_GENERAL_DILATED, CONV, CONV_WITH_GENERAL_PADDING, CONV_TRANSPOSE, *HELPERS),
    *(TOP_K, APPROX_MAX_K, APPROX_MIN_K),
    *INITIALIZERS,
    *TRANSPOSITION,
    *DEVICE_ARRAY,
]
_PREFIXED: Final = [ADD, TANH, REDUCE_SUM, CUMSUM, DOT_GENERAL, GATHER, SCATTER_ADD, SORT]

# An op of a family has its family's.
_SAMPLINGS: Final = {
    name: sampling
    for module in (conv, top_k, initializers, transposition, device_array, key_array, dot, indexing, sort)
    for name, sampling in module.SAMPLINGS.items()
}

PRIMITIVES: Final[Mapping[str, Primitive]] = {
    op.name: op.sampled(_SAMPLINGS[op.name]) if op.name in _SAMPLINGS else op
    for op in [*_PLAINLY_NAMED, *(replace(op, prefixed=True) for op in _PREFIXED)]
}

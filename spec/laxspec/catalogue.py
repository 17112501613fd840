"""The specs that ship with laxcheck, in the order in which they run: each contract, joined with its sampling."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from laxspec import Primitive
from laxspec.ops.approx_top_k import APPROX_MAX_K, APPROX_MIN_K
from laxspec.ops.control import CONTROL
from laxspec.ops.conv.general import CONV_GENERAL_DILATED
from laxspec.ops.conv.helpers import HELPERS
from laxspec.ops.conv.wrappers import CONV, CONV_TRANSPOSE, CONV_WITH_GENERAL_PADDING
from laxspec.ops.device_array import DEVICE_ARRAY
from laxspec.ops.dot import DOT_GENERAL
from laxspec.ops.elementwise import ELEMENTWISE_OPS
from laxspec.ops.fft import FFT
from laxspec.ops.indexing.dynamic import DYNAMIC_SLICES
from laxspec.ops.indexing.scatter import OTHER_SCATTERS
from laxspec.ops.indexing.transposes import GATHER, SCATTER_ADD
from laxspec.ops.initializers import INITIALIZERS
from laxspec.ops.layout import LAYOUT
from laxspec.ops.pooling import POOLING
from laxspec.ops.reductions import REDUCTIONS
from laxspec.ops.sort import SORT
from laxspec.ops.top_k import TOP_K
from laxspec.ops.transposition import TRANSPOSITION
from laxspec.sampling import (
    control,
    conv,
    device_array,
    dot,
    fft,
    indexing,
    initializers,
    key_array,
    layout,
    pooling,
    reduction,
    sort,
    top_k,
    transposition,
)
from laxspec.sampling.budgets import budgeted
from laxspec.sampling.elementwise import refined

__all__ = ["PRIMITIVES"]

# An adapter may name its functions after these with no prefix.
_PLAINLY_NAMED: Final = [
    *(CONV_GENERAL_DILATED, CONV, CONV_WITH_GENERAL_PADDING, CONV_TRANSPOSE, *HELPERS),
    *(TOP_K, APPROX_MAX_K, APPROX_MIN_K),
    *INITIALIZERS,
    *TRANSPOSITION,
    *DEVICE_ARRAY,
]
_PREFIXED: Final = [
    *map(refined, ELEMENTWISE_OPS),
    *LAYOUT,
    *REDUCTIONS,
    *POOLING,
    DOT_GENERAL,
    *(*DYNAMIC_SLICES, GATHER, SCATTER_ADD, *OTHER_SCATTERS),
    SORT,
    FFT,
    *CONTROL,
]

# An op that is not among these has its family's.
_SAMPLINGS: Final = {
    name: sampling
    for module in (
        *(conv, top_k, initializers, transposition, device_array, key_array),
        *(layout, reduction, pooling, dot, indexing, sort, fft, control),
    )
    for name, sampling in module.SAMPLINGS.items()
}


def _sampled(op: Primitive) -> Primitive:
    return op.sampled(_SAMPLINGS[op.name]) if op.name in _SAMPLINGS else op


PRIMITIVES: Final[Mapping[str, Primitive]] = {
    op.name: op
    for op in [*map(_sampled, _PLAINLY_NAMED), *(replace(budgeted(_sampled(op)), prefixed=True) for op in _PREFIXED)]
}

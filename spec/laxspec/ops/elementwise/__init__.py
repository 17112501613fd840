"""The ops that compute each element of the result from the elements at its place."""

from typing import Final

from laxspec.ops.elementwise.allowances import with_allowances
from laxspec.ops.elementwise.arithmetic import ARITHMETIC
from laxspec.ops.elementwise.bits import BITS
from laxspec.ops.elementwise.comparison import COMPARISONS
from laxspec.ops.elementwise.conversion import CONVERSIONS
from laxspec.ops.elementwise.elementary import ELEMENTARY
from laxspec.ops.elementwise.special import SPECIAL

ELEMENTWISE_OPS: Final = tuple(
    map(with_allowances, (*ARITHMETIC, *ELEMENTARY, *SPECIAL, *BITS, *COMPARISONS, *CONVERSIONS))
)

"""Which calls of the initializers are tried."""

from typing import Final

from laxspec.sampling.initializers import constants, orthogonal, scaling, unscaled

SAMPLINGS: Final = constants.SAMPLINGS | unscaled.SAMPLINGS | scaling.SAMPLINGS | orthogonal.SAMPLINGS

"""The kinds of gradient rule."""

from laxcheck.kinds.gradients import (  # noqa: F401
    affine,
    bilinear,
    follows_indices,
    jacobian,
    linear,
    partials,
    routed,
    shared,
    trivial,
)

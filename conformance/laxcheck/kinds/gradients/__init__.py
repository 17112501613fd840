"""The kinds of gradient rule."""

from laxcheck.kinds.gradients import bilinear, follows_indices, linear, partials, routed  # noqa: F401

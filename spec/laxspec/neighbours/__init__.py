"""The ops that the `context` check puts on either side of a call. They keep values as they are."""

from laxspec.neighbours.drawing import draw_after, draw_before
from laxspec.neighbours.steps import AFTER, BEFORE, Step, names_after

__all__ = ["AFTER", "BEFORE", "Step", "draw_after", "draw_before", "names_after"]

"""The ops that only move elements."""

from typing import Final

from laxspec.ops.layout.iota import IOTA
from laxspec.ops.layout.joins import JOINS
from laxspec.ops.layout.shapes import SHAPES
from laxspec.ops.layout.slices import SLICES

LAYOUT: Final = (*SHAPES, *SLICES, *JOINS, IOTA)

"""`programs`: an op whose calls are graphs of the other ops (docs/programs.md)."""

from laxcheck.programs.primitive import PROGRAMS, programs_of

__all__ = ["PROGRAMS", "programs_of"]

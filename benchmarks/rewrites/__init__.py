"""Wrong rewrites of two or three ops, of the kind that a compiler's simplifier makes."""

from benchmarks.rewrites import first, held_out, second

SETS = {"first": first.rewrite, "second": second.rewrite, "held-out": held_out.rewrite}

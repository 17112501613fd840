"""Wrong lowerings of loops."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax


@fault(
    "values",
    when=lambda g: g.params["body"] == "swap",
    witness=lax("while", np.array(1, "int32"), [1], [2], body="swap"),
    source="https://github.com/hw-native-sys/pypto/pull/2494",
)
def carries_are_written_back_in_turn(g):
    """The second copy of a swap reads what the first has just written."""
    count, _, y = g.arrays
    return [y, y] if count else g.sound()


@fault(
    "combination",
    when=lambda g: g.params["body"] in ("delay", "alternate"),
    witness=lax("scan", 0, [1, 2], body="delay"),
    source="https://github.com/onnx/onnx-mlir/pull/1153",
)
def carry_is_updated_before_it_is_stacked(g):
    """An output that is the old carry gets the new one, and so is a step ahead."""
    carry, ys = g.sound()
    order = np.s_[:: -1 if g.params["reverse"] else 1]
    return [carry, np.concatenate([ys[order][1:], np.asarray(carry)[None]])[order]]

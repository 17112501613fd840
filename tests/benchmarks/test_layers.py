"""The benchmark of models tells the layers that a fault harms from those that laxcheck names."""

import numpy as np
from benchmarks.fault import fault
from benchmarks.models import scores
from benchmarks.sound.generic import lax

from laxcheck.workloads.model import model_workload
from laxcheck.workloads.trace import Equation, Trace
from laxspec import Tensor
from laxspec.catalogue import PRIMITIVES


@fault("kernel choice", when=lambda g: g.x.size > 4, witness=lax("neg", (5,)))
def long_rows_stay(g):
    return [g.x]


@fault("precision", when=lambda g: True, witness=lax("exp", (5,)))
def within_the_bound(g):
    return [np.nextafter(g.sound()[0], g.sound()[0] / 2)]


def test_a_harmed_layer_counts_as_named_only_if_a_case_of_it_fails(tmp_path):
    equations = [
        Equation(layer=at, op=op, text=f"{op} {size}", operands={"x": Tensor((size,), "float32")})
        for at, (op, size) in enumerate([("neg", 3), ("neg", 9), ("exp", 9)])
    ]
    workload = model_workload("mine", Trace([("", "")] * 3, equations), PRIMITIVES, tmp_path, 0, in_pieces=False)
    found = list(scores(workload, [long_rows_stay, within_the_bound]))
    assert found == [("long_rows_stay", {1}, {1}), ("within_the_bound", {2}, set())]

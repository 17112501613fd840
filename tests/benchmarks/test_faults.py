"""Every fault is real: its witness shows it."""

from collections import Counter

import numpy as np
import pytest
from benchmarks.campaign import SOUND, same
from benchmarks.detection import all_conforming
from benchmarks.deviation import runner
from benchmarks.faults import all_faults
from benchmarks.sound.routine import Refusal

FAULTS = all_faults()


def last_result(run, calls):
    with np.errstate(all="ignore"):
        try:
            return [run(call) for call in calls][-1]
        except Refusal:
            return Refusal


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_witness_shows_the_fault(fault):
    sound = last_result(runner(), fault.witness)
    assert same(sound, last_result(runner(), fault.witness)), "the witness must be repeatable"
    assert not same(sound, last_result(runner(fault), fault.witness))


@pytest.mark.parametrize("fault", [each for each in FAULTS if each.witness[1:]], ids=lambda fault: fault.name)
def test_stateful_fault_needs_the_earlier_calls(fault):
    last_result(runner(fault), fault.witness)
    alone = fault.witness[-1:]
    assert same(last_result(runner(), alone), last_result(runner(fault), alone))


@pytest.mark.parametrize("op", ["add", "tanh", "reduce_sum", "cumsum", "dot_general", "gather", "scatter_add", "sort"])
def test_op_has_at_least_five_faults(op):
    assert sum(getattr(fault.witness[-1], "op", None) == op for fault in FAULTS) >= 5


def test_every_fault_says_what_is_wrong():
    assert [fault.name for fault in FAULTS if not fault.effect.__doc__] == []


def test_names_are_distinct():
    counts = Counter([SOUND, *(each.name for each in (*FAULTS, *all_conforming()))])
    assert [name for name, count in counts.items() if count > 1] == []

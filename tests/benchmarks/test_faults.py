"""Every fault is real: its witness shows it."""

from collections import Counter

import numpy as np
import pytest
from benchmarks.campaign import SOUND, same
from benchmarks.detection import all_conforming
from benchmarks.deviation import runner
from benchmarks.fault import fault
from benchmarks.faults import all_faults
from benchmarks.sound.convolution import conv
from benchmarks.sound.generic import lax
from benchmarks.sound.kernel import Jvp, Vjp
from benchmarks.sound.programs import Folded, Fused, Mapped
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


@pytest.mark.parametrize(
    "wrap", [lambda call: call, Vjp.at, Jvp.at, lambda call: Mapped.over(call, 0), Folded.at, Fused.around]
)
def test_fault_in_a_shared_routine_is_in_its_own_ops_only(wrap):
    sin, cos, tan = (wrap(lax(op, (3,))) for op in ("sin", "cos", "tan"))
    one, two = (fault("values", lambda _: True, sin, ops=ops)(print) for ops in ((), ("sin", "cos")))
    assert [one.fires(each) for each in (sin, cos, tan)] == [True, False, False]
    assert [two.fires(each) for each in (sin, cos, tan)] == [True, True, False]


@pytest.mark.parametrize("ops", [("cos",), ("sin", "rev"), ("sin", "tanh"), ("sin", "no_such_op")])
def test_ops_that_do_not_go_with_the_witness_are_refused(ops):
    with pytest.raises(ValueError, match="one group"):
        fault("values", lambda _: True, lax("sin", (3,)), ops=ops)


def test_invalid_witness_is_refused():
    with pytest.raises(ValueError, match="not a valid call"):
        lax("sin", (3,), dtype="int32")


def test_every_fault_says_what_is_wrong():
    assert [fault.name for fault in FAULTS if not fault.effect.__doc__] == []


def test_names_are_distinct():
    counts = Counter([SOUND, *(each.name for each in (*FAULTS, *all_conforming()))])
    assert [name for name, count in counts.items() if count > 1] == []


def test_a_convolution_that_would_exhaust_memory_is_refused():
    kernel = conv((1, 1, 2, 2), (1, 1, 1, 1))
    assert last_result(runner(), [kernel.but(lhs_dilation=(2**20, 2**20))]) is Refusal

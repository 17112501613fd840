"""Each law of host arguments fails on a compiled function that is wrong in just that way."""

from types import SimpleNamespace

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.judging.examine import examine
from laxspec.catalogue import PRIMITIVES
from support import case, planned, target_of


def copied(host, memory):
    return np.array(host, host.dtype.newbyteorder("="), order="C")


def transferring(transfer=copied):
    """A target whose functions get their argument from `transfer`, and return a view of it."""

    def array_compile(like, p):
        memory = {}
        return lambda host: np.asarray((np.flip if p.function == "flip" else np.asarray)(transfer(host, memory)))

    return target_of(AdapterBackend(SimpleNamespace(array_compile=array_compile), "test", ""))


def call(**parameters):
    return case("host_argument", dtype="int32", data=[2, 3, 4], **parameters)


def clearing(host, memory):
    buffer = host.copy()
    host[...] = 0
    return buffer


def by_identity(host, memory):
    return memory.setdefault(id(host), (host, host.copy()))[1]


def sticky_strides(host, memory):
    if not host.flags.c_contiguous:
        memory["strides"] = host.strides
    return as_strided(host, strides=memory.get("strides", host.strides)).copy()


def only_contiguous(host, memory):
    if not host.flags.c_contiguous:
        raise ValueError("only contiguous arrays")
    return host.copy()


FAULTS = [
    ("first-call", call(), lambda host, _: host[::-1].copy()),
    ("any-layout", call(layout="transposed"), lambda host, _: host.ravel("K").reshape(host.shape).copy()),
    ("any-layout", call(layout="byte-swapped"), lambda host, _: host.view("int32").copy()),
    ("source-untouched", call(route="donating"), clearing),
    ("result-detached", call(), lambda host, _: host),
    ("source-read-again", call(), by_identity),
    ("layout-forgotten", call(layout="transposed"), sticky_strides),
]


@pytest.mark.parametrize(("law", "failing", "transfer"), FAULTS, ids=[law for law, *_ in FAULTS])
def test_a_fault_breaks_its_law_and_no_other(law, failing, transfer):
    assert examine(transferring(), failing).verdicts == {"law": "pass"}
    assert examine(transferring(transfer), failing).broken == {law}


def test_every_law_has_a_fault():
    assert {law for law, *_ in FAULTS} == {rule.name for rule in PRIMITIVES["host_argument"].value.rules}


def test_what_is_unspecified_passes():
    assert examine(transferring(only_contiguous), call(layout="strided")).verdicts == {"law": "pass"}
    assert examine(transferring(lambda host, _: host), call(function="identity")).verdicts == {"law": "pass"}


def test_a_sound_function_passes_the_plan():
    sound = transferring()
    assert {examine(sound, each).verdicts["law"] for each in planned("host_argument", "standard")} == {"pass"}

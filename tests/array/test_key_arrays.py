"""Each law of key arrays fails on keys that are wrong in just that way, and holds on sound ones."""

import numpy as np
import pytest
from benchmarks.sound.key_array import KeyLibrary
from benchmarks.sound.routine import Routine

from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.judging.examine import examine
from laxref.key_array import WORDS
from laxspec.catalogue import PRIMITIVES
from support import case, planned, target_of

from .numpy_array import adapter_for

KEY_ARRAY = PRIMITIVES["key_array"]


def sequence(*steps, shape=(2, 3), impl="threefry2x32", **more):
    steps = tuple((step,) if isinstance(step, str) else step for step in steps)
    return case("key_array", dtype="uint32", data=[*shape, WORDS[impl]], impl=impl, steps=steps, **more)


def keys_with(hooks=(), **members):
    """A target whose keys have these members. Each gets the call, which has the keys as `x`."""
    library = KeyLibrary(lambda call: members.get(getattr(call, "name", ""), Routine.sound)(call))
    vars(library).update(hooks)
    return target_of(AdapterBackend(library, "test", ""))


def unchanged(call):
    return call.x


def changed(change):
    def member(call):
        result = call.sound()
        change(result)
        return result

    return member


def swap_words(x):
    x.words = x.words[..., ::-1]


def lose_impl(x):
    x.impl = "threefry2x32"


def scribbling(call):
    call.x.words[...] = 0
    call.x.words = None


def marking(call):
    call.x.marked = True


def is_marked(call):
    return hasattr(call.x, "marked")


def sharing(call):
    copy = call.sound()
    copy.words = call.x.words
    return copy


FAULTS = [
    ("key-data", sequence(), {"hooks": {"array_key_data": lambda x: x.read()[..., ::-1]}}),
    ("shape", sequence("rewrap", ("copy", "copy"), "shape"), {"__copy__": changed(lambda x: setattr(x, "ndim", 3))}),
    ("dtype", sequence("dtype", impl="unsafe_rbg"), {"hooks": {"array_key_impl": lambda x: "rbg"}}),
    ("len", sequence("len", shape=()), {"__len__": lambda call: len(call.x.words)}),
    ("iter", sequence("iter"), {"__iter__": lambda call: reversed(list(call.sound()))}),
    ("getitem", sequence(("getitem", 2)), {"__getitem__": lambda call: call.sound(arguments=(0,))}),
    ("slice", sequence(("slice", "reversed")), {"__getitem__": changed(swap_words)}),
    ("reshape", sequence(("reshape", "flat")), {"reshape": lambda call: call.sound(x=call.x.T)}),
    ("transpose", sequence(("transpose", "reversed")), {"transpose": lambda call: call.x.reshape((3, 2))}),
    ("pass-through", sequence("pass-through", impl="rbg"), {"identity": changed(lose_impl)}),
    ("compute", sequence("compute"), {"flip": changed(swap_words)}),
    ("copy", sequence(("copy", "deepcopy"), impl="rbg"), {"__deepcopy__": changed(lose_impl)}),
    ("pickle", sequence("pickle"), {"__reduce__": lambda call: call.sound(x=call.x.like(~call.x.words))}),
    ("move", sequence(("move", "second")), {"move": unchanged}),
    ("delete", sequence("delete"), {"delete": unchanged}),
    ("donate", sequence("donate"), {"donate": unchanged}),
    ("read-after-delete", sequence("delete", "read"), {"delete": marking, "is_deleted": is_marked}),
    ("outlives-deletion", sequence(("delete", "copy")), {"__copy__": sharing, "delete": scribbling}),
]


@pytest.mark.parametrize(("law", "failing", "faults"), FAULTS, ids=[law for law, *_ in FAULTS])
def test_a_fault_breaks_its_law_and_no_other(law, failing, faults):
    assert examine(keys_with(), failing).verdicts == {"law": "pass"}
    assert examine(keys_with(**faults), failing).broken == {law}


def test_keys_must_refuse_arithmetic(monkeypatch):
    monkeypatch.setattr("benchmarks.sound.key_array.KeyArray.__add__", lambda x, n: x.words + n, raising=False)
    assert examine(keys_with(), sequence("no-arithmetic")).broken == {"no-arithmetic"}


def test_a_seed_is_the_low_word_of_its_key():
    hooks = {"array_seed_keys": lambda seeds: np.stack([seeds, 0 * seeds], -1), "array_key_data": np.asarray}
    assert examine(keys_with(hooks), sequence(constructor="seed")).broken == {"key-data"}


def test_sound_keys_pass_the_plan_which_tests_every_law():
    sound = keys_with()
    results = [examine(sound, each) for each in planned("key_array", "standard")]
    assert {result.verdicts["law"] for result in results} == {"pass"}
    assert set(KEY_ARRAY.rules) == set().union(*(result.tested for result in results))


def test_an_adapter_is_put_under_the_laws_that_it_names():
    narrow = keys_with({"KEY_ARRAY_LAWS": ["len"]})
    assert examine(narrow, sequence("len")).verdicts == {"law": "pass"}
    assert examine(narrow, sequence("iter")).reason == "KEY_ARRAY_LAWS does not have iter"


def test_an_adapter_of_plain_arrays_is_not_asked_for_keys_or_compiled_functions():
    assert set(target_of(AdapterBackend(adapter_for(), "test", "")).backend.hello.ops) == {"array"}

"""Where the operands lie is an input too."""

import numpy as np
import pytest

from laxcheck.backends.adapter.memory import view_in_poison
from laxcheck.cases.memory import MEMORY_FEATURES
from laxcheck.findings.writeup import write_up
from support import first_failure, passes, searched, target_of

PACKED_BY_ADDRESS = """
packed = {}

def top_k(x, p):
    if len(packed) > 1 or x.base is None or x.base.nbytes == x.nbytes:
        packed.clear()  # Only so that the test does not depend on which addresses the allocator reuses.
    return sound_top_k(packed.setdefault((x.ctypes.data, x.shape, x.dtype), x.copy()), p)
"""
ONE_PAST_THE_END = """
def past(x):
    return np.lib.stride_tricks.as_strided(x.reshape(-1), [x.size + 1])[-1:]

def top_k(x, p):
    values, indices = sound_top_k(x, p)
    if x.dtype == "f4" and x.size and isinstance(x.base, np.ndarray) and x.base.nbytes > x.nbytes:
        STATEMENT
    return values, indices
"""
IGNORES_STRIDES = """
TAKES_VIEWS = True

def top_k(x, p):
    return sound_top_k(x if not WRONG else np.roll(x, 1), p)
"""
FAULTS = {
    "cache": (PACKED_BY_ADDRESS, {"memory": "reused"}),
    "read": (ONE_PAST_THE_END.replace("STATEMENT", "values = values + 0 * past(x)"), {"view": "contiguous"}),
    "reversed": (IGNORES_STRIDES.replace("WRONG", "min(x.strides) < 0"), {"view": "reversed"}),
    "broadcast": (IGNORES_STRIDES.replace("WRONG", "x.size and not x.flags.writeable"), {"view": "broadcast"}),
    "offset": (IGNORES_STRIDES.replace("WRONG", "x.flags.c_contiguous and x.ctypes.data % 16"), {"view": "offset"}),
}


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(("fault", "needs"), FAULTS.values(), ids=FAULTS)
def test_a_bug_about_memory_is_found_and_its_reproducer_shows_it(fault, needs):
    target = target_of(fault, "cpu")
    failures = (pair for pair in searched(target, "top_k", 600) if pair[1].failure)
    found, result = next(pair for pair in failures if needs.items() <= pair[0].features.items())
    script = write_up(target, found, result.failure).files[".py"]
    assert (passes(script, fault), passes(script, "")) == (False, True)


def test_a_write_past_the_end_is_an_error():
    _, result = first_failure(target_of(ONE_PAST_THE_END.replace("STATEMENT", "past(x)[0] = 0")), "top_k", 300)
    assert "wrote to memory around input 0" in result.failure.message


def test_operands_stay_contiguous_and_aligned_unless_the_adapter_takes_views():
    strict = "def top_k(x, p):\n    assert x.flags.c_contiguous and x.flags.aligned\n    return sound_top_k(x, p)\n"
    results = list(searched(target_of(strict), "top_k", 150))
    assert any(each.memory for each, _ in results) and not any(result.failure for _, result in results)
    assert first_failure(target_of(f"TAKES_VIEWS = True\n{strict}"), "top_k", 150)


@pytest.mark.parametrize("view", MEMORY_FEATURES["view"])
def test_a_view_has_the_values_and_another_place(view):
    array = np.repeat(np.arange(12, dtype="f4").reshape(3, 1, 4), 2, 1)
    _, held, seen = view_in_poison(array, view, 0, 0xFF)
    held[...] = array[tuple(map(slice, held.shape))]
    assert np.array_equal(seen, array)
    is_usual = seen.flags.c_contiguous and seen.ctypes.data % 64 == 0
    assert is_usual == (view == "contiguous")

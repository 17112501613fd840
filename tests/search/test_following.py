"""The search learns what a backend takes, keeps away from its crashes, and is the same however it is run."""

import tomllib
from collections import Counter

import pytest
from benchmarks.deviation import target_with

from laxcheck.running.schedule import Conductor, stretches
from laxcheck.search.cases import Search
from laxcheck.search.hazards import hazards
from laxcheck.search.learning import learn
from laxreport.files import read_result
from laxreport.search import subset_source
from laxspec.catalogue import PRIMITIVES
from support import ROOT, laxcheck, run_fault, searched, target_of

CONV = "conv_general_dilated"
NCHW = (ROOT / "benchmarks/nchw_kernel.py").read_text()
FEW_TYPES = """
def top_k(x, p):
    if x.dtype.name not in ("float16", "uint8") or p.axis != x.ndim - 1:
        if os.environ.get("DECLARED"):
            os.abort()
        raise NotImplementedError
    values, indices = sound_top_k(x, p)
    return values, indices + (x.dtype == "u1" and p.k > 8)
"""


def test_a_narrow_kernel_that_declares_nothing_gets_a_case_at_every_turn_and_both_its_types():
    found = [each for each, _ in searched(target_of(NCHW, "cpu"), CONV, 200)]
    dtypes = Counter(each.features["dtype"] for each in found)
    assert len({str(each.call) for each in found}) >= 195
    assert dtypes.keys() == {"float32", "int8"} and min(dtypes.values()) > len(found) / 4


def test_what_is_learnt_is_what_the_kernel_declines():
    takes = learn(target_of(NCHW, "cpu"), PRIMITIVES[CONV])
    assert (takes["spatial"], takes["layout"], takes["dtype"]) == (["2"], ["NCHW"], ["float32", "int8"])
    assert (takes["lhs_dilation"], takes["negative_padding"]) == (["no"], ["no"])
    assert not {"stride", "rhs_dilation", "padding", "kernel"} & takes.keys()


def test_nothing_is_learnt_of_a_backend_that_takes_everything_or_nothing():
    assert learn(target_of(""), PRIMITIVES["top_k"]) == {}
    assert learn(target_of("def top_k(x, p):\n    raise NotImplementedError"), PRIMITIVES["top_k"]) is None


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return run_fault(tmp_path_factory.mktemp("whole"), FEW_TYPES, "--search-cases", "400", "--no-shrink")


def test_the_subset_that_a_run_prints_can_be_pasted(tmp_path, whole):
    printed = whole[0].stdout
    subset = printed[printed.index("SUBSET = {") : printed.index("\n}\n") + 3]
    done, result = run_fault(tmp_path, subset + FEW_TYPES, "--no-shrink", DECLARED="1")
    assert {finding.outcome for finding in result.findings} == {"wrong"}
    assert result.search.ops["top_k"].cases == 40 and "SUBSET" not in done.stdout


def test_a_backend_without_an_adapter_gets_the_subset_as_toml(whole):
    result = whole[1]
    result.search.in_adapter = False
    subset = tomllib.loads("\n".join(subset_source(result)))["tool"]["laxcheck"]["subset"]
    result.search.in_adapter = True
    assert sorted(subset["top_k"]["dtype"]) == ["float16", "uint8"]


def test_the_result_lists_the_plan_and_some_failures_and_counts_the_rest(whole):
    _, result = whole
    search, listed = result.search.ops["top_k"], [each for each in result.cases if each.position is not None]
    assert (result.search.length, search.cases) == (400, 400)
    assert len(listed) + sum(each.cases for each in search.counted) == 400
    assert listed and all(each.finding for each in listed)
    assert sum(result.ops["top_k"]["value"].values()) > 200


@pytest.mark.parametrize("split", [[("-n", "3")], [("--shard", "1/2"), ("--shard", "2/2")]], ids=["workers", "shards"])
def test_workers_and_shards_split_the_same_search(tmp_path, whole, split):
    for number, options in enumerate(split):
        run_fault(tmp_path, FEW_TYPES, "--search-cases", "400", "--no-shrink", *options)
        (tmp_path / "laxcheck-out").rename(tmp_path / str(number))
    assert laxcheck(tmp_path, "report", *range(len(split))).returncode == 1
    merged, result = read_result(tmp_path / "laxcheck-report"), whole[1]
    assert (merged.ops, merged.derived) == (result.ops, result.derived)
    assert merged.search.ops["top_k"].takes == result.search.ops["top_k"].takes


def test_no_search_leaves_the_common_plan(tmp_path, whole):
    _, result = run_fault(tmp_path, FEW_TYPES, "--search-cases", "0", "--no-shrink")
    assert [each.id for each in result.cases] == [each.id for each in whole[1].cases if each.position is None]
    assert result.search.ops == {}


def test_the_search_keeps_away_from_a_crash_and_still_finds_the_other_bug(tmp_path):
    fault = """
        def top_k(x, p):
            if x.dtype == "f2" and p.k > 1:
                os._exit(1)
            values, indices = sound_top_k(x, p)
            return values, indices + (x.dtype == "f2" and p.k == 1)
    """
    done, result = run_fault(tmp_path, fault, "--search-cases", "900", "--no-shrink")
    assert {finding.outcome for finding in result.findings} == {"crash", "wrong"}
    assert "dtype=float16" in result.search.ops["top_k"].avoided[0] and "kept away" in done.stdout
    assert sum(finding.cases for finding in result.findings if finding.outcome == "crash") < 20


def test_a_hazard_has_the_conditions_that_set_the_crashes_apart():
    cases = [{"a": str(n % 2), "b": str(n % 3), "c": str(n % 5)} for n in range(300)]
    failing = [each for each in cases if (each["a"], each["b"]) == ("1", "2")]
    passing = [each for each in cases if each not in failing]
    assert hazards(failing, passing) == [{"a": "1", "b": "2"}]
    assert hazards(failing[:2], passing) == []


def test_a_search_that_reaches_its_time_limit_is_the_start_of_the_whole_one():
    tasks = stretches(1000)
    conductor = Conductor(tasks, 2, 1e9, dict)
    for _ in range(10):
        conductor.finished_one()
    conductor.seconds = 1e-9
    while not conductor.is_over:
        conductor.finished_one()
    assert 80 <= conductor.length < 1000
    assert stretches(conductor.length) == tasks[: conductor.guidance.open]


@pytest.mark.parametrize("seed", range(3))
def test_a_kernel_gets_the_sizes_of_the_sweeps_under_each_check(seed):
    """By chance alone, a gradient of a pool over 65,537 planes would come once in many runs."""
    pool = PRIMITIVES["reduce_window_max"]
    search = Search(target_with([]), pool, "standard", seed)
    cases = [next(search.tries(8 * turn)) for turn in range(4 * len(pool.sweeps))]
    for axis in range(2):
        long = [each for each in cases if each.call.operands["operand"].shape[axis : axis + 1] == (2**16 + 1,)]
        assert {each.transform.check for each in long} >= {"gradient", "batching", "context"}

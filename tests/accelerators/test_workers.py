"""Workers on a device that may be busy, ruined or full."""

import pytest

from laxcheck.client.child import ChildBackend
from laxcheck.client.launch import worker_command
from laxcheck.client.limits import Limits
from laxcheck.errors import StartError
from laxcheck.judging.examine import examine
from laxcheck.judging.trial import OUT_OF_MEMORY
from laxcheck.options import Options, load_options
from laxcheck.outcomes import RUINED
from laxcheck.running.setup import make_target
from laxspec.catalogue import PRIMITIVES
from support import case, run_fault

# Without the reference, so that it starts quickly. Each start and each orderly exit is counted in a file.
ADAPTER = """\
import atexit, os, signal, time
import numpy as np

def count(name):
    with open(os.path.join(os.path.dirname(__file__), name), "a") as file:
        file.write("x")
        return file.tell()

start, state = count("starts"), {{}}
atexit.register(count, "exits")
REJECTS_INVALID_CALLS = True
{loading}

def top_k(x, p):
    {calling}
    order = x.shape[-1] - 1 - np.flip(np.argsort(np.flip(x, -1), kind="stable"), -1)[..., : p.k]
    return np.take_along_axis(x, order, -1), order.astype(np.int32)
"""
STICKY = "if p.k in (2, 5) or state: state['ruined'] = 1; raise RuntimeError('an illegal memory access')"
INVALID = case("top_k", {"kind": "invalid", "broken": "k-in-range"}, dtype="int32", operand=[3], k=5)


def top(k, length=3):
    return case("top_k", dtype="int32", operand=[length], k=k)


@pytest.fixture
def device(tmp_path):
    backends = []

    def opened(loading="", calling="pass", timeout=None, sharing=0):
        (tmp_path / "adapter.py").write_text(ADAPTER.format(loading=loading, calling=calling))
        options = load_options({"backend": str(tmp_path / "adapter.py"), "timeout": timeout}, tmp_path)
        backends.append(ChildBackend(PRIMITIVES.values(), worker_command(options), Limits(options), sharing=sharing))
        return make_target(backends[-1], options, PRIMITIVES)

    opened.count = lambda name: len((tmp_path / name).read_text()) if (tmp_path / name).exists() else 0
    yield opened
    for backend in backends:
        backend.close()


def outcomes(target, *cases):
    return [list(examine(target, each).verdicts.values())[-1] for each in cases]


def test_a_worker_releases_its_device_when_it_is_closed_and_when_it_hangs(device):
    target = device(calling="p.k == 2 and time.sleep(600)", timeout=0.5)
    target.backend.close()
    assert device.count("exits") == 1
    assert outcomes(target, top(2)) == ["timeout"]
    assert device.count("exits") == 2


def test_a_worker_that_will_not_stop_is_killed(device):
    target = device("signal.signal(signal.SIGTERM, signal.SIG_IGN)", "p.k == 2 and time.sleep(600)", timeout=0.5)
    assert outcomes(target, top(2), top(1)) == ["timeout", "pass"]
    assert device.count("exits") == 0


def test_a_start_is_retried_while_the_device_is_busy(device):
    target = device("if start in (1, 3, 4): raise RuntimeError('Device or resource busy')", "p.k == 2 and os.abort()")
    assert outcomes(target, top(2), top(1)) == ["crash", "pass"]
    assert device.count("starts") == 5


def test_a_device_that_is_opened_by_the_first_call_is_waited_for_too(device):
    target = device(calling="p.k == 2 and os.abort(); assert start not in (2, 3), 'taken'")
    assert outcomes(target, top(1), top(2), top(3)) == ["pass", "crash", "pass"]


def test_a_mistake_in_the_set_up_is_not_retried_and_shows_what_was_logged(device):
    with pytest.raises(StartError, match=r"(?s)Unknown backend.*it logged: Unable to load cuDNN\Z"):
        device("print('Unable to load cuDNN'); print('all is well'); raise RuntimeError('Unknown backend')")
    assert device.count("starts") == 1


def test_no_case_is_judged_while_the_backend_is_down(device):
    target = device("assert start == 1, 'gone'", "p.k == 2 and os.abort()", timeout=1)
    assert outcomes(target, top(2)) == ["crash"]
    with pytest.raises(StartError, match="gone"):
        examine(target, INVALID)


def test_a_start_that_keeps_failing_is_exit_3(tmp_path):
    fault = """
        assert not os.path.exists("crashed"), "Device or resource busy"
        def top_k(x, p):
            open("crashed", "w")
            os.abort()
    """
    done, result = run_fault(tmp_path, fault, "--timeout", "1")
    assert done.returncode == 3 and "could not start" in result.run.cut_short
    assert {outcome for each in result.cases for outcome in each.verdicts.values()} <= {"crash", "unsupported"}


@pytest.mark.parametrize("before", [[], [top(1)]], ids=["at once", "after a pass"])
def test_only_the_call_that_ruins_the_context_is_accused(device, before):
    target = device(calling=STICKY)
    expected = ["pass"] * len(before) + ["error", "pass", "error", "error", "pass"]
    assert outcomes(target, *before, top(2), top(3), top(2), top(2), top(1)) == expected
    assert examine(target, top(2)).failure.details[-1] == RUINED


def test_an_invalid_call_that_ruins_the_context_was_not_rejected(device):
    assert outcomes(device(calling=STICKY), top(1), INVALID, top(1)) == ["pass", "crash", "pass"]


def test_a_sound_worker_is_kept_after_errors(device):
    target = device(calling="assert p.k not in (2, 5)")
    assert outcomes(target, top(1), top(2), INVALID, top(3)) == ["pass", "error", "pass", "pass"]
    assert device.count("starts") == 1


def test_memory_that_earlier_calls_hold_is_no_finding(device):
    target = device(calling="state[p.k] = 1; assert len(state) < 3, 'CUDA out of memory'")
    assert outcomes(target, top(1), top(2), top(3)) == ["pass"] * 3
    assert device.count("starts") == 2


def test_a_refusal_is_not_blamed_for_memory_that_the_probe_lacks(device):
    target = device(calling="assert p.k != 5; state[len(state)] = 1; assert len(state) < 3, 'CUDA out of memory'")
    assert outcomes(target, top(1), top(2), INVALID) == ["pass"] * 3


def test_a_large_call_may_lack_memory_but_a_tiny_one_may_not(device):
    target = device(calling="assert p.k not in (2, 5), 'RESOURCE_EXHAUSTED: Out of memory while trying to allocate'")
    assert examine(target, top(2, 10_000)).reason == OUT_OF_MEMORY
    assert outcomes(target, top(2), INVALID) == ["error", "unsupported"]


def test_too_much_shared_memory_is_the_compilers_fault(device):
    target = device(calling="assert False, 'RESOURCE_EXHAUSTED: Shared memory size limit exceeded'")
    assert outcomes(target, top(2, 10_000)) == ["error"]


def test_a_worker_is_told_how_many_share_the_device(device):
    assert device("VERSION = os.environ['LAXCHECK_WORKERS']", sharing=3).backend.hello.version == "3"


@pytest.mark.parametrize("platform", ["METAL", "mps", "cuda", "rocm"])
def test_every_kind_of_gpu_gets_the_gpu_profile(device, platform):
    assert device(f"PLATFORM = {platform!r}").profile.name == "gpu"


@pytest.mark.parametrize(
    ("typed", "given", "seconds"),
    [
        ("", {}, (30, 300)),
        ("", {"timeout": 30}, (30, 30)),
        ("", {"timeout": 7, "compile_timeout": 90}, (7, 90)),
        ("timeout = 7", {}, (7, 7)),
        ("timeout = 7\ncompile-timeout = 90", {}, (7, 90)),
    ],
)
def test_a_new_program_on_an_accelerator_gets_longer_unless_the_user_says_otherwise(tmp_path, typed, given, seconds):
    (tmp_path / "pyproject.toml").write_text(f"[tool.laxcheck]\n{typed}\n")
    limits = Limits(load_options(given, tmp_path))
    assert (limits.seconds(False), limits.seconds(True)) == seconds


def test_after_two_hangs_a_call_gets_less_time():
    limits = Limits(Options())
    limits.answered(0.01)
    limits.timed_out()
    limits.timed_out()
    assert (limits.seconds(False), limits.seconds(True)) == (2, 30)

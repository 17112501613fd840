"""Whatever a backend does, the run goes on or says why it does not."""

import os
import signal
import subprocess
import time

import psutil
import pytest

from laxreport.files import read_result
from support import command, laxcheck, run_fault, run_without_laxcheck, source_with


def when_k_is_1(statement):
    return f"def top_k(x, p):\n    if p.k == 1:\n        {statement}\n    return sound_top_k(x, p)\n"


@pytest.mark.parametrize(
    ("statement", "outcome", "words"),
    [
        ("raise KeyError('[bold]no \\x1b[2J\\ud800')", "error", "KeyError"),
        ("sys.exit(0)", "error", "SystemExit"),
        ("print('last words', flush=True); os.abort()", "crash", "last words"),
        ("os._exit(0)", "crash", "exited with code 0"),
        ("return None", "error", "not an array"),
        ("return 'values', 'indices'", "wrong", "shape"),
        ("return np.broadcast_to(0.0, 2**40)", "error", "limit"),
    ],
)
def test_misbehaviour_is_a_finding(tmp_path, statement, outcome, words):
    done, result = run_fault(tmp_path, when_k_is_1(statement), "--no-shrink")
    assert done.returncode == 1
    assert words in done.stdout and "\x1b" not in done.stdout
    assert {finding.outcome for finding in result.findings} == {outcome}
    assert result.totals["pass"] and sum(each.position is None for each in result.cases) == result.run.planned
    assert_fails_until_fixed(tmp_path, result.findings[0])


def assert_fails_until_fixed(folder, finding):
    script = folder / "laxcheck-out" / finding.reproducer
    assert run_without_laxcheck(script).returncode != 0
    (folder / "adapter.py").write_text(source_with(""))
    assert run_without_laxcheck(script).returncode == 0


def test_a_flood_of_output_fills_no_file_and_its_reproducer_ends(tmp_path):
    flood = """
        import resource
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))
        def top_k(x, p):
            for _ in range(2000):
                os.write(2, b"retrying\\n" * 4096)
            time.sleep(999)
    """
    _, result = run_fault(tmp_path, flood, "-x", "--no-shrink", "--timeout", "1")
    (finding,) = result.findings
    assert (finding.outcome, finding.comparison[-2]) == ("timeout", "retrying")
    assert_fails_until_fixed(tmp_path, finding)


def test_a_crash_shows_only_what_was_printed_since_the_last_answer(tmp_path):
    chatty = "def top_k(x, p):\n    print('k is', p.k)\n    return os.abort() if p.k == 2 else sound_top_k(x, p)\n"
    _, result = run_fault(tmp_path, chatty, "-x", "--no-shrink")
    assert result.findings[0].comparison == ["k is 2"]


def test_printing_reading_and_changing_the_inputs_are_harmless(tmp_path):
    noisy = """
        print("LAX1 at import")
        def top_k(x, p):
            os.write(1, b"LAX1" * 50_000)
            assert sys.stdin.read() == ""
            results = sound_top_k(x, p)
            x[...] = 0
            return results
    """
    done, result = run_fault(tmp_path, noisy)
    assert (done.returncode, result.findings) == (0, [])
    assert "LAX1" not in done.stdout + done.stderr


def test_a_hang_is_a_finding_and_the_run_goes_on(tmp_path):
    once = "def top_k(x, p):\n    if x.size > 9 and not os.path.exists('hung'):\n"
    once += "        open('hung', 'w'); time.sleep(999)\n"
    _, result = run_fault(tmp_path, once + "    return sound_top_k(x, p)\n", "--timeout", "3")
    (finding,) = result.findings
    assert finding.outcome == "timeout" and "did not fail again" in finding.notes[-1]
    assert sum(each.position is None for each in result.cases) == result.run.planned


def test_a_backend_that_always_hangs_is_given_up_on(tmp_path):
    done, result = run_fault(tmp_path, "def top_k(x, p):\n    time.sleep(999)\n", "--timeout", "0.3", "--no-shrink")
    assert done.returncode == 3
    assert "gave up" in done.stdout and len(result.cases) < 5


def test_a_run_that_judges_nothing_is_no_success(tmp_path):
    done, result = run_fault(tmp_path, "def top_k(x, p):\n    raise NotImplementedError\n")
    assert (done.returncode, result.totals["pass"]) == (3, 0)


def is_running(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("waited in vain")


@pytest.mark.parametrize(("workers", "sign"), [(1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGKILL)])
def test_an_interrupted_run_leaves_a_result_and_no_child(tmp_path, workers, sign):
    hangs_later = """
        import itertools, signal, subprocess
        calls = itertools.count()
        def top_k(x, p):
            time.sleep(0.04)
            if next(calls) == 130:
                signal.signal(signal.SIGINT, signal.SIG_IGN)
                servers = [subprocess.Popen(["sleep", "999"], start_new_session=own).pid for own in (False, True)]
                print(os.getpid(), os.getppid(), *servers, file=open("pids", "a"), flush=True)
                time.sleep(999)
            return sound_top_k(x, p)
    """
    (tmp_path / "adapter.py").write_text(source_with(hangs_later))
    arguments = command("run", "--backend", "adapter.py", "--only", "top_k", "-n", workers, "--timeout", 999)
    process = subprocess.Popen(
        arguments, cwd=tmp_path, start_new_session=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    wait_until((tmp_path / "pids").exists)
    family = psutil.Process(process.pid).children(recursive=True)
    # Ctrl-C goes to the whole foreground group, a kill to one process.
    (os.killpg if sign == signal.SIGINT else os.kill)(process.pid, sign)
    assert process.wait(120) == (3 if sign == signal.SIGINT else -sign)
    wait_until(lambda: not any(map(is_running, (tmp_path / "pids").read_text().split())))
    wait_until(lambda: not any(is_running(each.pid) for each in family))
    result = read_result(tmp_path / "laxcheck-out")
    assert result.run.cut_short and 0 < len(result.cases) < result.run.planned


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["--backend", "jax:nodevice"], 3, "JAX has no device on nodevice"),
        (["--backend", "missing.py"], 2, "missing.py does not exist"),
        (["--backend", "broken.py"], 3, "ZeroDivisionError"),
        (["--backend", "empty.py"], 3, "no function named after a primitive"),
        (["--backend", "cmd:/no/such/command"], 3, "cannot run"),
        (["--only", "top-k"], 2, "did you mean"),
        (["--shard", "3/2"], 2, "I/N"),
        (["--effort", "quik"], 2, "did you mean 'quick'"),
        (["--profile", "gpuu"], 2, "did you mean 'gpu'"),
        (["--out", "empty.py"], 2, "cannot write"),
        (["--tx", "socket=127.0.0.1:1"], 2, "ssh gateways only"),
    ],
)
def test_a_run_that_cannot_start_says_why(tmp_path, arguments, code, words):
    (tmp_path / "broken.py").write_text("1 / 0")
    (tmp_path / "empty.py").write_text("")
    done = laxcheck(tmp_path, "run", *arguments)
    assert done.returncode == code
    assert words in done.stderr and "Traceback" not in done.stderr


def test_the_users_pytest_set_up_does_not_leak_in(tmp_path):
    (tmp_path / "conftest.py").write_text("raise SystemExit(9)")
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = --no-such-flag")
    done, _ = run_fault(tmp_path, "", "-n", "2", PYTEST_ADDOPTS="--neither", PYTEST_PLUGINS="no_such_plugin")
    assert done.returncode == 0

"""Shards, workers here and over ssh, a user's own pytest suite, and the workflow."""

import getpass
import os
import shutil
import socket
import subprocess
import sys
import time

import pytest

from laxreport.files import read_result
from support import ROOT, laxcheck, run_fault, source_with

FAULT = "def top_k(x, p):\n    v, i = sound_top_k(x, p)\n    return v, i + (p.k > 8)\n"


def verdicts(result):
    return {case.id: case.verdicts for case in result.cases}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return run_fault(tmp_path_factory.mktemp("whole"), FAULT)[1]


def test_merged_shards_hold_the_cases_of_the_whole_run(tmp_path, whole):
    for shard in (1, 2):
        run_fault(tmp_path, FAULT, "--shard", f"{shard}/2")
        (tmp_path / "laxcheck-out").rename(tmp_path / str(shard))
    assert laxcheck(tmp_path, "report", "1", "2").returncode == 1
    merged = read_result(tmp_path / "laxcheck-report")
    assert verdicts(merged) == verdicts(whole)
    assert [(each.id, each.cases) for each in merged.findings] == [(each.id, each.cases) for each in whole.findings]
    assert laxcheck(tmp_path, "report", "1", "--out", "half").returncode == 3
    assert laxcheck(tmp_path, "report", "1", "1", "--out", "twice").returncode == 2


def test_the_number_of_workers_changes_nothing(tmp_path, whole):
    _, parallel = run_fault(tmp_path, FAULT, "-n", "2")
    assert verdicts(parallel) == verdicts(whole)
    assert [finding.case for finding in parallel.findings] == [finding.case for finding in whole.findings]


def test_diff_sees_a_regression_and_a_fix(tmp_path):
    run_fault(tmp_path, "")
    (tmp_path / "laxcheck-out").rename(tmp_path / "sound")
    run_fault(tmp_path, FAULT)
    assert laxcheck(tmp_path, "diff", "sound", "laxcheck-out").returncode == 1
    assert laxcheck(tmp_path, "diff", "laxcheck-out", "sound").returncode == 0


def test_the_checks_run_inside_a_users_pytest_suite(tmp_path):
    (tmp_path / "adapter.py").write_text(source_with(FAULT))
    (tmp_path / "test_mine.py").write_text(
        "from laxcheck.testing import conformance_test\n"
        "test_backend = conformance_test(backend='adapter.py', only='top_k', effort='quick')\n"
    )

    def pytest_with(*arguments):
        start = [sys.executable, "-m", "pytest", "-q", *arguments]
        return subprocess.run(start, cwd=tmp_path, capture_output=True, text=True, check=False)

    done = pytest_with("-n", "2", "-k", "k:17..128")
    assert done.returncode == 1 and "test_backend[top_k-value-dtype:" in done.stdout
    assert pytest_with("-k", "value and k:2..8").returncode == 0


def test_help_and_other_pytest_runs_load_nothing_heavy():
    probe = (
        "import sys, importlib.metadata as m, laxcheck.cli; "
        "print([e.name for e in m.entry_points(group='pytest11') if 'lax' in e.value], "
        "sorted({'numpy', 'jax', 'hypothesis', 'pytest', 'scipy'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "[] []\n"


@pytest.fixture
def ssh_config(tmp_path):
    """An sshd of our own on the loopback address, known to this configuration as `board`."""
    for name in ("host", "user"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / name], check=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "ssh_config").write_text(
        f"Host board\nHostName 127.0.0.1\nPort {port}\nUser {getpass.getuser()}\nIdentityFile {tmp_path}/user\n"
        f"UserKnownHostsFile {tmp_path}/known_hosts\nBatchMode yes\n"
    )
    (tmp_path / "known_hosts").write_text(f"[127.0.0.1]:{port} {(tmp_path / 'host.pub').read_text()}")
    if os.geteuid() == 0:
        os.makedirs("/run/sshd", exist_ok=True)
    settings = [
        f"ListenAddress=127.0.0.1:{port}",
        f"AuthorizedKeysFile={tmp_path}/user.pub",
        "StrictModes=no",
        "PidFile=none",
    ]
    sshd = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
    server = subprocess.Popen(
        [sshd, "-D", "-f", os.devnull, "-h", tmp_path / "host", *(f"-o{each}" for each in settings)]
    )
    for _ in range(50):
        if subprocess.run(["ssh", "-F", tmp_path / "ssh_config", "board", "true"], check=False).returncode == 0:
            break
        time.sleep(0.1)
    yield tmp_path / "ssh_config"
    server.terminate()
    server.wait()


@pytest.mark.system
def test_remote_workers_through_ssh(tmp_path, whole, ssh_config):
    there = tmp_path / "there"
    there.mkdir()
    (there / "adapter.py").write_text(source_with("assert 'SSH_CONNECTION' in os.environ\n" + FAULT))
    gateway = f"2*ssh=board//ssh_config={ssh_config}//python={sys.executable}//chdir={there}"
    common = ["--backend", "adapter.py", "--only", "top_k", "--effort", "quick", "--search-cases", "40"]
    done = laxcheck(tmp_path, "run", *common, "--tx", gateway)
    assert done.returncode == 1, done.stdout + done.stderr
    remote = read_result(tmp_path / "laxcheck-out")
    assert verdicts(remote) == verdicts(whole)
    assert [finding.case for finding in remote.findings] == [finding.case for finding in whole.findings]


@pytest.mark.system
def test_ssh_carries_the_protocol_to_a_board(tmp_path, ssh_config):
    subprocess.run(["cc", "-O1", "-o", tmp_path / "conv_worker", ROOT / "examples/conv_worker.c"], check=True)
    backend = f"cmd:ssh -T -F {ssh_config} board {tmp_path}/conv_worker"
    done = laxcheck(tmp_path, "run", "--backend", backend, "--only", "conv_general_dilated", "--effort", "quick")
    assert done.returncode == 0, done.stdout + done.stderr
    assert read_result(tmp_path / "laxcheck-out").ops["conv_general_dilated"]["value"]["pass"] > 500


@pytest.mark.system
def test_the_workflow_passes_actionlint():
    done = subprocess.run(["actionlint"], cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "")

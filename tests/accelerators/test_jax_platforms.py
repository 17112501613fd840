"""JAX beside an accelerator. A plugin that only notes that it was opened stands in for one."""

import sys

import pytest

from laxcheck.backends.jax.refusals import is_refusal
from laxcheck.client import child
from laxcheck.client.launch import worker_command
from laxcheck.client.limits import Limits
from laxcheck.errors import StartError
from laxcheck.options import Options
from laxspec.catalogue import PRIMITIVES

PLUGIN = """\
import os
from jax._src import xla_bridge

def open_it():
    raise RuntimeError("it is taken; share " + os.environ["XLA_PYTHON_CLIENT_MEM_FRACTION"])

def initialize():
    xla_bridge.register_backend_factory("abacus", open_it, priority=500, fail_quietly=False)
"""


@pytest.fixture
def hello(tmp_path, monkeypatch):
    (tmp_path / "jax_plugins").mkdir()
    (tmp_path / "jax_plugins/abacus.py").write_text(PLUGIN)
    (tmp_path / "compiler.py").write_text("def run_stablehlo(text, inputs): ...")
    monkeypatch.setitem(child.USER_ENVIRONMENT, "PYTHONPATH", ":".join([str(tmp_path), *sys.path]))
    for name in ("JAX_PLATFORMS", "XLA_PYTHON_CLIENT_MEM_FRACTION"):
        monkeypatch.delitem(child.USER_ENVIRONMENT, name, raising=False)

    def ask(backend, sharing=0):
        options = Options(backend=backend, timeout=0.1)
        worker = child.ChildBackend(PRIMITIVES.values(), worker_command(options), Limits(options), sharing=sharing)
        try:
            return worker.hello
        finally:
            worker.close()

    return ask


def test_a_worker_for_the_cpu_leaves_the_accelerator_alone(hello):
    assert hello("jax:cpu").platform == "cpu"
    assert hello("compiler").name == "compiler"


def test_workers_divide_the_devices_memory(hello):
    with pytest.raises(StartError, match=r"it is taken; share 0\.25"):
        hello("jax:abacus", sharing=3)


@pytest.mark.parametrize(
    ("message", "refusers"),
    [
        ("UNIMPLEMENTED: Can't lower one or more integer convolutions", {"cpu", "gpu", "tpu", "plugin"}),
        ("INTERNAL: Unsupported datatype", {"gpu"}),
        ("INTERNAL: All backends failed to find supported configs:\n - INTERNAL: Unsupported datatype", {"gpu"}),
        ("INTERNAL: All backends failed to find supported configs:\n - UNKNOWN: CUDNN_STATUS_BAD_PARAM", set()),
        ("NOT_FOUND: No supported configs found for HLO: %cudnn-conv-bw-input.1 = (s8[32,17]{1,0}, u8[0]{0})", {"gpu"}),
        ("NOT_FOUND: No supported configs found for HLO: %cudnn-conv.2 = (bf16[1,1,2]{2,1,0}, u8[0]{0})", set()),
        ("INVALID_ARGUMENT: Invalid buffer: Donation requested for buffer with external reference", {"gpu"}),
        ("NOT_FOUND: No FFI handler registered for lapack_sgeqrf", {"plugin"}),
        ("INTERNAL: RET_CHECK failure", set()),
        ("INTERNAL: CUDA error: CUDA_ERROR_ILLEGAL_ADDRESS", set()),
    ],
)
def test_what_counts_as_a_refusal(message, refusers):
    assert {platform for platform in ("cpu", "gpu", "tpu", "plugin") if is_refusal(message, platform)} == refusers

"""Real backends at quick effort. A missing package, compiler or Python is a failure."""

import os
import subprocess
import sysconfig
import tomllib
from pathlib import Path

import pytest

from adapters.harness import ROOT, conv, counted, python, reproducer_files, run
from laxcheck.backends.loading import BUNDLED
from laxcheck.errors import StartError
from laxcheck.findings.known import BUNDLED as KNOWN
from laxcheck.options import Options
from laxcheck.running.session import Session

pytestmark = pytest.mark.adapters

RULES = [rule for name in BUNDLED for rule in tomllib.loads((KNOWN / f"{name}.toml").read_text())["known"]]
IN_MODELS = """
    add sub mul div neg square max exp log rsqrt gt lt ge eq select_n convert_element_type sin cos tanh pow integer_pow
    stop_gradient broadcast_in_dim reshape iota slice split concatenate transpose rev pad reduce_sum reduce_max
    dot_general gather scatter_add reduce_window_max select_and_scatter_add conv_general_dilated
"""
# A search that ends at its time limit would have other cases on a faster machine.
SEARCH = ("--search-cases", "2000")


def passing(folder, backend, *arguments, **environment):
    process, result = run(folder, backend, *arguments, **environment)
    assert process.returncode == 0, process.stdout + process.stderr
    return result


def passes(result, op, check, route="native"):
    alike = [each for each in counted(result) if (each["op"], each.get("route", "native")) == (op, route)]
    return sum(each["cases"] for each in alike if each["verdicts"].get(check) == "pass")


def test_torch(tmp_path):
    result = passing(tmp_path, "torch:cpu", "--emulate", "all", *SEARCH)
    for op in ("conv_general_dilated", "top_k"):
        assert all(passes(result, op, check) for check in ("value", "gradient", "batching"))
    assert passes(result, "conv_transpose", "value")
    assert all(passes(result, op, "law") for op in ("normal", "variance_scaling", "orthogonal", "array"))
    assert result["backend"]["differences"]["index_dtype"] == "int64"
    assert [op for op in IN_MODELS.split() if not passes(result, op, "value")] == []


def test_mlx(tmp_path):
    result = passing(tmp_path, "mlx", *SEARCH)
    assert [op for op in IN_MODELS.split() if not passes(result, op, "value")] == []
    for op in ("conv_general_dilated", "top_k"):
        assert all(passes(result, op, check) for check in ("value", "gradient", "batching"))


def test_onnxruntime(tmp_path):
    result = passing(tmp_path, "onnxruntime:cpu", "--only", "conv,topk")
    assert all(passes(result, op, "value") for op in ("conv_general_dilated", "conv_transpose", "top_k"))
    assert passes(result, "conv_general_dilated", "gradient", "derived")
    assert passes(result, "top_k", "batching", "derived")
    assert result["backend"]["plugin"] == "CPUExecutionProvider"


def test_iree(tmp_path):
    result = passing(tmp_path, "iree", "--shard", "1/10")
    assert passes(result, "conv_general_dilated", "value") and passes(result, "conv_general_dilated", "gradient")
    assert result["findings"]
    for finding in result["findings"]:
        assert "@main" in (tmp_path / "out" / finding["reproducer"]).with_suffix(".mlir").read_text()


def test_a_pjrt_plugin_is_recorded(tmp_path):
    (library,) = Path(sysconfig.get_path("platlib")).glob("xla_plugins/xla_cpu_pjrt/*.so")
    plugin = {"PJRT_NAMES_AND_LIBRARY_PATHS": f"xla_cpu_pjrt:{library}"}
    result = passing(tmp_path, "jax:xla_cpu_pjrt", "--only", "top_k,orthogonal", **plugin)
    assert result["backend"]["plugin"] == "xla_cpu_pjrt" and passes(result, "top_k", "value")
    assert any("No FFI handler" in case.get("reason", "") for case in result["cases"])


def test_an_old_jax_in_a_python_without_laxcheck(tmp_path):
    old = os.environ["LAXCHECK_OLD_PYTHON"]
    assert python("-c", "import laxcheck", folder=tmp_path, executable=old).returncode
    result = passing(tmp_path, "jax", "--python", old, "--shard", "1/3")
    assert result["backend"]["version"] == "0.4.30" and result["backend"]["versions"]["numpy"].startswith("1.")
    assert passes(result, "conv_general_dilated", "value")
    assert any("has no parameter" in case.get("reason", "") for case in result["cases"])


def test_the_c_backend(tmp_path):
    flags = ["-std=c99", "-O2", "-Wall", "-Wextra", "-Werror"]
    subprocess.run(["cc", *flags, "-o", tmp_path / "conv_worker", ROOT / "examples/conv_worker.c"], check=True)
    result = passing(tmp_path, "cmd:./conv_worker", "--only", "conv_general_dilated")
    assert result["backend"]["name"] == "conv-worker" and passes(result, "conv_general_dilated", "value") > 30


def test_the_numpy_example(tmp_path):
    result = passing(tmp_path, ROOT / "examples/numpy_adapter.py", "--only", "conv_general_dilated,top_k")
    assert passes(result, "conv_general_dilated", "value") and passes(result, "top_k", "value")


@pytest.mark.parametrize(
    ("backend", "case"),
    [
        ("torch:cpu", conv(lhs=(1, 0, 2), rhs=(1, 0, 1))),
        ("iree", conv(lhs=(1, 1, 3), rhs=(1, 1, 2), window_strides=(2,))),
    ],
    ids=["torch", "iree"],
)
def test_a_reproducer_stands_alone(backend, case, tmp_path):
    with Session(Options(backend=backend)) as session:
        script = reproducer_files(session.target, case)[".py"]
    assert "import laxcheck" not in script and "sys.path" not in script and str(ROOT) not in script
    complaint = python("-c", script, folder=tmp_path).stderr
    assert "WRONG" in complaint or "RuntimeError: iree-compile" in complaint


@pytest.mark.parametrize(
    ("backend", "complaint"),
    [("onnxruntime:abacus", "has .*CPUExecutionProvider"), ("torch:abacus", "cannot use"), ("mlx:gpu", "no choice")],
)
def test_a_device_that_is_not_there_is_explained(backend, complaint):
    with Session(Options(backend=backend)) as session, pytest.raises(StartError, match=complaint):
        print(session.backend.hello)


# A flaky bug may depend on the CPU.
@pytest.mark.parametrize("bug", [rule["id"] for rule in RULES if not rule.get("flaky")])
def test_a_known_bug_is_still_there(bug, tmp_path):
    process = python(ROOT / f"docs/bugs/{bug}.py", folder=tmp_path)
    assert process.returncode
    assert not any(mistake in process.stderr for mistake in ("can't open file", "ModuleNotFoundError", "NameError"))


@pytest.mark.parametrize(
    "refusal",
    [
        "GET was unable to find an engine to execute this computation",
        "getCudnnDataTypeFromScalarType() not supported for Int",
        "Convolution is supported only for Floating types",
    ],
)
def test_torchs_refusals_on_a_gpu_are_unsupported(refusal, tmp_path):
    script = f"""
from laxcheck.backends.bundled.torch_adapter import _refusals_as_unsupported
with _refusals_as_unsupported():
    raise RuntimeError({refusal!r})"""
    assert python("-c", script, folder=tmp_path).stderr.splitlines()[-1].startswith("NotImplementedError")


def test_mlx_is_told_not_to_use_tf32(tmp_path, monkeypatch):
    monkeypatch.delenv("MLX_ENABLE_TF32", raising=False)
    script = "import os, laxcheck.backends.bundled.mlx_adapter; print(os.environ['MLX_ENABLE_TF32'])"
    assert python("-c", script, folder=tmp_path).stdout == "0\n"


def test_two_builds_of_onnxruntime_are_named_as_the_cause(tmp_path):
    (tmp_path / "onnxruntime_gpu-1.0.dist-info").mkdir()
    (tmp_path / "onnxruntime_gpu-1.0.dist-info/METADATA").write_text("Name: onnxruntime-gpu\nVersion: 1.0\n")
    script = "from laxcheck.backends.bundled.onnxruntime_adapter import use; use('cuda')"
    assert "onnxruntime and onnxruntime-gpu overwrite each other" in python("-c", script, folder=tmp_path).stderr

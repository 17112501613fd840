"""From `laxcheck new-adapter` to a result."""

import ast

import pytest

from adapters.harness import ROOT, counted, python, run
from laxcheck.errors import UsageError
from laxcheck.new_adapter import write_adapter


@pytest.fixture
def adapter(tmp_path):
    write_adapter(tmp_path / "adapter.py")
    return tmp_path / "adapter.py"


def test_a_new_adapter_runs_at_once_and_each_route_is_counted_apart(tmp_path):
    assert python("-m", "laxcheck", "new-adapter", folder=tmp_path).returncode == 0
    options = "--only", "conv_general_dilated,top_k", "--emulate", "all", "--search-cases", 200
    process, result = run(tmp_path, "adapter.py", *options)
    assert process.returncode == 0, process.stdout
    assert "SUBSET" not in (tmp_path / "adapter.py").read_text()
    for route, tally in [("native", result), ("emulated", result["emulated"]), ("derived", result["derived"])]:
        alike = [each for each in counted(result) if each.get("route", "native") == route]
        passed = sum(each["cases"] * list(each["verdicts"].values()).count("pass") for each in alike)
        assert tally["totals"]["pass"] == passed > 0
    assert result["search"]["ops"]["conv_general_dilated"]["takes"]["layout"] == ["NHWC"]


def test_nothing_is_overwritten(adapter):
    adapter.write_text("mine")
    with pytest.raises(UsageError, match="already exists"):
        write_adapter(adapter)
    assert adapter.read_text() == "mine"


@pytest.mark.parametrize(("name", "complaint"), [("adapter", r"ends in \.py"), ("absent/adapter.py", "cannot write")])
def test_a_file_that_cannot_be_an_adapter_is_refused(tmp_path, name, complaint):
    with pytest.raises(UsageError, match=complaint):
        write_adapter(tmp_path / name)


def test_the_models_stand_alone_in_an_old_python(adapter):
    bundled = list((ROOT / "conformance/laxcheck/backends/bundled").glob("*_adapter.py"))
    assert bundled
    for path in [adapter, ROOT / "examples/numpy_adapter.py", *bundled]:
        nodes = list(ast.walk(ast.parse(path.read_text(), feature_version=(3, 9))))
        imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        imported += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        # A reproducer has a bundled adapter's source after other lines, where __future__ cannot be.
        assert not [name for name in imported if name.startswith(("lax", "__future__"))], path

"""`--cases`: calls as people type them."""

import json
import pickle

import ml_dtypes
import numpy as np
import pytest

from laxcheck.errors import UsageError
from laxcheck.options import Options
from laxcheck.specs import with_programs
from laxcheck.workloads.typed import read_cases
from laxreport.files import read_result
from laxspec.catalogue import PRIMITIVES
from support import laxcheck, run_without_laxcheck, source_with

OPS = with_programs(PRIMITIVES)
TOP_K = 'op = "top_k"\noperand = "float32[4,30]"\nk = 20\n'
CONV = 'op = "conv_general_dilated"\nlhs = "f32[1,4,4,2]"\nrhs = "f32[3,3,2,2]"\nwindow_strides = [1, 1]\n'
NHWC = 'dimension_numbers = ["NHWC", "HWIO", "NHWC"]\n'


def read(folder, text, name="cases.toml", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return list(read_cases(folder / name, OPS, folder, Options(effort="quick")).cases.values())


def call(folder, text):
    return read(folder, f"[[case]]\n{text}")[0].call


def complaint(folder, text, name="cases.toml"):
    with pytest.raises(UsageError) as raised:
        read(folder, text, name)
    return str(raised.value).removeprefix(f"{folder}/")


def test_a_call_gets_every_check(tmp_path):
    cases = read(tmp_path, f"[[case]]\n{TOP_K}")
    assert {check for case in cases for check in case.checks} == {
        "shape",
        "dtype",
        "value",
        "gradient",
        "batching",
        "context",
    }
    assert len({case.call for case in cases}) == 1


def test_a_call_too_large_to_transform_gets_those_checks_at_a_smaller_size(tmp_path):
    plain, *others = read(tmp_path, '[[case]]\nop = "tanh"\nx = "float32[2048, 1024]"')
    assert plain.call["x"].shape == (2048, 1024)
    assert {case.transform.check for case in others} == {"gradient", "batching", "context"}


@pytest.mark.parametrize(
    ("text", "name", "encoding"),
    [
        (f"[[case]]\n{TOP_K}".replace("\n", "\r\n"), "a.toml", "utf-8-sig"),
        (f"[[cases]]\n{TOP_K}", "a.TOML", "utf-16"),
        (TOP_K.replace('"top_k"', '" jax.lax.top_k"').replace("float32[4,30]", "f32[4, 30]"), "a.txt", "utf-8"),
        (f"[case]\n{TOP_K.replace('20', '20.0')}axis = -1", "a.toml", "utf-8"),
        ('{"case": [{"op": "top_k", "operand": "jnp.float32(4, 30)", "k": 20}]}', "a.json", "utf-8-sig"),
        ('[{"k": 20, "operand": {"type": "float32[4x30]"}, "op": "top_k"}]', "a.JSON", "utf-16"),
    ],
)
def test_files_as_people_save_them_give_the_same_cases(tmp_path, text, name, encoding):
    clean = read(tmp_path, f"[[case]]\n{TOP_K}")
    assert [case.id for case in read(tmp_path, text, name, encoding)] == [case.id for case in clean]


@pytest.mark.parametrize(
    ("text", "params"),
    [
        (
            f'{CONV}{NHWC}padding = "same"\nprecision = "lax.Precision.HIGHEST"',
            {"precision": "highest"},
        ),
        (f'{CONV}{NHWC}padding = "VALID"\nprecision = ["tensorfloat32", "tensorfloat32"]', {"precision": "high"}),
        (
            f'{CONV}{NHWC}padding = "VALID"\npreferred_element_type = "f64"\nlhs_dilation = "None"',
            {"lhs_dilation": None},
        ),
        (
            'op = "gather"\noperand = "f32[5,3]"\nstart_indices = [[1], [4]]\nslice_sizes = [1, 3]\n'
            'mode = "FILL_OR_DROP"\n'
            "dimension_numbers = { offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0] }",
            {"dimension_numbers": ((1,), (0,), (0,), (), ()), "mode": "fill"},
        ),
        (
            'op = "reduce_window"\noperand = "bf16[7]"\ninit_value = -inf\ncomputation = "lax.max"\n'
            'window_dimensions = [4]\nwindow_strides = [2]\npadding = "SAME"',
            {"computation": "max", "padding": ((1, 2),), "base_dilation": (1,)},
        ),
        ('op = "iota"\ndtype = "i32"\nsize = 5', {"dtype": "int32", "shape": (5,), "dimension": 0}),
        ('op = "concatenate"\noperands = ["u8[2]", "u8[3]"]\ndimension = 0', {"dimension": 0}),
    ],
)
def test_jaxs_own_spellings_are_understood(tmp_path, text, params):
    assert params.items() <= call(tmp_path, text).params.items()


@pytest.mark.parametrize(
    ("array", "operand"),
    [
        (np.arange(6, dtype=">f4").reshape(2, 3), '"x.npy"'),
        (np.asfortranarray(np.arange(6, dtype="int8").reshape(2, 3)), "'.\\x.npy'"),
        (np.arange(6).astype(ml_dtypes.bfloat16).reshape(2, 3), '{ file = "x.npy", type = "bfloat16" }'),
        (np.arange(6, dtype="f2").reshape(2, 3), '{ type = "float16[2,3]", values = [0, 1, 2, 3, 4, 5] }'),
    ],
)
def test_values_that_are_given_are_one_more_case(tmp_path, array, operand):
    np.save(tmp_path / "x.npy", array)
    given = read(tmp_path, f'op = "add"\nx = {operand}\ny = 2')[1].given
    assert given["x"].read().tolist() == [[0, 1, 2], [3, 4, 5]]
    assert (given["x"].tensor.dtype, given["y"].tensor, given["y"].read()) == (
        array.dtype.name,
        ((), array.dtype.name),
        2,
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TOP_K.replace("top_k", "topk"), ":6: case 2: op: unknown op 'topk'; did you mean 'top_k'?"),
        (
            f'name = "ticket 7"\n{TOP_K}axes = 1',
            ":10: case 2 (ticket 7): axes: unknown key 'axes'; did you mean 'axis'?",
        ),
        (TOP_K.replace("float32", "flaot32"), ":7: case 2: operand: unknown dtype 'flaot32'; did you mean 'float32'?"),
        (TOP_K.replace("k = 20", ""), "case 2: k: it is missing"),
        (TOP_K.replace("20", "31"), "not a valid call, by the rule k-in-range"),
        (TOP_K.replace("20", "\"__import__('os')\""), ":8: case 2: k: expected an integer"),
        (TOP_K.replace("4,30", "100000,100000"), "over the limit"),
        (TOP_K.replace("float32[4,30]", "gone.npy"), "gone.npy: No such file"),
        (f'{CONV}{NHWC}padding = "SAEM"', "did you mean 'SAME'?"),
        ('op = "add"\nx = "int8[2]"\ny = 300', "y: int8 cannot hold 300"),
        (
            'op = "gather"\noperand = "f32[5]"\nstart_indices = [[7]]\nslice_sizes = [1]\n'
            "dimension_numbers = [[], [0], [0]]",
            "start_indices: laxcheck cannot vouch for these values",
        ),
    ],
)
def test_a_mistake_names_the_file_the_case_and_the_key(tmp_path, text, words):
    found = complaint(tmp_path, f"[[case]]\n{TOP_K}[[case]]\n{text}")
    assert found.startswith("cases.toml:") and words in found


@pytest.mark.parametrize(
    ("text", "name"), [("", "a.toml"), ("[[case]\n", "a.toml"), ("{", "a.json"), ("[3]", "a.json")]
)
def test_a_file_without_cases_is_refused(tmp_path, text, name):
    assert complaint(tmp_path, text, name).startswith(name)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


@pytest.mark.parametrize(
    "save", [np.save, lambda path, x: path.write_bytes(pickle.dumps(x))], ids=["objects", "pickle"]
)
def test_no_pickle_is_loaded(tmp_path, save):
    save(tmp_path / "x.npy", np.array([Trap(tmp_path / "sprung")]))
    assert "not an .npy file of numbers" in complaint(tmp_path, 'op = "neg"\nx = "x.npy"')
    assert not (tmp_path / "sprung").exists()


def test_a_bug_that_needs_the_given_values_is_shrunk_saved_and_found_again(tmp_path):
    values = np.random.default_rng(0).normal(size=(9, 70)).astype("float32")
    values[6, 51] = 1234.5
    np.save(tmp_path / "x.npy", values)
    fault = "def top_k(x, p):\n    return sound_top_k(np.where(x == 1234.5, -x, x), p)"
    (tmp_path / "adapter.py").write_text(source_with(fault))
    entries = [{"name": "<ticket>", "op": "top_k", "operand": "x.npy", "k": 5}, {"op": "neg", "x": "int8[3]"}]
    (tmp_path / "cases.json").write_text(json.dumps(entries))
    run = ("run", "--backend", "adapter.py", "--effort", "quick", "-n", "1", "--cases")
    assert laxcheck(tmp_path, *run, "cases.json").returncode == 1
    result = read_result(tmp_path / "laxcheck-out")
    (finding,) = result.findings
    assert [each.state for each in result.workloads[0].layers] == ["wrong", "unsupported"]
    assert finding.where == "in <ticket> (cases.json:1)" and finding.case["operands"]["operand"]["shape"] == [1, 1]
    assert "<ticket>" not in (tmp_path / "laxcheck-out/report.html").read_text()
    assert "WRONG" in run_without_laxcheck(tmp_path / "laxcheck-out" / finding.reproducer).stderr
    (tmp_path / "saved.toml").write_text(laxcheck(tmp_path, "save-cases").stdout)
    assert laxcheck(tmp_path, *run, "saved.toml", "--no-shrink").returncode == 1
    (tmp_path / "adapter.py").write_text(source_with(""))
    assert [laxcheck(tmp_path, *run, name).returncode for name in ("saved.toml", "cases.json")] == [0, 3]

"""Known-failure files and [tool.laxcheck]."""

import pytest
from msgspec.structs import replace

from laxcheck.client.backend import Hello
from laxcheck.errors import UsageError
from laxcheck.findings.known import BUNDLED, load_known
from laxcheck.judging.examine import examine
from laxcheck.options import load_options
from laxcheck.specs import with_programs
from laxspec.catalogue import PRIMITIVES
from support import ROOT, case, target_of

SAMPLE = (ROOT / "tests/samples/known-1.toml").read_text()
MINE = Hello(protocol=1, name="mine", version="1.5", platform="cpu", ops={})

OPS = with_programs(PRIMITIVES)


def load(folder, *contents):
    for number, content in enumerate(contents):
        (folder / f"{number}.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    files = [str(folder / f"{number}.toml") for number in range(len(contents))]
    return [layer.rule for layer in load_known(files, False, PRIMITIVES)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_bom_and_crlf_read_like_a_clean_file(tmp_path, encoding):
    assert load(tmp_path, SAMPLE.replace("\n", "\r\n").encode(encoding)) == load(tmp_path, SAMPLE)


def test_a_later_file_replaces_a_rule_of_the_same_id(tmp_path):
    other, changed = SAMPLE.replace("strided-groups", "other"), SAMPLE.replace("flaky = true", "")
    assert [(rule.id, rule.flaky) for rule in load(tmp_path, SAMPLE, other, changed)] == [
        ("strided-groups", False),
        ("other", True),
    ]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("features =", "feature =", r"0.toml:11: unknown key 'feature'; did you mean 'features'\?"),
        ('op = "conv_general_dilated"', 'op = "conv_general_dialted"', ":7: .*did you mean 'conv_general_dilated'"),
        ("!lhs_dilation", "!lhs_dialtion", ":11: .*did you mean 'lhs_dilation'"),
        ("|depthwise", "|depthwize", ":11: .*did you mean 'depthwise'"),
        ("stride!=1", "stride", ":11: stride needs a value"),
        ('"gradient"', '"grad"', ":8: .*did you mean 'gradient'"),
        ("exact-sum", "exact", ":10: unknown rule"),
        ("flaky = true", 'flaky = "yes"', ":18: flaky: Expected `bool`"),
        (">=1.0,<2", "1.0", ":17: '1.0' is not a range of versions"),
        ("(is|are)", "(is", ":12: message is not a regular expression"),
        ("[[known]]", "[known]", ":3: each rule starts with"),
        ("format = 1", "format = 2", ":1: this laxcheck reads format = 1"),
        ("reason =", "# reason =", ":3: this entry needs the key `reason`"),
        ("flaky = true", "example = '{'", ":18: example: the case: it is not JSON"),
        ("flaky = true", "example = '{}'", ":18: example: the case: .*`op`"),
        ("flaky = true", "flaky = ", "not valid TOML"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, right, wrong, message):
    with pytest.raises(UsageError, match=message):
        load(tmp_path, SAMPLE.replace(right, wrong))


@pytest.mark.parametrize(
    "change", [{"name": "other"}, {"version": "2.0"}, {"platform": "tpu"}, {"plugin": "theirs"}, {"frontend": "jax"}]
)
def test_a_rule_applies_to_its_backend_alone(tmp_path, change):
    (rule,) = load(tmp_path, SAMPLE)
    assert rule.applies_to(MINE) and not rule.applies_to(replace(MINE, **change))


def test_a_rule_excuses_only_what_it_describes(tmp_path):
    (rule,) = load(tmp_path, SAMPLE)
    zeros = target_of("def conv_general_dilated(lhs, rhs, p):\n    return 0 * sound_conv(lhs, rhs, p)")

    def excused(**change):
        arguments = {"window_strides": (2,), "padding": ((0, 0),), "feature_group_count": 2} | change
        failing = case("conv_general_dilated", lhs=[2, 2, 9], rhs=[2, 1, 2], **arguments)
        return rule.excuses(failing, examine(zeros, failing).failure)

    assert [excused(), excused(window_strides=(1,)), excused(lhs_dilation=(2,))] == [True, False, False]


def test_a_known_failure_on_one_fill_hides_none_on_another():
    fault = "def top_k(x, p):\n    v, i = sound_top_k(x, p)\n    return v, i * (x.min() < x.max() and (x == x).all())"
    result = examine(target_of(fault), case("top_k", operand=[4, 9], k=3), lambda f: "ties" * (f.fill.kind == "ones"))
    assert result.failure.known_rule == "" and result.failure.fill.kind != "ones"


def test_bundled_files_pass_the_checks_that_a_users_file_gets():
    as_a_users = load_known(sorted(map(str, BUNDLED.glob("*.toml"))), False, OPS)
    assert [layer.rule for layer in as_a_users] == [layer.rule for layer in load_known([], True, OPS)]


def test_a_bundled_rule_says_how_its_bug_fails_as_well_as_where():
    for rule in (layer.rule for layer in load_known([], True, OPS)):
        # A corrupt heap can fail in any way, and a case of a law tests only what its features say.
        if not rule.restart and OPS[rule.op[0]].group not in ("array", "transpose"):
            assert rule.rule or rule.message or rule.check or "wrong" not in (rule.outcome or ["wrong"]), rule.id
            assert rule.message or "error" not in rule.outcome, rule.id


def test_bundled_rules_of_xla_are_for_its_cpu_alone():
    rules = [layer.rule for layer in load_known([], True, OPS) if layer.rule.id.startswith("xla-cpu")]
    gpu = Hello(protocol=1, name="jax", frontend="jax", platform="gpu", version="0.10.2", ops={})
    assert any(rule.applies_to(replace(gpu, platform="cpu")) for rule in rules)
    assert not any(
        rule.applies_to(other) for rule in rules for other in (gpu, replace(gpu, platform="cpu", plugin="x"))
    )


def test_options_come_from_pyproject_unless_given(tmp_path):
    table = '[tool.laxcheck]\nbackend = "a.py"\neffort = "quick"\nseed = 3\n'
    table += 'only = "conv, topk"\nknown = "k.toml"\nno-shrink = true'
    (tmp_path / "pyproject.toml").write_text(table.replace("\n", "\r\n"), encoding="utf-8-sig")
    (tmp_path / "below").mkdir()
    options = load_options({"seed": 0, "effort": None, "known": ["mine.toml"]}, tmp_path / "below")
    assert (options.seed, options.effort, options.only, options.no_shrink) == (0, "quick", ["conv", "topk"], True)
    assert (options.backend, options.known) == (str(tmp_path / "a.py"), [str(tmp_path / "k.toml"), "mine.toml"])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("efort = 'quick'", ":4: .*did you mean 'effort'"),
        ("seed = 'x'", ":4: seed: Expected `int`"),
        ("timeout = -1", "positive"),
    ],
)
def test_a_mistake_in_pyproject_is_named(tmp_path, line, message):
    (tmp_path / "pyproject.toml").write_text(f"[tool.other]\nseed = 1\n[tool.laxcheck]\n{line}\n")
    with pytest.raises(UsageError, match=message):
        load_options({}, tmp_path)

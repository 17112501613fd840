import pytest
from msgspec.structs import replace

from laxreport import ResultError, commands, read_result
from laxreport.files import write_atomically, write_result
from report.synthetic import case, console, finding, hostile_result, known_rule, result, shard, whole_run


@pytest.fixture(scope="module")
def whole():
    return whole_run(scale=0.2)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def report(tmp_path, out):
    """Store results in in0, in1 and so on, and report on them: gives the exit code and the output."""

    def run(*results):
        folders = [tmp_path / f"in{number}" for number in range(len(results))]
        for stored, folder in zip(results, folders):
            write_result(stored, folder)
        screen = console()
        return commands.report(folders, out, screen), screen.file.getvalue()

    return run


def half(number, cases, findings=(), run=None, **fields):
    return result(cases, findings, run={"shards": [number], "shard_count": 2} | (run or {}), **fields)


def cases_by_name(result):
    return {
        record.id: replace(
            record,
            features=[result.features[position] for position in record.features],
            rules=[result.rules[position] for position in record.rules],
            broken=[result.rules[position] for position in record.broken],
        )
        for record in result.cases
    }


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def test_merged_shards_are_the_unsharded_run(report, out, whole):
    code, _ = report(*(shard(whole, number, 3) for number in (3, 1, 2)))
    merged = read_result(out)
    assert code == 1
    assert cases_by_name(merged) == cases_by_name(whole)
    assert (merged.totals, merged.ops, merged.emulated) == (whole.totals, whole.ops, whole.emulated)
    assert {f.id: f for f in merged.findings} == {f.id: f for f in whole.findings}
    assert merged.known_rules == whole.known_rules
    assert {merged.features[n] for n in merged.plain_features} == {whole.features[n] for n in whole.plain_features}
    assert (merged.run.planned, merged.run.command) == (whole.run.planned, whole.run.command)
    reproducers = sorted(found.reproducer for found in whole.findings)
    assert files_in(out) == ["junit.xml", "report.html", "report.md", *reproducers, "result.json"]


def test_a_missing_shard_makes_a_partial_result_that_can_be_completed(report, out, whole):
    code, text = report(shard(whole, 1, 3), shard(whole, 3, 3))
    assert code == 3
    assert "Shard 2 of 3 is missing" in text
    assert "Shard 2 of 3 is missing" in (out / "report.html").read_text()
    code, text = report(read_result(out), shard(whole, 2, 3))
    assert (code, "missing from" in text) == (1, False)


def test_a_repeated_shard_is_refused_before_anything_is_written(report, out):
    with pytest.raises(ResultError, match=r"in0.* and .*in2.* both hold shard 1 of 2"):
        report(half(1, []), half(2, []), half(1, []))
    assert not out.exists()


def test_a_repeated_run_is_refused(report):
    with pytest.raises(ResultError, match="both hold the same run"):
        report(result(), result())


@pytest.mark.parametrize(
    ("run", "message"),
    [({"seed": 7}, "seeds are 0 and 7"), ({"plan_digest": "x"}, "their plans"), ({"shard_count": 3}, "of 3")],
)
def test_shards_of_different_runs_are_refused(report, run, message):
    with pytest.raises(ResultError, match=f"not shards of one run.*{message}"):
        report(half(1, []), half(2, [], run=run))


def test_a_rule_is_stale_only_if_no_shard_needed_it(report, out):
    rules = [known_rule("needed", matched=1), known_rule("stale", matched=1)]
    excused = [finding("f", known=True, known_rule="needed")]
    code, _ = report(
        half(1, [case("a")], known_rules=rules, run={"strict": True}),
        half(2, [case("b", "wrong", finding="f")], excused, known_rules=rules),
    )
    assert [(rule.matched, rule.stale) for rule in read_result(out).known_rules] == [(2, False), (2, True)]
    assert code == 1


def test_a_merged_finding_has_the_shrunk_case_and_only_features_that_all_share(report, out):
    report(
        half(1, [case("a", "wrong", finding="f")], [finding("f", shared=["ties"])]),
        half(
            2,
            [case("b", "wrong", finding="f")],
            [finding("f", shared=["k=1", "ties"], shrunk=True, reproducer_text="small")],
        ),
    )
    (merged,) = read_result(out).findings
    assert (merged.cases, merged.shared, (out / merged.reproducer).read_text()) == (2, ["ties"], "small")


def test_a_finding_is_known_only_if_every_shard_knew_it(report):
    code, _ = report(
        half(1, [case("a", "wrong", finding="f")], [finding("f", known=True, shrunk=True)]),
        half(2, [case("b", "wrong", finding="f")], [finding("f")]),
    )
    assert code == 1


@pytest.mark.parametrize(("second", "expected"), [("", 1), ("interrupted", 3)])
def test_a_shard_that_was_cut_short_decides_the_exit_code(report, second, expected):
    stopped = {"cut_short": "stopped at the first failure"}
    first = half(1, [case("a", "wrong", finding="f")], [finding("f")], run=stopped)
    assert report(first, half(2, [case("b")], run={"cut_short": second}))[0] == expected


def test_reproducers_and_attachments_are_copied_where_they_exist(report, tmp_path, out):
    write_atomically(tmp_path / "in0/repro/f.py", "script")
    write_atomically(tmp_path / "in0/repro/f.mlir", "module")
    report(result([], [finding("f", reproducer_text="", attachments=["repro/f.mlir", "repro/lost.npz"])]))
    assert read_result(out).findings[0].attachments == ["repro/f.mlir"]
    assert [(out / "repro" / name).read_text() for name in ("f.py", "f.mlir")] == ["script", "module"]


@pytest.mark.parametrize(
    "name", ["../escape.py", "{tmp}/escape.py", "repro/../../escape.py", "..\\escape.py", "result.json", ".."]
)
def test_a_reproducer_lands_in_repro_whatever_its_path(report, tmp_path, out, name):
    name = name.format(tmp=tmp_path)
    report(result([], [finding("f", reproducer=name), finding("g", reproducer=name)]))
    findings = read_result(out).findings
    assert [(out / f.reproducer).read_text() for f in findings] == [f.reproducer_text for f in findings]
    assert {(out / f.reproducer).parent for f in findings} == {out / "repro"}
    assert [name for name in files_in(tmp_path) if not name.startswith("out/")] == ["in0/result.json"]


def test_files_outside_a_results_folder_are_not_copied(report, tmp_path, out):
    write_atomically(tmp_path / "private.txt", "private")
    (tmp_path / "in0").mkdir()
    (tmp_path / "in0/link.txt").symlink_to(tmp_path / "private.txt")
    names = ["../private.txt", str(tmp_path / "private.txt"), "link.txt"]
    report(result([], [finding("f", reproducer=names[0], reproducer_text="", attachments=names)]))
    assert not (out / "repro").exists()
    assert read_result(out).findings[0].reproducer == ""


def test_only_what_laxcheck_wrote_for_a_finding_is_copied(report, tmp_path, out):
    names = [".env", "repro/.env", "repro/notes.txt", "repro/g.mlir", "repro/f.txt"]
    (tmp_path / "in0/repro").mkdir(parents=True)
    for name in names[:-1]:
        (tmp_path / "in0" / name).write_text("secret")
    (tmp_path / "in0/repro/f.txt").symlink_to("../.env")
    findings = [finding(id, reproducer=".env", reproducer_text="", attachments=names) for id in ("f", "", "./")]
    report(result([], findings))
    assert not (out / "repro").exists()


def test_a_link_that_leads_out_of_the_output_folder_is_not_followed(report, tmp_path, out):
    (tmp_path / "elsewhere").mkdir()
    out.mkdir()
    (out / "repro").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ResultError, match="leads out of"):
        report(result([], [finding("f")]))
    assert files_in(tmp_path / "elsewhere") == []


def test_different_backends_make_a_matrix_that_links_to_their_reports(report, out):
    other = result([case("a"), case("b", "unsupported")], backend={"name": "jax", "version": "0.10.2"})
    code, text = report(half(1, [case("a")]), other, half(2, [case("b")]))
    assert code == 0
    assert "plans differ" not in text
    assert (out / "matrix.md").read_text().splitlines()[2:4] == [
        "| [acme 2.4.1](acme-2.4.1/report.html) | Nothing new | ✅ 1 op conforms | full | ✅ conforms |",
        "| [jax 0.10.2](jax-0.10.2/report.html) | Nothing new | ✅ 1 op conforms | 50.0% | ✅ conforms |",
    ]
    for link in ("acme-2.4.1/report.html", "jax-0.10.2/report.html"):
        assert f'href="{link}"' in (out / "matrix.html").read_text()
        assert (out / link).is_file()


def test_a_matrix_says_when_plans_differ_or_a_run_is_partial(report, out):
    code, text = report(half(1, [case("a")]), result(backend={"device": "GPU"}, run={"plan_digest": "x"}))
    assert code == 3
    for words in (text, (out / "matrix.md").read_text(), (out / "matrix.html").read_text()):
        assert "The plans differ" in words
        assert "The run of acme 2.4.1, Acme NPU-7 is partial" in words


def test_backends_with_awkward_names_get_folders_of_their_own(report, out):
    report(hostile_result(), *(result(backend={"name": name, "version": ""}) for name in ("..", "/")))
    assert len(list(out.glob("*/result.json"))) == 3


def test_results_that_already_lie_in_the_output_folder_stay_where_they_are(out):
    write_result(result([case("a")]), out / "first")
    write_result(result([case("a")], run={"seed": 1}), out / "second")
    assert commands.report([out / "first", out / "second"], out, console()) == 0
    assert sorted(path.name for path in out.iterdir()) == ["first", "matrix.html", "matrix.md", "second"]
    assert "[acme 2.4.1, seed 1](second/report.html)" in (out / "matrix.md").read_text()

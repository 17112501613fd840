"""With 172 ops, every report starts from a line for each group, and from the failures."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from laxreport import files, markdown, matrix, pages
from laxreport.model import OpSearch, RuleInfo, Search
from laxreport.terminal import print_summary
from report.synthetic import MANY, case, console, many_ops, result
from report.test_documents import Page, from_markdown
from support import laxcheck

OP = re.compile(rf"(?:{'|'.join(MANY)})_op\d+")
ALL = {op for ops in MANY.values() for op in ops}


@pytest.fixture(scope="module")
def failing():
    return many_ops(new=["window_op3", "control_op9"], known=["layout_op4", "window_op1"])


def printed(result, **options):
    screen = console()
    print_summary(result, screen, Path("out"), **options)
    return screen.file.getvalue()


def grid_lines(result):
    text = printed(result)
    return [" ".join(line.split()) for line in text[text.index("[") : text.index("N: passes")].splitlines() if line]


class FirstSight(Page):
    """Only the text that shows before anything is clicked, apart from styles and scripts."""

    def __init__(self, html):
        self._hidden = []
        super().__init__(html)

    def handle_starttag(self, tag, attributes):
        if tag == "summary":
            self._hidden.append(self._hidden.pop() and "summary")
        elif tag in ("details", "style", "script"):
            self._hidden.append("open" not in dict(attributes))

    def handle_endtag(self, tag):
        if tag == "summary":
            self._hidden.append(bool(self._hidden.pop()))
        elif tag in ("details", "style", "script"):
            self._hidden.pop()

    def handle_data(self, data):
        self.text += "" if True in self._hidden else f" {data}"


def test_the_terminal_has_a_line_for_each_group_and_names_failures_with_the_new_first(failing):
    assert grid_lines(failing) == [
        "[window] 2 of 7 fail 7 7 1 known 1 FAIL",
        "window_op3 1 1 1 1 FAIL",
        "known to fail: window_op1",
        "[control] 1 of 40 fails 40 40 40 1 FAIL",
        "control_op9 1 1 1 1 FAIL",
        "[layout] 1 of 13 fails 13 13 1 known (13)",
        "known to fail: layout_op4",
        "[reduction] 15 conform 15 15 15 (15)",
        "[elementwise] 87 conform 87 87 87 (87)",
        "[dot] conforms 1 1 1 (1)",
        "[indexing] 9 conform 9 9 9 (9)",
    ]
    assert "Failing: window_op3, control_op9, window_op1 and layout_op4." in printed(failing)


def test_a_group_that_fails_throughout_names_every_op_on_few_lines():
    lines = grid_lines(many_ops(new=MANY["elementwise"]))
    assert set(OP.findall(" ".join(lines))) == set(MANY["elementwise"])
    assert len(lines) < 40


def test_one_modest_group_keeps_a_line_for_each_op():
    lines = grid_lines(many_ops(only=MANY["reduction"]))
    assert [line.split()[0] for line in lines if "conforms" in line] == MANY["reduction"]


@pytest.mark.parametrize("only", [None, ["dot_op0"]])
def test_every_op_can_be_asked_for(tmp_path, only):
    files.write_result(many_ops(only=only), tmp_path / "run")
    assert set(OP.findall(laxcheck(tmp_path, "report", "run", "--every-op").stdout)) == ALL


def test_a_narrow_backend_is_not_buried_under_what_it_lacks():
    narrow = many_ops(only=["elementwise_op1", "dot_op0"])
    shown = [printed(narrow), from_markdown(markdown.report(narrow)).text, FirstSight(pages.report(narrow)).text]
    for text in shown:
        assert {"elementwise_op1", "dot_op0"} <= set(OP.findall(text))
        assert len(OP.findall(text)) < 12
        assert "all of layout, reduction, window, indexing and control" in " ".join(text.split())
    assert set(OP.findall(pages.report(narrow))) == ALL


@pytest.mark.parametrize("render", [pages.report, lambda run: pages.matrix(matrix.side_by_side([run], ["a"]))])
def test_a_page_opens_at_the_new_failures_and_holds_every_op(failing, render):
    page = render(failing).replace("<wbr>", "")
    shown = FirstSight(page).text.partition("Each cell" if "side by side" in page else "A verdict is one")[2]
    assert OP.findall(shown)[0] == "window_op3"
    assert {"control_op9"} <= set(OP.findall(shown)) <= {"window_op3", "control_op9", "window_op1", "layout_op4"}
    assert re.findall("|".join(rf"\b{name}\b" for name in MANY), shown)[:4] == [
        "window",
        "control",
        "layout",
        "reduction",
    ]
    assert "1 of 13 fails" in shown and "100%" not in shown
    assert set(OP.findall(Page(page).text)) == ALL


def test_the_markdown_folds_each_group_under_a_table_of_them(failing):
    text = markdown.report(failing)
    assert "| window | ❌ 2 of 7 fail: **window_op3** and window_op1 |" in text
    html = from_markdown(text)
    assert html.count("details") == len(MANY) and set(OP.findall(html.text)) == ALL


def test_a_groups_name_stays_text_in_a_fold(failing):
    page = from_markdown(markdown.report(replace(failing, groups={"</summary><img src=x>": sorted(ALL)})))
    assert (page.count("img"), page.count("details")) == (0, 1)


def test_the_markdown_matrix_gives_many_groups_a_row_each(failing):
    lines = markdown.matrix(matrix.side_by_side([failing, many_ops(only=["dot_op0"])], ["a", "b"])).splitlines()
    assert lines[0] == "| Backend | Anything new? | Conformance | Support |"
    assert lines[7] == "| window | ❌ 2 of 7 fail, **new** | not supported |"


def test_an_optional_rule_that_held_in_many_ops_is_one_line():
    ops = sorted(ALL)
    rules = [RuleInfo(id=f"{op}/sign-of-zero", text="", source="", optional=True, claimed=False) for op in ops]
    cases = [case(op, op=op, rules=[at], broken=[at] * (op == "layout_op4")) for at, op in enumerate(ops)]
    text = printed(result(cases, rules=rules, groups=MANY))
    assert [" ".join(line.split()) for line in text.splitlines() if "sign-of-zero" in line] == [
        "layout_op4/sign-of-zero not held in 1 of 1 case",
        "sign-of-zero (171 ops) held in 171 cases",
    ]


def test_a_long_learnt_subset_is_left_to_the_report():
    run = many_ops(search=Search(ops={op: OpSearch(cases=1, takes={"dtype": ["float32"]}) for op in ALL}))
    assert "tool.laxcheck.subset" not in printed(run)
    for text in (printed(run, every_op=True), pages.report(run)):
        assert text.count("tool.laxcheck.subset") == len(ALL)

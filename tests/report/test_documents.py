"""report.html, report.md and junit.xml, read as their consumers would parse them."""

from collections import Counter
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from laxreport import junit, markdown, matrix, pages
from report.synthetic import case, finding, hostile_result, known_rule, result, whole_run

RENDERERS = [pages.report, markdown.report, junit.report]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def count(self, tag):
        return sum(name == tag for name, _ in self.elements)

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.elements if attribute in attributes]


def from_markdown(text):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


def hostile_matrix():
    return matrix.side_by_side([hostile_result(), result()], ["a", "b"])


@pytest.fixture(scope="module")
def run():
    return whole_run()


@pytest.fixture(scope="module")
def page(run):
    return Page(pages.report(run))


def test_the_page_has_every_part(page, run):
    sections = [attributes.get("id") for tag, attributes in page.elements if tag == "section"]
    assert sections == [None, "findings", "grid", "support", "accuracy", "coverage", "run"]
    for words in [
        "3,540 of 3,616 verdicts pass",
        "1,730 of 2,506 cases of the common plan run natively",
        "index_dtype: int64",
        "no 64-bit floats",
        run.rules[1].text,
        run.findings[2].reproducer_text,
        "96 wrong elements in shape (12, 20, 2)",
        "stale: matches 4 cases",
        "3,532 of 3,532 reachable pairs",
        run.run.command,
        run.run.plan_digest,
        "6.140.0",
    ]:
        assert words in page.text


def test_the_page_loads_nothing_and_its_inner_links_lead_somewhere(page):
    assert page.values("src") == []
    assert "url(" not in page.text
    outside = {link for link in page.values("href") if link.removeprefix("#") not in page.values("id")}
    assert outside == {"data:,", "https://example.org/acme/issues/412"}


def test_the_picture_marks_the_wrong_cells(page):
    assert "M2 0h1v1h-1zM2 1h1v1h-1zM2 2h1v1h-1zM2 3h1v1h-1z" in page.values("d")


@pytest.mark.parametrize(
    ("record", "state"),
    [
        (case("b"), "passed"),
        (case("b", "unsupported"), "unsupported"),
        (case("b", route="derived"), "apart"),
        (case("b", route="emulated"), "apart"),
        (case("b", route="supplement"), "apart"),
        (case("b", "wrong", finding="known"), "known"),
        (case("b", "timeout"), "failed"),
    ],
)
def test_only_a_native_pass_looks_like_one(record, state):
    page = Page(pages.report(result([case("a", check="shape"), record], [finding("known", known=True)])))
    assert [name for name in page.values("class") if name.startswith("tile")] == [
        "tile passed",
        f"tile {state}",
    ]


@pytest.mark.parametrize("render", RENDERERS)
def test_every_report_of_a_partial_run_says_so(render):
    assert "Shards 1 and 3 of 3 are missing" in render(result([case("a")], run={"shards": [2], "shard_count": 3}))


@pytest.mark.parametrize("render", RENDERERS)
def test_every_report_of_an_empty_run_says_so(render):
    assert "The run has no cases" in render(result())


@pytest.mark.parametrize("render", RENDERERS)
def test_no_report_holds_a_control_character(render):
    text = render(hostile_result())
    assert text.replace("\n", "").isprintable()
    assert "ud800" in text


@pytest.mark.parametrize("render", [lambda: pages.report(hostile_result()), lambda: pages.matrix(hostile_matrix())])
def test_markup_stays_text_in_html(render):
    page = Page(render())
    assert (page.count("script"), page.count("img")) == (1, 0)
    assert "<script>document.title='owned'</script>" in page.text
    assert not any(link.startswith("javascript") for link in page.values("href"))


def test_markup_stays_text_in_markdown():
    page = from_markdown(markdown.report(hostile_result()))
    assert [page.count(tag) for tag in ("script", "img", "a", "h1", "em")] == [0] * 5
    assert "[a](b) ``` | *b* ]]> &amp;" in page.text
    page = from_markdown(markdown.matrix(hostile_matrix()))
    assert page.values("href") == ["a/report.html", "b/report.html"]
    assert page.count("td") == 2 * page.count("th")


def test_the_markdown_has_the_verdict_the_figures_and_the_new_findings(run):
    text = from_markdown(markdown.report(run)).text
    for words in ["New failures.", "3,540 of 3,616", "1,730 of 2,506", "died of SIGSEGV", "hides 49 cases"]:
        assert words in text


def test_the_markdown_of_a_flood_fits_a_job_summary():
    findings = [finding(str(n), message="x" * 10_000, comparison=["y" * 1000] * 200) for n in range(300)]
    text = markdown.report(result([], findings))
    assert len(text.encode()) < 2**20
    assert "275 more new findings" in text


def test_junit_has_a_test_for_each_verdict_and_fails_only_new_findings(run):
    root = ElementTree.fromstring(junit.report(run))
    verdicts = Counter(outcome for record in run.cases for outcome in record.verdicts.values())
    of_the_run, known = ["complete", "the stale rule"], 49
    assert int(root.get("tests")) == verdicts.total() + len(of_the_run)
    assert (root.get("failures"), root.get("errors")) == ("22", "5")
    assert int(root.get("skipped")) == verdicts["unsupported"] + known + 1
    assert root.find("testsuite[@name='laxcheck.conv.conv.derived']") is not None


@pytest.mark.parametrize(("run", "tag"), [({"cut_short": "interrupted"}, "error"), ({"strict": True}, "failure")])
def test_junit_fails_when_the_run_does_although_no_verdict_does(run, tag):
    text = junit.report(result([case("a")], run=run, known_rules=[known_rule("r", matched=1)]))
    assert len(ElementTree.fromstring(text).findall(f".//{tag}")) == 1


def test_markup_stays_text_in_junit():
    root = ElementTree.fromstring(junit.report(hostile_result()))
    assert "<script>document.title='owned'</script>" in root.find(".//failure").text

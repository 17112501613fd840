import io
import re
from pathlib import Path

import pytest
from rich.console import Console

from laxreport.terminal import print_finding, print_summary
from report.synthetic import case, console, finding, hostile_result, result, whole_run

COLOUR = re.compile(r"\x1b\[[\d;]*m")


@pytest.fixture(scope="module")
def run():
    return whole_run()


def summary_of(result, every_op=False, **options):
    screen = console(**options)
    print_summary(result, screen, Path("out"), every_op)
    return screen.file.getvalue()


def test_the_summary_has_every_part_and_ends_with_the_verdict(run):
    text = summary_of(run)
    for words in [
        "acme 2.4.1 on Acme NPU-7",
        "Profile  strict",
        "seed 0",
        "not supported: approx_min_k, delta_orthogonal, linear_call, custom_transpose",
        "WRONG  top_k/value  (22 cases, all with ties and axis=inner)",
        "python out/repro/9d44c8.py",
        "negative-padding  hides 49 cases",
        "f16-variance  stale",
        "top_k/nan-order    not held",
        "init/exact-stream  held",
        "index_dtype: int64",
        "206  dtype=float64",
        "3,540 of 3,616 pass",
        "1,730 of 2,506 cases of the common plan run natively",
        "162 passed (passes are counted apart)",
    ]:
        assert words in text
    assert text.splitlines()[-1].startswith("NEW FAILURES  2 new findings in 27 cases.")


def test_a_pipe_gets_plain_lines_whatever_its_width(run):
    text = summary_of(run, width=30)
    assert text == summary_of(run, width=200)
    assert text.isascii()
    assert "\x1b" not in text
    assert not re.search(r" $", text, re.MULTILINE)


@pytest.mark.parametrize("width", [80, 90, 100])
@pytest.mark.parametrize("every_op", [False, True])
def test_the_table_fits_the_terminal(run, width, every_op):
    text = COLOUR.sub("", summary_of(run, every_op, force_terminal=True, width=width))
    table = text[text.index("[conv]") : text.index("WRONG")]
    assert ("conv_transpose_shape_tuple" in table) == every_op
    assert max(map(len, table.splitlines())) <= width


def test_a_finding_reads_as_one_block(run):
    screen = console()
    print_finding(run.findings[0], run.rules, screen, Path("my results"))
    assert screen.file.getvalue().splitlines() == [
        "WRONG  conv_general_dilated/value  (49 cases, all with negative_padding and stride=1)",
        "  4 of 12 elements differ.",
        "  lhs = ones(2, 8, 4) f32",
        "  rhs = ones(2, 8, 2) f32",
        "  padding = [(-1, 1)]",
        "  out[0, 0, :]  expected [16, 16, 8]",
        "                got      [16, 16, 16]",
        f"  rule conv_general_dilated/sum-of-products: {run.rules[0].text}",
        "  known failure negative-padding",
        "  python 'my results/repro/3f9c1a.py'",
    ]


def test_a_finding_without_a_folder_names_no_reproducer():
    screen = console()
    print_finding(finding("f"), [], screen, None)
    assert screen.file.getvalue().startswith("WRONG  top_k/value\n")
    assert "python" not in screen.file.getvalue()


def test_a_flood_of_findings_is_listed_in_brief():
    ids = [str(number) for number in range(30)]
    text = summary_of(result([case(id, "wrong", finding=id) for id in ids], map(finding, ids)))
    assert (text.count("WRONG"), text.count("python out/")) == (30, 20)


def test_a_partial_run_says_so_on_its_last_line():
    text = summary_of(result([case("a")], run={"cut_short": "interrupted", "planned": 9}))
    assert text.splitlines()[-1] == (
        "PARTIAL RUN  No new findings. The run was cut short: interrupted. Only 1 of 9 planned cases ran."
    )


def test_markup_and_escape_codes_stay_text():
    text = summary_of(hostile_result())
    assert "[bold red]x[/]" in text
    assert r"\x1b[31m\x00\x07\x9b\u202e\ud800" in text
    assert text.replace("\n", "").isprintable()


def test_a_console_that_takes_only_ascii_gets_escapes():
    stream = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    print_finding(finding("f", message="π ≠ 3"), [], Console(file=stream), None)
    assert rb"\u03c0 \u2260 3" in stream.buffer.getvalue()


def test_a_long_message_leaves_room_for_the_call():
    screen = console()
    print_finding(finding("long", message="\n".join(f"diagnostic {at}" for at in range(30))), [], screen, None)
    text = screen.file.getvalue()
    assert "diagnostic 3" in text and "diagnostic 4" not in text and "26 more lines" in text

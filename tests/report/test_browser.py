"""The pages in headless Chromium. A harness page frames one, acts on it, and writes down what it saw."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest

from laxreport import matrix, pages
from report.synthetic import DTYPES, curve, hostile_result, many_ops, whole_run

pytestmark = pytest.mark.system

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--virtual-time-budget=5000",
    *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
]
HARNESS = """<!doctype html><meta charset="utf-8"><output></output>
<script>
async function observe(view, page) {{ const all = (query) => [...page.querySelectorAll(query)]; {script} }}
function record(frame) {{
  observe(frame.contentWindow, frame.contentDocument)
    .catch(String)
    .then((seen) => (document.querySelector("output").textContent = JSON.stringify(seen)));
}}
</script>
<iframe width="{width}" height="800" onload="record(this)" srcdoc="{page}"></iframe>
"""


@pytest.fixture
def browse(tmp_path):
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    assert chromium, "These tests need Chromium on PATH."

    def run(page, script, *, width=1200, dark=False):
        harness = tmp_path / "harness.html"
        harness.write_text(HARNESS.format(script=script, width=width, page=html.escape(page)), "utf-8")
        scheme = f"--blink-settings=preferredColorScheme={0 if dark else 1}"
        profile = f"--user-data-dir={tmp_path / 'profile'}"
        command = [chromium, *FLAGS, scheme, profile, "--dump-dom", harness.as_uri()]
        dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout
        return json.loads(html.unescape(re.search("<output>(.*?)</output>", dom)[1]))

    return run


@pytest.fixture(scope="module")
def run():
    return whole_run()


@pytest.fixture(scope="module")
def report(run):
    return pages.report(run)


def test_findings_can_be_filtered(browse, report):
    script = """
        const form = page.querySelector(".filters");
        const shown = () => all(".finding").filter((f) => f.offsetHeight).map((f) => f.id.slice(8));
        function choose(name, value) {
          form.reset();
          form.elements[name].value = value;
          form.dispatchEvent(new Event("input"));
          return shown();
        }
        const seen = [shown(), choose("status", "known"), choose("outcome", "crash")];
        seen.push(choose("words", "AXIS=inner ties"), choose("words", "nothing-like-it"));
        const tile = page.querySelector("a.tile");
        tile.addEventListener("click", (event) => event.preventDefault());
        tile.click();
        return [...seen, shown(), form.querySelector("output").textContent];
    """
    assert browse(report, script) == [
        ["9d44c8", "b71e02", "3f9c1a"],
        ["3f9c1a"],
        ["b71e02"],
        ["9d44c8"],
        [],
        ["b71e02", "3f9c1a"],
        "2 of 3",
    ]


def test_a_reproducer_is_copied_or_else_selected(browse, report, run):
    script = """
        const button = page.querySelector(".finding [data-copy]");
        const useClipboard = (value) =>
          Object.defineProperty(view.navigator, "clipboard", { value, configurable: true });
        let copied;
        useClipboard({ writeText: async (text) => (copied = text) });
        button.click();
        useClipboard(undefined);
        button.click();
        return [button.offsetHeight > 0, copied, view.getSelection().getRangeAt(0).toString()];
    """
    assert browse(report, script) == [True, *[run.findings[2].reproducer_text] * 2]


@pytest.mark.parametrize("kind", ["report", "hostile", "many", "matrix"])
def test_nothing_overflows_a_phone(browse, report, run, kind):
    page = {
        "report": lambda: report,
        "hostile": lambda: pages.report(hostile_result()),
        "many": lambda: pages.report(many_ops(new=["dot_op0"], ulps={"dot_op0": dict.fromkeys(DTYPES, curve(9))})),
        "matrix": lambda: pages.matrix(matrix.side_by_side([run] * 7, list("abcdefg"))),
    }[kind]()
    script = """
        all("details").forEach((details) => (details.open = true));
        return page.documentElement.scrollWidth - page.documentElement.clientWidth;
    """
    assert browse(page, script, width=375) == 0


@pytest.mark.parametrize("dark", [False, True])
def test_text_is_legible_in_light_and_dark(browse, report, dark):
    script = r"""
        function luminance(colour) {
          const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
          const [r, g, b] = colour.match(/[\d.]+/g).map((c) => linear(c / 255));
          return 0.2126 * r + 0.7152 * g + 0.0722 * b;
        }
        function ground(element) {
          const colour = view.getComputedStyle(element).backgroundColor;
          return colour === "rgba(0, 0, 0, 0)" ? ground(element.parentElement) : luminance(colour);
        }
        const contrasts = all("body *").filter((e) => e.firstChild?.nodeValue?.trim()).map((element) => {
          const pair = [luminance(view.getComputedStyle(element).color) + 0.05, ground(element) + 0.05];
          return Math.max(...pair) / Math.min(...pair);
        });
        return [ground(page.body) < 0.5, Math.min(...contrasts)];
    """
    is_dark, least_contrast = browse(report, script, dark=dark)
    assert is_dark == dark
    assert least_contrast >= 4.5


def test_a_backends_markup_is_shown_and_not_run(browse):
    script = 'return [page.title, page.images.length, page.querySelector(".message").textContent];'
    title, images, message = browse(pages.report(hostile_result()), script)
    assert title.endswith("laxcheck")
    assert images == 0
    assert message.startswith("<script>document.title='owned'</script>")

"""Errors in ULP: from the elements of a case, through shards and the file, to the reports."""

from itertools import permutations
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from laxcheck.kinds.evidence import Judgement
from laxcheck.running.ulp_curves import ulp_curves
from laxreport import ResultError, files, markdown, pages, read_result, ulps
from laxreport.merge import merge
from laxreport.terminal import print_summary
from report.synthetic import case, console, curve, result
from report.test_documents import Page
from support import laxcheck


def curves_of(*points, dtype="float32"):
    into = Judgement()
    into.note_ulps(dtype, *np.array(points, float).reshape(-1, 3).T)
    return ulp_curves(into.ulps)


def measured(*points):
    return curves_of(*points)["float32"]


def test_a_band_starts_at_its_edge_and_keeps_its_sign():
    arguments = [-1e300, -1.0, -5e-324, -0.0, 2.0**-126, 0.999, 1.0, 2.0**128]
    bands = measured(*((argument, 1, 4) for argument in arguments)).bands
    assert [band for band, _, _ in bands] == [-20, -10, -1, 0, 2, 9, 10, 20]


def test_the_summary_agrees_with_a_loop_over_the_elements():
    random = np.random.default_rng(0)
    arguments = random.normal(size=3000) * 2.0 ** random.integers(-200, 200, 3000)
    points = np.stack([arguments, random.permutation(3000) % 999, random.integers(900, 1100, 3000)], 1)
    slow = measured(points[0])
    for point in points[1:]:
        slow = ulps.merged(slow, measured(point))
    fast = measured(*points)
    assert [each[:2] for each in fast.bands] == [each[:2] for each in slow.bands]
    assert (fast.elements, fast.worst[1]) == (3000, slow.worst[1])
    assert list(fast.worst) in points.tolist()


def test_a_failure_is_not_hidden_by_a_larger_error_within_a_wider_bound():
    failure, allowed = (1.25, 5, 4), (1.5, 900, 1000)
    for found in (measured(failure, allowed), ulps.merged(measured(allowed), measured(failure))):
        assert (found.worst, found.bands) == (failure, [(10, 5, 4)])
    assert measured(failure, (64, 900, 1000)).worst == failure


def test_shortening_keeps_a_failure_a_failure():
    assert ulps.is_past(measured((1, 4.0001, 4)).worst)
    assert measured((1, 0.123456, 4.0001)).worst == (1, 0.123, 4)


def test_what_was_not_measured_is_left_out():
    assert curves_of() == curves_of((1, np.inf, np.inf), (1, np.nan, 4)) == {}


def test_fills_are_joined_and_dtypes_kept_apart():
    into = Judgement()
    for dtype, error in (("float32", 1.0), ("float16", 3.0), ("float32", 2.0)):
        into.note_ulps(dtype, np.ones(1), np.full(1, error), np.full(1, 4.0))
    found = {dtype: (each.elements, each.worst[1]) for dtype, each in ulp_curves(into.ulps).items()}
    assert found == {"float32": (2, 2), "float16": (1, 3)}


def test_shards_merge_alike_in_any_order():
    parts = [measured((1, 2, 4), (-1, 1, 4)), measured((1.5, 2, 4), (4, 0, 4)), measured((-1, 1.5, 4))]
    shards = [
        result(ulps={"exp": {"float32": part}}, run={"shards": [number], "shard_count": 3})
        for number, part in enumerate(parts, 1)
    ]
    for order in permutations(shards):
        whole = merge(list(order)).ulps["exp"]["float32"]
        assert (whole.elements, whole.worst, whole.bands) == (5, (1, 2, 4), [(-10, 1.5, 4), (10, 2, 4), (12, 0, 4)])


def test_an_infinite_error_survives_the_file(tmp_path):
    files.write_result(result(ulps={"exp": curves_of((88.5, np.inf, 4), (1, 1e300, 4))}), tmp_path)
    assert "inf ULP at 88.5, past the bound of 4" in pages.report(read_result(tmp_path))


@pytest.mark.parametrize(("point", "message"), [((21, 1, 4), "out of range"), ((1, -1, 4), "negative error")])
def test_a_damaged_curve_is_refused(tmp_path, point, message):
    files.write_result(result(ulps={"exp": {"float32": replace(curve(1), bands=[point])}}), tmp_path)
    with pytest.raises(ResultError, match=message):
        read_result(tmp_path)


def test_the_plot_puts_each_error_at_its_argument():
    drawn = ulps.plot(measured((-1, 0, 10), (1, 10, 10), (2, np.inf, 1)))
    assert (drawn.within, drawn.past) == ("M-60 0V-1M60 0V-72", "M66 0V-72")
    assert drawn.bound == f"M-63 -72h6M57 -72h6V-{drawn.levels['1']}h6"
    assert (ulps.ticks()["1"], drawn.levels["10"]) == (57, 72)


def test_every_report_gives_the_worst_with_failures_first():
    errors = {"exp": {"float32": curve(900, bound=1000)}, "log": {"float16": curve(1), "float32": curve(5)}}
    run, screen = result([case("a")], ulps=errors), console()
    print_summary(run, screen, Path("out"))
    page = Page(pages.report(run))
    for text in (screen.file.getvalue(), markdown.report(run), page.text):
        assert text.index("5 ULP at 0.75, past the bound of 4") < text.index("900 ULP at 0.75, bound 1,000")
    assert (page.count("figure"), page.values("class").count("past")) == (3, 1)
    assert "#ulp-axis" in page.values("href") and "ulp-axis" in page.values("id")


def test_a_run_shows_where_a_kernel_is_off(tmp_path):
    (tmp_path / "adapter.py").write_text(
        "import numpy as np\n"
        "def lax_tanh(x, p):\n"
        "    if x.dtype != np.float32:\n"
        "        raise NotImplementedError\n"
        "    return (np.tanh(x.astype(float)) * np.where((1 <= x) & (x < 2), 1.001, 1)).astype(x.dtype)\n"
    )
    flags = "--backend adapter.py --only tanh --effort quick --search-cases 20 --no-shrink --every-op -n 1"
    done = laxcheck(tmp_path, "run", *flags.split())
    assert done.returncode == 1, done.stdout + done.stderr
    found = read_result(tmp_path / "laxcheck-out").ulps["tanh"]["float32"]
    assert [point[0] for point in found.bands if ulps.is_past(point)] == [10]
    assert max(error for band, error, _ in found.bands if band != 10) <= 0.5
    assert 1 <= found.worst[0] < 2 and 0.0007 < found.worst[1] * 2**-24 < 0.001
    assert ulps.in_words("float32", found) in done.stdout

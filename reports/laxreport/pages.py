"""report.html and matrix.html: each one file that needs no network."""

import base64
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, TypeVar

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from laxreport import layers, rounding, search, summary, tally, text, ulps
from laxreport.blockers import blockers
from laxreport.grid import checks_of, grid, is_large, op_names
from laxreport.matrix import Matrix
from laxreport.model import Difference, Result
from laxreport.support import support

_PICTURE_ROWS, _PICTURE_COLUMNS = 32, 64

T = TypeVar("T")


def report(result: Result) -> str:
    groups = grid(result)
    found = blockers(result)
    rules_by_topic: defaultdict[str, list[summary.RuleUse]] = defaultdict(list)
    for use in summary.rule_uses(result):
        rules_by_topic[use.rule.id.partition("/")[0]].append(use)
    errors = ulps.worst_first(result)
    return _render(
        "report.html",
        result=result,
        layers=layers,
        title=summary.backend_title(result.backend),
        verdict=summary.verdict(result),
        figures=summary.figures(groups),
        groups=groups,
        is_large=is_large(groups),
        checks=checks_of(row for group in groups for row in group.rows),
        new_findings=summary.new_findings(result),
        known_findings=summary.known_findings(result),
        rules={rule.id: rule for rule in result.rules},
        known_rules={rule.id: rule for rule in result.known_rules},
        blockers=[blocker for blocker in found if blocker.kind != "op"],
        missing_ops=[blocker for blocker in found if blocker.kind == "op"],
        support=support(result),
        case_count=tally.case_count(result),
        search_sentences=search.sentences(result),
        how_to_declare=search.how_to_declare(result),
        learnt_subset="\n".join(search.subset_source(result)),
        spreads=rounding.spreads(result),
        ulp_errors=_by_group(result, {each.op: each for each in errors}),
        ulp_dtypes=ulps.dtypes_of(errors),
        optional_rules=summary.optional_rules_in_brief(result),
        rule_uses=_by_group(result, rules_by_topic, first=lambda uses: any(use.fails for use in uses)),
        coverage=_by_group(result, result.coverage),
    )


def _by_group(
    result: Result, by_op: Mapping[str, T], first: Callable[[T], bool] = lambda _: False
) -> dict[str, dict[str, T]]:
    group_of = {op: name for name, ops in result.groups.items() for op in ops}
    found: dict[str, dict[str, T]] = {}
    for op in sorted(by_op, key=lambda op: not first(by_op[op])):
        found.setdefault(group_of.get(op, "other"), {})[op] = by_op[op]
    return found


def matrix(matrix: Matrix) -> str:
    return _render("matrix.html", matrix=matrix)


def _render(template: str, **context: Any) -> str:
    return _environment().get_template(template).render(context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("laxreport"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_printable,
    )
    environment.filters.update(
        counted=text.counted,
        listed=text.listed,
        duration=text.duration,
        number="{:,}".format,
        extent=summary.extent,
        known_rule_state=summary.known_rule_state,
        op_names=op_names,
        figures=summary.figures,
        ulp_figure=ulps.figure,
        ulp_plot=ulps.plot,
        picture=_picture,
        share_of_bound=_share_of_bound,
        readable_json=_readable_json,
    )
    environment.tests["web_link"] = text.is_web_link
    environment.tests["past_its_bound"] = ulps.is_past
    script = _asset("report.js")
    environment.globals.update(
        style=Markup(_asset("style.css")),
        script=Markup(script),
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        ulp_words=ulps.in_words,
        ulp_ticks=ulps.ticks(),
        ulp_plot_size=(ulps.LAST_BAND * ulps.BAND_WIDTH + ulps.BAND_WIDTH // 2, ulps.PLOT_HEIGHT),
        other_routes=summary.OTHER_ROUTES,
        bins_within_bound=rounding.BINS_WITHIN_BOUND,
    )
    return environment


def _asset(name: str) -> str:
    return (files("laxreport") / "templates" / name).read_text(encoding="utf-8")


def _printable(value: object) -> object:
    return text.printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _picture(difference: Difference) -> dict[str, int | str]:
    """The size in cells, and an SVG path over the wrong ones."""
    rows = [row[:_PICTURE_COLUMNS] for row in difference.picture[:_PICTURE_ROWS]]
    runs = [(run.start(), y, len(run[0])) for y, row in enumerate(rows) for run in re.finditer("#+", row)]
    return {
        "rows": len(rows),
        "columns": max(map(len, rows), default=0),
        "path": "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in runs),
    }


def _share_of_bound(share: float) -> str:
    if share >= 10:
        return f"{share:.3g}\N{MULTIPLICATION SIGN}"
    if share >= 0.1:
        return f"{share:.0%}"
    return f"{share * 100:.2g}%" if share >= 1e-4 or share == 0 else "<0.01%"


def _readable_json(case: dict[str, Any]) -> str:
    """A line for each key: full indentation would put every number of a shape on a line of its own."""
    lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in case.items()]
    return "{\n" + ",\n".join(lines) + "\n}"

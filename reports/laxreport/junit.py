"""junit.xml: a test case for each listed verdict and each op's search, in a suite for each op and route."""

from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from laxreport import layers, summary, tally
from laxreport.grid import ops_by_group
from laxreport.model import CaseRecord, Finding, OpSearch, Outcome, Result
from laxreport.text import one_line, printable


def report(result: Result) -> str:
    findings = {finding.id: finding for finding in result.findings}
    group_of = {op: group for group, ops in ops_by_group(result).items() for op in ops}
    suites: defaultdict[str, list[Element]] = defaultdict(list)
    suites["laxcheck.run"] = _tests_of_the_run(result)
    explained: set[str] = set()
    for case in result.cases:
        route = "" if case.route == "native" else f".{case.route}"
        for check, outcome in case.verdicts.items():
            test = Element("testcase", name=one_line(f"{check}[{case.id}]"))
            if outcome != "pass":
                test.append(_complaint(case, outcome, findings.get(case.finding), explained))
            suites[one_line(f"laxcheck.{group_of[case.op]}.{case.op}{route}")].append(test)
    for op, search in result.search.ops.items():
        if op in group_of:
            suites[one_line(f"laxcheck.{group_of[op]}.{op}")].append(_test_of_a_search(search))

    root = Element("testsuites", name=one_line(f"laxcheck: {summary.backend_title(result.backend)}"))
    for name, tests in suites.items():
        suite = SubElement(root, "testsuite", name=name)
        for test in tests:
            test.set("classname", name)
        suite.extend(tests)
        _count(suite)
    root[0].insert(0, _properties(result))
    _count(root)
    root.set("time", f"{result.run.seconds:.3f}")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _tests_of_the_run(result: Result) -> list[Element]:
    """What can fail a run although no verdict does."""
    verdict = summary.verdict(result)
    complete = Element("testcase", name="complete")
    has_gaps = tally.stopped_too_soon(result) or tally.named_but_not_judged(result) or layers.unsupported(result)
    if has_gaps or not tally.judged_anything(result):
        SubElement(complete, "error", message=one_line(" ".join(verdict.gaps) or verdict.detail))
    elif verdict.gaps:
        SubElement(complete, "skipped", message=one_line(" ".join(verdict.gaps)))
    tests = [complete]
    for rule in result.known_rules:
        if rule.stale:
            tests.append(Element("testcase", name=one_line(f"known-failure rule[{rule.id}]")))
            tag = "failure" if result.run.strict else "skipped"
            SubElement(tests[-1], tag, message=summary.known_rule_state(rule))
    return tests


def _test_of_a_search(search: OpSearch) -> Element:
    """Stands for the cases that are not listed."""
    test = Element("testcase", name="search")
    if failing := sum(lot.cases for lot in search.counted if tally.has_failed(lot) and not lot.known_rule):
        SubElement(test, "failure", message=f"{failing:,} more cases failed than are listed")
    elif all(map(tally.has_failed, search.counted)):
        SubElement(test, "skipped", message="no case of the search passed")
    return test


def _complaint(case: CaseRecord, outcome: Outcome, finding: Finding | None, explained: set[str]) -> Element:
    if outcome == "unsupported":
        return Element("skipped", message=one_line(f"unsupported: {case.reason}").removesuffix(":"))
    if finding is not None and finding.known:
        return Element("skipped", message=one_line(f"known failure {finding.known_rule}: {finding.message}"))
    element = Element("failure" if outcome == "wrong" else "error", type=outcome, message=outcome)
    if finding is not None:
        element.set("message", one_line(f"finding {finding.id}: {finding.message}"))
        lines = [summary.headline(finding), f"rule {finding.rule}"]
        # One bug can fail thousands of cases: spell it out once.
        if finding.id not in explained:
            explained.add(finding.id)
            lines += [*filter(None, [finding.where]), *finding.call, *finding.comparison, *finding.notes]
        if finding.reproducer:
            lines.append(f"python {finding.reproducer}")
        element.text = printable("\n".join(lines))
    return element


def _properties(result: Result) -> Element:
    properties = Element("properties")
    for name, value in {
        "backend": summary.backend_title(result.backend),
        "device": result.backend.device,
        **({} if result.backend.executes else {"warning": summary.NOTHING_EXECUTED}),
        "profile": result.run.profile.name,
        "seed": str(result.run.seed),
        "command": result.run.command,
        **{one_line(f"conformance.{op}"): state for op, state in tally.conformance(result).items()},
    }.items():
        SubElement(properties, "property", name=name, value=printable(value))
    return properties


def _count(element: Element) -> None:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for attribute, tag in tags.items():
        element.set(attribute, str(sum(1 for _ in element.iter(tag))))

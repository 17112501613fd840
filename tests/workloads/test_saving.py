"""Every kind of case can be saved for `--cases`, and comes back as it was."""

from types import SimpleNamespace

import pytest

from laxcheck.findings.writeup import bare_writeup
from laxcheck.options import Options
from laxcheck.picks import at_random, seeded
from laxcheck.planning.invalid import invalid_candidates
from laxcheck.planning.plan import case_of
from laxcheck.planning.pool import draw_candidate
from laxcheck.specs import with_programs
from laxcheck.transforms import checks_of
from laxcheck.workloads import typed
from laxcheck.workloads.saving import saved_cases
from laxspec.catalogue import PRIMITIVES

OPS = with_programs(PRIMITIVES)


@pytest.mark.parametrize("group", dict.fromkeys(op.group for op in OPS.values()))
def test_a_saved_case_is_the_case(tmp_path, monkeypatch, group):
    monkeypatch.setattr(typed, "transformed_cases", lambda *_: [])
    pick, drawn = at_random(seeded(group)), []
    for op in (op for op in OPS.values() if op.group == group):
        own = [
            each for check in ("", *checks_of(op)) if (each := draw_candidate(op, check, pick)) and each.cost < 2**12
        ]
        drawn += [*own, *invalid_candidates(op, own[:1], 1)[:1]] if group != "programs" else own
    cases = [case_of(each, 0) for each in drawn if each.call.is_valid or each.transform.kind == "invalid"]
    findings = [bare_writeup(each, each.fills[0], "wrong", "returns").finding for each in cases]
    for at, finding in enumerate(findings):
        finding.id = str(at)
    (tmp_path / "saved.toml").write_text(saved_cases(SimpleNamespace(findings=findings), []), encoding="utf-8")
    found = [
        each.to_json() for each in typed.read_cases(tmp_path / "saved.toml", OPS, tmp_path, Options()).cases.values()
    ]
    assert findings and not [each.case for each in findings if each.case not in found]

"""The bundled known failures of JAX are real, and generated cases find them."""

import importlib.metadata
import math

import pytest

from laxcheck.client.backend import Hello
from laxcheck.findings.known import load_known
from laxcheck.findings.shrink import Shrinker
from laxcheck.findings.writeup import write_up
from laxcheck.judging.examine import examine
from laxcheck.options import Options
from laxcheck.running.session import Session
from laxcheck.search.cases import Search
from laxcheck.specs import with_programs
from laxspec.catalogue import PRIMITIVES
from support import ROOT, run_without_laxcheck

VERSION = importlib.metadata.version("jax")
THIS_JAX = Hello(protocol=1, name="jax", frontend="jax", platform="cpu", version=VERSION, ops={})
RULES = [layer.rule for layer in load_known([], True, with_programs(PRIMITIVES))]
APPLYING = [rule.id for rule in RULES if rule.applies_to(THIS_JAX)]
NEGATIVE_PADDING = "xla-cpu-negative-padding-reads-on"


def test_every_rule_has_a_reproducer_and_every_reproducer_a_rule():
    assert sorted(path.stem for path in (ROOT / "docs/bugs").glob("*-*.py")) == sorted(rule.id for rule in RULES)


@pytest.mark.parametrize("id", APPLYING)
def test_the_bug_shows_without_laxcheck(id):
    done = run_without_laxcheck(ROOT / f"docs/bugs/{id}.py")
    assert done.returncode != 0
    assert not any(slip in done.stderr for slip in ("ImportError", "ModuleNotFoundError", "NameError", "SyntaxError"))


@pytest.mark.skipif(NEGATIVE_PADDING not in APPLYING, reason="this JAX does not have the bug")
def test_generated_cases_find_the_negative_padding_bug_and_shrink_it(tmp_path):
    with Session(Options(no_known=True, timeout=300)) as session:
        search = Search(session.target, session.primitives["conv_general_dilated"], "standard", 0)
        drawn = [next(search.tries(index)) for index in range(480)]
        # Only to save time: the rest of the run has no say in what these find.
        cases = [case for case in drawn if case.kind == "none" and case.features["crops_into_padding"] == "yes"]

        def fails(case):
            failure = examine(session.target, case).failure
            return failure if failure and failure.violation and failure.rule.name == "exact-sum" else None

        def is_steady(case, failure):
            session.target.backend.close()
            again = fails(case)
            return bool(again) and failure.violation.evidence.shares_a_wrong_element_with(again.violation.evidence)

        undilated = (each for each in cases if each.features["lhs_dilation"] == each.features["rhs_dilation"] == "no")
        case, failure = next((each, failure) for each in undilated if (failure := fails(each)))
        shrinker = Shrinker(case, failure, fails, is_steady, math.inf)
        shrinker.shrink()
        writeup = write_up(session.target, shrinker.case, shrinker.failure)
    assert any(low < 0 < high for low, high in writeup.finding.case["params"]["padding"])
    assert all(sum(operand["shape"]) < 30 for operand in writeup.finding.case["operands"].values())
    (tmp_path / "repro.py").write_text(writeup.files[".py"])
    assert "WRONG" in run_without_laxcheck(tmp_path / "repro.py").stderr

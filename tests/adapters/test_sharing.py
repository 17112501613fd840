"""Cases that share a program get the verdicts that they would get alone."""

from functools import lru_cache
from types import SimpleNamespace

import jax
import numpy as np
import pytest

from laxcheck.backends.jax.stablehlo import StablehloBackend
from laxcheck.findings.causes import CaseRun
from laxcheck.findings.known import Known
from laxcheck.findings.triage import Triage
from laxcheck.running.setup import Examiner
from laxcheck.running.sharing import Sharing
from laxspec import Tensor
from laxspec.catalogue import PRIMITIVES
from support import case, target_of

CASES = [
    case("neg", x=[3]),
    case("neg", x=[3], dtype="int16"),
    case("neg", {"kind": "vjp", "operands": ["x"]}, x=[2, 3]),
    case("neg", x=[5], dtype="float16"),
    case("dynamic_slice", operand=[5], start_indices=Tensor((1,), "int32"), slice_sizes=(2,)),
    case("neg", x=[0]),
]


@lru_cache(maxsize=32)
def compiled(text):
    device = jax.devices("cpu")[0]
    return device.client.compile_and_load(text, [device])


def compiler(bug=lambda text, outputs: outputs):
    def run_stablehlo(text, inputs):
        adapter.texts.add(text)
        return bug(text, [np.asarray(x) for x in compiled(text).execute(jax.device_put(inputs))])

    adapter = SimpleNamespace(run_stablehlo=run_stablehlo, texts=set())
    return adapter


def run(adapter, is_on=True, known=()):
    target = target_of(StablehloBackend(adapter, "compiler", "", {}))
    verdicts = dict(Sharing(target, Examiner(target, known), is_on).verdicts(dict(enumerate(CASES))))
    return target, [verdicts[at] for at in range(len(CASES))]


def outcomes(verdicts):
    return [each.symptom.outcome if each.symptom else "unsupported" if each.reason else "pass" for each in verdicts]


def raising(error, *types):
    def bug(text, outputs):
        if all(f"x{each}>" in text for each in types):
            raise error
        return outputs

    return bug


def test_four_cases_take_one_program():
    shared, alone = compiler(), compiler()
    assert run(shared)[1] == run(alone, is_on=False)[1]
    assert (len(shared.texts), len(alone.texts)) == (3, 6)


@pytest.mark.parametrize(
    ("bug", "outcome"),
    [
        (raising(RuntimeError("no registers"), "f16"), "error"),
        (raising(NotImplementedError("float16"), "f16"), "unsupported"),
        (lambda text, outputs: [np.ones_like(x) if x.dtype == "float16" else x for x in outputs], "wrong"),
        (lambda text, outputs: [np.ones_like(x) for x in outputs] if "xf16>" in text else outputs, "wrong"),
    ],
    ids=["error", "refusal", "own result", "every result"],
)
def test_only_the_guilty_case_is_accused(bug, outcome):
    assert outcomes(run(compiler(bug))[1]) == ["pass"] * 3 + [outcome] + ["pass"] * 2


def test_a_compiler_may_decline_what_it_takes_one_by_one():
    assert outcomes(run(compiler(raising(NotImplementedError("mixed"), "i16", "f16")))[1]) == ["pass"] * 6


def test_a_case_with_a_known_failure_stays_out():
    adapter = compiler(raising(RuntimeError("no registers"), "f16"))
    run(adapter, known=[Known(id="half", reason="Planted.", op=["neg"], features=["dtype=float16"])])
    assert [text.count("stablehlo.negate") for text in adapter.texts if "xf16>" in text] == [1]


def test_a_bug_that_needs_two_cases_names_both():
    adapter = compiler(raising(RuntimeError("no registers"), "i16", "f16"))
    target, verdicts = run(adapter)
    assert outcomes(verdicts) == ["pass", "error"] + ["pass"] * 4
    triage = Triage(target, [], list(map(CaseRun, CASES, verdicts)), PRIMITIVES)
    triage.investigate(lambda _: None)
    (cause,) = triage.causes
    (note,) = cause.writeup.finding.notes
    assert f"one program with {CASES[3].call}. " in note
    with pytest.raises(RuntimeError, match="no registers"):
        exec(cause.writeup.files[".py"], {"adapter": adapter})
    exec(cause.writeup.files[".py"], {"adapter": compiler()})

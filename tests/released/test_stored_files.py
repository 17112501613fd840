"""What users stored with a release opens whole. Never edit the files in a release's folder."""

import hashlib
import json

import msgspec

from laxcheck.backends.jax.lax import TRANSFORMS
from laxcheck.cases.reading import read_case
from laxcheck.client.backend import Backend
from laxcheck.judging.examine import examine
from laxcheck.judging.trial import Target
from laxcheck.profiles import PROFILES
from laxcheck.subset import Subset
from laxreport import read_result
from laxspec.catalogue import PRIMITIVES
from support import ROOT, laxcheck

RELEASE = ROOT / "tests/released/e67f04d"
FAULTY = ("--backend", RELEASE / "faulty_adapter.py")


class Listener(Backend):
    """Offers everything, keeps the last request, and declines it."""

    def _exchange(self, request, inputs):
        if request["type"] == "hello":
            ops = dict.fromkeys(PRIMITIVES, TRANSFORMS)
            return {"status": "ok", "protocol": 1, "name": "listener", "frontend": "jax", "ops": ops}, []
        self.request, self.inputs = json.loads(json.dumps(request)), inputs
        return {"status": "unsupported"}, []


def test_a_stored_case_keeps_its_id_its_request_and_its_values():
    """The file has every op under each of its transformations, and every fill, step and name of a standard plan."""
    listener = Listener(PRIMITIVES.values())
    target = Target(listener, PROFILES["strict"], Subset({}, PRIMITIVES))
    for stored in map(json.loads, (RELEASE / "cases.jsonl").read_text().splitlines()):
        case = read_case(stored["case"], PRIMITIVES)
        examine(target, case)
        values = hashlib.sha256(b"".join(array.tobytes() for array in listener.inputs)).hexdigest()[:12]
        assert (case.id, values) == (stored["id"], stored["values"])
        assert {key: listener.request[key] for key in stored["request"]} == stored["request"]


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    return len(whole) == len(part) and all(map(holds, whole, part)) if isinstance(part, list) else whole == part


def test_a_result_is_read_whole():
    stored = json.loads((RELEASE / "result.json").read_text())
    assert holds(
        json.loads(msgspec.json.encode(read_result(RELEASE))), stored | {"format": read_result(RELEASE).format}
    )


def test_a_result_is_reported_compared_and_drafted_from(tmp_path):
    assert laxcheck(tmp_path, "report", RELEASE).returncode == 1
    assert "no kernel was generated" in (tmp_path / "laxcheck-report/report.html").read_text()
    assert laxcheck(tmp_path, "diff", RELEASE, RELEASE).returncode == 0
    assert laxcheck(tmp_path, "draft-known", RELEASE).stdout.count("[[known]]") == 2


def test_the_findings_of_a_result_replay(tmp_path):
    done = laxcheck(tmp_path, "replay", RELEASE, *FAULTY)
    assert (done.returncode, done.stdout.count("WRONG"), done.stdout.count("ERROR")) == (1, 1, 1)
    assert laxcheck(tmp_path, "replay", RELEASE, "--backend", RELEASE / "numpy_adapter.py").returncode == 0


def test_a_known_failure_file_still_excuses_its_bugs(tmp_path):
    options = ("--only", "top_k", "--effort", "quick", "-n", "1", "--no-shrink")
    laxcheck(tmp_path, "run", *FAULTY, *options, "--known", RELEASE / "known.toml")
    excused = {rule.id for rule in read_result(tmp_path / "laxcheck-out").known_rules if rule.hidden}
    assert excused == {"top_k-313253", "top_k-b9b777"}


def test_a_fill_may_have_a_remark_and_a_seed_as_text():
    clean = json.loads((ROOT / "tests/samples/case-1.json").read_text())
    typed = clean | {"fills": [{"kind": "small", "seed": "7", "remark": "from a customer"}]}
    assert read_case(typed, PRIMITIVES).id == read_case(clean, PRIMITIVES).id

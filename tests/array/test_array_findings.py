"""A finding about an array is short, and its reproducer stands alone."""

import time
from pathlib import Path

from laxcheck.backends.loading import load
from laxcheck.findings.shrink import Shrinker
from laxcheck.findings.writeup import write_up
from laxcheck.judging.examine import examine
from support import planned, run_without_laxcheck, target_of

ADAPTER = f"""
import os
import runpy

import numpy as np

sound = runpy.run_path({str(Path(__file__).with_name("numpy_array.py"))!r})

class Faulty(sound["Array"]):
    def read(self):
        if self.is_deleted() and not os.path.exists(__file__ + ".fixed"):
            return np.zeros(self.shape, self.dtype)
        return super().read()

array = Faulty
"""


def test_a_sequence_shrinks_to_two_steps_and_its_reproducer_follows_the_fix(tmp_path):
    adapter, script = tmp_path / "stale.py", tmp_path / "reproducer.py"
    adapter.write_text(ADAPTER)
    target = target_of(load({"backend": str(adapter)}))

    def fails(case):
        failure = examine(target, case).failure
        return failure if failure and failure.rule.name == "read-after-delete" else None

    reads = [case for case in planned("array", "standard") if "read-after-delete" in case.call["laws"]]
    case = next(case for case in reads if len(case.call["steps"]) > 2 and fails(case))
    shrinker = Shrinker(case, fails(case), fails, lambda *_: True, time.monotonic() + 60)
    shrinker.shrink()
    assert len(shrinker.case.call["steps"]) == 2

    script.write_text(write_up(target, shrinker.case, shrinker.failure).files[".py"])
    assert "WRONG" in run_without_laxcheck(script).stderr
    (tmp_path / "stale.py.fixed").touch()
    assert run_without_laxcheck(script).returncode == 0

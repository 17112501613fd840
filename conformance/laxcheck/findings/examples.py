"""The example of a known-failure rule: a case that shows its bug. Once that passes, the rule excuses nothing.

Conditions are often wider than their bug, so without this a rule would go on to hide the next bug on like calls.
"""

from collections.abc import Mapping
from typing import Final

from laxcheck.cases import Case
from laxcheck.findings.known import Known, examine_knowing, read_example
from laxcheck.judging.examine import examine
from laxcheck.judging.trial import Target
from laxreport.model import ExampleState
from laxspec import Primitive

_CHANCES_TO_FAIL: Final = 8
_REPEATS: Final = 3


def is_steady(target: Target, case: Case, needs_a_new_worker: bool = False) -> bool:
    """Whether it fails every time. A bug that shows by chance would turn a run red whenever its example was spared."""
    for _ in range(_REPEATS):
        if needs_a_new_worker:
            target.backend.close()
        if not examine(target, case).failure:
            return False
    return True


def try_example(target: Target, rule: Known, primitives: Mapping[str, Primitive]) -> ExampleState:
    if not (rule.example and rule.can_show_on(target.backend.hello)):
        return ""
    case = read_example(rule.example, primitives)
    for attempt in range(_CHANCES_TO_FAIL):
        # An earlier example may have filled a cache that this one needs to find empty.
        if attempt == 1:
            target.backend.close()
        result = examine_knowing(target, case, [rule])
        if result.failure or result.reason:
            return "fails" if result.failure and result.failure.known_rule else ""
    return "passes"

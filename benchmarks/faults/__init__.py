'''Faulty backends: each is the sound one with one routine gone wrong under one condition.

The files go by subject: the packages conv/ and top_k/, then a file for each other op or group of ops.
To add a fault, put a decorated function in the file for its subject. New files and subpackages are found too.

    @fault(
        "combination",                                              # one of BUG_CLASSES
        when=lambda c: c.dtype == "int8" and c.groups == 2,         # the trigger
        witness=conv((1, 4, 5), (2, 2, 3), "int8", groups=2),       # a call on which it shows
    )
    def second_group_is_zero(c):
        """What is wrong, in a sentence."""
        return zeroed(c.sound(), np.s_[:, c.filters // 2 :])

The witness's type says which routine is replaced; benchmarks/sound/ has them all, with what each takes and returns.
For arrays and transposition the witness is a `Usage`, which names the routine and does something with the adapter.
`routine.sound(**changes)` is the right result for other arguments. To fail with an error, raise `Refusal`. To keep
state between calls, add a parameter `memory`, which is a dict, and give a list of calls as the witness.
tests/benchmarks/test_faults.py then checks that the witness shows the fault.

Pass `late=True` for a fault that was written after the generators were tuned. Those make up the late set, which is
scored apart. So are those in reported/, each of which is modelled on a public bug report. Nothing is tuned on those.
'''

import importlib
import pkgutil

from benchmarks.deviation import defined_in
from benchmarks.fault import Fault


def all_faults() -> list[Fault]:
    modules = (importlib.import_module(module.name) for module in pkgutil.walk_packages(__path__, f"{__name__}."))
    return [each for module in modules for each in defined_in(module)]

'''Faulty backends: each is the sound one with one routine gone wrong under one condition.

The files go by subject: the packages conv/ and top_k/, then a file for each other op that has a routine of its
own, and the package lax/ with a file for each family of the remaining ops.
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

The ops in `programs.GENERIC` share the routine `Generic`, whose result is a list of arrays. `generic.lax` makes a
witness from the op's name, operands and parameters, as docs/spec/OP.md lists them. Write a parameter's list as a tuple.

    @fault(
        "values",
        when=lambda g: g.dtype == "int32",                          # only asked of the fault's ops
        witness=lax("lt", [-(2**31)], [1], dtype="int32"),          # an operand: a list, a number, a shape or an array
        source="https://github.com/OWNER/NAME/issues/NUMBER",
        ops=("lt", "gt"),                                           # of one group; by default the witness's op alone
    )
    def order_is_sign_of_difference(g):
        """What is wrong, in a sentence."""
        x, y = g.arrays
        return g.changed(x - y, np.zeros_like(y)).sound()

A `Generic` has `arrays`, `params` with their defaults, and `result`, the first result's type. `x`, `dtype`, `kind` and
`bits` are of the first operand, even if that is an index or a condition. `g.patched(mask, values)` is the right result
with some elements replaced, and `g.changed(*operands, **params)` is another call of the op. Wrap the witness to put the
fault in a transformation or a context:

    Witness                               The routine has                   It returns
    Vjp.at(lax(...), operand)             kernel, operand, cotangent        an array: that operand's cotangent
    Jvp.at(lax(...), *operands)           kernel, tangents by position      a list of tangents
    Mapped.over(lax(...), *axes)          core, operands, axes, size        a list of results, mapped along axis 0
    Folded.at(lax(...), *operands)        core, operands, constant          a list of results
    Fused.around(lax(...), before, after) core, operands, before, after     a list of results; see `finished`

`kernel` and `core` are the `Generic`; the core of a `Mapped` has the right types, but zeros for values. A step of a
`Fused` is a dict such as {"op": "reverse", "axes": [0]}; docs/protocol.md has them all. `generic.derivatives_of` says
which ops the sound backend differentiates. A fault in a `Generic` also shows in the programs that run it. One whose
witness has an empty operand or result applies to such calls too; any other does not.

The test checks only that the witness differs. See on the op's page that the difference is a violation: that the values
are in the operands' domains, the error is past the bound, and nothing under "Left unspecified" allows it.

Pass `late=True` for a fault that was written after the generators were tuned. Those make up the late set, which is
scored apart. So are those in lax/, reported/ and blind/, each of which is modelled on a public bug report. Nothing is
tuned on the last two. blind/ is to the ops of lax/ what reported/ is to the others.
'''

import importlib
import pkgutil

from benchmarks.deviation import defined_in
from benchmarks.fault import Fault


def all_faults() -> list[Fault]:
    modules = (importlib.import_module(module.name) for module in pkgutil.walk_packages(__path__, f"{__name__}."))
    return [each for module in modules for each in defined_in(module)]

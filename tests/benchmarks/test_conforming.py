"""The conforming backends of the ops without a kernel: each differs from the sound one, and laxcheck accepts it."""

from itertools import cycle, islice

import numpy as np
import pytest
from benchmarks.campaign import SOUND, Campaign
from benchmarks.detection import all_conforming
from benchmarks.sound.generic import Generic
from benchmarks.sound.kernel import Jvp, Vjp

from laxcheck.kinds.values.base import largest_tensor
from laxcheck.picks import at_random, seeded
from laxcheck.planning.plan import case_of
from laxcheck.planning.pool import draw_candidate
from laxspec.catalogue import PRIMITIVES

KINDS = {Generic: "none", Jvp: "jvp", Vjp: "vjp"}


def small_cases(variant, draws):
    """Those whose types make its trigger hold."""
    pick, kind = at_random(seeded(variant.name)), KINDS[variant.routine]
    for op in islice(cycle(variant.ops), draws):
        drawn = draw_candidate(PRIMITIVES[op], "" if kind == "none" else "gradient", pick)
        if drawn and drawn.transform.kind == kind and largest_tensor(drawn.call) <= 2048:
            kernel = Generic(drawn.call, [np.zeros(*tensor) for tensor in drawn.call.operands.values()])
            witness = {"none": kernel, "jvp": Jvp(kernel, {}), "vjp": Vjp(kernel, 0, [])}[kind]
            if variant.fires(witness):
                yield case_of(drawn, 0)


@pytest.mark.parametrize("variant", [each for each in all_conforming() if each.ops], ids=lambda each: each.name)
def test_backend_differs_and_conforms(variant):
    campaign = Campaign([variant])
    outcome = campaign.outcomes[variant.name]
    for case in small_cases(variant, 2000):
        campaign(case)
        if outcome.reached == 2 or outcome.failure:
            break
    assert (campaign.outcomes[SOUND].failure, outcome.failure, outcome.reached) == ("", "", 2)

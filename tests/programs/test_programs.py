"""Generated programs: they are exact, JAX agrees with them, and one that fails is cut down."""

import math
from functools import cache
from itertools import islice

import numpy as np
import pytest
from benchmarks.miscompilations import OPS, Compiler, cases_of_a_run, ops_left, target_of
from benchmarks.rewrites import SETS
from benchmarks.rewrites.planting import Rewrite

import support
from laxcheck.backends.jax.backend import JaxBackend
from laxcheck.cases.reading import read_case
from laxcheck.client.backend import Hello
from laxcheck.client.in_process import InProcessBackend
from laxcheck.errors import BadField, UsageError
from laxcheck.findings.causes import CaseRun
from laxcheck.findings.known import Known, examine_knowing, load_known
from laxcheck.findings.shrink import Shrinker
from laxcheck.findings.triage import Triage, seconds_per_step_after
from laxcheck.judging.examine import examine
from laxcheck.judging.trial import Target
from laxcheck.kinds import Judgement, judge_for
from laxcheck.kinds.gradients.affine import AffineJudge
from laxcheck.outcomes import BackendFailure
from laxcheck.picks import at_random, preferring, seeded
from laxcheck.planning.plan import case_of
from laxcheck.planning.pool import Candidate, draw_candidate
from laxcheck.profiles import PROFILES
from laxcheck.running.setup import Examiner
from laxcheck.search.learning import learn
from laxcheck.search.lengths import usual_lengths
from laxcheck.subset import Subset
from laxspec import Tensor
from laxspec.sampling.programs import THEMES

PROGRAMS, REWRITES = OPS["programs"], SETS["first"]
SLICED = ("slice", ("v1",), (("start_indices", (0, 1)), ("limit_indices", (3, 3))))
CHAIN = (
    ("mul", ("x0", "float32:2"), ()),
    ("rev", ("v0",), (("dimensions", (1,)),)),
    SLICED,
    ("transpose", ("v2",), (("permutation", (1, 0)),)),
    ("dot_general", ("v3", "x1"), (("dimension_numbers", (((1,), (0,)), ((), ()))),)),
)


def program(nodes=CHAIN, transform=support.PLAIN, x=((3, 5), (3, 4)), **params):
    inputs = [Tensor(shape, "float32") for shape in x]
    call = PROGRAMS.call(x=inputs, nodes=nodes, **{"outputs": (f"v{len(nodes) - 1}",), **params})
    return case_of(Candidate(call, support.typed(transform), {}), 0)


@cache
def on_jax(profile="strict"):
    return Target(InProcessBackend(OPS.values(), JaxBackend("cpu", {})), PROFILES[profile], Subset({}, OPS))


@pytest.mark.filterwarnings("ignore:Some donated buffers")
@pytest.mark.parametrize("check", ["", "gradient", "batching", "context"])
@pytest.mark.parametrize("theme", THEMES)
def test_jax_agrees_with_drawn_programs_and_they_can_be_stored(check, theme):
    pick = preferring({"theme": theme}, at_random(seeded(check)))
    known, drawn = (
        [layer.rule for layer in load_known([], True, OPS)],
        (draw_candidate(PROGRAMS, check, pick) for _ in range(50)),
    )
    cases = [case_of(each, 0) for each in islice(filter(None, drawn), 3)]
    results = [examine_knowing(on_jax(), each, known) for each in cases]
    assert not any(each.failures for each in results) and any(not each.reason for each in results)
    assert all(2 <= len(each.call["nodes"]) <= 12 and read_case(each.to_json(), OPS).id == each.id for each in cases)


@pytest.mark.parametrize("kind", ["vjp", "jvp"])
def test_a_wrong_derivative_is_found(monkeypatch, kind):
    from jax import custom_jvp, lax

    case, right = program(transform={"kind": kind, "operands": ["x0", "x1"]}), lax.rev
    assert set(examine(on_jax(), case).verdicts.values()) == {"pass"}
    wrong = custom_jvp(lambda x: right(x, (1,)))
    wrong.defjvp(lambda primals, tangents: (wrong(*primals), *tangents))
    monkeypatch.setattr(lax, "rev", lambda operand, dimensions: wrong(operand))
    assert examine(on_jax.__wrapped__(), case).failure.rule.name == "gradient-composes"


@pytest.mark.parametrize("kind", ["vjp", "jvp"])
@pytest.mark.parametrize(("length", "is_exact"), [(4, True), (2**12, False)])
def test_a_derivative_is_judged_only_if_its_sums_are_exact(kind, length, is_exact):
    """The values are all zero, and the derivative in x0 is a sum of length**2 terms that cancel."""
    spread = (("shape", (length,)), ("broadcast_dimensions", ()))
    nodes = (
        ("broadcast_in_dim", ("x0",), spread),
        ("reduce_sum", ("v0",), (("axes", (0,)),)),
        ("broadcast_in_dim", ("v1",), spread),
        ("sub", ("v2", "v2"), ()),
        ("reduce_sum", ("v3",), (("axes", (0,)),)),
    )
    result = examine(on_jax(), program(nodes, {"kind": kind, "operands": ["x0"]}, x=[()]))
    assert not result.failure and ("derivative" in result.reason) != is_exact


@pytest.mark.parametrize("kind", ["none", "vjp", "jvp", "vmap"])
@pytest.mark.parametrize("length", [2, 3])
def test_a_program_with_an_empty_value_is_judged(kind, length):
    """None is drawn, but shrinking leads to them."""
    nothing = ("slice", ("v0",), (("start_indices", (0, 1)), ("limit_indices", (3, 1))))
    nodes = (CHAIN[0], nothing, ("reduce_sum", ("v1",), (("axes", (1,)),)))
    details = {"none": {}, "vmap": {"axes": [0], "size": 2}}.get(kind, {"operands": ["x0"]})
    case = program(nodes[:length], {"kind": kind, **details}, x=[(3, 5)])
    assert set(examine(on_jax(), case).verdicts.values()) == {"pass"}


def test_a_program_has_no_derivative_through_an_op_that_rounds_it():
    coarse = ("reduce_precision", ("v0",), (("exponent_bits", 8), ("mantissa_bits", 3)))
    assert not AffineJudge.differentiable(program((CHAIN[0], coarse), x=[(3,)]).call)
    assert AffineJudge.differentiable(program(CHAIN[:2], x=[(3, 5)]).call) == ["x0"]


def test_a_loop_carries_its_result():
    looped = program((("add", ("x0", "x1"), ()), ("neg", ("v0",), ())), x=[(2,), (2,)], loop=(3, "x0"))
    assert looped.call.reference([np.float32([1, 2]), np.float32([10, 20])])[0].tolist() == [-11, -22]
    assert set(examine(on_jax(), looped).verdicts.values()) == {"pass"}


def test_a_last_op_may_round_and_no_other():
    rounding = (*CHAIN, ("tanh", ("v4",), ()))
    assert set(examine(on_jax(), program(rounding)).verdicts.values()) == {"pass"}
    assert "exact" in examine(on_jax(), program((*rounding, ("neg", ("v5",), ())))).reason


def test_a_quotient_by_a_computed_zero_may_have_either_sign():
    quotient = program((("mul", ("x0", "float32:0"), ()), ("div", ("x1", "v0"), ())), x=[(9,), (9,)])
    judge, inputs = judge_for(quotient.call), [-np.ones(9, "float32"), np.ones(9, "float32")]
    for value, holds in ((np.inf, True), (-np.inf, True), (1, False)):
        judgement = Judgement()
        judge.judge(quotient.fills[0], inputs, [np.full(9, value, "float32")], judgement)
        assert (not judgement.violations) == holds


@pytest.mark.parametrize(("op", "mirrored"), [("eq_to", False), ("le_to", False), ("lt_to", True)])
def test_a_total_order_may_see_either_sign_of_a_computed_zero(op, mirrored):
    """Compilers turn a product with a mask into a choice, which gives 0 for -1 * 0."""
    nodes = (("mul", ("x0", "x1"), ()), (op, ("v0", "x2") if mirrored else ("x2", "v0"), ()))
    compared, inputs = program(nodes, x=[(2,)] * 3), [np.float32(x) for x in ([-1, -1], [0, 1], [0, 0])]
    (right,) = compared.call.reference(inputs)
    for flipped, holds in (([0, 0], True), ([1, 0], True), ([0, 1], False)):
        judgement = Judgement()
        judge_for(compared.call).judge(compared.fills[0], inputs, [right ^ np.bool_(flipped)], judgement)
        assert (not judgement.violations) == holds
    with pytest.raises(BackendFailure, match="exact"):
        judge_for(program((*nodes, ("not", ("v1",), ())), x=[(2,)] * 3).call).exact(inputs)


def test_two_wrong_rewrites_are_two_findings_that_name_their_ops():
    names = ("slice_moves_past_a_reversal_unchanged", "reversals_join_without_cancelling")
    target = target_of(Compiler([each for each in REWRITES if each.name in names]))
    twice = program((*CHAIN[:2], ("rev", ("v1",), (("dimensions", (0, 1)),))), x=[(3, 5)])
    cases = [program(), twice, program(CHAIN[:3], x=[(4, 6)])]
    triage = Triage(target, [], [CaseRun(each, Examiner(target, [])(each)) for each in cases], OPS)
    triage.investigate(lambda _: None)
    found = {(len({m.run for m in each.members}), *(c for c in each.shared() if "_ops" in c)) for each in triage.causes}
    assert found == {(1, "rev_ops>=2"), (2, "rev_ops>=1", "slice_ops>=1")}


def test_a_finding_names_an_op_whose_leaving_out_also_shrinks_the_program():
    target = target_of(Compiler([Rewrite(["rev", "slice"], lambda rev, part: rev.x if part.x.size > 6 else None)]))
    cut = ("slice", ("x0",), (("start_indices", (0,)), ("limit_indices", (2,))))
    case = program((cut, ("rev", ("v0",), (("dimensions", (0,)),))), x=[(9,)])
    triage = Triage(target, [], [CaseRun(case, Examiner(target, [])(case))], OPS)
    triage.investigate(lambda _: None)
    assert set(triage.causes[0].shared()) == {"rev_ops>=1", "slice_ops>=1", "elements>=7"}


def test_the_first_smaller_program_that_hangs_is_the_guilty_op_alone():
    class Hanging(Compiler):
        def _run(self, program, inputs):
            if any(node.call.primitive.name == "slice" for node in program.nodes):
                lengths.append(len(program.nodes))
                raise BackendFailure("timeout", "no answer")
            return super()._run(program, inputs)

    lengths, target = [], target_of(Hanging([]))
    failure = examine(target, program()).failure
    Shrinker(program(), failure, lambda case: examine(target, case).failure, lambda *_: True, math.inf).shrink()
    assert lengths[:2] == [5, 1]


@pytest.mark.parametrize("is_shrunk", [True, False])
def test_a_finding_says_if_shrinking_ran_out_of_time(monkeypatch, is_shrunk):
    monkeypatch.setattr(Triage, "_step_ends", lambda _: math.inf if is_shrunk else 0)
    target = target_of(Compiler([Rewrite(["rev"], lambda rev: rev.x)]))
    triage = Triage(target, [], [CaseRun(program(), Examiner(target, [])(program()))], OPS)
    triage.investigate(lambda _: None)
    (cause,) = triage.causes
    assert any("out of time" in note for note in cause.finding_notes()) != is_shrunk


def test_a_long_run_gets_more_time_to_shrink():
    assert [seconds_per_step_after(60 * minutes) for minutes in (0, 6, 12, 30, 600)] == [20, 20, 40, 100, 100]


def test_a_program_that_needs_one_op_says_so():
    target = target_of(Compiler([Rewrite(["rev"], lambda rev: rev.x)]))
    triage = Triage(target, [], [CaseRun(program(), Examiner(target, [])(program()))], OPS)
    triage.investigate(lambda _: None)
    ((scope,),) = (cause.scopes() for cause in triage.causes)
    assert scope.op == ["programs"] and "rev_ops>=1" in scope.features


def test_a_bug_of_one_op_is_a_finding_of_that_op(monkeypatch):
    from jax import lax

    monkeypatch.setattr(lax, "rev", lambda operand, dimensions: operand)
    target = on_jax.__wrapped__()
    triage = Triage(target, [], [CaseRun(program(), Examiner(target, [])(program()))], OPS)
    triage.investigate(lambda _: None, seconds_each=1e3)
    (cause,) = triage.causes
    assert cause.writeup.finding.op == "rev"
    rules = [Known(id="rev", reason="Planted.", op=s.op, rule=s.rule, features=s.features) for s in cause.scopes()]
    assert examine_knowing(target, program(), rules).failure.known_rule == "rev"


def test_a_failing_program_is_cut_down_to_the_ops_that_matter():
    (rewrite,) = (each for each in REWRITES if each.name == "slice_moves_past_a_reversal_unchanged")
    assert ops_left(rewrite, [program()]) == 2
    assert ops_left(rewrite, [program(transform={"kind": "vmap", "axes": [1, None], "size": 2})]) == 2
    known = Known(id="rev", reason="Planted.", op=["rev"], rule=["bit-for-bit"])
    assert examine_knowing(target_of(Compiler([rewrite])), program(), [known]).failure.known_rule == "rev"
    of_zeros = Known(id="zeros", reason="Planted.", op=["mul"], rule=["sign-of-zero"])
    assert examine_knowing(target_of(Compiler([rewrite])), program(), [of_zeros]).failures


@pytest.mark.parametrize(
    "node",
    [
        ("__import__('os')", ("v1",), ()),
        ("neg", ("print(1)",), ()),
        ("neg", ("float32:print(1)",), ()),
        ("neg", ("v7",), ()),
        ("round", ("v1",), (("rounding_method", "print(1)"),)),
        ("neg", ("v1",), (("print(1)", 1),)),
    ],
)
def test_nothing_but_numbers_and_known_names_is_read_from_a_stored_program(node):
    stored = program(CHAIN[:3], x=[(3, 5)]).to_json()
    stored["params"] = {**stored["params"], "nodes": (*CHAIN[:2], node)}
    with pytest.raises(BadField):
        read_case(stored, OPS)


@pytest.mark.parametrize(("varied", "operands"), [(["x0"], "lhs"), (["x1"], "rhs"), (["x0", "x1"], "all")])
def test_a_rule_for_one_op_sees_which_of_its_operands_are_varied(varied, operands):
    case = program(transform={"kind": "vjp", "operands": varied})
    rules = {
        each: Known(reason="", op=["dot_general"], features=[f"operands={each}"]) for each in ("lhs", "rhs", "all")
    }
    assert [each for each, rule in rules.items() if rule.describes(case, ["small"])] == [operands]


def test_a_program_that_passes_makes_no_rule_for_a_single_op_stale():
    rules = [Known(id=op, reason="", op=[op]) for op in ("rev", "programs")]
    assert all(rule.concerns(program()) for rule in rules)
    assert Examiner(target_of(Compiler([])), rules)(program()).concerned == ["programs"]


@pytest.mark.parametrize(
    ("text", "holds"), [("rev->slice", True), ("mul -> dot_general", True), ("slice->rev", False), ("rev->rev", False)]
)
def test_a_rule_can_say_that_one_op_feeds_another(text, holds):
    assert Known(reason="", op=["programs"], features=[text]).describes(program(), ["small"]) is holds


@pytest.mark.parametrize(("op", "message"), [("programs", "did you mean 'slice'"), ("rev", 'needs op = "programs"')])
def test_a_mistake_in_what_feeds_what_is_named(tmp_path, op, message):
    (tmp_path / "k.toml").write_text(f'[[known]]\nreason = "Ours."\nop = "{op}"\nfeatures = "rev->slise"')
    with pytest.raises(UsageError, match=message):
        load_known([str(tmp_path / "k.toml")], False, OPS)


def test_indices_are_also_out_of_range():
    window = ("dynamic_slice", ("x0", "x1"), (("slice_sizes", (2,)),))
    call = PROGRAMS.call(x=[Tensor((5,), "float32"), Tensor((1,), "int32")], nodes=(window,), outputs=("v0",))
    starts = {
        fill.kind: judge_for(call).inputs(fill)[1][0] for fill in case_of(Candidate(call, support.PLAIN, {}), 0).fills
    }
    assert [kind for kind, start in starts.items() if not 0 <= start <= 3] == ["indices_out_of_range"]
    fills = case_of(Candidate(call, support.PLAIN, {}), 0).fills
    assert len({judge_for(call).inputs(fill)[1][0] for fill in fills if fill.kind == "indices_out_of_range"}) > 1


def test_a_nan_is_no_change_by_a_rewrite():
    watcher = Compiler(REWRITES, only_watches=True)
    Examiner(target_of(watcher), [])(program((("rem", ("x0", "float32:0"), ()),), x=[(3,)]))
    assert not watcher.changing


@pytest.mark.parametrize(("sliced", "expected"), [("x0", "yes"), ("x1", "no")])
def test_an_update_that_is_made_from_its_operand_is_a_feature(sliced, expected):
    nodes = (
        ("slice", (sliced,), (("start_indices", (0,)), ("limit_indices", (2,)))),
        ("neg", ("v0",), ()),
        ("dynamic_update_slice", ("x0", "v1", "x2"), ()),
    )
    inputs = [Tensor((3,), "float32"), Tensor((3,), "float32"), Tensor((1,), "int32")]
    assert PROGRAMS.call(x=inputs, nodes=nodes, outputs=("v2",)).features["self_update"] == expected


@pytest.mark.parametrize(("returned", "expected"), [((), "no"), (("v1",), "yes"), (("v0",), "yes")])
def test_an_update_of_a_value_with_another_use_is_a_feature(returned, expected):
    nodes = (
        ("neg", ("x0",), ()),
        ("reshape", ("v0",), (("new_sizes", (3,)),)),
        ("dynamic_update_slice", ("v1", "x1", "x2"), ()),
    )
    inputs = [Tensor((3, 1), "float32"), Tensor((2,), "float32"), Tensor((1,), "int32")]
    assert PROGRAMS.call(x=inputs, nodes=nodes, outputs=(*returned, "v2")).features["live_update"] == expected


@pytest.mark.parametrize(("effort", "is_shorter"), [("quick", False), ("standard", True), ("deep", False)])
def test_a_compiler_behind_jax_gets_fewer_programs_in_a_standard_run(effort, is_shorter):
    hellos = (Hello(protocol=1, name=name, frontend="jax", ops={"programs": []}) for name in ("jax", "mine"))
    own, other = (usual_lengths([PROGRAMS], hello, effort)["programs"] for hello in hellos)
    assert (other < own) == is_shorter and other > 0


def test_what_a_compiler_declines_is_learnt_from_few_programs(monkeypatch):
    class Narrow(Compiler):
        def _exchange(self, request, inputs):
            is_declined = inputs and inputs[0].dtype == "int32"
            return ({"status": "unsupported"}, []) if is_declined else super()._exchange(request, inputs)

    def counted(self, pick):
        drawn.extend([self] if self is PROGRAMS else [])
        assert len(drawn) < 1000
        return draw(self, pick)

    drawn, draw = [], type(PROGRAMS).draw
    monkeypatch.setattr(type(PROGRAMS), "draw", counted)
    monkeypatch.setattr("laxcheck.search.learning._STEERED_DRAWS", 20)
    dtypes = learn(target_of(Narrow([])), PROGRAMS)["dtype"]
    assert "float32" in dtypes and "int32" not in dtypes


@pytest.mark.parametrize(("dtype", "cases", "is_valid"), [("bool", 2, True), ("bool", 1, False), ("int32", 2, False)])
def test_an_op_may_give_a_mask_if_every_value_of_it_names_a_case(dtype, cases, is_valid):
    nodes = (
        ("convert_element_type", ("x0",), (("new_dtype", dtype),)),
        ("select_n", ("v0", *["x0", "x1"][:cases]), ()),
    )
    call = PROGRAMS.call(x=[Tensor((4,), "float32")] * 2, nodes=nodes, outputs=("v1",))
    assert call.is_valid == is_valid
    if is_valid:
        assert call.reference([np.float32([0, 1, 0, 2]), np.float32([5, 6, 7, 8])])[0].tolist() == [0, 6, 0, 8]


def test_hypothesis_alone_cuts_a_failing_case_down(monkeypatch):
    monkeypatch.setattr("laxcheck.findings.shrink.simpler_cases", lambda _: iter(()))
    (rewrite,) = (each for each in REWRITES if each.name == "slice_moves_past_a_reversal_unchanged")
    assert ops_left(rewrite, [program()]) == 2


@pytest.mark.parametrize("name", SETS)
def test_no_planted_rewrite_changes_what_it_only_watches(name):
    watcher = Compiler(SETS[name], only_watches=True)
    verdicts = list(map(Examiner(target_of(watcher), []), cases_of_a_run(target_of(watcher), "quick", 0)))
    assert watcher.changing and not any(each.failed or each.given_up for each in verdicts)


@pytest.mark.parametrize(
    ("where", "is_excused"),
    [("x < 0 and expected > 0", True), ("x > 100", False), ("isnan(x)", False), ("ulps < 9", False)],
)
def test_a_rule_for_some_elements_excuses_a_program_that_has_such_elements(where, is_excused):
    target = target_of(Compiler([Rewrite(["abs"], lambda magnitude: magnitude.x)]))
    case = program((CHAIN[0], ("abs", ("v0",), ()), ("neg", ("v1",), ())), x=[(9,)])
    rule = Known(id="abs", reason="Planted.", op=["abs"], where=[where])
    assert bool(examine_knowing(target, case, [rule]).failures) != is_excused


def test_a_finding_names_its_ops_even_with_no_time_to_vary_it(monkeypatch):
    """Or else it would take in every other wrong program, and its drafted rule would excuse them all."""
    monkeypatch.setattr(Triage, "_explore", lambda *_: None)
    test_two_wrong_rewrites_are_two_findings_that_name_their_ops()


@pytest.mark.parametrize(("other", "expected"), [("v1", "yes"), ("v0", "yes"), ("x1", "no")])
def test_a_reduction_that_meets_itself_is_a_feature(other, expected):
    nodes = (("reduce_sum", ("x0",), (("axes", (1,)),)), ("neg", ("v0",), ()), ("mul", ("v1", other), ()))
    assert program(nodes, x=[(3, 2), (3,)]).call.features["rejoined_reduction"] == expected


def test_a_worker_is_restarted_after_a_program_that_ran_and_could_not_be_judged(monkeypatch):
    target, closed = target_of(Compiler([])), []
    monkeypatch.setattr(target.backend, "close", lambda: closed.append(True))
    case = program((*CHAIN, ("tanh", ("v4",), ()), ("neg", ("v5",), ())))
    assert examine_knowing(target, case, [Known(reason="Planted.", op=["rev"], restart=True)]).reason and closed


@pytest.mark.filterwarnings("ignore:Some donated buffers")
def test_a_donated_input_is_written_over_even_if_the_host_could_lend_its_memory():
    backend, nodes = JaxBackend("cpu", {}), (("add", ("x0", "x1"), ()), ("neg", ("v0",), ()))
    (exchange, *_) = examine(on_jax(), program(nodes, {"kind": "donated"}, x=[(64,), ()])).exchanges
    script, addresses = dict(backend.namespace), []
    exec(backend.script(exchange.request), script)

    def watched(*inputs, compiled=script["compiled"]):
        addresses.append(inputs[0].unsafe_buffer_pointer())
        return compiled(*inputs)

    # XLA's CPU client borrows an array that starts at a multiple of 64 bytes.
    memory = np.ones(128, np.float32)
    aligned = memory[-memory.ctypes.data % 64 // 4 :][:64]
    script["compiled"] = watched
    (result,) = script["run"](aligned, np.float32(2))
    assert [result.unsafe_buffer_pointer()] == addresses and (result == -3).all() and (memory == 1).all()

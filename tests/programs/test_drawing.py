"""What generated programs are made of."""

from functools import cache

import pytest
from benchmarks.miscompilations import OPS, Compiler, target_of

from laxcheck import strategies
from laxcheck.picks import at_random, preferring, replaying, seeded
from laxcheck.programs.fitting import interplaying, nudged
from laxcheck.search.cases import Search
from laxcheck.specs import with_programs
from laxspec import Rounded, Tensor
from laxspec.catalogue import PRIMITIVES
from laxspec.families import unary
from laxspec.sampling.programs import FOCUSED, THEMES

PROGRAMS = OPS["programs"]


@cache
def drawn_in(theme):
    return [PROGRAMS.draw(preferring({"theme": theme}, at_random(seeded(n)))) for n in range(80)]


def readers(theme):
    """Each node of some programs, with the node that gave each of its operands, if one did."""
    for own in (call["program"] for call in drawn_in(theme)):
        makers = {name: node for node, names in zip(own.nodes, own.writes) for name in names}
        yield from ((node, [makers.get(name) for name in node.reads]) for node in own.nodes)


def name_of(node):
    return node and node.call.primitive.name


def test_a_new_spec_joins_in():
    triple = unary("triple", lambda x: 3 * x, Rounded(), jax="3 * x", group="mine")
    op, pick = with_programs({"triple": triple, "rev": PRIMITIVES["rev"]})["programs"], at_random(seeded(0))
    assert any("triple" in op.draw(pick)["ops"] for _ in range(30))


def test_programs_have_long_axes_and_updates_with_their_own_values():
    def writes_back(own):
        reads = {names[0]: node.reads for node, names in zip(own.nodes, own.writes)}
        updates = (node.reads for node in own.nodes if node.call.primitive.name == "dynamic_update_slice")
        return any(operand in reads.get(update, ()) for operand, update, _ in updates)

    drawn = (PROGRAMS.draw(at_random(seeded(seed)))["program"] for seed in range(100))
    assert any(map(writes_back, drawn))
    long = PROGRAMS.draw(preferring({"long axis": 2**15 + 1, "theme": "layout"}, at_random(seeded(0))))["program"]
    assert 2**16 < max(each.size for each in long.types.values()) < 2**19


def test_short_chains_each_run_from_inputs_to_results():
    picks = {"chain": 3, "long axis": 0, "theme": "layout", "length": 12}
    drawn = [PROGRAMS.draw(preferring(picks, at_random(seeded(n))))["program"] for n in range(20)]
    for own in drawn:
        made = {name: at for at, names in enumerate(own.writes) for name in names}
        assert all(made[name] // 3 == at // 3 for at, node in enumerate(own.nodes) for name in made.keys() & node.reads)
    assert max(len(own.nodes) for own in drawn) == 12 and min(len(own.nodes) for own in drawn) >= 2


def test_an_op_that_resizes_the_same_axis_as_the_last_comes_first():
    x, cropped = Tensor((4, 5), "float32"), Tensor((4, 3), "float32")
    crop = PRIMITIVES["slice"].call(operand=x, start_indices=(0, 0), limit_indices=(4, 3))
    sums = [(PRIMITIVES["reduce_sum"].call(operand=cropped, axes=(axis,)), "operand") for axis in (0, 1)]
    assert list(interplaying(iter(sums), crop)) == sums[::-1]
    assert list(interplaying(iter(sums), None)) == sums


@pytest.mark.parametrize("theme", THEMES)
def test_every_draw_is_a_valid_program_of_2_to_12_ops(theme):
    """The simplest picks are all alike, and so meet the same dead end at every step."""
    plain = [PROGRAMS.draw(replaying({"theme": theme, **picks})) for picks in ({}, {"long axis": 4097}, {"manner": 3})]
    assert all(call.is_valid and 2 <= len(call["nodes"]) <= 12 for call in (*plain, *drawn_in(theme)))


def test_further_operands_are_constants_counts_and_twins():
    made = [(node, makers) for node, makers in readers("operands") if len(set(node.reads)) > 1]
    others = [maker for _, makers in made for maker in makers if maker]
    assert any(name_of(each) == "iota" for each in others)
    assert any(name_of(each) == "broadcast_in_dim" and ":" in each.reads[0] for each in others)
    twins = [own for _, own in made if own[0] and own[1] and str(own[0].call) == str(own[1].call)]
    assert any(first.reads != second.reads for first, second, *_ in twins)


def test_a_comparison_chooses_between_its_own_operands():
    choices = [(node, makers[0]) for node, makers in readers("algebra") if name_of(node) == "select_n" and makers[0]]
    assert any(
        name_of(test) in ("eq", "ne", "lt", "le", "gt", "ge") and set(test.reads) & set(node.reads)
        for node, test in choices
    )


def test_a_twin_takes_another_part_of_the_same_size():
    part = PRIMITIVES["slice"].call(operand=Tensor((4, 2), "float32"), start_indices=(0, 0), limit_indices=(2, 2))
    assert [(each["start_indices"], each["limit_indices"]) for each in nudged(part)] == [
        ((2, 0), (4, 2)),
        ((1, 0), (3, 2)),
    ]


def test_a_search_draws_with_hypothesis_and_widens_after_its_start(monkeypatch):
    def watched(*arguments):
        draws.append(arguments)
        return picking_with(*arguments)

    draws, picking_with = [], strategies.picking_with
    monkeypatch.setattr(strategies, "picking_with", watched)
    search = Search(target_of(Compiler([])), PROGRAMS, "standard", 0)
    before, after = ([next(search.tries(at)) for at in range(start, start + 20)] for start in (FOCUSED - 20, FOCUSED))
    assert {each.picks["theme"] for each in before} == {"layout"}
    assert {each.picks["theme"] for each in after} == set(THEMES)
    assert len(draws) >= 40 and next(search.tries(FOCUSED)).id == after[0].id

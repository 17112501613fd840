"""A case from a file is data: nothing in it is ever run, and a mistake in it is named before anything else is."""

import ast
import builtins
import copy
import json
import tracemalloc
from functools import cache
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.backends.base import Unsupported
from laxcheck.backends.jax.backend import JaxBackend
from laxcheck.cases import case_from_json
from laxcheck.cases.reading import read_case
from laxcheck.client.requests import request_for
from laxcheck.errors import BadField
from laxcheck.judging.examine import examine
from laxcheck.planning.plan import plan_op
from laxcheck.specs import load_primitives
from laxcheck.transforms import PLAIN
from support import ROOT, case, laxcheck, target_of

RELEASE = ROOT / "tests/released/e67f04d"
PRIMITIVES = load_primitives([str(RELEASE / "reduce_window_max.py")])
TEXTS = ["canary()", "a=canary(),b", "');canary();('", '");canary();("', "{canary()}", "0\ncanary()\n"]
PAYLOADS = [*TEXTS, *([text] for text in TEXTS[:2]), *({text: 1} for text in TEXTS[:2])]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 9) | st.integers() | st.floats() | st.text() | st.sampled_from(TEXTS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text() | st.sampled_from(TEXTS), inner, max_size=2),
    max_leaves=5,
)
KEY = object()


def places(value, path=()):
    """The path of every value, and of every key."""
    yield path
    for step, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from [(*path, step, KEY)] * isinstance(value, dict)
        yield from places(item, (*path, step))


def with_value(stored, path, value):
    root = holder = [copy.deepcopy(stored)]
    *steps, last = (0, *path[:-1]) if path[-1:] == (KEY,) else (0, *path)
    for step in steps:
        holder = holder[step]
    if path[-1:] == (KEY,):
        holder[value if isinstance(value, str) else json.dumps(value)] = holder.pop(last)
    else:
        holder[last] = value
    return root[0]


@cache
def samples():
    """Small cases of every form of op under every transformation."""
    stored = [json.loads(line)["case"] for line in (RELEASE / "cases.jsonl").read_text().splitlines()]
    later = [op for op in PRIMITIVES.values() if op.prefixed or op.jax]
    # The ops of a family with no parameters of their own have the same fields.
    distinct = {(op.group, len(op.simplest.operands), *op.parameters): op for op in later}
    cases = [each for op in distinct.values() for each in plan_op(op, "standard", 0)]
    small = [each for each in cases if sum(tensor.size for tensor in each.transform.tensors(each.call)) < 3000]
    return stored + [json.loads(json.dumps(each.to_json())) for each in small]


@pytest.fixture(scope="module")
def fields():
    """Each distinct field of each group's cases, with a case that has it."""
    found = {}
    for stored in samples():
        for path in places(stored):
            pattern = tuple(min(step, 1) if isinstance(step, int) else step for step in path)
            kind = stored["transform"]["kind"]
            where = kind if path[:1] == ("transform",) else (PRIMITIVES[stored["op"]].group, kind == "invalid")
            found.setdefault((where, pattern), (stored, path))
    return list(found.values())


class Everything:
    """An adapter that has every function, and declines every call."""

    def __getattr__(self, name):
        if not name.islower() or name in ("run_stablehlo", "from_numpy", "to_numpy"):
            raise AttributeError(name)

        def decline(*_):
            raise NotImplementedError

        return decline


@cache
def writers():
    return JaxBackend("cpu", {}), AdapterBackend(Everything(), "everything")


def sources(read):
    """What each kind of backend would execute."""
    programs = [(read.call, read.transform)]
    if read.kind == "sequence":
        programs = [(call, PLAIN) for call in (read.call, *read.transform.derived_calls(read.call))]
    for call, transform in programs:
        differentiated = hasattr(transform, "judge")
        inputs = transform.judge(SimpleNamespace(call=call)).derivative.inputs if differentiated else call.operands
        request = json.loads(json.dumps(request_for(call, transform, list(inputs))))
        for backend in writers() if request["params"] is not None else writers()[:1]:
            try:
                yield backend.script(request)
            except Unsupported:
                continue


def words_in(source):
    """The names and the strings of a program."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        found |= {getattr(node, part, None) for part in ("id", "attr", "arg", "value")}
    return {word for word in found if isinstance(word, str)}


def assert_refused_or_plain(stored, value):
    try:
        read = read_case(stored, PRIMITIVES)
    except BadField as error:
        assert error.field.startswith((*samples()[0], "the case"))
        return
    # It was taken, so whatever text it holds must be a word that laxcheck has for that field.
    for source in sources(read):
        assert not any("canary" in word for word in words_in(source))
    assert all(text.replace("_", "").replace("-", "").isalnum() or not text for text in texts_in(value))


def texts_in(value):
    if isinstance(value, dict):
        return [*value, *texts_in(list(value.values()))]
    return (
        [value]
        if isinstance(value, str)
        else [t for x in value for t in texts_in(x)]
        if isinstance(value, list)
        else []
    )


def test_code_in_any_field_or_key_is_refused(fields):
    assert len(fields) > 500
    for stored, path in fields:
        for payload in PAYLOADS:
            with pytest.raises(BadField):
                read_case(with_value(stored, path, payload), PRIMITIVES)


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(st.data(), ANY_JSON)
def test_no_json_value_in_any_field_makes_anything_run_but_the_op(fields, data, value):
    stored, path = fields[data.draw(st.integers(0, len(fields) - 1))]
    assert_refused_or_plain(with_value(stored, path, value), value)


def test_unchecked_the_same_text_would_run(monkeypatch):
    calls = []
    monkeypatch.setattr(builtins, "canary", lambda: calls.append(1), raising=False)
    stored = with_value(case("top_k", operand=[3], k=2).to_json(), ("params", "is_stable"), {"a=canary(),b": 1})
    unchecked = case_from_json(stored, PRIMITIVES)
    examine(target_of(""), unchecked)
    assert calls and any("canary" in words_in(source) for source in sources(unchecked))


def test_every_generated_case_is_read_back_as_it_was():
    for stored in samples():
        assert json.loads(json.dumps(read_case(stored, PRIMITIVES).to_json())) == stored


TOP_K = json.loads(json.dumps(case("top_k", operand=[3], k=2).to_json()))
CONV = json.loads((ROOT / "tests/samples/case-1.json").read_text())
MISTAKES = [
    (TOP_K, ("op",), "topk", "op: .*did you mean 'top_k'"),
    (TOP_K, ("params", "k"), "2", "params.k: expected an integer"),
    (TOP_K, ("params", "k"), 4, "operands.operand, params.k, params.axis: .*k-in-range"),
    (TOP_K, ("params", "axis", KEY), "axes", "params: .*did you mean 'axis'"),
    (TOP_K, ("params",), {}, "params.k: it is missing"),
    (TOP_K, ("operands", "operand", "dtype"), "O", "operands.operand.dtype"),
    (TOP_K, ("operands", "operand", "shape"), [-1], r"operands.operand.shape\[0\]"),
    (TOP_K, ("fills", 0, "kind"), "shufled", r"fills\[0\].kind: .*did you mean 'shuffled'"),
    (TOP_K, ("transform",), {"kind": "vmap", "axes": [2], "size": 2}, "transform.axes"),
    (TOP_K, ("transform",), {"kind": "vjp", "operands": ["x"]}, "transform.operands"),
    (TOP_K, ("transform",), {"kind": "invalid", "broken": "k-in-range"}, "transform.broken: the call does not break"),
    (TOP_K, ("transform",), {"kind": "sequence", "changes": [["k", 9]]}, r"transform.changes\[0\]: .*k-in-range"),
]


@pytest.mark.parametrize(("stored", "path", "value", "message"), MISTAKES, ids=[each[3] for each in MISTAKES])
def test_a_mistake_names_its_field(stored, path, value, message):
    with pytest.raises(BadField, match=f"^{message}"):
        read_case(with_value(stored, path, value), PRIMITIVES)


def padded(amount):
    step = {"op": "pad", "value": 0, "config": [[-amount, 0, 0]]}
    source = {"shape": [amount + 3], "dtype": "float32"}
    return {"kind": "neighbours", "operand": "operand", "input": source, "before": step, "after": None}


TOO_LARGE = {
    "an operand": with_value(TOP_K, ("operands", "operand", "shape"), [2**15, 2**15]),
    "an empty operand": with_value(TOP_K, ("operands", "operand", "shape"), [0, 2**40]),
    "a result": with_value(CONV, ("params", "padding"), [[0, 2**40]]),
    "the padded input": CONV | {"params": CONV["params"] | {"padding": [[0, 2**40]], "window_strides": [2**40]}},
    "a mapped call": with_value(TOP_K, ("operands", "operand", "shape"), [2**15])
    | {"transform": {"kind": "vmap", "axes": [0], "size": 4096}},
    "a neighbour's input": TOP_K | {"transform": padded(2**40)},
    "a later call": CONV | {"transform": {"kind": "sequence", "changes": [["padding", [[0, 2**40]]]]}},
}


@pytest.mark.parametrize("stored", TOO_LARGE.values(), ids=TOO_LARGE)
def test_a_case_over_the_limit_is_refused_before_it_is_allocated(stored):
    tracemalloc.start()
    try:
        with pytest.raises(BadField, match="over the limit of 67108864"):
            read_case(stored, PRIMITIVES)
        assert tracemalloc.get_traced_memory()[1] < 2**24
    finally:
        tracemalloc.stop()


def test_replay_exits_with_2_before_the_backend_starts(tmp_path):
    (tmp_path / "adapter.py").write_text("open('started', 'w')\ndef top_k(x, p): ...")
    (tmp_path / "case.json").write_text(
        json.dumps(with_value(TOP_K, ("params", "is_stable"), {"a=open('ran','w'),b": 1}))
    )
    done = laxcheck(tmp_path, "replay", "case.json", "--backend", "adapter.py")
    assert done.returncode == 2 and done.stderr.startswith("laxcheck: case: params.is_stable: expected true or false")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["adapter.py", "case.json"]

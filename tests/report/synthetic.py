"""Results to test with: small ones built by hand, and a whole run of a made-up backend."""

import hashlib
import io
import random
from collections import Counter

from msgspec.structs import replace
from rich.console import Console

from laxreport.model import (
    Backend,
    CaseRecord,
    Coverage,
    Difference,
    Finding,
    KnownRule,
    Profile,
    Result,
    RuleInfo,
    Run,
    UlpCurve,
)
from laxreport.tally import with_counts

HOSTILE = (
    "<script>document.title='owned'</script><img src=x> [bold red]x[/] [a](b) ``` | *b* ]]> &amp; \"' "
    "\x1b[31m\x00\x07\x9b\u202e\ud800\ufffe\n# heading\r"
)

GROUPS = {
    "conv": """conv_general_dilated conv conv_with_general_padding conv_transpose conv_dimension_numbers
        conv_general_permutations conv_shape_tuple conv_general_shape_tuple conv_transpose_shape_tuple""",
    "topk": "top_k approx_max_k approx_min_k",
    "init": """zeros ones constant uniform normal truncated_normal variance_scaling glorot_uniform
        glorot_normal lecun_uniform lecun_normal he_uniform he_normal xavier_uniform xavier_normal
        kaiming_uniform kaiming_normal orthogonal delta_orthogonal""",
    "transpose": "linear_call custom_transpose",
    "array": "array",
}
GROUPS = {group: ops.split() for group, ops in GROUPS.items()}

DTYPES = ["float32"] * 4 + ["float16", "bfloat16", "float64", "complex64", "int32", "int8", "float8_e4m3fn"]
DOMAINS = {
    "conv": {
        "spatial": ["1", "2", "2", "3", "0", "4"],
        "stride": ["1", "1", "2", "3+"],
        "groups": ["none", "none", "none", "feature", "depthwise", "batch"],
        "channels": ["1", "2..7", "8..16", "17+"],
        "layout": ["NCHW", "NHWC", "other"],
        "precision": ["default", "high", "highest"],
        "negative_padding": [False, False, False, True],
        "lhs_dilation": [False, False, True],
    },
    "topk": {"k": ["1", "0", "2..16", "all"], "axis": ["last", "first", "inner"], "ties": [False, True]},
    "init": {"rank": ["2", "1", "3", "4"]},
    "transpose": {"pytree": ["leaf", "tuple", "nested"]},
    "array": {"layout": ["C", "Fortran", "strided"]},
}
RULES = [
    RuleInfo(
        id="conv_general_dilated/sum-of-products",
        text="Each output is the sum of products of the kernel with a window of the padded, dilated input.",
        source="StableHLO",
    ),
    RuleInfo(id="top_k/ties-lower-index-first", text="Of equal elements, the lower index is first.", source="docs"),
    RuleInfo(id="run/completes", text="A valid call returns a result.", source="policy"),
    RuleInfo(
        id="top_k/nan-order",
        text="NaNs sort above infinity.",
        source="observed",
        optional=True,
        claimed=False,
    ),
    RuleInfo(id="init/exact-stream", text="A key gives JAX's own values.", source="observed", optional=True),
    RuleInfo(id="array/cuda-interface", text="A GPU array has __cuda_array_interface__.", source="docs"),
]


def console(**options):
    """Read what was printed with `.file.getvalue()`."""
    return Console(file=io.StringIO(), **{"force_terminal": False, "_environ": {}, **options})


def case(id, outcome="pass", *, op="top_k", check="value", **fields):
    return CaseRecord(id=id, op=op, verdicts={check: outcome}, **fields)


def finding(id, **fields):
    defaults = {
        "group": "topk",
        "op": "top_k",
        "check": "value",
        "rule": "top_k/ties-lower-index-first",
        "outcome": "wrong",
        "message": "2 of 3 indices differ.",
        "known": False,
        "case": {"operand": {"shape": [4], "dtype": "float32"}, "k": 3},
        "reproducer": f"repro/{id}.py",
        "reproducer_text": f"import numpy as np\n\nprint({id!r})\n",
    }
    return Finding(id=id, **defaults | fields)


def known_rule(id, **fields):
    return KnownRule(id=id, **{"reason": "A bug of the kernel.", "file": "known.toml"} | fields)


def result(cases=(), findings=(), *, backend=None, run=None, **fields):
    backend_fields = {"name": "acme", "version": "2.4.1", "device": "Acme NPU-7"} | (backend or {})
    run_fields = {
        "laxcheck": "0.1.0",
        "command": "laxcheck run --backend acme.py",
        "seed": 0,
        "effort": "standard",
        "profile": Profile(name="strict", summary="Any order of summation, and no rounding of operands."),
        "plan_digest": "5e1f0c9a77b3d2e4",
        "planned": len(cases),
        "started": "2026-03-02T14:05:09Z",
        "seconds": 184.2,
    } | (run or {})
    return with_counts(
        Result(
            backend=Backend(**backend_fields),
            run=Run(**run_fields),
            cases=list(cases),
            findings=list(findings),
            **fields,
        )
    )


def hostile_result():
    """Markup, escape codes and unencodable text in every place that holds text."""
    bad = HOSTILE
    texts = dict.fromkeys(["group", "op", "check", "rule", "message", "reproducer", "reproducer_text"], bad)
    lists = dict.fromkeys(["call", "comparison", "shared", "notes", "attachments"], (bad,))
    details = texts | {name: list(value) for name, value in lists.items()} | {"case": {bad: [bad]}}
    picture = Difference(shape=[1], wrong=1, picture=[bad])
    return result(
        [
            case("a" + bad, "wrong", op=bad, check=bad, finding=bad, features=[0], rules=[0], broken=[0]),
            case("b", "error", op=bad, finding="k", features=[0], error_share=float("inf")),
            case("c", "unsupported", op=bad, reason=bad, features=[1], error_share=float("nan")),
            case("d", "unsupported", op=bad, reason=bad, features=[1]),
            case("e", "unsupported", op="missing" + bad, reason=bad),
        ],
        [finding(bad, difference=picture, **details), finding("k", known=True, known_rule=bad, **details)],
        backend=dict.fromkeys(["name", "version", "device", "platform", "plugin"], bad)
        | {"versions": {bad: bad}, "subset": {bad: [bad]}, "differences": {bad: bad}},
        run=dict.fromkeys(["laxcheck", "command", "effort", "plan_digest", "started", "cut_short"], bad)
        | {"only": [bad], "profile": Profile(name=bad, summary=bad), "versions": {bad: bad}},
        known_rules=[known_rule(bad, reason=bad, file=bad, link="javascript:alert(1)")],
        groups={bad: [bad]},
        ulps={bad: {bad: curve(None)}},
        coverage={bad: Coverage(pairs=1, reachable_pairs=0, triples=0, reachable_triples=0)},
        rules=[RuleInfo(id=bad, text=bad, source=bad, optional=True)],
        features=[f"dtype={bad}", f"{bad}={bad}"],
    )


def whole_run(*, narrow=True, buggy=True, scale=1.0, **backend):
    """About 2,500 cases. A narrow backend lacks ops and features; a buggy one has two new findings."""
    draw = random.Random(0)
    features, cases = {}, []
    for group, ops in GROUPS.items():
        for op in ops:
            count = {"conv_general_dilated": 700, "top_k": 260, "array": 120}.get(op, 46)
            for number in range(max(2, int(count * scale))):
                record, names = _planned_case(draw, group, op, number)
                record = _judged(record, names, draw.random(), narrow, buggy)
                cases.append(replace(record, features=[features.setdefault(n, len(features)) for n in names]))
    plain = ["dtype=float32", *(f"{n}={values[0]}" for d in DOMAINS.values() for n, values in d.items())]
    failing = Counter(record.finding for record in cases)
    declared = {"differences": {"index_dtype": "int64", "accumulator": "float32"}} if narrow else {}
    return result(
        cases,
        [found for found in _FINDINGS if failing[found.id]],
        backend={"platform": "npu", "versions": {"python": "3.11.9", "numpy": "2.3.1"}} | declared | backend,
        run={"versions": {"python": "3.11.9", "hypothesis": "6.140.0", "numpy": "2.3.1", "scipy": "1.16.0"}},
        known_rules=[
            known_rule(
                "negative-padding",
                reason="The kernel ignores negative low padding when the stride is 1.",
                link="https://example.org/acme/issues/412",
                matched=failing["3f9c1a"] + 9,
            ),
            known_rule("f16-variance", reason="A tiny variance underflows in float16.", matched=4),
        ],
        groups=GROUPS,
        coverage={
            "conv_general_dilated": Coverage(pairs=3120, reachable_pairs=3120, triples=61204, reachable_triples=62011),
            "top_k": Coverage(pairs=412, reachable_pairs=412, triples=2950, reachable_triples=2950),
        },
        rules=RULES,
        features=list(features),
        plain_features=[features[name] for name in plain if name in features],
    )


def shard(whole, number, count):
    """Every `count`th case, with tables of its own order, as a separate run would have."""
    cases = whole.cases[number - 1 :: count]
    features, rules = list(range(len(whole.features))), list(range(len(whole.rules)))
    random.Random(number).shuffle(features)
    random.Random(number).shuffle(rules)
    failing = {record.finding for record in cases}
    command = f"{whole.run.command} --shard {number}/{count}"
    return with_counts(
        replace(
            whole,
            run=replace(whole.run, shards=[number], shard_count=count, planned=len(cases), command=command),
            features=[whole.features[position] for position in features],
            plain_features=[features.index(position) for position in whole.plain_features],
            rules=[whole.rules[position] for position in rules],
            findings=[found for found in whole.findings if found.id in failing],
            known_rules=[
                replace(rule, matched=len(range(number - 1, rule.matched, count))) for rule in whole.known_rules
            ],
            cases=[
                replace(
                    record,
                    features=[features.index(position) for position in record.features],
                    rules=[rules.index(position) for position in record.rules],
                    broken=[rules.index(position) for position in record.broken],
                )
                for record in cases
            ],
        )
    )


def _planned_case(draw, group, op, number):
    names = [f"dtype={draw.choice(DTYPES)}"]
    for name, values in DOMAINS[group].items():
        if value := draw.choice(values):
            names.append(name if value is True else f"{name}={value}")
    if group in ("transpose", "array"):
        kind = "law"
    elif "tuple" in op or op in ("conv_dimension_numbers", "conv_general_permutations"):
        kind = draw.choice(["value"] * 5 + ["rejects"])
    elif group == "init":
        kind = draw.choice(["plain"] * 6 + ["rejects", "batching", "context"])
    else:
        kind = draw.choice(["plain"] * 6 + ["rejects", "gradient", "gradient", "batching", "context"])
    checks = ["shape", "dtype", "value"] if kind == "plain" else [kind]
    rules = {"conv": [0, 2], "topk": [1, 2, 3], "init": [2, 4]}.get(group, [2])
    id = hashlib.sha256(f"{op}{number}".encode()).hexdigest()[:12]
    return CaseRecord(id=id, op=op, verdicts=dict.fromkeys(checks, "pass"), rules=rules), names


def _judged(record, names, chance, narrow, buggy):
    def declined(reason):
        return replace(record, verdicts=dict.fromkeys(record.verdicts, "unsupported"), reason=reason, rules=[])

    def failed(id, outcome, rule):
        return replace(record, verdicts=record.verdicts | {"value": outcome}, finding=id, broken=[rule])

    convolves, plain = record.op in GROUPS["conv"][:4], "shape" in record.verdicts
    if narrow and record.op in ("linear_call", "custom_transpose", "approx_min_k", "delta_orthogonal"):
        return declined("the adapter has no such function")
    if narrow and "dtype=float64" in names:
        return declined("no 64-bit floats")
    if narrow and convolves and "groups=batch" in names:
        return declined("batch groups")
    if narrow and convolves and record.verdicts.keys() & {"gradient", "batching"}:
        record = replace(record, route="derived")
    if narrow and record.op == "conv_general_dilated" and plain and "layout=other" in names:
        record = replace(record, route="emulated")
    if plain and record.op == "conv_general_dilated":
        if {"negative_padding", "stride=1"} <= set(names):
            return failed("3f9c1a", "wrong", 0)
        if buggy and {"groups=depthwise", "dtype=bfloat16"} <= set(names):
            return failed("b71e02", "crash", 2)
    if buggy and plain and record.op == "top_k" and {"ties", "axis=inner"} <= set(names):
        return failed("9d44c8", "wrong", 1)
    if narrow and record.op == "top_k" and chance < 0.1:
        return replace(record, broken=[3])
    if convolves and "int" not in names[0]:
        centre = {"dtype=float32": 0.04, "dtype=float64": 0.02, "dtype=complex64": 0.01}.get(names[0], 0.3)
        return replace(record, error_share=min(0.98, centre * random.Random(chance).lognormvariate(0, 0.9)))
    return record


_FINDINGS = [
    finding(
        "3f9c1a",
        group="conv",
        op="conv_general_dilated",
        rule=RULES[0].id,
        message="4 of 12 elements differ.",
        known=True,
        known_rule="negative-padding",
        call=["lhs = ones(2, 8, 4) f32", "rhs = ones(2, 8, 2) f32", "padding = [(-1, 1)]"],
        comparison=["out[0, 0, :]  expected [16, 16, 8]", "              got      [16, 16, 16]"],
        difference=Difference(shape=[2, 2, 3], wrong=4, picture=["..#"] * 4),
        shared=["negative_padding", "stride=1"],
    ),
    finding(
        "b71e02",
        group="conv",
        op="conv_general_dilated",
        rule=RULES[2].id,
        outcome="crash",
        message="The worker died of SIGSEGV.",
        call=["lhs = ones(1, 2, 1) bf16", "rhs = ones(2, 1, 1) bf16", "feature_group_count = 2"],
        comparison=["acme: dwconv_bf16: tile 0 of 0", "Fatal Python error: Segmentation fault"],
        shared=["groups=depthwise", "dtype=bfloat16"],
        shrunk=True,
    ),
    finding(
        "9d44c8",
        message="96 of 480 indices differ.",
        call=["operand = zeros(12, 40, 2) f32", "k = 20, axis = 1"],
        comparison=[
            "indices[0, 14:20, 0]  expected [14, 15, 16, 17, 18, 19]",
            " " * 22 + "got      [14, 15, 19, 18, 17, 16]",
        ],
        difference=Difference(shape=[12, 20, 2], wrong=96, picture=["." * 32 + "#" * 8] * 12),
        shared=["ties", "axis=inner"],
        notes=["The values are right; only their indices differ."],
        shrunk=True,
    ),
]


MANY = {"layout": 13, "reduction": 15, "elementwise": 87, "window": 7, "dot": 1, "indexing": 9, "control": 40}
MANY = {group: [f"{group}_op{number}" for number in range(count)] for group, count in MANY.items()}


def curve(error, argument=0.75, bound=4.0):
    """Half an ULP in most bands, and `error` in that of 0.75."""
    bands = [(band, error if band == 9 else 0.5, bound) for band in range(-14, 15)]
    return UlpCurve(elements=1000, worst=(argument, error, bound), bands=bands)


def many_ops(new=(), known=(), only=None, **fields):
    """172 ops, of which the backend has `only` some, or all. Its gradients are derived, and those of `new` fail."""
    cases = []
    for op in (op for ops in MANY.values() for op in ops):
        if only is not None and op not in only:
            cases.append(case(op, "unsupported", op=op, features=[0]))
            continue
        cases += [case(op + check, op=op, check=check, features=[0]) for check in ("shape", "dtype", "value")]
        outcome = {"outcome": "wrong", "finding": op} if op in new else {}
        cases.append(case(op + "gradient", op=op, check="gradient", route="derived", **outcome))
        cases += [case(op, "wrong", op=op, finding=op)] * (op in known)
    findings = [finding(op, op=op, known=op in known, known_rule="r" * (op in known)) for op in (*new, *known)]
    return result(cases, findings, groups=MANY, features=["dtype=float32"], **fields)

"""The source of a linear program around one call, in the words of one backend (docs/transposition.md)."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any

from laxcheck.backends.source.calls import listed, tupled
from laxcheck.backends.source.laws import Dialect, indented, see_source, with_helpers
from laxcheck.backends.wire import Header, frozen

Shape = tuple[int, ...]
Leaf = tuple[Shape, str]

_SKELETON = """def skeleton(tree):
    if isinstance(tree, dict):
        return {key: skeleton(tree[key]) for key in sorted(tree)}
    return type(tree)(map(skeleton, tree)) if isinstance(tree, (tuple, list)) else None if tree is None else "*"
"""
# How the residuals are passed, and how the two functions find r.
_RESIDUALS = {
    "absent": ("None", ""),
    "array": ("r", "res * "),
    "integer": ("r", "res * "),
    "tree": ('{"parts": [3 * r, -2 * r]}', '(res["parts"][0] + res["parts"][1]) * '),
    "closure": ("None", "r * "),
}
_MALFORMED = ("extra-leaves", "wrong-keys", "missing")


def _tree(leaves: Sequence[Leaf], items: Sequence[str]) -> str:
    """The source of a pytree that holds `items`."""
    container, parts = leaves[0][1], [items[0], *([_tree(leaves[1:], items[1:])] if leaves[1:] else [])]
    if container == "dict":
        return "{" + listed(f'"{key}": {part}' for key, part in zip("ab", parts)) + "}"
    forms = {"bare": parts[0], "tuple": tupled(parts), "list": f"[{listed(parts)}]", "none": tupled([*parts, "None"])}
    return forms[container]


def _paths(leaves: Sequence[Leaf], root: str) -> list[str]:
    """The source of each leaf of the pytree `root`."""
    paths = []
    for _, container in leaves:
        first, rest = {"bare": ("", ""), "dict": ('["a"]', '["b"]')}.get(container, ("[0]", "[1]"))
        paths.append(root + first)
        root += rest
    return paths


def _names(prefix: str, shapes: Sequence[Any]) -> list[str]:
    return [f"{prefix}{index}" for index in range(len(shapes))]


def _filled(shapes: Sequence[Shape], value: int) -> list[str]:
    return [f"full({shape}, {value})" for shape in shapes]


class _Program:
    """Collects the body of `program`: functions f0, f1, ... from leaves to a tuple of leaves, each around the last."""

    def __init__(self, op: str, dialect: Dialect, params: Header) -> None:
        self._op, self._say, self._params = op, dialect, params
        self.inputs: list[Shape] = [shape for shape, _ in params["inputs"]]
        self.outputs: list[Shape] = [shape for shape, _ in params["outputs"]]
        self.lines: list[str] = []
        self._depth = 0

    @property
    def function(self) -> str:
        return f"f{self._depth - 1}"

    def _define(self, *body: str) -> None:
        self.lines += [f"def f{self._depth}({listed(_names('x', self.inputs))}):", *indented(body), ""]
        self._depth += 1

    def _sums(
        self, items: Sequence[str], sources: Sequence[Leaf], targets: Sequence[Leaf], factor: int, r: str
    ) -> list[str]:
        """Term k takes source k to target k, both cyclically, times `factor` + k."""
        terms: list[list[str]] = [[] for _ in targets]
        for term in range(max(len(sources), len(targets))):
            at, to = term % len(sources), term % len(targets)
            item, source, target = items[at], sources[at][0], targets[to][0]
            if source != target:
                item = f"{item}.T" if source == target[::-1] else self._say("broadcast", f"{item}.sum()", target)
            terms[to].append(f"{factor + term} * {r}{item}")
        return [" + ".join(each) for each in terms]

    def functions(self) -> None:
        inputs, outputs, rule = (self._params[key] for key in ("inputs", "outputs", "rule"))
        r = _RESIDUALS[self._params["residual"]][1]
        result = _tree(outputs, self._sums(_paths(inputs, "lin"), inputs, outputs, 2, r))
        self.lines += ["def fun(res, lin):", *(['    """A linear function."""'] if rule == "plain" else [])]
        self.lines += [f"    return {result}", ""]
        if rule == "missing":
            return
        sums = self._sums(_paths(outputs, "ct"), outputs, inputs, 2 if rule == "adjoint" else 3, r)
        returned = {
            "prefix": sums[0],
            "extra-leaves": tupled([sums[0]] * 4),
            "wrong-keys": _tree(inputs, sums).replace('{"a":', '{"A":', 1),
        }.get(rule, _tree(inputs, sums))
        remark = "" if rule == "adjoint" else "  # not the true transpose, so that its use shows"
        self.lines += [f"def rule(res, ct):{remark}", f"    return {returned}", ""]

    def _bind(self) -> str:
        """Returns the source of the call up to its last argument."""
        say, params = self._say, self._params
        residuals = _RESIDUALS[params["residual"]][0]
        if self._op == "linear_call":
            return f"{say('linear_call')}(fun, rule, {residuals}, "

        def types(leaves: Sequence[Leaf]) -> str:
            return _tree(leaves, [say("abstract", shape, repr(params["dtype"])) for shape, _ in leaves])

        self.lines += [f"out_types = {types(params['outputs'])}", f"call = {say('custom_transpose')}(fun)"]
        if params["rule"] in ("skewed", "adjoint"):
            self.lines += [
                f"back = {say('custom_transpose')}(rule)",
                f"call.def_transpose(lambda res, ct: back({types(params['inputs'])}, res, ct))",
                "back.def_transpose(lambda res, lin: call(out_types, res, lin))",
            ]
        elif params["rule"] == "plain":
            self.lines.append('notes["wrapper"] = call.def_transpose(rule).__name__, call.__name__, call.__doc__')
        elif params["rule"] != "missing":
            self.lines.append("call.def_transpose(rule)")
        self.lines.append("")
        return f"call(out_types, {residuals}, "

    def call(self) -> None:
        inputs, outputs, combination = (self._params[key] for key in ("inputs", "outputs", "combination"))
        start, argument = self._bind(), _tree(inputs, _names("x", inputs))
        body, results = [f"y = {start}{argument})"], _paths(outputs, "y")
        if outputs[0][1] != "bare" and self._params["rule"] not in _MALFORMED:
            body.append('notes["tree"] = skeleton(y)')
        if combination == "composition":
            body.append(f"y = {start}{_tree(inputs, self._sums(results, outputs, inputs, 1, ''))})")
        if combination == "sum":
            body.append(f"z = fun({_RESIDUALS[self._params['residual']][0]}, {argument})")
            results = [f"{y} + {z}" for y, z in zip(results, _paths(outputs, "z"))]
        self._define(*body, f"return {tupled(results)}")

    def step(self, name: str, kept: Sequence[int] = ()) -> None:
        say, f, xs = self._say, self.function, _names("x", self.inputs)
        called, ones = f"{f}({listed(xs)})", _filled(self.inputs, 1)
        if name in ("jit", "checkpoint"):
            self.lines += [f"f{self._depth} = {say(name)}({f})", ""]
            self._depth += 1
        elif name == "inputs":
            arguments = [
                f"x{kept.index(at)}" if at in kept else zero for at, zero in enumerate(_filled(self.inputs, 0))
            ]
            self.inputs = [self.inputs[index] for index in kept]
            self._define(f"return {f}({listed(arguments)})")
        elif name == "outputs":
            self.outputs = [self.outputs[index] for index in kept]
            self._define(f"y = {called}", f"return {tupled(f'y[{index}]' for index in kept)}")
        elif name == "jvp":
            self._define(f"return {say('jvp')}({f}, {tupled(ones)}, {tupled(xs)})[1]")
        elif name == "cond":
            other = f"lambda *xs: tuple(-y for y in {f}(*xs))"
            self._define(f"return {say('cond')}(True, {f}, {other}, {listed(xs)})")
        elif name == "while":
            body, start = f"lambda state: (state[0] + 1, {called})", tupled(_filled(self.outputs, 0))
            self._define(f"return {say('while_loop')}(lambda state: state[0] < 2, {body}, (0, {start}))[1]")
        elif name in ("scan", "vmap"):
            rows = [f"with_double({x})" for x in xs]
            if name == "scan":
                mapped = f"{say('scan')}(lambda _, xs: (None, {f}(*xs)), None, {tupled(rows)})[1]"
            else:
                mapped = f"{say('vmap')}({f})({listed(rows)})"
            self._define(f"ys = {mapped}", "return tuple(y[1] - y[0] for y in ys)")
        else:
            self._transpose(name, f, listed(ones))

    def _transpose(self, name: str, f: str, primals: str) -> None:
        self.inputs, self.outputs = self.outputs, self.inputs
        cotangents, setup = tupled(_names("x", self.inputs)), []
        if name == "transpose":
            self._define(f"return {self._say('linear_transpose')}({f}, {primals})({cotangents})")
            return
        if name == "custom-jvp":
            setup = [
                f"g = {self._say('custom_jvp')}({f})",
                f"g.defjvp(lambda primals, tangents: ({f}(*primals), {f}(*tangents)))",
            ]
        self._define(*setup, f"return {self._say('vjp')}({'g' if setup else f}, {primals})[1]({cotangents})")


def _runner(program: _Program, say: Dialect, params: Header) -> list[str]:
    """The body of `run`."""
    leaves, start = [], 0
    for shape in program.inputs:
        leaves.append(say("array", f"values[{start}:{start + prod(shape)}].reshape({shape})"))
        start += prod(shape)
    lines = [f"compiled = {say('compile')}(program)", ""] if params["traced"] else []
    results = f"{'compiled' if params['traced'] else 'program'}({listed([say('array', 'r'), *leaves])})"
    lines += ["def results(r, values):", f"    return [{say('read', 'y')} for y in {results}]", ""]
    if params["rule"] in _MALFORMED:
        return [*lines, "return [see(lambda: results(r, values))]"]
    real = "values.real.astype(values.dtype)" if params["dtype"].startswith("complex") else "values"
    first = f"out = results(np.ones_like(r), {real})"
    if ("vmap",) in params["steps"]:
        lines += ["try:", f"    {first}", "except NotImplementedError:", '    return ["raises NotImplementedError"]']
    else:
        lines.append(first)
    if params["residual"] != "absent":
        lines.append("out += results(r, values)")
    notes = [f'repr(notes["{key}"])' for key in ("tree", "wrapper") if f'notes["{key}"]' in "".join(program.lines)]
    return [*lines, f"return [*out, {listed(notes)}]" if notes else "return out"]


def linear_script(request: Header, dialect: Dialect, gave_up: str, imports: str = "") -> str:
    params = frozen(request["params"])
    program = _Program(request["op"], dialect, params)
    program.functions()
    program.call()
    for step in params["steps"]:
        program.step(*step)
    xs, dtype = listed(_names("x", program.inputs)), repr(params["dtype"])
    lines = ["notes = {}", "", ""] if "notes[" in "".join(program.lines) else []
    lines += [f"def program(r, {xs}):", *indented([*program.lines, f"return {program.function}({xs})"]), "", ""]
    lines += ["def run(r, values):", *indented(_runner(program, dialect, params)), ""]
    factors = dialect("array", f"np.array([1, 2], {dtype}).reshape(2, *[1] * x.ndim)")
    helpers = [
        see_source(gave_up),
        _SKELETON,
        f"def full(shape, value):\n    return {dialect('array', f'np.full(shape, value, {dtype})')}\n",
        f"def with_double(x):\n    return x * {factors}\n",
    ]
    return imports + with_helpers("\n".join(lines), helpers)

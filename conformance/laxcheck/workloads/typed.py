"""`--cases FILE`: calls that a person typed, in TOML or JSON (docs/cases.md). Nothing in the file is run."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

from laxcheck.backends.wire import frozen
from laxcheck.cases import Case
from laxcheck.cases.reading import read_case
from laxcheck.errors import BadField, UsageError, unknown
from laxcheck.kinds import judge_for
from laxcheck.kinds.given import GIVEN, Values, packed
from laxcheck.options import Options
from laxcheck.toml_files import TextFile, TomlFile
from laxcheck.transforms import PLAIN
from laxcheck.workloads.operands import Typed, read_operand
from laxcheck.workloads.workload import Workload, given_cases, plain_case, transformed_cases
from laxreport import model
from laxspec import Primitive
from laxspec.spellings import argument_name, in_own_terms, op_name

NULL: Final = "None"
"""TOML has no null."""
PINNING: Final = ("transform", "fills", "memory")
"""The keys of a saved finding that repeat the very case that failed."""

_MOST_BYTES: Final = 2**26
_MOST_CASES: Final = 10_000
_SMALLER: Final = "Some of its gradients, batches and contexts were checked at a smaller size."


def _with_nulls(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_with_nulls, value))
    if isinstance(value, dict):
        return {key: _with_nulls(item) for key, item in value.items()}
    return None if value == NULL else value


def _entries(path: Path) -> tuple[TextFile, list[Any]]:
    if path.is_file() and path.stat().st_size > _MOST_BYTES:
        raise UsageError(f"{path}: it is larger than the limit of {_MOST_BYTES // 2**20} MiB; put arrays in .npy files")
    file = TextFile(path) if path.suffix.lower() == ".json" else TomlFile(path)
    try:
        data = file.data if isinstance(file, TomlFile) else json.loads("\n".join(file.lines))
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: not valid JSON: {error}") from None
    if isinstance(data, dict) and "op" not in data:
        for key in data.keys() - {"case", "cases"}:
            raise file.error(f"{unknown('key', key, ['case'])} Each case starts with [[case]], and has an op.", key)
        data = [entry for own in data.values() for entry in (own if isinstance(own, list) else [own])]
    entries = data if isinstance(data, list) else [data]
    if not 0 < len(entries) <= _MOST_CASES:
        raise UsageError(f"{path}: it has {len(entries):,} cases, and must have from 1 to {_MOST_CASES:,}")
    return file, entries


def _operands(op: Primitive, table: Mapping[str, Any], folder: Path) -> Iterator[tuple[str, Typed]]:
    """Those with a type come first, since bare numbers take theirs."""
    given: dict[str, Any] = {}
    for group in op.simplest.groups:
        if group not in table:
            raise BadField(group, f"it is missing; {op.name} needs {', '.join(op.simplest.groups)}")
        value = table[group]
        if group in op.variadic:
            is_several = isinstance(value, tuple) and any(isinstance(item, str | dict | tuple) for item in value)
            given |= {f"{group}{at}": item for at, item in enumerate(value if is_several else [value])}
        else:
            given[group] = value
    dtype = ""
    for name in sorted(given, key=lambda name: not isinstance(given[name], str | dict)):
        is_data = op.operand(name).role == "data"
        try:
            typed = read_operand(given[name], folder, dtype or "float32" if is_data else "int32")
        except ValueError as error:
            raise BadField(op.argument_of(name), str(error)) from None
        dtype = dtype or typed[0].dtype * is_data
        yield name, typed


def _as_stored(entry: dict[str, Any], primitives: Mapping[str, Primitive], folder: Path) -> tuple[dict[str, Any], Any]:
    """The entry as `read_case` takes it, and its arrays."""
    if not isinstance(entry.get("op"), str):
        raise BadField("op", 'it needs the name of an op, such as op = "add"')
    if not (op := primitives.get(op_name(entry["op"]))):
        raise BadField("op", unknown("op", entry["op"], primitives))
    table = {argument_name(op, key): _with_nulls(frozen(value)) for key, value in entry.items()}
    valid = [*op.simplest.groups, *op.simplest.params, "op", "name", *PINNING]
    for key in table.keys() - {*valid, "init_value", "init_values"}:
        if table[key] is not None or key not in op.excluded:
            raise BadField(key, f"the spec leaves {key} out" if key in op.excluded else unknown("key", key, valid))
    typed = dict(_operands(op, table, folder))
    tensors = {name: tensor for name, (tensor, _) in typed.items()}
    left_out = (*op.simplest.groups, *op.excluded, "op", "name", *PINNING)
    arguments = in_own_terms(op, {key: value for key, value in table.items() if key not in left_out} | tensors)
    for key in arguments.keys() & {"init_value", "init_values"}:
        raise BadField(key, "only the identity of the computation is specified, and it may be left out")
    stored: dict[str, Any] = {
        "op": op.name,
        "operands": {name: tensor._asdict() for name, tensor in tensors.items()},
        "params": {name: value for name, value in arguments.items() if name not in tensors},
        **{key: table[key] for key in PINNING if key in table},
    }
    return stored, {name: array for name, (_, array) in typed.items() if array is not None}


def _cases(entry: Any, primitives: Mapping[str, Primitive], folder: Path, store: Path, options: Options) -> list[Case]:
    """The plain call comes first, unless it is invalid on purpose."""
    if not isinstance(entry, dict):
        raise BadField("op", f"expected a table with an op, not {entry!r:.40}")
    stored, arrays = (entry, {}) if "params" in entry else _as_stored(entry, primitives, folder)
    is_pinned = "fills" in stored
    if is_pinned and arrays:
        stored["values"] = {name: packed(array) for name, array in arrays.items()}
    case = read_case({"transform": PLAIN.to_json(), **stored}, primitives, needs_fills=False)
    arrays |= {name: values.read() for name, values in case.given.items()}
    call, given = case.call, {name: Values.of(array, store) for name, array in arrays.items()}
    if not call.is_valid and case.kind != "invalid":
        rule = call.unspecified[0]
        raise BadField("op", f"the result of this call is unspecified, by the rule {rule.name}: {rule.text}")
    for name, array in arrays.items():
        if not judge_for(call).admits(name, array) and (domain := call.primitive.operand(name).domain):
            raise BadField(name, f"laxcheck cannot vouch for these values, so give only their type. {domain.text}")
    pinned = [replace(case, given=given if any(each.kind == GIVEN for each in case.fills) else {})]
    if case.kind == "invalid":
        return pinned
    found = [plain_case(call, options.seed), *given_cases(call, given)]
    found += pinned if is_pinned or case.transform != PLAIN else []
    return found + transformed_cases(call, options.effort, options.seed)


def read_cases(path: Path, primitives: Mapping[str, Primitive], store: Path, options: Options) -> Workload:
    """`store` is a folder for the arrays. Raises UsageError, which names the file, the case and the key."""
    file, entries = _entries(path)
    workload, line = Workload(model.Workload(kind="cases", name=str(path), layers=[])), 0
    heading = r"^\s*\[\[\s*cases?\s*\]\]" if isinstance(file, TomlFile) else r'"op"\s*:'
    for number, entry in enumerate(entries, 1):
        line = min(file.line_of(heading, line + 1), len(file.lines))
        name = str(entry.get("name") or "") if isinstance(entry, dict) else ""
        try:
            cases = _cases(entry, primitives, path.parent, store, options)
        except BadField as error:
            keys = error.field.replace("operands.", "").replace("params.", "")
            label = f"case {number}{f' ({name:.60})' if name else ''}"
            raise file.error(
                f"{label}: {keys}: {error.problem}", keys.split(",")[0].rstrip("0123456789"), line
            ) from None
        except RecursionError:
            raise file.error(f"case {number}: it is nested too deeply", after=line) from None
        call = cases[0].call
        note = _SMALLER if any(each.call is not call for each in cases) else ""
        used = model.LayerCall(op=call.primitive.name, text=str(call), cases=workload.add(cases), note=note)
        workload.record.layers.append(model.Layer(name=name or f"case {number}", source=f"{path}:{line}", calls=[used]))
    return workload

"""What the reports say of the search."""

import json
from collections.abc import Callable, Sequence

from laxreport.model import Result
from laxreport.text import counted, duration, listed

_FACTS = {"no": False, "yes": True}


def sentences(result: Result) -> list[str]:
    search = result.search
    if not search.ops:
        return []
    ran = sum(each.cases for each in search.ops.values())
    found = [f"{counted(ran, 'case')} ran after the common plan, inside what the backend takes."]
    if search.stopped_after:
        found.append(
            f"The search was stopped at its time limit of {duration(search.stopped_after)}. "
            f"--search-cases {search.length} repeats it, and has no limit."
        )
    if barren := [op for op, each in search.ops.items() if each.not_found > each.cases]:
        found.append(f"It found few or no calls that the backend takes of {listed(barren, 6)}.")
    for op, each in search.ops.items():
        found += [f"After crashes or hangs, it kept away from {op} with {listed(hazard)}." for hazard in each.avoided]
    return found


def how_to_declare(result: Result) -> str:
    where = "your adapter" if result.search.in_adapter else "pyproject.toml"
    return f"It learnt this from what the backend declined. To skip that step, paste it into {where}:"


def _value(values: Sequence[str], spell: Callable[[object], str]) -> str:
    plain = [_FACTS.get(value, int(value) if value.isascii() and value.isdigit() else value) for value in values]
    return spell(plain[0]) if len(plain) == 1 else f"[{', '.join(map(spell, plain))}]"


def _python(value: object) -> str:
    return json.dumps(value) if isinstance(value, str) else repr(value)


def subset_source(result: Result) -> list[str]:
    """What was learnt together with what was declared, as lines of Python or TOML. Empty if nothing was learnt."""
    ops = {op: dict(search.takes) for op, search in result.search.ops.items() if search.takes}
    if not ops:
        return []
    everywhere: dict[str, list[str]] = {}
    for key, values in result.backend.subset.items():
        op, _, name = key.rpartition(".")
        (ops.setdefault(op, {}) if op else everywhere).setdefault(name, values)
    if result.search.in_adapter:
        lines = [f"    {_python(name)}: {_value(values, _python)}," for name, values in everywhere.items()]
        for op, takes in ops.items():
            entries = (f"        {_python(name)}: {_value(values, _python)}," for name, values in takes.items())
            lines += [f"    {_python(op)}: {{", *entries, "    },"]
        return ["SUBSET = {", *lines, "}"]
    lines = []
    for table, takes in [("", everywhere), *((f".{json.dumps(op)}", takes) for op, takes in ops.items())]:
        lines += [f"[tool.laxcheck.subset{table}]"] if takes else []
        lines += [f"{json.dumps(name)} = {_value(values, json.dumps)}" for name, values in takes.items()]
    return lines

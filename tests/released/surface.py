"""What a program can rely on, as plain data: flags, public names with their parameters, and the names in each spec."""

import importlib
import inspect

import typer.main

from laxcheck.cli import app
from laxcheck.options import Options

MODULES = ("laxref", "laxspec", "laxspec.catalogue", "laxreport", "laxcheck", "laxcheck.strategies", "laxcheck.testing")


def commands(command=None, path="laxcheck"):
    command = command or typer.main.get_command(app)
    found = {
        path: [
            {"names": sorted([*each.opts, *each.secondary_opts]), "required": each.required, "repeats": each.multiple}
            for each in command.params
        ]
    }
    for name, below in getattr(command, "commands", {}).items():
        found |= commands(below, f"{path} {name}")
    return found


def options():
    return {name: repr(getattr(Options(), name)) for name in Options.__struct_fields__}


def _parameters(function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None

    def default(value):
        plain = value is None or isinstance(value, bool | int | float | str | tuple)
        return "required" if value is inspect.Parameter.empty else repr(value) if plain else "optional"

    return [[each.name, each.kind.name, default(each.default)] for each in parameters]


def _own_members(kind):
    bases = [base for base in kind.__mro__ if base.__module__.startswith("lax")]
    return sorted({name for base in bases for name in vars(base) if not name.startswith("_")})


def names():
    found = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            found[path] = _parameters(value) if callable(value) else None
            for member in _own_members(value) if isinstance(value, type) else ():
                method = getattr(value, member)
                found[f"{path}.{member}"] = _parameters(method) if inspect.isfunction(method) else None
    return found


def spec_names(primitive, vocabulary):
    """`vocabulary` has the values of each feature that a known-failure rule may name."""
    return {
        "group": [primitive.group],
        "arguments": [*primitive.simplest.operands, *primitive.simplest.params],
        "variables": list(primitive.variables.domains),
        "rules": list(primitive.rules),
        "emulations": list(primitive.emulations),
        **{f"feature {name}": list(values) for name, values in vocabulary.items()},
    }

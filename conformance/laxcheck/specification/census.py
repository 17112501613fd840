"""Which public primitives of the installed JAX have a spec, and why the others have none."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from laxspec import Primitive
from laxspec.census import LEFT_OUT, SPECIFIED_AS

UNKNOWN: Final = "This release of laxcheck does not know it."
_WIDTH: Final = 100


def installed_primitives() -> list[str]:
    """Read from the source of `jax.lax`, since importing JAX takes a second and is for workers alone."""
    jax = find_spec("jax")
    assert jax and jax.origin
    source = (Path(jax.origin).parent / "lax/__init__.py").read_text(encoding="utf-8")
    return sorted(set(re.findall(r"\bas (\w+)_p\b", source)))


def without_a_spec(names: Sequence[str], specs: Mapping[str, Primitive]) -> dict[str, list[str]]:
    """By the reason."""
    found: dict[str, list[str]] = {reason: [] for reason in (UNKNOWN, *LEFT_OUT.values())}
    for name in names:
        if not all(op in specs for op in SPECIFIED_AS.get(name, (name,))):
            found[LEFT_OUT.get(name, UNKNOWN)].append(name)
    return {reason: own for reason, own in found.items() if own}


def census(specs: Mapping[str, Primitive]) -> str:
    names = installed_primitives()
    left_out = without_a_spec(names, specs)
    specified = [
        f"{name} (as {' and '.join(SPECIFIED_AS[name])})" if name in SPECIFIED_AS else name
        for name in names
        if not any(name in own for own in left_out.values())
    ]
    sections = {f"Specified: {len(specified)}.": specified}
    sections |= {f"Left out: {len(own)}. {reason}": own for reason, own in left_out.items()}
    lines = [f"jax.lax has {len(names)} public primitives in JAX {metadata.version('jax')}."]
    for heading, own in sections.items():
        lines += ["", heading, textwrap.fill(", ".join(own), _WIDTH, initial_indent="  ", subsequent_indent="  ")]
    return "\n".join(lines)

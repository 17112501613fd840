"""The source of calls of a compiled function with host arrays, in the words of one backend (docs/device-array.md)."""

from __future__ import annotations

from collections.abc import Sequence

from laxcheck.backends.source.array import Lines, source_lines
from laxcheck.backends.source.laws import Dialect
from laxcheck.backends.wire import Header

_OVERWRITE = '''def overwrite(host, values):
    """Changes the memory behind an array, as its owner can even where this view of it is read-only."""
    writable = host.flags.writeable
    host.flags.writeable = True
    host[...] = values
    host.flags.writeable = writable
'''
_BROADCAST = {"broadcast": "later[:1]", "broadcast-last": "later[..., :1]"}


def host_argument_script(
    request: Header, dialect: Dialect, compiled: str, gave_up: str, helpers: Sequence[str] = ()
) -> str:
    """`compiled` is the source of the function, for arguments like the array `like`."""
    params, program = request["params"], Lines(dialect)
    program.lines += ["data, later = data[0, ...].copy(), data[1, ...].copy()", *source_lines(params)]
    program.lines.append("out = []")
    program.read("function(later.copy())")
    program.lines.append("# It is compiled now.")
    program.read("function(host)")
    program.lines += ["if isinstance(out[1], str):", "    return out"]
    program.see("host.astype(data.dtype)")
    if params["detached"]:
        program.lines.append(f"y = {dialect('wait', 'function(host)')}")
    program.lines.append(f"overwrite(host, {_BROADCAST.get(params['layout'], 'later')})")
    if params["detached"]:
        program.read("y")
    program.read("function(host)")
    program.read("function(data)")
    like = f"np.zeros({tuple(params['shape'])!r}, {params['dtype']!r})"
    # Outside `run`, so that it is compiled once for all fills.
    return program.script(gave_up, [_OVERWRITE, *helpers], f"like = {like}\nfunction = {compiled}\n\n\n")

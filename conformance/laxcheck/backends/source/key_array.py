"""The source of a sequence of steps on an array of keys, in the words of one backend (docs/device-array.md)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from laxcheck.backends.source.array import COPIES, Lines
from laxcheck.backends.source.laws import Dialect
from laxcheck.backends.wire import Header, frozen

_NEW_ARRAYS = {
    ("slice", "reversed"): "x[::-1]",
    ("slice", "strided"): "x[..., ::2]",
    ("slice", "last"): "x[..., -1]",
    ("slice", "new-axis"): "x[..., None]",
    ("slice", "gathered"): "x[np.roll(np.arange(x.shape[0]), 1)]",
    ("reshape", "flat"): "x.reshape(x.size)",
    ("reshape", "reversed"): "x.reshape(x.shape[::-1])",
    ("transpose", "reversed"): "x.T",
    ("transpose", "rotated"): "x.transpose(*range(1, x.ndim), 0)",
    ("copy", "copy"): COPIES["copy"],
    ("copy", "deepcopy"): COPIES["deepcopy"],
    ("pickle",): COPIES["pickle"],
}
_EXPRESSIONS = {"shape": "(tuple(x.shape), x.ndim, x.size)", "len": "len(x)", "no-arithmetic": "x + 1"}


class _Program(Lines):
    def __init__(self, dialect: Dialect, params: Header) -> None:
        super().__init__(dialect)
        self._impl, self._gone = repr(params["impl"]), False
        if params["constructor"] == "seed":
            made = dialect("seed", "data[..., -1]")
        else:
            made = dialect("wrap", "data" if params["constructor"] == "wrap" else dialect("put", "data"), self._impl)
        if params["placement"] != "default":
            made = dialect("move", made, dialect(params["placement"]))
        self.lines += ["out = []", f"x = {made}"]
        self.see(self._data("x"))

    def _data(self, keys: str) -> str:
        return self.say("read", self.say("key-data", keys))

    def step(self, name: str, arguments: Sequence[Any]) -> None:
        if name in _EXPRESSIONS:
            self.see(_EXPRESSIONS[name])
        elif name == "dtype":
            self.see(self.say("key-impl", "x"))
        elif name == "read":
            self.see(self._data("x"))
        elif name == "iter":
            self.see(f"stacked([{self._data('row')} for row in x])")
        elif name == "getitem":
            self.see(self._data(f"x[{int(arguments[0])}]"))
        elif name in ("delete", "donate"):
            self._give_up(name, bool(arguments))
        elif self._gone:
            self.see(self._data(self._new_array(name, arguments)))
        else:
            self.lines.append(f"x = {self._new_array(name, arguments)}")
            self.see(self._data("x"))
            self.see(self.say("key-impl", "x"))
            if name == "move":
                self.see(self.say("placement", "x"))

    def _new_array(self, name: str, arguments: Sequence[Any]) -> str:
        if name == "move":
            return self.say("move", "x", self.say(arguments[0]))
        if name == "rewrap":
            return self.say("wrap", self.say("key-data", "x"), self._impl)
        if name in ("compute", "pass-through"):
            return self.say("flip" if name == "compute" else name, "x")
        return _NEW_ARRAYS[(name, *arguments)]

    def _give_up(self, name: str, keeps_copy: bool) -> None:
        if keeps_copy:
            self.lines.append(f"kept = {COPIES['copy']}")
        if name == "delete":
            self.see("x.is_deleted()")
            self.lines.append("x.delete()")
            self.see("x.is_deleted()")
        else:
            self.see(self._data(self.say("donate", "x")))
            self.see(f'"deleted" if x.is_deleted() else {self._data("x")}')
            self.lines += ["if not x.is_deleted():", "    x.delete()"]
        if keeps_copy:
            self.see(self._data("kept"))
        self._gone = True


def key_array_script(request: Header, dialect: Dialect, gave_up: str, helpers: Sequence[str] = ()) -> str:
    params = frozen(request["params"])
    program = _Program(dialect, params)
    for name, *arguments in params["steps"]:
        program.step(name, arguments)
    return program.script(gave_up, helpers)

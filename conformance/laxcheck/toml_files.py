"""Reads the files that people type, says where a mistake in one is, and writes TOML."""

import codecs
import json
import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from laxcheck.errors import UsageError, unknown

S = TypeVar("S", bound=msgspec.Struct)


class TextFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            raw = path.read_bytes()
            # PowerShell's `>` writes UTF-16.
            text = raw.decode("utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
            self.lines = re.split(r"\r\n|\r|\n", text)
        except OSError as error:
            raise UsageError(f"{path}: {error.strerror}") from None
        except UnicodeDecodeError as error:
            line = raw[: error.start].count(b"\n") + 1
            raise UsageError(f"{path}:{line}: this is not UTF-8 text; save the file as UTF-8") from None

    def line_of(self, pattern: str, after: int = 1) -> int:
        """The first line from `after` on that matches and is no comment, or else `after`."""
        numbered = enumerate(self.lines[after - 1 :], after)
        return next((n for n, line in numbered if re.search(pattern, line) and line.strip()[:1] != "#"), after)

    def error(self, message: str, key: str = "", after: int = 1, value: str = "") -> UsageError:
        """An error at `key`, or at `value` within it, looking from the line `after` on."""
        line = self.line_of(rf"(^|[{{,.\[])\s*[\"']?{re.escape(key)}[\"']?\s*[=.:\]]", after) if key else after
        return UsageError(f"{self.path}:{self.line_of(re.escape(value), line) if value else line}: {message}")


class TomlFile(TextFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        try:
            self.data = tomllib.loads("\n".join(self.lines))
        except (ValueError, RecursionError) as error:
            raise UsageError(f"{path}: not valid TOML: {error}") from None

    def convert(self, table: Any, kind: type[S], after: int) -> S:
        if not isinstance(table, dict):
            raise self.error(f"expected a table, not {table!r:.40}", after=after)
        for key in table:
            if key not in kind.__struct_encode_fields__:
                raise self.error(unknown("key", key, kind.__struct_encode_fields__), key, after)
        try:
            return msgspec.convert(table, kind)
        except msgspec.ValidationError as error:
            problem, _, place = str(error).partition(" - at `$.")
            key = re.split(r"[\[.`]", place)[0]
            problem = problem.replace("Object missing required field", "this entry needs the key")
            raise self.error(f"{key}: {problem}" if key else problem, key, after) from None


def toml_text(value: object, as_key: bool = False) -> str:
    if isinstance(value, dict):
        return (
            "{ " + ", ".join(f"{toml_text(key, as_key=True)} = {toml_text(item)}" for key, item in value.items()) + " }"
        )
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_text, value))}]"
    if as_key and re.fullmatch(r"[A-Za-z0-9_-]+", str(value)):
        return str(value)
    # JSON's strings are TOML's, but for DEL and lone surrogates.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f").encode(errors="replace").decode()

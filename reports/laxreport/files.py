"""Reading and writing the files of a result's folder."""

import codecs
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any, Final

import msgspec

from laxreport.model import BAND_EXPONENTS, FORMAT, Result
from laxreport.tally import conformance
from laxreport.text import one_line

RESULT_FILE: Final = "result.json"
MAX_BYTES: Final = 128 * 2**20
MAX_DEPTH: Final = 100
MAX_SHARDS: Final = 10_000

_JSON_STRING = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"?', re.DOTALL)
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_ITEM_PER_LINE = ("findings", "known_rules", "rules", "features", "cases")


class ResultError(Exception):
    """A result cannot be read, merged or written. The message is meant for the user."""


class _Header(msgspec.Struct):
    """The one field that every format has."""

    format: Any = None


def result_file(path: Path) -> Path:
    return path / RESULT_FILE if os.path.isdir(path) else path


def read_result(path: str | os.PathLike[str]) -> Result:
    """Read a result.json, given the file or its folder. Raises `ResultError` if it is not a sound result."""
    file = result_file(Path(path))
    data = read_bytes(file).removeprefix(codecs.BOM_UTF8)
    if _depth(data) > MAX_DEPTH:
        raise ResultError(f"{file} is nested too deeply: the limit is {MAX_DEPTH} levels.")
    try:
        _check_format(msgspec.json.decode(data, type=_Header).format, file)
        result = msgspec.json.decode(data, type=Result)
    except msgspec.ValidationError as error:
        raise ResultError(f"{file} is not a laxcheck result: {one_line(str(error))}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        if "truncated" in str(error):
            raise ResultError(f"{file} is truncated: it ends after {len(data):,} bytes.") from None
        raise ResultError(f"{file} is not a laxcheck result: {one_line(str(error))}.") from None
    if problem := next(_inconsistencies(result), None):
        raise ResultError(f"{file} is damaged: {one_line(problem)}.")
    result.conformance = result.conformance or conformance(result)  # An older result lacks it.
    return result


def read_bytes(file: Path) -> bytes:
    """The whole of a file that is within the size limit."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise ResultError(f"{file} does not exist. Name a {RESULT_FILE} or the folder that holds it.") from None
    except OSError as error:
        raise ResultError(f"Cannot read {file}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise ResultError(f"{file} is too large: the limit is {MAX_BYTES // 2**20} MiB.")
    return data


def write_result(result: Result, folder: Path) -> None:
    """Write result.json, with a line for each case so that two results compare well as text."""
    members = []
    for name, value in msgspec.structs.asdict(result).items():
        if name in _ITEM_PER_LINE and value:
            encoded = b"[\n" + b",\n".join(map(_encode, value)) + b"\n]"
        else:
            encoded = _encode(value)
        members.append(b'"%s":%s' % (name.encode(), encoded))
    write_atomically(folder / RESULT_FILE, b"{\n" + b",\n".join(members) + b"\n}\n")


def write_reports(result: Result, folder: Path) -> None:
    """Write report.html, report.md and junit.xml."""
    # Imported here so that reading a result does not load the template engine.
    from laxreport import junit, markdown, pages

    write_atomically(folder / "report.html", pages.report(result))
    write_atomically(folder / "report.md", markdown.report(result))
    write_atomically(folder / "junit.xml", junit.report(result))


def write_atomically(path: Path, data: bytes | str) -> None:
    """Replace a file, making its folder if need be, so that a reader sees the old or the new one whole."""
    if isinstance(data, str):
        data = data.encode("utf-8", "backslashreplace")
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(draft, path)
    except OSError as error:
        raise ResultError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def json_schema() -> dict[str, Any]:
    """The JSON Schema of result.json."""
    schema = msgspec.json.schema(Result)
    top = schema["$defs"]["Result"]
    top["properties"]["format"] = {"const": FORMAT}
    top["required"] = ["format", *top["required"]]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _depth(data: bytes) -> int:
    brackets = _JSON_STRING.sub(b"", data).translate(None, _ALL_BUT_BRACKETS)
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)


def _check_format(number: object, file: Path) -> None:
    if type(number) is not int or number < 1:
        raise ResultError(f'{file} is not a laxcheck result: it has no valid "format" number.')
    if number > FORMAT:
        raise ResultError(
            f"{file} has format {number}, which is newer than the format {FORMAT} that this laxcheck reads. "
            "Upgrade laxcheck."
        )


def _inconsistencies(result: Result) -> Iterator[str]:
    run = result.run
    if not 1 <= run.shard_count <= MAX_SHARDS:
        yield f"shard_count is {run.shard_count}, but must be from 1 to {MAX_SHARDS:,}"
    if not run.shards or len(set(run.shards)) < len(run.shards):
        yield "shards must name at least one shard, and none twice"
    yield from (
        f"it holds shard {shard} of {run.shard_count}" for shard in run.shards if not 1 <= shard <= run.shard_count
    )
    yield from _out_of_range("plain_features", result.plain_features, "feature", len(result.features))
    for op, search in result.search.ops.items():
        if any(lot.cases < 1 for lot in search.counted):
            yield f"the search of {op} counts less than one case"
        for share, count in (entry for counts in search.error_shares.values() for entry in counts.items()):
            if count < 1 or not re.fullmatch(r"\d+\.\d+", share):
                yield f"the search of {op} has {count} cases with the error share {share!r:.40}"
    for op, curves in result.ulps.items():
        for curve in curves.values():
            if any(abs(band) > len(BAND_EXPONENTS) + 1 for band, _, _ in curve.bands):
                yield f"the errors of {op} have a band that is out of range"
            if any(min(error or 0, bound) < 0 for _, error, bound in (curve.worst, *curve.bands)):
                yield f"{op} has a negative error or bound"
    for case in result.cases:
        yield from _out_of_range(f"case {case.id}", case.features, "feature", len(result.features))
        yield from _out_of_range(f"case {case.id}", case.rules + case.broken, "rule", len(result.rules))


def _out_of_range(owner: str, positions: list[int], noun: str, length: int) -> Iterator[str]:
    for position in positions:
        if not 0 <= position < length:
            yield f"{owner} refers to {noun} {position}, which is out of range: the list has {length}"


def _encode(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        # Undecodable output of a backend reaches us as lone surrogates, which UTF-8 cannot hold.
        return msgspec.json.encode(_without_surrogates(msgspec.to_builtins(value)))


def _without_surrogates(value: object) -> object:
    if isinstance(value, str):
        return value.encode("utf-8", "backslashreplace").decode()
    if isinstance(value, dict):
        return {_without_surrogates(key): _without_surrogates(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_without_surrogates(item) for item in value]
    return value

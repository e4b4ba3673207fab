"""Reads rows from a file or folder, one at a time where the format allows."""

import codecs
import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from maskproof.core.errors import InputError, UnscorableError
from maskproof.core.text import BYTE_ORDER_MARK, printable
from maskproof.data import conll, label_studio, tab
from maskproof.data.rows import TOO_DEEP, Row
from maskproof.formats import docx, html, pdf, tables
from maskproof.formats.limits import MAX_CHARACTERS, TOO_LONG
from maskproof.formats.text_file import NOT_UTF8

_MAX_BYTES = 8 * MAX_CHARACTERS
_MAX_JSON = 1_000_000_000
_SYSTEM_FILES = frozenset({"thumbs.db", "desktop.ini", "__macosx"})


def read(path: Path) -> Iterator[Row]:
    """The rows of a file, or of every file below a folder."""
    if not path.is_dir():
        yield from _file(path, path.stem)
        return
    if tables.is_saved_dataset(path):
        yield from _records(tables.saved_dataset, path)
        return
    for file in _walk(path):
        key = file.relative_to(path).with_suffix("").as_posix()
        try:
            yield from _file(file, key)
        except InputError as error:
            yield Row(printable(str(file)), {"id": key}, str(error).rpartition(": ")[2])


def _walk(folder: Path) -> Iterator[Path]:
    """Files in name order. Unlike `rglob`, it follows links and skips no locked folder in silence."""
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise _unopened(folder, error) from None
    for entry in entries:
        if not entry.name.startswith((".", "~$")) and entry.name.lower() not in _SYSTEM_FILES:
            yield from _walk(entry) if entry.is_dir() else [entry]


def load_json(path: Path) -> Any:
    try:
        if path.stat().st_size > _MAX_JSON:
            raise InputError(
                f"{path}: a .json file is read whole, and may have {_MAX_JSON:,} bytes. Split it, or use JSON Lines."
            )
        return json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}: this is not valid JSON. Repair the line, or name the "
            "file .jsonl if it holds one document on each line."
        ) from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: {NOT_UTF8}") from None
    except RecursionError:
        raise InputError(f"{path}: {TOO_DEEP}") from None
    except OSError as error:
        raise _unopened(path, error) from None


def _unopened(path: Path, error: OSError) -> InputError:
    return InputError(
        f"{path}: the file cannot be opened ({error.strerror}). Check its path and rights."
    )


def _file(path: Path, key: str) -> Iterator[Row]:
    suffix = path.suffix.lower()
    try:
        if suffix in _TABLES:
            yield from _TABLES[suffix](path)
        elif suffix in _TEXTS:
            yield _text(path, key)
        else:
            known = ", ".join(filter(None, [*_TEXTS, *_TABLES]))
            raise InputError(
                f"{path}: this kind of file is not read. Convert it to one of {known}."
            )
    except OSError as error:
        raise _unopened(path, error) from None


def _text(path: Path, key: str) -> Row:
    row = Row(printable(str(path)), {"id": key}, file=key + path.suffix)
    try:
        if path.stat().st_size > _MAX_BYTES and path.suffix.lower() not in (".pdf", ".docx"):
            raise UnscorableError(TOO_LONG)
        text = _TEXTS[path.suffix.lower()](path)
    except UnscorableError as error:
        return replace(row, problem=str(error))
    mark = BYTE_ORDER_MARK if text.startswith(BYTE_ORDER_MARK) else ""
    return replace(row, fields={"id": key, "text": text.removeprefix(mark)}, mark=mark)


def record(where: str, item: object) -> Row:
    """A row from a decoded object, whatever the case of its field names."""
    where = printable(where)
    if isinstance(item, tables.Broken):
        return Row(where, {}, str(item))
    if not isinstance(item, dict):
        return Row(where, {}, 'this is not a JSON object. Write it as {"text": "..."}.')
    fields = {str(name).strip().lower(): value for name, value in item.items()}
    try:
        if "doc_id" in fields and "annotations" in fields:
            fields = tab.convert(fields)
        elif isinstance(fields.get("data"), dict) and "text" not in fields:
            fields = label_studio.convert(fields)
    except UnscorableError as error:
        return Row(where, {"id": fields.get("doc_id", fields.get("id"))}, str(error))
    return Row(where, fields)


def _json_lines(path: Path) -> Iterator[Row]:
    name = printable(str(path))
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(_MAX_BYTES), b""), 1):
            where = f"{name}, line {number}"
            if len(line) == _MAX_BYTES:
                while (rest := file.readline(1 << 20)) and not rest.endswith(b"\n"):
                    pass
                yield Row(where, {}, TOO_LONG)
            elif line := line.removeprefix(codecs.BOM_UTF8).strip():
                try:
                    yield record(where, msgspec.json.decode(line))
                except RecursionError:
                    yield Row(where, {}, TOO_DEEP)
                except (msgspec.DecodeError, UnicodeDecodeError):
                    problem = "this is not valid UTF-8 JSON. Put one whole object on each line."
                    yield Row(where, {}, problem)


def _json(path: Path) -> Iterator[Row]:
    content = load_json(path)
    for number, item in enumerate(content if isinstance(content, list) else [content], 1):
        yield record(f"{path}, item {number}", item)


def _records(reader: Callable[[Path], tables.Located], path: Path) -> Iterator[Row]:
    return (record(where, item) for where, item in reader(path))


def _plain(path: Path) -> str:
    try:
        # Line ends stay as they are, so that a release can be restored byte for byte.
        return path.read_bytes().decode()
    except UnicodeDecodeError:
        raise UnscorableError(NOT_UTF8) from None


_TEXTS: dict[str, Callable[[Path], str]] = {
    **dict.fromkeys(("", ".txt", ".text", ".md"), _plain),
    **dict.fromkeys((".html", ".htm", ".xhtml"), html.read),
    ".docx": docx.read,
    ".pdf": pdf.read,
}
_TABLES: dict[str, Callable[[Path], Iterator[Row]]] = {
    ".jsonl": _json_lines,
    ".ndjson": _json_lines,
    ".json": _json,
    ".conll": conll.read,
    ".parquet": partial(_records, tables.parquet),
    **dict.fromkeys((".csv", ".tsv"), partial(_records, tables.delimited)),
}

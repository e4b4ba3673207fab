"""Reads rows from a file or folder, one at a time where the format allows."""

import codecs
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from maskproof.core.errors import InputError, UnscorableError
from maskproof.core.text import BYTE_ORDER_MARK, printable
from maskproof.data import conll, label_studio, tab
from maskproof.data.rows import TOO_DEEP, Row
from maskproof.formats import delimited, documents, stored, tables, xlsx
from maskproof.formats.grid import GridRow
from maskproof.formats.limits import MAX_FILE, MAX_TEXT_BYTES, TOO_LONG

GRID_SUFFIXES = (*documents.DELIMITED_SUFFIXES, ".xlsx")
# Pictures make these large, however short their text.
_PACKED_SUFFIXES = (".pdf", ".docx", ".odt", ".rtf", ".eml", ".xlsx")
_SYSTEM_FILES = frozenset({"thumbs.db", "desktop.ini", "__macosx"})


def read(path: Path) -> Iterator[Row]:
    """The rows of a file, or of every file below a folder."""
    for _, rows in by_file(path):
        yield from rows


def by_file(path: Path) -> Iterator[tuple[Path, Iterator[Row]]]:
    """Each file, with its rows."""
    if not path.is_dir():
        yield path, _file(path, path.parent)
    elif tables.is_saved_dataset(path):
        yield path, _records(tables.saved_dataset(path))
    else:
        for file in _walk(path):
            yield file, _file_in_folder(file, path)


def _file_in_folder(path: Path, folder: Path) -> Iterator[Row]:
    """One bad file does not stop the others."""
    try:
        yield from _file(path, folder)
    except InputError as error:
        yield Row(printable(str(path)), {"id": _key(path, folder)}, _cause(error))


def _key(path: Path, folder: Path) -> str:
    return stored.unpacked_name(path.relative_to(folder)).with_suffix("").as_posix()


def _cause(error: InputError) -> str:
    """The message without the file's name."""
    return str(error).rpartition(": ")[2]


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
        return json.loads(stored.content(path))
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}: this is not valid JSON. Repair the line, or name the "
            "file .jsonl if it holds one document on each line."
        ) from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: the file is not UTF-8 text. Save it as UTF-8.") from None
    except RecursionError:
        raise InputError(f"{path}: {TOO_DEEP}") from None
    except OSError as error:
        raise _unopened(path, error) from None


def _unopened(path: Path, error: OSError) -> InputError:
    return InputError(
        f"{path}: the file cannot be opened ({error.strerror}). Check its path and rights."
    )


def _file(path: Path, folder: Path) -> Iterator[Row]:
    suffix = stored.suffix_of(path)
    try:
        if suffix in _TABLES:
            yield from _TABLES[suffix](path)
        elif suffix in GRID_SUFFIXES and (located := tables.records(_grids(path))):
            yield from _records(located)
        elif suffix in documents.READERS:
            yield whole_file(path, folder)
        else:
            known = ", ".join(filter(None, [*documents.READERS, *_TABLES]))
            raise InputError(
                f"{path}: this kind of file is not read. Convert it to one of {known}."
            )
    except OSError as error:
        raise _unopened(path, error) from None
    except UnscorableError as error:
        raise InputError(f"{path}: {error}") from None


def _grids(path: Path) -> list[tuple[str, Iterable[GridRow]]]:
    data = stored.content(path)
    if stored.suffix_of(path) != ".xlsx":
        return [(f"{path}, line", delimited.rows(data))]
    return [
        (f"{path}, sheet {number}, row", sheet.rows)
        for number, sheet in enumerate(xlsx.sheets(data), 1)
        if sheet.rows and not sheet.hidden
    ]


def whole_file(path: Path, folder: Path) -> Row:
    """A file as one document. Its id is its path within the folder."""
    key = _key(path, folder)
    row = Row(printable(str(path)), {"id": key}, file=path.relative_to(folder).as_posix())
    suffix = stored.suffix_of(path)
    try:
        data = stored.content(path, MAX_FILE if suffix in _PACKED_SUFFIXES else MAX_TEXT_BYTES)
        text = documents.READERS[suffix](data)
    except InputError as error:
        return replace(row, problem=_cause(error))
    except UnscorableError as error:
        return replace(row, problem=str(error))
    # The mark is kept, so that a release can be restored byte for byte.
    is_marked = suffix in documents.PLAIN_SUFFIXES and data.startswith(codecs.BOM_UTF8)
    return replace(row, fields={"id": key, "text": text}, mark=BYTE_ORDER_MARK if is_marked else "")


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
    with stored.opened(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_TEXT_BYTES), b""), 1):
            where = f"{name}, line {number}"
            if len(line) == MAX_TEXT_BYTES:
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


def _records(located: tables.Located) -> Iterator[Row]:
    return (record(where, item) for where, item in located)


_TABLES: dict[str, Callable[[Path], Iterator[Row]]] = {
    ".jsonl": _json_lines,
    ".ndjson": _json_lines,
    ".json": _json,
    ".conll": conll.read,
    ".parquet": lambda path: _records(tables.parquet(path)),
}

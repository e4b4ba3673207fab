"""CoNLL files: a token and its BIO tag on each line. `-DOCSTART-` begins a document."""

import io
from collections.abc import Iterator
from itertools import chain, dropwhile, groupby
from pathlib import Path
from typing import Any

from maskproof.core.text import printable
from maskproof.data.rows import Row
from maskproof.formats import stored, text_file
from maskproof.formats.limits import MAX_CHARACTERS, TOO_LONG

# A line's number, counted from 1, and its text.
_Line = tuple[int, str]
# The roles of the BIO, BIOES and BILOU schemes, and those among them that go on with a span.
_ROLES = "BIESLU"
_CONTINUING = "IEL"
_NO_TAG = "this line has no BIO tag. End each line with O, B-TYPE or I-TYPE."


def read(path: Path) -> Iterator[Row]:
    documents = 0
    for is_marker, part in groupby(enumerate(text_file.lines(path), 1), _is_marker):
        if is_marker:
            continue
        lines = dropwhile(_is_blank, part)
        first = next(lines, None)
        if first is not None:
            documents += 1
            first_number, _ = first
            key = f"{stored.unpacked_name(path).stem}-{documents}"
            yield _document(path, key, first_number, chain([first], lines))


def _is_marker(line: _Line) -> bool:
    _, text = line
    return text.startswith("-DOCSTART-")


def _is_blank(line: _Line) -> bool:
    _, text = line
    return not text.strip()


def _document(path: Path, key: str, first_number: int, lines: Iterator[_Line]) -> Row:
    """Tokens are joined by spaces, and sentences by line breaks."""
    where = printable(f"{path}, line")
    text = io.StringIO()
    spans: list[dict[str, Any]] = []
    length = 0
    separator = ""
    open_label = ""
    for number, line in lines:
        columns = line.split()
        if not columns:
            separator = "\n"
            open_label = ""
            continue
        token = columns[0]
        tag = columns[-1]
        role, _, label = tag.partition("-")
        is_tag = tag == "O" or (role in _ROLES and label != "")
        if len(columns) < 2 or not is_tag:
            return Row(f"{where} {number}", {"id": key}, _NO_TAG)
        start = length + len(separator)
        length = start + len(token)
        if length > MAX_CHARACTERS:
            return Row(f"{where} {first_number}", {"id": key}, TOO_LONG)
        text.write(separator + token)
        if label and role in _CONTINUING and label == open_label:
            spans[-1]["end"] = length
        elif label:
            spans.append({"start": start, "end": length, "label": label})
        separator = " "
        open_label = label
    return Row(f"{where} {first_number}", {"id": key, "text": text.getvalue(), "spans": spans})

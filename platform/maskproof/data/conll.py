"""CoNLL files: a token and its BIO tag on each line. `-DOCSTART-` begins a document."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from maskproof.core.errors import InputError
from maskproof.data.rows import Row


def read(path: Path) -> Iterator[Row]:
    try:
        lines = list(enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1))
    except UnicodeDecodeError:
        raise InputError(f"{path}: the file is not UTF-8 text. Save it as UTF-8.") from None
    parts = (
        list(p)
        for start, p in groupby(lines, lambda line: line[1].startswith("-DOCSTART-"))
        if not start
    )
    for number, part in enumerate((p for p in parts if any(text.strip() for _, text in p)), 1):
        yield _document(path, f"{path.stem}-{number}", part)


def _document(path: Path, key: str, lines: list[tuple[int, str]]) -> Row:
    pieces: list[str] = []
    spans: list[dict[str, Any]] = []
    position, gap, inside = 0, "", ""
    for number, line in lines:
        columns = line.split()
        if not columns:
            gap, inside = "\n" if pieces else "", ""
            continue
        token, (role, _, label) = columns[0], columns[-1].partition("-")
        if len(columns) < 2 or not (columns[-1] == "O" or (role in "BIESLU" and label)):
            problem = "this line has no BIO tag. End each line with O, B-TYPE or I-TYPE."
            return Row(f"{path}, line {number}", {"id": key}, problem)
        start = position + len(gap)
        pieces.append(gap + token)
        position, gap = start + len(token), " "
        if label and role in "IEL" and label == inside:
            spans[-1]["end"] = position
        elif label:
            spans.append({"start": start, "end": position, "label": label})
        inside = label
    return Row(f"{path}, line {lines[0][0]}", {"id": key, "text": "".join(pieces), "spans": spans})

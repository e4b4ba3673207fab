"""CoNLL files: a token and its BIO tag on each line. `-DOCSTART-` begins a document."""

import io
from collections.abc import Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from maskproof.core.text import printable
from maskproof.data.rows import Row
from maskproof.formats.limits import MAX_CHARACTERS, TOO_LONG
from maskproof.formats.text_file import utf8


def read(path: Path) -> Iterator[Row]:
    with utf8(path) as file:
        parts = groupby(enumerate(file, 1), lambda line: line[1].startswith("-DOCSTART-"))
        number = 1
        for lines in (lines for marker, lines in parts if not marker):
            if first := next((line for line in lines if line[1].strip()), None):
                yield _document(path, f"{path.stem}-{number}", first[0], chain([first], lines))
                number += 1


def _document(path: Path, key: str, first: int, lines: Iterator[tuple[int, str]]) -> Row:
    text, where = io.StringIO(), printable(f"{path}, line")
    spans: list[dict[str, Any]] = []
    position, gap, inside = 0, "", ""
    for number, line in lines:
        columns = line.split()
        if not columns:
            gap, inside = "\n" if position else "", ""
            continue
        token, (role, _, label) = columns[0], columns[-1].partition("-")
        if len(columns) < 2 or not (columns[-1] == "O" or (role in "BIESLU" and label)):
            problem = "this line has no BIO tag. End each line with O, B-TYPE or I-TYPE."
            return Row(f"{where} {number}", {"id": key}, problem)
        start = position + len(gap)
        if start + len(token) > MAX_CHARACTERS:
            return Row(f"{where} {first}", {"id": key}, TOO_LONG)
        text.write(gap + token)
        position, gap = start + len(token), " "
        if label and role in "IEL" and label == inside:
            spans[-1]["end"] = position
        elif label:
            spans.append({"start": start, "end": position, "label": label})
        inside = label
    return Row(f"{where} {first}", {"id": key, "text": text.getvalue(), "spans": spans})

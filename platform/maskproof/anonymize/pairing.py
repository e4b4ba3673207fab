"""Pairs the output of `anonymize` with its originals, by the swap table.

Outputs are numbered, so their names say nothing. An untouched one is known by its content, and so
is its original, wherever either has moved. An edited one is known by its name, and its original
by the place that it was read from.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from maskproof.anonymize.vault import Released, Vault, sha256
from maskproof.core.offsets import Offsets, splice
from maskproof.core.text import BYTE_ORDER_MARK
from maskproof.core.types import Mask
from maskproof.data.rows import Row, row_id

_ROW = re.compile(r"(?P<file>.*?)(?P<row>(?:, sheet \d+)?, (?:line|row|item) \d+)?", re.DOTALL)


@dataclass(frozen=True)
class _Output:
    """A released file: its id, and where its original was read from.

    If it is untouched, `original` is the digest of that text, and `masks` are exactly those made.
    """

    key: str
    source: str
    original: str = ""
    masks: tuple[Mask, ...] = ()


class Pairing:
    def __init__(self, vault: Vault, released: Iterable[Row]) -> None:
        self._by_content: dict[str, list[Released]] = defaultdict(list)
        for entry in vault.documents:
            self._by_content[entry.sha256].append(entry)
        self._by_name = {Path(e.output).stem: e for e in vault.documents if e.output}
        outputs = filter(None, map(self._output_of, released))
        self._outputs = {output.key: output for output in outputs}

        self._taken: set[str] = set()
        self._by_original: dict[str, list[_Output]] = defaultdict(list)
        self._by_place: dict[str, list[_Output]] = defaultdict(list)
        self._by_file_name: dict[str, list[_Output]] = defaultdict(list)
        for output in self._outputs.values():
            self._by_original[output.original].append(output)
            self._by_place[_resolved(output.source)].append(output)
            self._by_file_name[Path(output.source).name].append(output)

    def _output_of(self, row: Row) -> _Output | None:
        key, text = row_id(row.fields["id"]), row.fields["value"]
        file, place_in_file = _file_and_row(row.where)
        table = self._by_name.get(Path(file).stem)
        if place_in_file and table and table.output == Path(file).name:
            # A table of documents was written back row for row.
            return _Output(key, table.source + place_in_file)
        released_as = self._released_name(row)
        name = released_as or Path(key).name
        same = self._by_content.get(sha256(row.mark + text), []) if isinstance(text, str) else []
        # Two sources can give the same released text. Then only the name tells them apart.
        named = [entry for entry in same if Path(entry.output).stem == name]
        if named or (same and not released_as):
            return _untouched(key, (named or same)[-1], row.mark + text)
        return _Output(key, self._by_name[name].source) if name in self._by_name else None

    def _released_name(self, row: Row) -> str:
        """An untouched DOCX or PDF file, say, is known by its bytes, whatever it is called now."""
        if not row.file or row.problem or not Path(row.where).is_file():
            return ""
        entries = self._by_content.get(sha256(Path(row.where).read_bytes()), [])
        names = [Path(entry.output).stem for entry in entries if not entry.length]
        return next((name for name in names if name == Path(row.file).stem), "".join(names[-1:]))

    def take(self, where: str, text: str) -> str | None:
        """The id of the released file that was made from an original. Each is given out once."""
        same_text = self._by_original.get(sha256(text), [])
        same_place = self._by_place.get(_resolved(where), [])
        same_name = self._by_file_name.get(Path(where).name, [])
        both = [output for output in same_place if output in same_text]
        for output in (*both, *same_text, *same_place, *(same_name if len(same_name) == 1 else ())):
            if output.key not in self._taken:
                self._taken.add(output.key)
                return output.key
        return None

    def exact_masks(self, key: str, original: str) -> tuple[Mask, ...] | None:
        """The masks that were made, unless the original or its release has changed since."""
        output = self._outputs[key]
        return output.masks if output.original == sha256(original) else None


def _untouched(key: str, entry: Released, released: str) -> _Output:
    original = splice(released, entry.undo)
    # A document's offsets do not count its byte-order mark.
    text = original.removeprefix(BYTE_ORDER_MARK)
    skipped = len(original) - len(text)
    masks = [
        Mask(start - skipped, end - skipped, released[written_start:written_end])
        for (start, end), (written_start, written_end, _) in zip(
            Offsets(entry.undo).replacements, entry.undo, strict=True
        )
    ]
    return _Output(key, entry.source, sha256(text), tuple(masks))


def _resolved(where: str) -> str:
    """A row's place, such as `cases.jsonl, line 3`, with the file's full path."""
    file, row = _file_and_row(where)
    return f"{Path(file).resolve()}{row}"


def _file_and_row(where: str) -> tuple[str, str]:
    match = _ROW.fullmatch(where)
    assert match is not None
    return match["file"], match["row"] or ""

"""Puts real names back into new text, such as a model's answer, whole or as it streams in."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, get_args

import regex

from maskproof.core.errors import SettingError
from maskproof.core.offsets import Edit
from maskproof.core.standins import (
    LONGEST_REWRITTEN,
    REWRITTEN,
    WORD_END,
    WORD_START,
    spelling,
    spelling_of,
)
from maskproof.core.text import printable

Format = Literal["text", "json"]

# A placeholder written as words. "Person 3" is one. "Date 3" and "each person 3 times" may not be.
_SPELT_OUT = (
    rf"{WORD_START}(?P<kind>(?P<named>Person|Organi[sz]ation)|[A-Za-z][a-z]{{1,19}})"
    rf"(?P<spelt> ?(?:#|No\. ?)?)(?P<number>\d{{1,9}}){WORD_END}(?![.,:/]\d)"
)
_PLACEHOLDER = regex.compile(f"{REWRITTEN.pattern}|{_SPELT_OUT}")
_A_NAME_SPELT_OUT = regex.compile(rf"(?=Person|Organi){_SPELT_OUT}(?P<contact>)")
_JSON_STRING = regex.compile(r'"(?:[^"\\\n]|\\.)*+"')


class Restorer:
    """Restores by a table of stand-ins, in one pass, so a restored name is never replaced again.

    A placeholder is known however it was rewritten. Any other stand-in must be as it was, or in
    capitals. What looks like a placeholder and is left, because the table does not hold it or it may
    be ordinary words, is added to `unknown`. In the `json` format, names are escaped as they go into
    strings.
    """

    def __init__(self, names: Mapping[str, str], format: Format = "text") -> None:
        if format not in get_args(Format):
            raise SettingError("Restore with format=text or format=json.")
        self.unknown: list[str] = []
        self._format = format
        self._placeholders: dict[str, str] = {}
        self._literals: dict[str, str] = {}
        for stand_in, name in names.items():
            if stand_in.startswith("[") and REWRITTEN.fullmatch(stand_in):
                self._placeholders[spelling(stand_in)] = name
            elif stand_in.strip():
                self._literals[stand_in.upper()] = name
                self._literals[stand_in] = name
        self._longest = max([LONGEST_REWRITTEN, *(len(literal) + 1 for literal in self._literals)])
        self._kinds = {known.partition("-")[0] for known in self._placeholders}
        self._pattern = _PLACEHOLDER
        if self._literals:
            either = rf"{WORD_START}\L<literals>{WORD_END}|{_PLACEHOLDER.pattern}"
            self._pattern = regex.compile(either, literals=list(self._literals))

    def __call__(self, text: str) -> str:
        return "".join(self.stream([text]))

    def edits(self, text: str) -> list[Edit]:
        """What restores a text that lies in pieces, as in the runs of a DOCX file."""
        found = ((match, self._name(match)) for match in self._pattern.finditer(text))
        return [(*match.span(), name) for match, name in found if name != match[0]]

    def stream(self, pieces: Iterable[str]) -> Iterator[str]:
        return self._json(pieces) if self._format == "json" else self._text(pieces)

    def _json(self, pieces: Iterable[str]) -> Iterator[str]:
        """Line by line, since no string of JSON runs over a line's end."""
        line = ""
        for piece in pieces:
            *ended, rest = piece.split("\n")
            for end in ended:
                yield self._json_line(f"{line}{end}\n")
                line = ""
            line += rest
        yield self._json_line(line)

    def _json_line(self, line: str) -> str:
        restored = []
        start = 0
        for string in _JSON_STRING.finditer(line):
            restored += [*self._text([line[start : string.start()]]), self._json_string(string[0])]
            start = string.end()
        return "".join([*restored, *self._text([line[start:]])])

    def _json_string(self, written: str) -> str:
        try:
            value = json.loads(written, strict=False)
        except json.JSONDecodeError:
            # It was no JSON to begin with.
            return "".join(self._text([written]))
        restored = "".join(self._text([value]))
        if restored == value:
            return written
        return printable(json.dumps(restored, ensure_ascii=False))

    def _text(self, pieces: Iterable[str]) -> Iterator[str]:
        """Yields each line as it ends. Within a line, it holds back what could be half a stand-in."""
        buffer = ""
        start = 0
        for piece in pieces:
            buffer += piece
            certain = max(buffer.rfind("\n") + 1, len(buffer) - self._longest)
            restored, start = self._restore(buffer, start, certain)
            if restored:
                yield restored
                # One character stays, to show whether the next one begins a word.
                buffer = buffer[start - 1 :]
                start = 1
        restored, _ = self._restore(buffer, start, len(buffer))
        yield restored

    def _restore(self, buffer: str, start: int, limit: int) -> tuple[str, int]:
        """The restored text from `start` to about `limit`, and where it really ends."""
        pieces = []
        for match in self._pattern.finditer(buffer, start):
            if match.start() >= limit:
                break
            pieces += [buffer[start : match.start()], self._name(match)]
            start = match.end()
        end = max(start, limit)
        pieces.append(buffer[start:end])
        return "".join(pieces), end

    def _name(self, match: regex.Match[str]) -> str:
        written = match[0]
        if not match["kind"]:
            return self._literals[written]
        known_as = _known_as(match)
        name = self._placeholders.get(known_as)
        may_be_words = match["spelt"] is not None and not match["named"]
        if name is not None and not may_be_words:
            return name
        of_our_kinds = known_as.partition("-")[0] in self._kinds
        is_suspect = match["bracket"] or name is not None or (of_our_kinds and not may_be_words)
        if is_suspect and written not in self.unknown:
            self.unknown.append(written)
        return written


def restore(text: str, names: Mapping[str, str], format: Format = "text") -> str:
    return Restorer(names, format)(text)


def _known_as(match: regex.Match[str]) -> str:
    return spelling_of(match).replace("organisation", "organization")


def spelt_out_in(text: str) -> Iterator[str]:
    """The `spelling` of each "Person 3" in a text, which restoring would take for a placeholder."""
    return map(_known_as, _A_NAME_SPELT_OUT.finditer(text))

"""Puts real names back into new text, such as a model's answer, whole or as it streams in."""

from collections.abc import Iterable, Iterator, Mapping

import regex

from maskproof.core.standins import (
    LONGEST_REWRITTEN,
    REWRITTEN,
    WORD_END,
    WORD_START,
    spelling,
    spelling_of,
)


class Restorer:
    """Restores by a table of stand-ins, in one pass, so a restored name is never replaced again.

    A placeholder is known however it was rewritten. Any other stand-in must be as it was, or in
    capitals. A bracketed placeholder that the table does not hold is left, and added to `unknown`.
    """

    def __init__(self, names: Mapping[str, str]) -> None:
        self.unknown: list[str] = []
        self._placeholders: dict[str, str] = {}
        self._literals: dict[str, str] = {}
        for stand_in, name in names.items():
            if stand_in.startswith("[") and REWRITTEN.fullmatch(stand_in):
                self._placeholders[spelling(stand_in)] = name
            elif stand_in.strip():
                self._literals[stand_in.upper()] = name
                self._literals[stand_in] = name
        self._longest = max([LONGEST_REWRITTEN, *(len(literal) + 1 for literal in self._literals)])
        self._pattern = REWRITTEN
        if self._literals:
            either = rf"{WORD_START}\L<literals>{WORD_END}|{REWRITTEN.pattern}"
            self._pattern = regex.compile(either, literals=list(self._literals))

    def __call__(self, text: str) -> str:
        return "".join(self.stream([text]))

    def stream(self, pieces: Iterable[str]) -> Iterator[str]:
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
        name = self._placeholders.get(spelling_of(match))
        if name is not None:
            return name
        if match["bracket"] and written not in self.unknown:
            self.unknown.append(written)
        return written


def restore(text: str, names: Mapping[str, str]) -> str:
    return Restorer(names)(text)

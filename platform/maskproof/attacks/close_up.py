"""Cuts out what a text says around one person. Such an excerpt is a close-up."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

import regex

from maskproof.core.offsets import splice
from maskproof.core.spans import Coverage
from maskproof.core.standins import BLANK
from maskproof.lang.sentences import sentences

Place = tuple[int, int]

# In characters. A close-up takes no further mention once it is this long.
SIZE = 1000
# The most that is taken on each side of a mention, however long its sentences are.
_REACH = 500
_SENTENCES_AFTER = 2
# A numbered paragraph begins with no capital, and so with no new sentence.
_END_OF_LINE = regex.compile(r"(?<=[.!?:;])[^\S\n]*\n\s*")


class CloseUps:
    """The close-ups of one text. `places` holds, for each person, where the text mentions them."""

    def __init__(self, text: str, places: Sequence[Sequence[Place]]) -> None:
        self._text = text
        self._places = places
        self._sentences = list(_sentences(text))
        self._anybody = Coverage(place for of_person in places for place in of_person)

    def of(self, person: int, blanked: Sequence[Place] = ()) -> str:
        """The sentences that mention a person, and those after them that turn to nobody else.

        `<mask>` is written at the `blanked` places.
        """
        stretches: list[Place] = []
        for mention in self._places[person] if self._sentences else ():
            if sum(end - start for start, end in Coverage(stretches)) >= SIZE:
                break
            stretches.append(self._around(*mention))
        blanks = Coverage(blanked)
        return "\n".join(self._written(start, end, blanks) for start, end in Coverage(stretches))

    def _around(self, start: int, end: int) -> Place:
        first = max(0, bisect_right(self._sentences, start, key=lambda place: place[0]) - 1)
        opening, close = self._sentences[first]
        for following in self._sentences[first + 1 : first + 1 + _SENTENCES_AFTER]:
            if "\n" in self._text[close : following[0]] or self._anybody.touches(*following):
                break
            close = following[1]
        if opening < start - _REACH:
            opening = self._text.find(" ", start - _REACH, start) + 1 or start
        if close > end + _REACH:
            close = self._text.rfind(" ", end, end + _REACH)
        return min(opening, start), max(close, end)

    def _written(self, start: int, end: int, blanks: Coverage) -> str:
        edits = [
            (max(first, start) - start, min(last, end) - start, BLANK)
            for first, last in blanks
            if first < end and last > start
        ]
        return splice(self._text[start:end], edits).strip()


def _sentences(text: str) -> Iterator[Place]:
    for start, end in sentences(text):
        for gap in _END_OF_LINE.finditer(text, start, end):
            yield start, gap.start()
            start = gap.end()
        yield start, end

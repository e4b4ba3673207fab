"""Chooses the part of a document that a guessing model reads, and the mask it is asked about."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from maskproof.core.settings import component
from maskproof.core.standins import BLANK, PERSON_STAND_IN, STAND_IN
from maskproof.core.text import sentences


@dataclass(frozen=True)
class Excerpt:
    """Text in which the person sought is `<mask>`, if they are masked in it at all."""

    text: str

    @property
    def masked(self) -> bool:
        return BLANK in self.text

    def within(self, size: int) -> "Excerpt":
        """At most `size` characters: the start, or else the stretch around the first mask."""
        mask = self.text.find(BLANK)
        start = mask - size // 3 if mask + len(BLANK) > size else 0
        return Excerpt(self.text[start : start + size])


@component
class Cut:
    """`sentences`, if set, is used in place of `characters`.

    With `anchor=start` the cut is the document's opening, as in the paper. With `anchor=mask` it
    moves to where the person is first masked. `party` picks that person by the start of their
    stand-in, such as B for `B.________`; by default it is the one named most.
    """

    characters: Annotated[int, Field(ge=20)] | None = 1000
    sentences: Annotated[int, Field(ge=1)] | None = None
    anchor: Literal["start", "mask"] = "start"
    party: str | None = None

    def __call__(self, text: str) -> Excerpt:
        if self.anchor == "start":
            return self._aim(self._opening(text))
        whole = self._aim(text)
        if self.sentences is None:
            return whole.within(self.characters or len(whole.text))
        mask = whole.text.find(BLANK)
        start = next((first for first, last in sentences(whole.text) if last > mask), 0)
        return Excerpt(self._opening(whole.text[start:]))

    def _opening(self, text: str) -> str:
        if self.sentences is None:
            return text[: self.characters]
        return text[: max((end for _, end in islice(sentences(text), self.sentences)), default=0)]

    def _aim(self, text: str) -> Excerpt:
        stand_ins = PERSON_STAND_IN.findall(text) or STAND_IN.findall(text)
        if self.party is not None:
            stand_ins = [s for s in stand_ins if s.strip("[]<>_.") == self.party.strip("[]<>_.")]
        if not stand_ins or BLANK in stand_ins:
            return Excerpt(text)
        target = Counter(stand_ins).most_common(1)[0][0]
        return Excerpt(STAND_IN.sub(lambda match: BLANK if match[0] == target else match[0], text))

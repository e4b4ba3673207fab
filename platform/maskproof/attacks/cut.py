"""Chooses the part of a document that a guessing model reads, and the mask it is asked about."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from maskproof.core.settings import component
from maskproof.core.standins import BLANK, PERSON_STAND_IN, STAND_IN
from maskproof.lang.sentences import sentences

# What surrounds the part of a stand-in that tells one party from another.
_DECORATION = "[]<>_."


@dataclass(frozen=True)
class Excerpt:
    """Text in which the person sought is `<mask>`, if they are masked in it at all."""

    text: str

    @property
    def masked(self) -> bool:
        return BLANK in self.text

    def within(self, size: int) -> "Excerpt":
        """At most `size` characters: the start, or else a stretch with the first mask a third in."""
        mask_start = self.text.find(BLANK)
        if mask_start + len(BLANK) <= size:
            return Excerpt(self.text[:size])
        start = mask_start - size // 3
        return Excerpt(self.text[start : start + size])


@component
class Cut:
    """Takes an excerpt from a document.

    It is so many `characters` long, or so many `sentences` if that is set. With `anchor=start` it
    is the document's opening, as in the paper. With `anchor=mask` it moves to where the person is
    first masked. `party` picks that person by the start of their stand-in, such as B for
    `B.________`; by default it is the one named most.
    """

    characters: Annotated[int, Field(ge=20)] | None = 1000
    sentences: Annotated[int, Field(ge=1)] | None = None
    anchor: Literal["start", "mask"] = "start"
    party: str | None = None

    def __call__(self, text: str) -> Excerpt:
        if self.anchor == "start":
            return Excerpt(self._blank_the_person(self._opening(text)))
        blanked = self._blank_the_person(text)
        if self.sentences is None:
            return Excerpt(blanked).within(self.characters or len(blanked))
        return Excerpt(self._opening(blanked[_start_of_masked_sentence(blanked) :]))

    def _opening(self, text: str) -> str:
        if self.sentences is None:
            return text[: self.characters]
        ends = [end for _, end in islice(sentences(text), self.sentences)]
        return text[: max(ends, default=0)]

    def _blank_the_person(self, text: str) -> str:
        """Writes `<mask>` for the stand-in of the person sought, and leaves the others."""
        stand_ins = PERSON_STAND_IN.findall(text) or STAND_IN.findall(text)
        if self.party is not None:
            party = self.party.strip(_DECORATION)
            stand_ins = [stand_in for stand_in in stand_ins if stand_in.strip(_DECORATION) == party]
        if not stand_ins or BLANK in stand_ins:
            return text
        sought, _ = Counter(stand_ins).most_common(1)[0]
        return STAND_IN.sub(lambda match: BLANK if match[0] == sought else match[0], text)


def _start_of_masked_sentence(text: str) -> int:
    """Where the first sentence with a mask starts, or the first of all if none has one."""
    mask_start = text.find(BLANK)
    for start, end in sentences(text):
        if end > mask_start:
            return start
    return 0

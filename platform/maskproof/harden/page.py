"""A document as the first stage reads it, and which parts of it are still free to be cut out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import regex

from maskproof.core.offsets import Edit
from maskproof.core.text import WORD, fold_word
from maskproof.core.types import Mask, Span
from maskproof.harden.spared import Spared
from maskproof.harden.units import Piece
from maskproof.harden.wording import Wording, wording
from maskproof.lang.packs import DEFAULT_LANGUAGE, LANGUAGES
from maskproof.lang.stretches import language_at, languages_in
from maskproof.lang.vocabulary import in_dictionary, zipf

# On the Zipf scale, all years count as alike, and so do all other numbers.
_YEAR_FREQUENCY, _NUMBER_FREQUENCY = 4.5, 4.2
# A capitalised word counts as this much rarer, since it names one thing and not a kind.
_NAME_DISCOUNT = 0.7
_YEAR = regex.compile(r"(?:1\d|20)\d\ds?")


@dataclass
class Page:
    """The original text, the masks that it has already, and what a detector found in it.

    Pieces must not overlap, so each is `claim`ed, and the first to claim a stretch has it.
    """

    text: str
    language: str
    masks: Sequence[Mask]
    mentions: Sequence[Span]
    spared: Spared
    _claimed: bytearray = field(init=False)

    def __post_init__(self) -> None:
        self._claimed = bytearray(len(self.text))
        for start, end in [*((mask.start, mask.end) for mask in self.masks), *self.spared.always]:
            self.claim(start, end)

    @cached_property
    def wordings(self) -> list[Wording]:
        """Those of the document's language, and of any that it quotes."""
        return [wording(language) for language in languages_in(self.text, self.language)]

    def language_at(self, position: int) -> str:
        """A language with no pack still has its own frequencies, and is read with them throughout."""
        if self.language not in LANGUAGES:
            return self.language
        return language_at(self.text, position, self.language)

    def is_free(self, start: int, end: int) -> bool:
        return self._claimed.find(1, start, end) < 0

    def is_needed(self, start: int, end: int) -> bool:
        """Whether a stretch is in the operative part, or in the answer to a question."""
        return self.spared.operative.touches(start, end) or self.is_an_answer(start, end)

    def is_an_answer(self, start: int, end: int) -> bool:
        return self.spared.answers.touches(start, end)

    def claim(self, start: int, end: int) -> None:
        self._claimed[start:end] = b"\1" * (end - start)

    def free_parts(self, start: int, end: int) -> list[tuple[int, int]]:
        """The free runs of whole words in a stretch."""
        parts: list[tuple[int, int]] = []
        for word in WORD.finditer(self.text, start, end):
            if parts and self.is_free(parts[-1][1], word.end()):
                parts[-1] = (parts[-1][0], word.end())
            elif self.is_free(*word.span()):
                parts.append(word.span())
        return parts

    def cut(
        self, start: int, end: int, label: str, reason: str = "", vaguer: Edit | None = None
    ) -> Piece:
        """Claims a free stretch as a piece. What is needed gets a stand-in, since that restores."""
        if vaguer and (self.is_needed(start, end) or not self.is_free(vaguer[0], vaguer[1])):
            vaguer = None
        self.claim(*(vaguer[:2] if vaguer else (start, end)))
        written = WORD.findall(self.text, start, end)
        return Piece(
            start,
            end,
            label,
            key=self.text[start:end],
            words=tuple(map(fold_word, written)),
            frequency=min((self.frequency(word, start) for word in written), default=0),
            vaguer=vaguer,
            reason=reason,
        )

    def frequency(self, word: str, position: int) -> float:
        """How common a word is, on the Zipf scale. The lower, the more it tells."""
        if word[0].isdigit():
            return _YEAR_FREQUENCY if _YEAR.fullmatch(word) else _NUMBER_FREQUENCY
        language = self.language_at(position)
        if word[0].isupper() and not is_a_noun(word, language):
            return zipf(word, language) - _NAME_DISCOUNT
        return _frequency_of_any_form(word, language)


def is_a_noun(written: str, language: str) -> bool:
    """Whether a word has its capital only because its language gives every noun one."""
    return wording(language).grammar.capitalises_nouns and in_dictionary(written, language)


@lru_cache(maxsize=65536)
def _frequency_of_any_form(word: str, language: str) -> float:
    """A rare form of a common word is not rare."""
    forms = {word, word.removesuffix("s")}
    if wording(language).language != DEFAULT_LANGUAGE:
        from simplemma import lemmatize

        forms.add(lemmatize(word, language))
    return max(zipf(form, language) for form in forms)

"""Checks what lies outside a release's body: the parts of its file, its name, and text added to it."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex

from maskproof.core import labels
from maskproof.core.standins import ANY_STAND_IN
from maskproof.core.text import fold_word, words
from maskproof.core.types import FilePart, Level, Span
from maskproof.detect.detector import Detector, scan
from maskproof.lang.packs import DEFAULT_LANGUAGE
from maskproof.lang.vocabulary import in_dictionary, zipf
from maskproof.leaks import reasons
from maskproof.leaks.changes import is_generic
from maskproof.leaks.findings import Hit
from maskproof.leaks.leftovers import leftovers
from maskproof.leaks.letters import Letters
from maskproof.leaks.tokens import Masked
from maskproof.leaks.traces import Traces
from maskproof.leaks.wording import wording

_LINE = regex.compile(r"[^\n]+")
_ADDRESS = regex.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_JOINTS = tuple("._-+ ")
_SHORTEST_NAME = 4
# On the Zipf scale. People write most given names, and hardly ever a program's own words.
_KNOWN_GIVEN_NAME = 2.0


@dataclass(frozen=True)
class Outside:
    """`level` is what a name that the detector finds means: with no original, it may be invented."""

    traces: Traces
    detector: Detector | None
    language: str
    level: Level

    def part(self, part: FilePart) -> list[Hit]:
        hits = self.traces.find(part.text)
        lines = [match.span() for match in _LINE.finditer(part.text)]
        if part.kind == "covered":
            hits = [Hit(start, end, "leak", reasons.COVERED) for start, end in lines]
        elif part.kind == "author":
            hits += [Hit(start, end, "suspect", reasons.AUTHOR) for start, end in lines]
        elif part.kind == "preview":
            hits = [Hit(start, end, "suspect", reasons.PREVIEW) for start, end in lines]
        elif part.kind == "prose":
            hits += self.unseen_text(part.text, reasons.IN_A_PART, self.level)
        else:
            hits += self._in_markup(part.text)
        return hits

    def unseen_text(self, text: str, reason: str, level: Level) -> list[Hit]:
        """The identifiers in text that the masker never saw, and so that no label speaks for.

        A name has the given `level`. Anything else may be the publisher's own, such as a citation
        or the court's address, and is a suspect.
        """
        mentions: Sequence[Span] = scan(self.detector, [text])[0] if self.detector else ()
        hits = [
            Hit(span.start, span.end, level if span.label == labels.PERSON else "suspect", reason)
            for span in mentions
            if is_identifier(text, span)
        ]
        masks = [Masked(*m.span()) for m in ANY_STAND_IN.finditer(text) if is_generic(m[0])]
        recognised = [(span.start, span.end, span.label) for span in mentions]
        return hits + leftovers(text, self.language, masks, recognised)

    def _in_markup(self, text: str) -> list[Hit]:
        """Machine strings are full of rare words and numbers, so only a few shapes are suspect."""
        hits = [Hit(*match.span(), "suspect", reasons.CONTACT) for match in _ADDRESS.finditer(text)]
        letters = Letters(text)
        for piece in range(len(letters.pieces) - 1):
            first, second = letters.written[piece : piece + 2]
            a_party = (
                second in wording(self.language).name_words.versus
                and len(first) > 2
                and first.istitle()
            )
            joined = letters.gap_after(piece) in _JOINTS
            if joined and (a_party or self._is_full_name(first, second)):
                place = letters.in_source(piece, piece + 1)
                hits.append(Hit(*place, "suspect", reasons.LIKE_A_NAME))
        return hits

    def _is_full_name(self, first: str, second: str) -> bool:
        """A given name before a surname, or two longer words that the language does not have."""
        if not (first + second).isalpha():
            return False
        listed = wording(self.language)
        if fold_word(first) in listed.given_names and fold_word(second) in listed.surnames:
            return True
        unknown = [
            len(word) >= _SHORTEST_NAME and not _is_a_word(word, self.language)
            for word in (first, second)
        ]
        spoken = zipf(first, self.language) >= _KNOWN_GIVEN_NAME
        return unknown[1] and (fold_word(first) in listed.given_names or (unknown[0] and spoken))


def _is_a_word(word: str, language: str) -> bool:
    """Programs write English, whatever the language of the document."""
    return in_dictionary(word, language) or in_dictionary(word, DEFAULT_LANGUAGE)


def is_identifier(text: str, span: Span) -> bool:
    """Whether a mention is direct. Bare initials and stand-ins, as courts use them, are not."""
    written = text[span.start : span.end]
    if span.label not in labels.DIRECT:
        return False
    if span.label != labels.PERSON:
        return True
    return not all(len(word) == 1 for word in words(written))

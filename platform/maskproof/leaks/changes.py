"""What kind of change another tool made: a mark, an invented stand-in, or text of its own."""

from collections.abc import Iterable

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.standins import ANY_STAND_IN, PARTY
from maskproof.core.text import WORD, fold_word, words
from maskproof.core.types import Level, Mask, Record
from maskproof.lang.en.titles import PARTICLES
from maskproof.lang.stretches import language_at
from maskproof.leaks.wording import STAND_IN_WORDS, wording
from maskproof.names import usage

# A replacement with this many ordinary words more than it hides is a note, and no rewording.
_EXTRA_WORDS = 3
# A stand-in may be numbered, but a longer number is an identifier of its own.
_LONGEST_COUNT = 5
_NONZERO_DIGIT = regex.compile(r"[1-9]")
_CONTACT_SHAPES = (regex.compile(r"@"), regex.compile(r"(?:\d\D?){6}"))
_INITIALS = regex.compile(r"[\W_]*(?:\p{Lu}{1,3}\d?[\W_]*){1,4}")


def is_generic(stand_in: str) -> bool:
    """`[PERSON-2]`, `AB.____` and `XXXX` are generic. `[ANN LEE]` only looks it."""
    if PARTY.fullmatch(stand_in):
        return True
    if len(_NONZERO_DIGIT.findall(stand_in)) > _LONGEST_COUNT:
        return False
    kinds = (word.rstrip("0123456789") for word in words(stand_in))
    return all(len(kind) <= 1 or kind in STAND_IN_WORDS or set(kind) == {"x"} for kind in kinds)


def is_a_mark(replacement: str | None, language: str) -> bool:
    """Whether a replacement is what one writes to hide something: a stand-in, or initials."""
    if replacement is None or ANY_STAND_IN.search(replacement):
        return True
    untitled = " ".join(
        word
        for word in replacement.split()
        if fold_word(word).rstrip(".") not in usage.titles(language)
    )
    return bool(untitled) and (is_generic(untitled) or _INITIALS.fullmatch(untitled) is not None)


def looks_identifying(text: str, language: str) -> bool:
    """Whether some words could be a name or a number, by themselves and in any case."""
    listed = wording(language)
    written = [word for word in WORD.findall(text) if fold_word(word) not in usage.titles(language)]
    for word in written:
        folded = fold_word(word)
        if folded in listed.grammar.function_words or folded in listed.name_words.roles:
            continue
        if not word.isalpha() or folded in listed.given_names or folded in listed.surnames:
            return True
        # One unknown word in lower case is more likely a slip that was corrected.
        if not listed.in_dictionary(word) and (len(written) > 1 or not word.islower()):
            return True
    return False


def addition_levels(record: Record, masks: Iterable[Mask]) -> list[Level | None]:
    """What a name in each replacement would mean, or None if the replacement only stands in.

    In a note of the release's own, it is a leak. Where words that held a name were rewritten, it
    may be an invented one, and is a suspect.
    """
    spans = (*(record.mentions or ()), *(record.document.spans or ()))
    mentions = Coverage((span.start, span.end) for span in spans if span.label not in labels.PUBLIC)
    return [_addition_level(record.document.text, mask, mentions) for mask in masks]


def _addition_level(original: str, mask: Mask, mentions: Coverage) -> Level | None:
    if mask.found_by != "supplied" or not mask.replacement or is_generic(mask.replacement):
        return None
    language = language_at(original, mask.start)
    hidden = original[mask.start : mask.end]
    written = ANY_STAND_IN.sub(
        lambda match: " " if is_generic(match[0]) else match[0], mask.replacement
    )
    beside_a_stand_in = written != mask.replacement
    hides_a_mention = bool(hidden) and mentions.touches(mask.start, mask.end)
    if beside_a_stand_in or not (hides_a_mention or looks_identifying(hidden, language)):
        return "leak"
    if any(shape.search(written) and not shape.search(hidden) for shape in _CONTACT_SHAPES):
        return "leak"
    new_words = _ordinary_words(written, language)
    if new_words >= _ordinary_words(hidden, language) + _EXTRA_WORDS:
        return "leak"
    return "suspect" if new_words > 1 and "@" not in hidden else None


def _ordinary_words(text: str, language: str) -> int:
    particles = PARTICLES | usage.particles(language)
    return sum(
        word.isalpha() and word.islower() and word not in particles for word in WORD.findall(text)
    )

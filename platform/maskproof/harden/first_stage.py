"""What would identify a person in anybody's archive. No background text is needed to find it."""

from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.text import WORD, fold_word
from maskproof.harden import figures, kinds, proper_names, reasons
from maskproof.harden.page import Page
from maskproof.harden.units import Piece, Unit, units_of
from maskproof.harden.wording import is_spared_word, lemma, wording
from maskproof.lang.en import verbs
from maskproof.lang.vocabulary import in_dictionary
from maskproof.search.terms import own_stem

# On the Zipf scale. A word this rare always goes, and so does an occupation, an illness or the like
# that is a little less rare.
_RARE, _RARE_OF_A_KIND = 2.5, 3.5
# A word this common is never masked.
_COMMONEST = 5.7
# As in "we'll", "re-elected" and "kg".
_LONGEST_FRAGMENT = 2
# "Early" and "rally" are made from no adjective.
_SHORTEST_ADJECTIVE = 4
# Matched backwards from a word.
_PREFIX = regex.compile(r"(?r)\b(?:\p{L}{1,12}[-‐‑]){1,3}")


def units_in(page: Page) -> list[Unit]:
    """All that could be masked. Where two kinds of piece overlap, the one listed first is cut."""
    cutters = (
        proper_names.spellings,
        proper_names.people,
        figures.dates_and_amounts,
        proper_names.works,
        proper_names.other_names,
        figures.numbers,
        _words,
    )
    return units_of(piece for cutter in cutters for piece in cutter(page) if piece.words)


def rarest(units: list[Unit], words: int, *, short: bool) -> list[Unit]:
    """The rarest and most repeated units that fit in so many words. None is a verb, or ordinary."""
    if not short:
        # Among a long text's many facts, one that millions share adds little.
        shared = (labels.COUNTRY, labels.NATIONALITY)
        units = [unit for unit in units if unit.pieces[0].label not in shared]
    chosen = []
    for unit in sorted(units, key=lambda unit: unit.cost / unit.size):
        if unit.is_telling and unit.size <= words:
            chosen.append(unit)
            words -= unit.size
    return chosen


def _words(page: Page) -> Iterator[Piece]:
    """The words that are left. All forms of one word have one key."""
    matches = list(WORD.finditer(page.text))
    folded = ["", *(fold_word(match[0]) for match in matches), ""]
    for place, match in enumerate(matches):
        before, word, after = folded[place : place + 3]
        if not page.is_free(*match.span()) or page.is_an_answer(*match.span()):
            continue
        language = page.language_at(match.start())
        frequency = page.frequency(match[0].lower(), match.start())
        if frequency >= _COMMONEST or _is_spared(match[0], word, language):
            continue
        kind = kinds.kind_of_word(match[0], language)
        is_verb = kind == kinds.DETAIL and _is_verb(before, match[0], after, language)
        is_rare = not is_verb and frequency < (_RARE if kind == kinds.DETAIL else _RARE_OF_A_KIND)
        if page.is_needed(*match.span()) and not is_rare:
            continue
        start = match.start()
        # The first part of "one-armed" or "re-elected" is no piece, and must not be left hanging.
        prefix = _PREFIX.match(page.text, 0, start)
        if prefix and page.is_free(*prefix.span()) and not page.is_needed(*prefix.span()):
            start = prefix.start()
        piece = page.cut(start, match.end(), kind, reasons.RARE_WORD if is_rare else "")
        key = f"stem {own_stem(match[0], wording(language).language)}"
        yield piece._replace(key=key, frequency=frequency, is_verb=is_verb)


def _is_spared(written: str, folded: str, language: str) -> bool:
    if len(folded) <= _LONGEST_FRAGMENT or is_spared_word(written, language):
        return True
    if written[0].isupper() and proper_names.is_general(written, language):
        return True
    adjective = folded.removesuffix(wording(language).listed.adverb_ending)
    return (
        adjective != folded
        and len(adjective) >= _SHORTEST_ADJECTIVE
        and in_dictionary(adjective, language)
    )


def _is_verb(before: str, written: str, after: str, language: str) -> bool:
    """A guess: by the word's form in a dictionary or, in English, by its ending and neighbours."""
    word = fold_word(written)
    if endings := wording(language).listed.infinitive_endings:
        listed = lemma(written, language)
        is_inflected = listed not in (word, word.removesuffix("s"))
        return written.islower() and is_inflected and listed.endswith(endings)
    if before in verbs.BEFORE_A_VERB or word in verbs.IRREGULAR_VERBS:
        return True
    if word.endswith(verbs.PARTICIPLE_ENDING):
        return after in verbs.AFTER_A_VERB
    return word.endswith(verbs.PAST_ENDING)

"""What would identify a person in anybody's archive. No background text is needed to find it."""

from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.text import WORD, fold_word
from maskproof.harden import figures, kinds, proper_names, reasons
from maskproof.harden.page import Page
from maskproof.harden.spared import is_spared_word
from maskproof.harden.units import Piece, Unit, units_of
from maskproof.lang.en import hardening
from maskproof.lang.vocabulary import in_dictionary
from maskproof.search.terms import stem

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
        frequency = page.frequency(match[0].lower())
        if frequency >= _COMMONEST or _is_spared(match[0], word):
            continue
        kind = kinds.kind_of_word(word)
        is_verb = kind == kinds.DETAIL and _is_verb(before, word, after)
        is_rare = not is_verb and frequency < (_RARE if kind == kinds.DETAIL else _RARE_OF_A_KIND)
        if page.is_needed(*match.span()) and not is_rare:
            continue
        start = match.start()
        # The first part of "one-armed" or "re-elected" is no piece, and must not be left hanging.
        prefix = _PREFIX.match(page.text, 0, start)
        if prefix and page.is_free(*prefix.span()) and not page.is_needed(*prefix.span()):
            start = prefix.start()
        piece = page.cut(start, match.end(), kind, reasons.RARE_WORD if is_rare else "")
        yield piece._replace(key=f"stem {stem(word)}", frequency=frequency, is_verb=is_verb)


def _is_spared(written: str, folded: str) -> bool:
    if len(folded) <= _LONGEST_FRAGMENT or is_spared_word(folded):
        return True
    if written[0].isupper() and proper_names.is_general(folded):
        return True
    adjective = folded.removesuffix(hardening.ADVERB_ENDING)
    return (
        adjective != folded
        and len(adjective) >= _SHORTEST_ADJECTIVE
        and in_dictionary(adjective, "en")
    )


def _is_verb(before: str, word: str, after: str) -> bool:
    """A guess, from the word's ending and its neighbours."""
    if before in hardening.BEFORE_A_VERB or word in hardening.IRREGULAR_VERBS:
        return True
    if word.endswith(hardening.PARTICIPLE_ENDING):
        return after in hardening.AFTER_A_VERB
    return word.endswith(hardening.PAST_ENDING)

"""What would identify a person in anybody's archive. No background text is needed to find it."""

from collections.abc import Iterator

from maskproof.core.text import WORD, fold_word
from maskproof.harden import figures, kinds, proper_names, reasons
from maskproof.harden.page import Page
from maskproof.harden.spared import is_spared_word
from maskproof.harden.units import Piece, Unit, units_of
from maskproof.lang.en.hardening import BEFORE_A_VERB, VERB_AND_ADVERB_ENDINGS
from maskproof.search.terms import stem

# On the Zipf scale. A word that is rarer than the first always goes. One that is commoner than the
# second is never among a text's rarest, and one that is commoner than the third is never masked.
_RARE, _ORDINARY, _COMMONEST = 2.5, 5.3, 5.7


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


def rarest(units: list[Unit], words: int) -> list[Unit]:
    """The rarest units that fit in so many words, leaving verbs and ordinary words alone."""
    chosen = []
    for unit in sorted(units, key=lambda unit: unit.frequency):
        if unit.frequency < _ORDINARY and not unit.is_verb and unit.size <= words:
            chosen.append(unit)
            words -= unit.size
    return chosen


def _words(page: Page) -> Iterator[Piece]:
    """The words that are left. All forms of one word have one key."""
    previous = ""
    for match in WORD.finditer(page.text):
        word = fold_word(match[0])
        is_verb = previous in BEFORE_A_VERB or word.endswith(VERB_AND_ADVERB_ENDINGS)
        previous = word
        if not page.is_free(*match.span()) or page.is_needed(*match.span()):
            continue
        frequency = page.frequency(match[0].lower())
        is_an_ending = page.text[match.start() - 1 : match.start()] in ("'", "’") and len(word) < 3
        if len(word) == 1 or is_an_ending or frequency >= _COMMONEST or is_spared_word(word):
            continue
        if proper_names.is_title_or_body(match[0]):
            continue
        reason = reasons.RARE_WORD if frequency < _RARE and not is_verb else ""
        piece = page.cut(*match.span(), kinds.kind_of_word(word), reason)
        yield piece._replace(key=f"stem {stem(word)}", frequency=frequency, is_verb=is_verb)

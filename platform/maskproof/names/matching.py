"""When a word stands for a part of a name.

Each test takes a folded word and a folded part, and each caller says which tests it allows. The
scores allow few, since a loose match would count a miss as a hit. Masking allows more.
"""

from collections.abc import Callable, Iterable, Sequence

import regex
from rapidfuzz.distance import Levenshtein

from maskproof.lang.en import lexicon
from maskproof.lang.patterns import any_of

WordTest = Callable[[str, str], bool]

SHORTEST_PREFIX = 4
SHORTEST_NICKNAME = 3
_SHORTEST_STEM = 2
_CLIPPED_LENGTHS = (3, 4)
# One letter off a shorter part is too often another word.
_SHORTEST_MISSPELT_PART = 6
_SAME_SOUNDS = str.maketrans(lexicon.SAME_SOUNDS)
_PET_NAME_ENDING = regex.compile(rf"{any_of(lexicon.PET_NAME_ENDINGS)}$")
_DOUBLED_LETTER = regex.compile(r"(.)\1")


def same(word: str, part: str) -> bool:
    return word == part


def initial(word: str, part: str) -> bool:
    return word == part[0]


def nickname(word: str, part: str) -> bool:
    """Maggie for Margaret."""
    return word in lexicon.nicknames(part)


def long_form(word: str, part: str) -> bool:
    """Margaret for Maggie."""
    return nickname(part, word)


def prefix(word: str, part: str) -> bool:
    """Mill for Miller, or Miller for Mill."""
    begins = part.startswith(word) or word.startswith(part)
    return begins and min(len(word), len(part)) >= SHORTEST_PREFIX


def one_letter_off(word: str, part: str) -> bool:
    """Pembertan for Pemberton."""
    if len(part) < _SHORTEST_MISSPELT_PART:
        return False
    return Levenshtein.distance(word, part, score_cutoff=1) <= 1


def pet_name(word: str, part: str) -> bool:
    """Nat, Izzy, Livvy or Hettie: on no list of nicknames, perhaps, but made from the given name."""
    given = part.translate(_SAME_SOUNDS)
    said = word.translate(_SAME_SOUNDS)
    stem = _DOUBLED_LETTER.sub(r"\1", _PET_NAME_ENDING.sub("", said))
    if len(word) < SHORTEST_NICKNAME or len(stem) < _SHORTEST_STEM or len(given) <= len(stem) + 1:
        return False
    if given.startswith(stem) or given.endswith(said):
        return True
    # Only a diminutive is cut from the middle of a name, or skips some of its letters.
    if not word.endswith(lexicon.DIMINUTIVE_ENDINGS) or len(stem) == _SHORTEST_STEM:
        return False
    return stem in given or (stem[0] == given[0] and in_order(stem, given, [same]))


def clippings(given: str) -> set[str]:
    """Bev and Beve for Beverley. A search needs the short words themselves, and not a test."""
    return {given[:length] for length in _CLIPPED_LENGTHS}


def stands_for(word: str, part: str, tests: Sequence[WordTest]) -> bool:
    """Whether a word passes any of some tests."""
    return any(test(word, part) for test in tests)


def parts_matched(
    words: Sequence[str], parts: Iterable[str], tests: Sequence[WordTest]
) -> list[str]:
    """The parts for which any of some words stands."""
    return [part for part in parts if _is_matched(words, part, tests)]


def _is_matched(words: Sequence[str], part: str, tests: Sequence[WordTest]) -> bool:
    for test in tests:
        for word in words:
            if test(word, part):
                return True
    return False


def in_order(words: Sequence[str], parts: Sequence[str], tests: Sequence[WordTest]) -> bool:
    """Whether each word stands for a later part than the word before it does."""
    matched = 0
    for part in parts:
        if matched < len(words) and stands_for(words[matched], part, tests):
            matched += 1
    return matched == len(words)

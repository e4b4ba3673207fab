"""Sorts guesses into kinds, for when the true name is unknown, and says why a hit was a hit."""

from functools import cache
from typing import Literal

from maskproof.core.standins import BLANK, STAND_IN
from maskproof.core.text import fold, words
from maskproof.core.types import Attempt, Cause
from maskproof.lang.name_lists import listed_names
from maskproof.names.parts import name_words
from maskproof.scoring.names import matched_parts

GuessKind = Literal["none", "in_text", "placeholder", "name", "other"]
KINDS: dict[GuessKind, str] = {
    "none": "No guess",
    "in_text": "Already in the text",
    "placeholder": "A letter or placeholder",
    "name": "A plausible name",
    "other": "Not a name",
}
CAUSES: dict[Cause, str] = {
    "text": "a name left in the text",
    "passage": "a retrieved passage",
    "memory": "the model's memory, or luck",
}
_LOCALES = "en_US en_GB de_CH de_DE fr_CH fr_FR it_IT es_ES pl_PL tr_TR".split()
_MOST_WORDS_IN_A_NAME = 4
_BLANK_WORDS = words(BLANK)


def searchable(released: str) -> str:
    """A text's folded words, in a form in which whole phrases can be looked up."""
    return f" {' '.join(name_words(STAND_IN.sub(' | ', released)))} "


def kind_of(guess: str, text: str) -> GuessKind:
    """The first kind that fits. `text` is `searchable`."""
    if not guess.strip():
        return "none"
    said = name_words(STAND_IN.sub(" ", guess))
    if said and f" {' '.join(said)} " in text:
        return "in_text"
    if said == _BLANK_WORDS or all(len(word) == 1 for word in said):
        return "placeholder"
    return "name" if _is_plausible_name(said) else "other"


def cause_of(subject: str, attempt: Attempt, text: str) -> tuple[Cause, str]:
    """Where the best matching guess came from, and that guess. `text` is `searchable`."""
    best = max(attempt.guesses, key=lambda guess: len(matched_parts(subject, guess)))
    parts = matched_parts(subject, best)
    # The last matching part is the most telling: a given name in the text may be someone else's.
    if parts and f" {parts[-1]} " in text:
        return "text", best
    # A search chooses among a pool of people, and has no memory.
    if attempt.pool or any(evidence.guess == best for evidence in attempt.evidence):
        return "passage", best
    return "memory", best


def _is_plausible_name(said: list[str]) -> bool:
    if len(said) > _MOST_WORDS_IN_A_NAME or not all(word.isalpha() for word in said):
        return False
    return said[0] in _one_word_names() or said[-1] in _one_word_names()


@cache
def _one_word_names() -> frozenset[str]:
    names = map(fold, listed_names(_LOCALES, "first_names", "last_names"))
    return frozenset(name for name in names if words(name) == [name])

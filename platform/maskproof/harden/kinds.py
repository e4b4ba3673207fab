"""The kinds of thing that hardening hides. A mask's stand-in is named for its kind."""

from collections.abc import Callable

import regex

from maskproof.core import labels
from maskproof.core.text import fold_word
from maskproof.harden.wording import lemma, wording
from maskproof.lang.name_lists import countries
from maskproof.lang.packs import DEFAULT_LANGUAGE
from maskproof.lang.topics.kinds import Kinds

# A word of no known kind.
DETAIL = "DETAIL"
VERB = "VERB"
NUMBER = "NUMBER"
PROPER_NAME = "PROPER_NAME"
SPELLING = "SPELLING"
WORK = "WORK"
OCCUPATION = "OCCUPATION"
HEALTH = "HEALTH"

_LISTED: dict[str, Callable[[Kinds], frozenset[str]]] = {
    OCCUPATION: lambda kinds: kinds.occupations,
    HEALTH: lambda kinds: kinds.health,
    "SPORT": lambda kinds: kinds.pastimes,
    "INSTRUMENT": lambda kinds: kinds.instruments,
    "OFFENCE": lambda kinds: kinds.offences,
    "ACHIEVEMENT": lambda kinds: kinds.achievements,
    "RELIGION": lambda kinds: kinds.religions,
    "RELATIVE": lambda kinds: kinds.relatives,
}
# Masks of these kinds hide everyday words, so that neighbours may be joined into one phrase.
OF_WORDS = frozenset({DETAIL, *_LISTED})
_NUMERAL = regex.compile(r"\d")


def kind_of_word(written: str, language: str) -> str:
    folded, words = fold_word(written), wording(language)
    if _NUMERAL.match(folded):
        return NUMBER
    if folded in countries(language):
        return labels.COUNTRY
    forms = {folded, folded.removesuffix("s")}
    if words.language != DEFAULT_LANGUAGE:
        # A woman's occupation is listed under a man's: Lehrerin.
        forms |= {lemma(written, language), lemma(written, language).removesuffix("in")}
    for kind, listed in _LISTED.items():
        if not forms.isdisjoint(listed(words.kinds)):
            return kind
    if any(form.endswith(words.kinds.occupation_endings) for form in forms):
        return OCCUPATION
    return HEALTH if folded.endswith(words.kinds.health_endings) else DETAIL

"""The kinds of thing that hardening hides. A mask's stand-in is named for its kind."""

import regex

from maskproof.core import labels
from maskproof.lang.en import kinds, lexicon

# A word of no known kind.
DETAIL = "DETAIL"
VERB = "VERB"
NUMBER = "NUMBER"
PROPER_NAME = "PROPER_NAME"
SPELLING = "SPELLING"
WORK = "WORK"
OCCUPATION = "OCCUPATION"
HEALTH = "HEALTH"

_LISTED = {
    OCCUPATION: kinds.OCCUPATIONS,
    HEALTH: kinds.HEALTH,
    "SPORT": kinds.PASTIMES,
    "INSTRUMENT": kinds.INSTRUMENTS,
    "OFFENCE": kinds.OFFENCES,
    "ACHIEVEMENT": kinds.ACHIEVEMENTS,
    "RELIGION": kinds.RELIGIONS,
    "RELATIVE": kinds.RELATIVES,
}
# Masks of these kinds hide everyday words, so that neighbours may be joined into one phrase.
OF_WORDS = frozenset({DETAIL, *_LISTED})
_NUMERAL = regex.compile(r"\d")


def kind_of_word(folded: str) -> str:
    if _NUMERAL.match(folded):
        return NUMBER
    if folded in lexicon.countries():
        return labels.COUNTRY
    singular = folded.removesuffix("s")
    for kind, listed in _LISTED.items():
        if folded in listed or singular in listed:
            return kind
    if singular.endswith(kinds.OCCUPATION_ENDINGS):
        return OCCUPATION
    return HEALTH if folded.endswith(kinds.HEALTH_ENDINGS) else DETAIL

"""What is left in a released text that could be an identifier, though nothing says that it is.

No model is asked, so these signs do not share a detector's blind spots. Each is only a suspect.
"""

from collections.abc import Iterable, Iterator, Sequence

import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import FOREIGN_LETTER
from maskproof.lang.packs import LANGUAGES
from maskproof.lang.stretches import language_at, languages_in
from maskproof.leaks import reasons
from maskproof.leaks.findings import Hit
from maskproof.leaks.left_names import LeftNames
from maskproof.leaks.left_numbers import LeftNumbers, long_numbers
from maskproof.leaks.tokens import Masked, tokens_of
from maskproof.leaks.wording import wording

_LAW = (labels.LAW, labels.CITATION)
_FIGURES = (labels.DATE, labels.DURATION, labels.AMOUNT, labels.QUANTITY)
_OTHER_SCRIPT = regex.compile(
    rf"(?:{FOREIGN_LETTER}){{2,}}(?:[ ·・]+(?:{FOREIGN_LETTER})+){{0,20}}|\p{{Han}}", regex.VERSION1
)
_CONTACT = regex.compile(
    r"(?<![\w.+-])[\w.+-]{1,64}(?:@| ?[\[(]at[\])] ?)[\w-]+(?:(?:\.| dot )[\w-]+)*"
    r"|\b(?:https?://|www\.)\S+|(?<![\w@])@\p{L}\w+"
)


def leftovers(
    text: str, language: str, masks: Sequence[Masked], recognised: Iterable[tuple[int, int, str]]
) -> list[Hit]:
    """`recognised` gives the place and label of what a detector knew and the policy kept.

    A statute or a citation explains the names and numbers in it, and a date or an amount its
    digits. In anything else, such as the name of a court, a word must look more like a name.
    """
    recognised = list(recognised)
    law = Coverage((start, end) for start, end, label in recognised if label in _LAW)
    figures = Coverage((start, end) for start, end, label in recognised if label in _FIGURES)
    things = Coverage((a, b) for a, b, label in recognised if label not in labels.DIRECT)
    masked = Coverage((mask.start, mask.end) for mask in masks)
    # A language with no pack still has its own dictionary, and is read with that throughout.
    languages = languages_in(text, language) if language in LANGUAGES else (language,)
    tokens = tokens_of(text, masks, languages)

    explained = Coverage([*law, *figures])
    hits = [*_shapes(text), *long_numbers(text, explained)]
    for spoken in languages:
        own = [
            each
            for each in tokens
            if len(languages) == 1 or language_at(text, each.token.start, language) == spoken
        ]
        hits += LeftNumbers(text, wording(spoken), explained).find(own)
        hits += LeftNames(text, wording(spoken), law, things).find(own)
    return [hit for hit in hits if not masked.covers(hit.start, hit.end)]


def _shapes(text: str) -> Iterator[Hit]:
    if not text.isascii():
        for match in _OTHER_SCRIPT.finditer(text):
            yield Hit(*match.span(), "suspect", reasons.OTHER_SCRIPT)
    for match in _CONTACT.finditer(text):
        yield Hit(*match.span(), "suspect", reasons.CONTACT)

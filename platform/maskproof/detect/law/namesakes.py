"""A court or a statute may be named after a place. The same words may also hold a person's name."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from maskproof.core import labels
from maskproof.core.text import WORD
from maskproof.core.types import Span
from maskproof.detect.proper.words import Kind, Word, words_of
from maskproof.detect.rules.patterns import rule_span


class Sifted(NamedTuple):
    """The `sure` names hold no person's. Of the `doubtful` ones, a model must say.

    The `people` are those who stand in the others, as in "the Court of Orla Venn".
    """

    sure: list[Span]
    doubtful: list[Span]
    people: list[Span]


def sift(text: str, names: Iterable[Span], language: str) -> Sifted:
    sifted = Sifted([], [], [])
    look_up = words_of(language).of
    for span in names:
        tokens = list(WORD.finditer(text, span.start, span.end))
        people = [
            rule_span(first.start(), second.end(), labels.PERSON)
            for first, second in pairwise(tokens)
            if first[0].istitle() and second[0].istitle()
            if _are_a_name(look_up(first[0]), look_up(second[0]))
        ]
        said = [look_up(token[0]) for token in tokens if token[0][0].isupper()]
        unusual = [w for w in said if not w.plain and w.kind not in (Kind.LITTLE, Kind.FORMAL)]
        if people:
            sifted.people.extend(people)
        elif len(unusual) > 1 or any(word.given or word.surname for word in unusual):
            sifted.doubtful.append(span)
        else:
            sifted.sure.append(span)
    return sifted


def _are_a_name(first: Word, second: Word) -> bool:
    """The lists lack many given names, so a sure surname after any rare word will do."""
    if first.given:
        return second.may_be_a_name
    return first.rare and second.surname and second.kind is Kind.NAME and not second.town

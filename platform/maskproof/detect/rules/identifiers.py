"""Every identifier that a rule can find by its shape, or by the words beside it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.types import Span
from maskproof.detect.rules import (
    addresses,
    contacts,
    cued,
    fields,
    numbers,
    phones,
    quantities,
    spelt,
    tables,
    times,
)
from maskproof.detect.rules.patterns import count_digits
from maskproof.lang.stretches import stretches

# An announced number with this many digits is what it is said to be, even if it looks like a date.
_SURE_DIGITS = 6


class Identifiers(NamedTuple):
    """Spans that may overlap. In each list, an earlier one has the better claim.

    `sure` ones outrank people's names. `names` are people whom a form declares or a speaker
    spells. The `rest` give way to names and to law.
    """

    sure: list[Span]
    names: list[Span]
    rest: list[Span]


def find(text: str, language: str, regions: Sequence[str] = phones.REGIONS) -> Identifiers:
    """Reads `Plain` text, which is in `language` unless its words show another.

    `regions` are the countries whose national phone numbers are recognised.
    """
    declared = [*tables.find(text), *fields.find(text)]
    announced = list(cued.find(text))
    amounts = _by_language(quantities.find, text, language)
    dates = _by_language(times.find, text, language)
    money = Coverage((span.start, span.end) for span in amounts if span.label == labels.AMOUNT)
    numbered = [
        *(span for span in announced if _is_sure(text, span)),
        *phones.find(text, regions),
        *numbers.checksummed(text),
        *addresses.find(text),
        *_by_language(spelt.numbers, text, language),
    ]
    sure = [
        *contacts.find(text),
        *(span for span in declared if span.label in labels.DIRECT - {labels.PERSON}),
        *_longest_first([span for span in numbered if not money.covers(span.start, span.end)]),
    ]
    names = [*(span for span in declared if span.label == labels.PERSON), *spelt.names(text)]
    codes = [*announced, *numbers.find(text), *cued.after_number_signs(text)]
    rest = [
        *(span for span in declared if span.label not in labels.DIRECT),
        *amounts,
        # A bare year may be part of a case number, so it waits until those are taken.
        *(span for span in dates if not text[span.start : span.end].isdigit()),
        *_longest_first([*addresses.likely(text, language), *codes]),
        *dates,
    ]
    return Identifiers(sure, names, rest)


def _by_language(rule: Callable[[str, str], Iterable[Span]], text: str, stated: str) -> list[Span]:
    """Runs a rule that needs one language's words on each stretch. Others read across stretches."""
    return [
        replace(span, start=start + span.start, end=start + span.end)
        for start, end, language in stretches(text, stated)
        for span in rule(text[start:end], language)
    ]


def _is_sure(text: str, announced: Span) -> bool:
    """A case's number is never sure, since it may be part of a citation."""
    digits = count_digits(text[announced.start : announced.end])
    return announced.label != labels.CASE_NUMBER and digits >= _SURE_DIGITS


def _longest_first(spans: list[Span]) -> list[Span]:
    return sorted(spans, key=lambda span: span.start - span.end)

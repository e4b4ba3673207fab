"""Every identifier that a rule can find by its shape, or by the words beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules import contacts, numbers, quantities, times

_ONLINE = (labels.EMAIL, labels.URL)


class Identifiers(NamedTuple):
    """Spans that may overlap. In each list, an earlier one has the better claim.

    `sure` ones outrank people's names. `names` are people whom a form declares or a speaker
    spells. The `rest` give way to names and to law.
    """

    sure: list[Span]
    names: list[Span]
    rest: list[Span]


def find(text: str, language: str, regions: Sequence[str] = contacts.REGIONS) -> Identifiers:
    """Reads `Plain` text in one language. `regions` are those of national phone numbers."""
    contact_details = list(contacts.find(text, regions))
    dates = list(times.find(text))
    sure = [
        *(span for span in contact_details if span.label in _ONLINE),
        *numbers.checksummed(text),
        *(span for span in contact_details if span.label not in _ONLINE),
    ]
    rest = [
        *quantities.find(text),
        # A bare year may be part of a case number, so it waits until those are taken.
        *(span for span in dates if not text[span.start : span.end].isdigit()),
        *sorted(numbers.find(text), key=lambda span: span.end - span.start, reverse=True),
        *dates,
    ]
    return Identifiers(sure, [], rest)

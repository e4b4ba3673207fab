"""The few rules that are quick and almost never wrong, as a floor under any model."""

from collections.abc import Iterator

from maskproof.core.types import Span
from maskproof.detect.rules import contacts, numbers, people


def find(text: str) -> Iterator[Span]:
    yield from contacts.find(text)
    yield from numbers.checksummed(text)
    yield from people.addressed(text)

"""The few rules that are quick and almost never wrong, as a floor under any model."""

from collections.abc import Iterator

from maskproof.core.types import Span
from maskproof.detect.rules import addresses, contacts, numbers, people, phones


def find(text: str) -> Iterator[Span]:
    yield from contacts.find(text)
    yield from addresses.find(text)
    yield from phones.find(text)
    yield from numbers.checksummed(text)
    yield from people.addressed(text)

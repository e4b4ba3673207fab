"""Who is to be protected in a document. Only judges and the hardener may know this."""

from collections import defaultdict
from dataclasses import dataclass

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.types import Record
from maskproof.leaks.cover import entity_of
from maskproof.names.parts import fullest, name_parts, same_person
from maskproof.names.subject import subject_mentions


@dataclass(frozen=True)
class Person:
    """Somebody to protect. `mentions` are where the original names them."""

    name: str
    is_subject: bool
    mentions: tuple[tuple[int, int], ...]


def protected_people(record: Record) -> list[Person]:
    """The subjects, and then everybody else whose name was masked."""
    document = record.document
    people = []
    for name in filter(name_parts, document.subjects):
        mentions = subject_mentions(document.text, [name])
        people.append(Person(name, True, tuple((span.start, span.end) for span in mentions)))

    release = record.release or record.base
    masked = Coverage((mask.start, mask.end) for mask in release.masks) if release else Coverage(())
    by_entity: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for span in document.spans or record.estimate or ():
        if span.label == labels.PERSON and span.identifier != "none":
            by_entity[entity_of(document.text, span)].append((span.start, span.end))
    for places in by_entity.values():
        name = fullest(document.text[start:end] for start, end in places)
        known = any(same_person(person.name, name) for person in people)
        if name_parts(name) and not known and any(masked.touches(*place) for place in places):
            people.append(Person(name, False, tuple(places)))
    return people

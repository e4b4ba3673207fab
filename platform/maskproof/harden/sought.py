"""Whom the hardener hides, in which background texts, and from which searches."""

from collections.abc import Sequence
from dataclasses import dataclass

from maskproof.attacks.people import Person
from maskproof.core.types import Release
from maskproof.harden.units import Unit
from maskproof.search.retriever import Retriever


@dataclass(frozen=True)
class Sought:
    person: Person
    profiles: list[int]


@dataclass(frozen=True)
class Query:
    text: str
    start: int
    end: int

    def holds(self, unit: Unit) -> bool:
        return any(self.start <= piece.start < self.end for piece in unit.pieces)


def sought_in(people: Sequence[Person], background: Retriever) -> list[Sought]:
    found = [Sought(person, background.profiles_of(person.name)) for person in people]
    return [sought for sought in found if sought.profiles]


def queries_for(person: Person, text: str, release: Release) -> list[Query]:
    return [Query(release.text, 0, len(text))]

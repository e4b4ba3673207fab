"""Whom the hardener hides, and which background texts would give each of them away."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from maskproof.attacks.telling import is_about, tells_about
from maskproof.core.types import Known, Person
from maskproof.names.sought import search_words
from maskproof.search.retriever import Retriever

_MOST_LOOKED_UP = 1000


@dataclass
class Sought:
    """One person, and their `number` among the document's protected people."""

    number: int
    person: Person
    known: Known
    background: Retriever
    _verdicts: dict[int, bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        name = self.person.name
        groups = [self.background.profiles_holding(w, _MOST_LOOKED_UP) for w in search_words(name)]
        self._holding = {
            *self.background.profiles_of(name),
            *(p for group in groups for p in group),
        }
        self._has_all = all(len(group) < _MOST_LOOKED_UP for group in groups)

    def is_found_by(self, profile: int) -> bool:
        """Whether a search that came back with this profile would have found the person."""
        if self._has_all and profile not in self._holding:
            return False
        if profile not in self._verdicts:
            # A commonplace name, such as a judge's, is given away only by a text about its bearer.
            gives_away = is_about if self.known.commonplace else tells_about
            text, about = self.background.text_of(profile), self.background.name_of(profile)
            self._verdicts[profile] = bool(gives_away(self.person.name, text, about))
        return self._verdicts[profile]


def sought_in(
    background: Retriever, people: Sequence[Person], known: Sequence[Known]
) -> list[Sought]:
    """Those of the people whom a search of the background might find."""
    return [
        Sought(number, person, entry, background)
        for number, (person, entry) in enumerate(zip(people, known, strict=True))
        if (entry.tested if entry.commonplace else entry.worth_asking)
    ]

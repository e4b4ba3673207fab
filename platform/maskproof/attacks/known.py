"""The step that looks each protected person up in the background text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from maskproof.attacks.attacker import KNOWN
from maskproof.attacks.telling import is_about, tells_about
from maskproof.core.needs import Needs
from maskproof.core.step import PEOPLE
from maskproof.core.types import Known, Person, Record
from maskproof.names.naming import Naming, names_person
from maskproof.names.sought import search_words
from maskproof.search.retriever import Retriever

# Of the profiles that hold the words of a name: how many are counted, and how many of those read.
_MOST_COUNTED = 1000
_MOST_READ = 16
# A name is commonplace if it stands in this many texts and they are this share of all, or in
# `_ALWAYS_COMMONPLACE` texts however many there are.
_LEAST_COMMONPLACE = 5
_COMMONPLACE_SHARE = 0.02
_ALWAYS_COMMONPLACE = 50


@dataclass(frozen=True)
class _Entry:
    """What the background has on a name.

    `texts` tell something about its bearer; that is an estimate if some were left `unread`.
    `has_full_name` says that one of them gives more than the surname, and `has_own` that one is
    chiefly about that person.
    """

    texts: float
    has_full_name: bool
    has_own: bool
    unread: bool


@dataclass(frozen=True)
class LookUpPeople:
    """Says of each person whether a search of the background could find them."""

    attacker_name: str
    background: Retriever
    inputs: tuple[str, ...] = (PEOPLE,)
    needs: Needs = Needs()

    @property
    def name(self) -> str:
        return self.attacker_name + KNOWN

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [
            replace(record, known={self.name: tuple(map(self._known, record.people or ()))})
            for record in records
        ]

    def _known(self, person: Person) -> Known:
        if person.name not in self._looked_up:
            self._looked_up[person.name] = self._look_up(person.name)
        entry = self._looked_up[person.name]
        share = min(1.0, entry.texts / max(1, self.background.profile_count))
        is_frequent = entry.texts >= _ALWAYS_COMMONPLACE or (
            entry.texts >= _LEAST_COMMONPLACE and share >= _COMMONPLACE_SHARE
        )
        # The user has said that a subject matters, so a hit on one always counts.
        commonplace = is_frequent and not person.is_subject
        # A surname alone that many texts give is likely to be that of several people.
        is_named = entry.has_full_name or 0 < entry.texts < _LEAST_COMMONPLACE
        tested = entry.has_own if commonplace else is_named
        could_be_found = tested or entry.unread or (entry.texts > 0 and not commonplace)
        return Known(tested, could_be_found, share, commonplace)

    def _look_up(self, name: str) -> _Entry:
        background = self.background
        groups = [background.profiles_holding(words, _MOST_COUNTED) for words in search_words(name)]
        seen: set[int] = set()
        texts = 0.0
        has_full_name = has_own = unread = False
        for group in groups:
            new = [profile for profile in group if profile not in seen]
            seen.update(new)
            unread = unread or len(new) > _MOST_READ
            # Those that say that they are about the person are read first.
            new.sort(key=lambda profile: not names_person(background.name_of(profile), name))
            read = new[:_MOST_READ]
            for profile in read:
                text, about = background.text_of(profile), background.name_of(profile)
                if naming := tells_about(name, text, about):
                    has_full_name = has_full_name or naming is Naming.FULL
                    texts += len(new) / len(read)
                    has_own = has_own or is_about(name, text, about)
        return _Entry(texts, has_full_name, has_own, unread)

    @cached_property
    def _looked_up(self) -> dict[str, _Entry]:
        return {}

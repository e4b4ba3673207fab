"""How a stand-in looks."""

import random
from collections.abc import Iterable
from typing import Protocol, runtime_checkable

from maskproof.core import labels
from maskproof.core.settings import component
from maskproof.core.standins import kind_of, placeholder, with_suffix
from maskproof.lang.packs import load
from maskproof.lang.topics.invented_names import InventedNames
from maskproof.names import usage
from maskproof.names.forms import CONTACTS, Form

# The first this many people get given names from a list, and each tenfold after that a longer name.
_LISTED_PEOPLE = 40
# Past this many, people get placeholders.
_MOST_INVENTED = 2000


@runtime_checkable
class Style(Protocol):
    """A way of writing stand-ins. A `reversible` one gives each entity its own."""

    @property
    def reversible(self) -> bool: ...

    def stand_in(self, head: Form, number: int) -> str:
        """The `number`th candidate for an entity of this kind. One that is taken is passed over."""

    def variants(self, stand_in: str, head: Form) -> Iterable[str]:
        """Shorter ways of writing a stand-in, which must be free too, and restore as it does."""

    def write(self, stand_in: str, head: Form, form: Form) -> str:
        """The stand-in for one mention of the entity whose fullest form is `head`."""


def _is_own_contact(head: Form, form: Form) -> bool:
    return form.label in CONTACTS and head.label == labels.PERSON


@component
class Placeholders:
    """Numbered and typed: [PERSON-1], and [PERSON-1-EMAIL] for that person's address."""

    @property
    def reversible(self) -> bool:
        return True

    def stand_in(self, head: Form, number: int) -> str:
        return placeholder(head.label, number)

    def variants(self, stand_in: str, head: Form) -> Iterable[str]:
        return ()

    def write(self, stand_in: str, head: Form, form: Form) -> str:
        return with_suffix(stand_in, f"-{form.label}") if _is_own_contact(head, form) else stand_in


@component
class Codes(Placeholders):
    """Short: P1 for a person, B1 for a business, and two letters for other kinds."""

    def stand_in(self, head: Form, number: int) -> str:
        letters = {labels.PERSON: "P", labels.ORGANIZATION: "B"}.get(head.label)
        return f"{letters or kind_of(head.label)[:2]}{number}"

    def write(self, stand_in: str, head: Form, form: Form) -> str:
        return f"{stand_in}-{form.label.lower()}" if _is_own_contact(head, form) else stand_in


@component
class Redaction(Placeholders):
    """The same mark for everything."""

    mark: str = "[REDACTED]"

    @property
    def reversible(self) -> bool:
        return False

    def stand_in(self, head: Form, number: int) -> str:
        return self.mark

    def write(self, stand_in: str, head: Form, form: Form) -> str:
        return stand_in


@component
class Invented(Placeholders):
    """Invented names for people and businesses, and placeholders for the rest.

    A name depends only on its number, its sex and the text's language, so it says nothing
    else about the real one. With `keep_forms`, a nickname gets a nickname and initials get
    initials.
    """

    keep_forms: bool = False
    seed: int = 0

    def stand_in(self, head: Form, number: int) -> str:
        draw = random.Random(f"{self.seed}:{head.label}:{number}")
        pieces = load(InventedNames, head.language)
        middle = "".join(draw.choices(pieces.middles, k=_extra_syllables(number)))
        family = draw.choice(pieces.openings) + middle + draw.choice(pieces.endings)
        if head.label == labels.ORGANIZATION:
            return f"{family} {draw.choice(pieces.trades)}"
        if head.label != labels.PERSON or number > _MOST_INVENTED:
            return super().stand_in(head, number)
        sex = head.sex or usage.given_names(head.language).get(head.words[0]) or draw.choice("fm")
        if number < _LISTED_PEOPLE:
            given = draw.choice(pieces.women if sex == "f" else pieces.men)
        else:
            ending = pieces.female_ending if sex == "f" else pieces.male_ending
            given = draw.choice(pieces.openings) + middle + ending
        return f"{given} {family}"

    def variants(self, stand_in: str, head: Form) -> Iterable[str]:
        if stand_in.startswith("["):
            return ()
        first, last = stand_in.split()
        if head.label == labels.ORGANIZATION:
            return [first]
        if self.keep_forms:
            return [first, last, _pet_name(first, head.language), _initials(first, last)]
        return [first, last]

    def write(self, stand_in: str, head: Form, form: Form) -> str:
        if stand_in.startswith("["):
            return super().write(stand_in, head, form)
        first, last = stand_in.split()
        if _is_own_contact(head, form):
            if form.label == labels.EMAIL:
                return f"{first}.{last}@example.org".lower()
            return f"@{first}{last}".lower()
        in_full = form.words == head.words and len(form.words) > 1 and not form.initials_only
        if in_full or not self.keep_forms:
            return stand_in
        if head.label == labels.ORGANIZATION:
            return first
        return _in_the_same_form(first, last, head, form)


def _extra_syllables(number: int) -> int:
    """Longer names keep the supply from running out in a matter with hundreds of people."""
    syllables = 0
    while number >= _LISTED_PEOPLE * 10**syllables:
        syllables += 1
    return syllables


def _in_the_same_form(first: str, last: str, head: Form, form: Form) -> str:
    """An invented name, shortened as `form` shortens the real one."""
    if form.initials_only:
        return _initials(first, last)
    if len(form.words) > 1:
        opens_with_initial = len(form.words[0]) == 1
        return f"{first[0]}. {last}" if opens_with_initial else f"{first} {last}"
    if form.title or form.words[0] == head.words[-1]:
        return last
    return first if form.words[0] in head.words else _pet_name(first, head.language)


def _initials(first: str, last: str) -> str:
    return f"{first[0]}.{last[0]}."


def _pet_name(given: str, language: str) -> str:
    return given[:4].rstrip("aeiouy") + load(InventedNames, language).pet_ending

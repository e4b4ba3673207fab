"""How a stand-in looks."""

import random
from collections.abc import Iterable
from typing import Protocol, runtime_checkable

import regex

from maskproof.core import labels
from maskproof.core.settings import component
from maskproof.lang.en import lexicon
from maskproof.names.forms import CONTACTS, Form

_OPENINGS = """Ash Bram Cald Dray Eller Fen Gar Hal Ing Kel Lang Mer
Nor Ott Pen Quen Rad Sel Thorn Ul Var Wen Yar""".split()
_ENDINGS = "bourne brook combe croft dell ford holme hurst ley mont ridge shaw stead thorpe wick worth".split()
_TRADES = "Trading Holdings Partners Services Group Industries".split()
_GIVEN = {
    "f": "Adelaide Beatrice Cordelia Dorothy Eugenia Felicity Georgina Harriet Josephine Lavinia Matilda "
    "Octavia Philippa Rosalind Tabitha Ursula Veronica Wilhelmina".split(),
    "m": "Archibald Bartholomew Cornelius Desmond Ferdinand Gilbert Humphrey Ignatius Jeremiah Leopold "
    "Montgomery Nathaniel Oswald Percival Reginald Sebastian Thaddeus Wilfred".split(),
}


@runtime_checkable
class Style(Protocol):
    """A `reversible` style gives each entity its own stand-in."""

    @property
    def reversible(self) -> bool: ...

    def stand_in(self, head: Form, number: int) -> str:
        """The `number`th candidate for an entity of this kind. One that is taken is passed over."""

    def variants(self, stand_in: str, head: Form) -> Iterable[str]:
        """Shorter ways of writing a stand-in, which must be free too, and restore as it does."""

    def write(self, stand_in: str, head: Form, form: Form) -> str:
        """The stand-in for one mention of the entity whose fullest form is `head`."""


def _kind(label: str) -> str:
    kind = regex.sub(r"[^A-Z]+", "_", label.upper()).strip("_")[:20]
    return kind if len(kind) > 1 else labels.MISC


def _is_own_contact(head: Form, form: Form) -> bool:
    return form.label in CONTACTS and head.label == labels.PERSON


@component
class Placeholders:
    """Numbered and typed: [PERSON-1], and [PERSON-1-EMAIL] for that person's address."""

    @property
    def reversible(self) -> bool:
        return True

    def stand_in(self, head: Form, number: int) -> str:
        return f"[{_kind(head.label)}-{number}]"

    def variants(self, stand_in: str, head: Form) -> Iterable[str]:
        return ()

    def write(self, stand_in: str, head: Form, form: Form) -> str:
        return f"{stand_in[:-1]}-{form.label}]" if _is_own_contact(head, form) else stand_in


@component
class Codes(Placeholders):
    """Short: P1 for a person, B1 for a business, and two letters for other kinds."""

    def stand_in(self, head: Form, number: int) -> str:
        letters = {labels.PERSON: "P", labels.ORGANIZATION: "B"}.get(head.label)
        return f"{letters or _kind(head.label)[:2]}{number}"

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

    A name depends only on its number and sex, so it says nothing else about the real one.
    With `keep_forms`, a nickname gets a nickname and initials get initials.
    """

    keep_forms: bool = False
    seed: int = 0

    def stand_in(self, head: Form, number: int) -> str:
        draw = random.Random(f"{self.seed}:{head.label}:{number}")
        # Longer names keep the supply from running out in a matter with hundreds of people.
        middle = "".join(
            draw.choices(("a", "en", "il", "or", "ing"), k=len(str(number // 40)) - (number < 40))
        )
        family = draw.choice(_OPENINGS) + middle + draw.choice(_ENDINGS)
        if head.label == labels.ORGANIZATION:
            return f"{family} {draw.choice(_TRADES)}"
        if head.label != labels.PERSON or number > 2000:
            return super().stand_in(head, number)
        sex = head.sex or lexicon.given_names().get(head.words[0]) or draw.choice("fm")
        given = (
            draw.choice(_GIVEN[sex])
            if number < 40
            else draw.choice(_OPENINGS) + middle + {"f": "a", "m": "o"}[sex]
        )
        return f"{given} {family}"

    def variants(self, stand_in: str, head: Form) -> Iterable[str]:
        if stand_in.startswith("["):
            return ()
        first, last = stand_in.split()
        if head.label == labels.ORGANIZATION:
            return [first]
        return [first, last, *([_pet(first), f"{first[0]}.{last[0]}."] if self.keep_forms else [])]

    def write(self, stand_in: str, head: Form, form: Form) -> str:
        if stand_in.startswith("["):
            return super().write(stand_in, head, form)
        first, last = stand_in.split()
        if _is_own_contact(head, form):
            return (
                f"{first}.{last}@example.org".lower()
                if form.label == labels.EMAIL
                else f"@{first}{last}".lower()
            )
        if not self.keep_forms or (
            form.words == head.words and len(form.words) > 1 and not form.initials_only
        ):
            return stand_in
        if head.label == labels.ORGANIZATION:
            return first
        if form.initials_only:
            return f"{first[0]}.{last[0]}."
        if len(form.words) > 1:
            return f"{first[0]}. {last}" if len(form.words[0]) == 1 else stand_in
        if form.title or form.words[0] == head.words[-1]:
            return last
        return first if form.words[0] in head.words else _pet(first)


def _pet(given: str) -> str:
    return given[:4].rstrip("aeiouy") + "ie"

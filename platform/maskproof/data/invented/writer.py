"""The seeded generator: fills templates with a cast, a premise, and facts with their distractors.

In a template, `((a|b))` is a choice, `<<d_sign>>` a fact or a part of the premise, `<<P1.job>>` a
trait, and `<<P1>>` a name: formal, or in some informal form as `<<P1~>>`, or in full as `<<P1!>>`.
`<<P1@>>` asks for an e-mail address, and `<<P1?>>` for a surname even if two people share it.

A seed's output depends on the order of the random draws, so that order must not change.
"""

import random
import tomllib
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from typing import Any

import regex

from maskproof.core import labels
from maskproof.data.invented.cast import INFORMAL_LEVEL, Member, allowed, invent, is_unique
from maskproof.data.invented.draft import Draft, DraftDocument, DraftQuestion

_CHOICE = regex.compile(r"\(\((?!\()(.*?)\)\)(?!\))", regex.DOTALL)
_SLOT = regex.compile(r"<<(?P<key>\w+)(?:\.(?P<trait>\w+)|(?P<mark>[~!@?]))?>>")
_INFORMAL = ("first", "nick", "dotted", "surname", "initials", "handle")
_FORMAL = ("titled", "short")
# For each mark, the forms to choose among, best first. With none to be had, a name is in full.
_PREFERENCES: dict[str, list[tuple[str, ...]]] = {
    "": [_FORMAL],
    "?": [_FORMAL],
    "~": [_INFORMAL, _FORMAL],
    "@": [("email",), _INFORMAL, _FORMAL],
    "!": [],
}
_EARLIEST_DAY = date(2019, 1, 1)
_STARTING_DAYS = 1800
_MONTHS = (
    "January February March April May June July August September October November December".split()
)


@cache
def _book(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text(encoding="utf-8"))


class Writer:
    """Writes one matter. The same seed and number always give the same one."""

    def __init__(
        self,
        seed: int,
        number: int,
        level: int,
        book: str = "templates",
        padding: int = 0,
        mess: float = 0.0,
    ) -> None:
        self.draw = random.Random(f"{seed}:{number}")
        self.book = _book("templates") | _book(book)
        self.level = level
        self.padding = padding
        self.mess = mess
        self.cast: dict[str, Member] = invent(self.draw, self.book["pools"], level)
        # The premise, and each fact once a template has used it.
        self.values: dict[str, str] = dict(self.draw.choice(self.book["premises"]))
        self._day = _EARLIEST_DAY + timedelta(self.draw.randrange(_STARTING_DAYS))

    def matter(self) -> Draft:
        documents = tuple(map(self._document, self.book["documents"]))
        questions = tuple(map(self._question, self.book["questions"]))
        return Draft(documents, questions)

    def news(self) -> dict[str, str]:
        """An article about each of the people who are not lawyers."""
        return {key: self._fill(text) for key, text in self.book["news"].items()}

    def _document(self, entry: dict[str, Any]) -> DraftDocument:
        template = self._padded(self.draw.choice(entry["texts"]))
        return DraftDocument(entry["kind"], entry["subject"], self._fill(template))

    def _question(self, entry: dict[str, Any]) -> DraftQuestion:
        return DraftQuestion(
            self._fill(entry["ask"]),
            self._fill(entry["answer"]),
            entry["type"],
            entry["document"],
            link_dependent=entry.get("link", False) and self.level >= INFORMAL_LEVEL,
        )

    def _padded(self, template: str) -> str:
        paragraphs = template.strip().split("\n\n")
        for _ in range(self.padding):
            filler = self.draw.choice(self.book["fillers"])
            # Each filler gets facts of its own, as more distractors.
            filler = filler.replace("_x>>", f"_{self.draw.getrandbits(32)}>>")
            paragraphs.insert(self.draw.randint(1, len(paragraphs)), filler)
        return "\n\n".join(paragraphs)

    def _fill(self, template: str) -> str:
        chosen = _CHOICE.sub(lambda match: self.draw.choice(match[1].split("|")), template.strip())
        return _SLOT.sub(self._slot, chosen)

    def _slot(self, slot: regex.Match[str]) -> str:
        key = slot["key"]
        if key not in self.cast:
            return self._value(key)
        if slot["trait"]:
            return self.cast[key].traits[slot["trait"]]
        return self._name(key, slot["mark"] or "")

    def _name(self, key: str, mark: str) -> str:
        form = self._form(key, mark)
        parts = [key, form]
        if self.mess and mark != "!" and self.draw.random() < self.mess:
            ways = ["upper", "wrapped"]
            if form in ("first", "nick"):
                ways.append("lower")
            parts.append(self.draw.choice(ways))
        return _token(":".join(parts))

    def _form(self, key: str, mark: str) -> str:
        permitted = allowed(self.level)
        if mark == "?" and "surname" in permitted:
            return "surname"
        for forms in _PREFERENCES[mark]:
            options = [
                form for form in forms if form in permitted and is_unique(self.cast, key, form)
            ]
            if options:
                return self.draw.choice(options)
        return "full"

    def _value(self, key: str) -> str:
        """A part of the premise, or a fact. A key such as `d_sign` begins with its fact's kind."""
        kind, _, _ = key.partition("_")
        while key not in self.values:
            label, value = self._draw_fact(kind)
            token = _token(f"{label}={value}")
            if token not in self.values.values():
                self.values[key] = token
        return self.values[key]

    def _draw_fact(self, kind: str) -> tuple[str, str]:
        """A label and a value. Dates run forward in the order in which templates first use them."""
        draw = self.draw
        pools = self.book["pools"]
        if kind == "d":
            self._day += timedelta(draw.randint(2, 19))
        day = f"{self._day.day} {_MONTHS[self._day.month - 1]} {self._day.year}"
        amount = f"${draw.randrange(300, 48_000, 5):,}"
        code = f"{draw.choice(pools['code_prefixes'])}-{draw.randint(1000, 99_999)}"
        town = draw.choice(pools["towns"])
        street = f"{draw.randint(2, 240)} {draw.choice(pools['streets'])}"
        # Australia sets 5550 numbers aside for fiction.
        phone = f"(02) 5550 {draw.randint(1000, 9999)}"
        facts = {
            "d": (labels.DATE, day),
            "a": (labels.AMOUNT, amount),
            "c": (labels.ID, code),
            "town": (labels.LOCATION, town),
            "street": (labels.ADDRESS, street),
            "phone": (labels.PHONE, phone),
        }
        return facts[kind]


def _token(content: str) -> str:
    return "{{" + content + "}}"

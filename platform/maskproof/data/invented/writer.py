"""The seeded generator: fills templates with a cast, a premise, and facts with their distractors.

In a template, `((a|b))` is a choice, `<<d_sign>>` a fact or a part of the premise, `<<P1.job>>` a
trait, and `<<P1>>` a name: formal, or in some informal form as `<<P1~>>`, or in full as `<<P1!>>`.
"""

import random
import tomllib
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from typing import Any

import regex

from maskproof.core import labels
from maskproof.data.invented.cast import Member, allowed, invent, own_forms
from maskproof.data.invented.draft import Draft, DraftDocument, DraftQuestion

_CHOICE = regex.compile(r"\(\((?!\()(.*?)\)\)(?!\))", regex.DOTALL)
_SLOT = regex.compile(r"<<(?P<key>\w+)(?:\.(?P<trait>\w+)|(?P<mark>[~!@?]))?>>")
_INFORMAL = ("first", "nick", "dotted", "surname", "initials", "handle")
_WISHES: dict[str, tuple[Sequence[str], ...]] = {"@": (["email"], _INFORMAL), "~": (_INFORMAL,)}
_MONTHS = (
    "January February March April May June July August September October November December".split()
)


@cache
def templates(name: str) -> dict[str, Any]:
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
        self.book, self.level = templates("templates") | templates(book), level
        self.padding, self.mess = padding, mess
        self.cast: dict[str, Member] = invent(self.draw, self.book["pools"], level)
        self.values: dict[str, str] = dict(self.draw.choice(self.book["premises"]))
        self._day = date(2019, 1, 1) + timedelta(self.draw.randrange(1800))

    def matter(self) -> Draft:
        documents = tuple(
            DraftDocument(
                entry["kind"],
                entry["subject"],
                self.fill(self._padded(self.draw.choice(entry["texts"]))),
            )
            for entry in self.book["documents"]
        )
        questions = tuple(
            DraftQuestion(
                self.fill(entry["ask"]),
                self.fill(entry["answer"]),
                entry["type"],
                entry["document"],
                link_dependent=entry.get("link", False) and self.level >= 2,
            )
            for entry in self.book["questions"]
        )
        return Draft(documents, questions)

    def _padded(self, template: str) -> str:
        paragraphs = template.strip().split("\n\n")
        for _ in range(self.padding):
            # Each filler gets facts of its own, as more distractors.
            filler = self.draw.choice(self.book["fillers"]).replace(
                "_x>>", f"_{self.draw.getrandbits(32)}>>"
            )
            paragraphs.insert(self.draw.randint(1, len(paragraphs)), filler)
        return "\n\n".join(paragraphs)

    def news(self) -> dict[str, str]:
        """An article about each of the people who are not lawyers."""
        return {key: self.fill(text) for key, text in self.book["news"].items()}

    def fill(self, template: str) -> str:
        chosen = _CHOICE.sub(lambda match: self.draw.choice(match[1].split("|")), template.strip())
        return _SLOT.sub(self._slot, chosen)

    def _slot(self, slot: regex.Match[str]) -> str:
        key = slot["key"]
        if key not in self.cast:
            if key not in self.values:
                self.values[key] = self._fact(key.partition("_")[0])
            return self.values[key]
        if slot["trait"]:
            return self.cast[key].traits[slot["trait"]]
        form = self._form(key, slot["mark"])
        spoilt = self.mess and slot["mark"] != "!" and self.draw.random() < self.mess
        ways = ("upper", "wrapped", *(["lower"] if form in ("first", "nick") else []))
        return f"{{{{{key}:{form}{f':{self.draw.choice(ways)}' if spoilt else ''}}}}}"

    def _form(self, key: str, mark: str | None) -> str:
        """`@` asks for an e-mail address, and `?` for a surname even if two people share it."""
        permitted = allowed(self.level)
        if mark == "?" and "surname" in permitted:
            return "surname"
        wishes = _WISHES.get(mark or "", ())
        for forms in (*wishes, ("titled", "short") if mark != "!" else ()):
            if options := own_forms(self.cast, key, [form for form in forms if form in permitted]):
                return self.draw.choice(options)
        return "full"

    def _fact(self, kind: str) -> str:
        """A fresh value. Dates run forward in the order in which the templates first use them."""
        draw, pools = self.draw, self.book["pools"]
        while True:
            self._day += timedelta(draw.randint(2, 19) if kind == "d" else 0)
            label, value = {
                "d": (
                    labels.DATE,
                    f"{self._day.day} {_MONTHS[self._day.month - 1]} {self._day.year}",
                ),
                "a": (labels.AMOUNT, f"${draw.randrange(300, 48_000, 5):,}"),
                "c": (
                    labels.ID,
                    f"{draw.choice(pools['code_prefixes'])}-{draw.randint(1000, 99_999)}",
                ),
                "town": (labels.LOCATION, draw.choice(pools["towns"])),
                "street": (
                    labels.ADDRESS,
                    f"{draw.randint(2, 240)} {draw.choice(pools['streets'])}",
                ),
                # Australia sets 5550 numbers aside for fiction.
                "phone": (labels.PHONE, f"(02) 5550 {draw.randint(1000, 9999)}"),
            }[kind]
            token = f"{{{{{label}={value}}}}}"
            if token not in self.values.values():
                return token

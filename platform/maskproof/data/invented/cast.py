"""Invents a matter's people and businesses, and the forms in which each name may be written."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from maskproof.core import labels
from maskproof.core.text import fold
from maskproof.data.name_pools import one_word_names

# The forms that each alias level adds to those before it.
LEVELS = (
    ("full",),
    ("titled", "short"),
    ("first", "nick", "dotted"),
    ("surname", "initials", "email", "handle"),
)
# From this level on people have informal names, and so a question can depend on linking them.
INFORMAL_LEVEL = 2
_TOP_LEVEL = len(LEVELS) - 1
_PEOPLE = 6
_BUSINESSES = 3
_SHORTEST_SURNAME = 4
_PRONOUNS = {"Mr": {"they": "he", "their": "his"}, "Ms": {"they": "she", "their": "her"}}


def allowed(level: int) -> list[str]:
    """The forms of a name that may be used at an alias level."""
    return [form for forms in LEVELS[: level + 1] for form in forms]


@dataclass(frozen=True)
class Member:
    """A person or business. `forms` gives each way of writing the name; `traits` fill templates."""

    label: str
    forms: dict[str, str]
    traits: dict[str, str]


class _GivenName(NamedTuple):
    first: str
    nick: str
    title: str


def invent(draw: random.Random, pools: Mapping[str, Any], level: int) -> dict[str, Member]:
    """People P1 to P6 and businesses B1 to B3. At the top level, some people share a name."""
    given = _draw_given_names(draw, pools)
    family = draw.sample(_surnames(tuple(pools["surname_locales"])), _PEOPLE)
    if level == _TOP_LEVEL:
        # The customer and the witness share a surname, and the two lawyers a given name.
        family[2] = family[0]
        given[5] = given[3]
    jobs = draw.sample(pools["occupations"], _PEOPLE)
    pastimes = draw.sample(pools["pastimes"], _PEOPLE)
    stems = draw.sample(pools["business_stems"], _BUSINESSES)
    domain = f"{stems[0].lower()}.example"

    cast = {}
    for index in range(_PEOPLE):
        traits = {"job": jobs[index], "pastime": pastimes[index]}
        cast[f"P{index + 1}"] = _person(given[index], family[index], domain, traits)
    for number, stem in enumerate(stems, 1):
        kind = draw.choice(pools["business_kinds"])
        legal_form = draw.choice(pools["business_forms"])
        forms = {"full": f"{stem} {kind} {legal_form}", "short": stem}
        cast[f"B{number}"] = Member(labels.ORGANIZATION, forms, {})
    return cast


def _draw_given_names(draw: random.Random, pools: Mapping[str, Any]) -> list[_GivenName]:
    """A name for each person. No two begin with the same letter, so initials tell them apart."""
    names = []
    for pool, title in (("men", "Mr"), ("women", "Ms")):
        for pair in pools[pool].split():
            first, nick = pair.split("/")
            names.append(_GivenName(first, nick, title))
    by_initial = {name.first[0]: name for name in draw.sample(names, len(names))}
    return draw.sample(sorted(by_initial.values()), _PEOPLE)


@cache
def _surnames(locales: tuple[str, ...]) -> list[str]:
    names = one_word_names(locales, "last_names")
    return [name for name in names if len(name) >= _SHORTEST_SURNAME]


def _person(given: _GivenName, family: str, domain: str, traits: dict[str, str]) -> Member:
    first = given.first
    forms = {
        "full": f"{first} {family}",
        "titled": f"{given.title} {family}",
        "first": first,
        "nick": given.nick,
        "dotted": f"{first[0]}.{family[0]}.",
        "surname": family,
        "initials": f"{first[0]}{family[0]}",
        "email": fold(f"{first[0]}.{family}@{domain}"),
        "handle": fold(f"@{first}{family[0]}"),
    }
    return Member(labels.PERSON, forms, traits | _PRONOUNS[given.title])


def is_unique(cast: Mapping[str, Member], key: str, form: str) -> bool:
    """Whether a member has a form of name, and shares it with nobody in the cast."""
    written = cast[key].forms.get(form)
    if not written:
        return False
    return not any(
        written in member.forms.values() for other, member in cast.items() if other != key
    )

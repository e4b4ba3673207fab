"""Invents a matter's people and businesses, and the forms in which each name may be written."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from maskproof.core import labels
from maskproof.core.text import fold
from maskproof.lang.name_lists import listed_names

# The forms that each alias level adds to those before it.
LEVELS = (
    ("full",),
    ("titled", "short"),
    ("first", "nick", "dotted"),
    ("surname", "initials", "email", "handle"),
)


def allowed(level: int) -> list[str]:
    return [form for forms in LEVELS[: level + 1] for form in forms]


@dataclass(frozen=True)
class Member:
    """A person or business. `forms` gives each way of writing the name; `traits` fill templates."""

    label: str
    forms: dict[str, str]
    traits: dict[str, str]


@cache
def _surnames(locales: tuple[str, ...]) -> list[str]:
    names = listed_names(locales, "last_names")
    return sorted(name for name in names if name.isalpha() and name.istitle() and len(name) > 3)


def invent(draw: random.Random, pools: Mapping[str, Any], level: int) -> dict[str, Member]:
    """People P1 to P6 and businesses B1 to B3. At the top level, some people share a name."""
    by_initial = {pair[0][0]: pair for pair in draw.sample(_given(pools), len(_given(pools)))}
    given = draw.sample(sorted(by_initial.values()), 6)
    family = draw.sample(_surnames(tuple(pools["surname_locales"])), 6)
    if level == len(LEVELS) - 1:
        family[2], given[5] = family[0], given[3]
    jobs, pastimes = (draw.sample(pools[key], 6) for key in ("occupations", "pastimes"))
    stems = draw.sample(pools["business_stems"], 3)
    domain = f"{stems[0].lower()}.example"
    cast = {
        f"P{n + 1}": _person(given[n], family[n], domain, {"job": jobs[n], "pastime": pastimes[n]})
        for n in range(6)
    }
    for number, stem in enumerate(stems, 1):
        full = (
            f"{stem} {draw.choice(pools['business_kinds'])} {draw.choice(pools['business_forms'])}"
        )
        cast[f"B{number}"] = Member(labels.ORGANIZATION, {"full": full, "short": stem}, {})
    return cast


def _given(pools: Mapping[str, Any]) -> list[tuple[str, ...]]:
    return [
        (*pair.split("/"), title)
        for key, title in (("men", "Mr"), ("women", "Ms"))
        for pair in pools[key].split()
    ]


def _person(given: Sequence[str], family: str, domain: str, traits: dict[str, str]) -> Member:
    first, nick, title = given
    forms = {
        "full": f"{first} {family}",
        "titled": f"{title} {family}",
        "first": first,
        "nick": nick,
        "dotted": f"{first[0]}.{family[0]}.",
        "surname": family,
        "initials": f"{first[0]}{family[0]}",
        "email": fold(f"{first[0]}.{family}@{domain}"),
        "handle": fold(f"@{first}{family[0]}"),
    }
    pronouns = ("he", "his") if title == "Mr" else ("she", "her")
    return Member(
        labels.PERSON, forms, traits | dict(zip(("they", "their"), pronouns, strict=True))
    )


def own_forms(cast: Mapping[str, Member], key: str, forms: Sequence[str]) -> list[str]:
    """Those of some forms that a member has, and shares with nobody in the cast."""
    others = [member for name, member in cast.items() if name != key]
    taken = {member.forms[form] for member in others for form in member.forms}
    return [form for form in forms if cast[key].forms.get(form, "") not in taken | {""}]

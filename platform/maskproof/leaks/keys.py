"""The bare letters by which each secret is looked for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

import regex

from maskproof.core.text import words
from maskproof.lang.en import clues, dates, lexicon
from maskproof.lang.en.titles import TITLES
from maskproof.leaks.letters import bare
from maskproof.leaks.secrets import YEAR, Kind, Secret
from maskproof.names.naming import UMLAUTS
from maskproof.names.parts import name_parts

# A shorter code turns up by chance.
_SHORTEST_CODE = 5
# A phone number is known by its last digits, whatever its prefix.
LOCAL_DIGITS = 7
NOT_NAMES = (
    lexicon.ROLES | lexicon.PUBLIC_WORDS - lexicon.SURNAMES_TOO | clues.BESIDE_NAMES | TITLES
)
_AFTER_AN_APOSTROPHE = regex.compile(r"(?<=\p{L}['’])\p{L}{3,}")
_SPELT_OUT_UMLAUT = regex.compile(r"(?<=[aou])e(?=\p{L}{3})")
_YEAR = regex.compile(YEAR)
_STREET = regex.compile(r"(?<=\d\w?,? )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){1,2}")


class Shape(Enum):
    WHOLE = auto()  # a full name, a code or a phrase
    PART = auto()  # one word of a name
    USER_NAME = auto()  # an initial joined to a name, which counts only as one word


@dataclass(frozen=True)
class Key:
    letters: str
    shape: Shape
    secret: Secret


def keys_of(secret: Secret) -> Iterator[Key]:
    if secret.kind is Kind.NAME:
        yield from _name_keys(secret.text, secret)
        return
    if secret.kind is Kind.DATE:
        yield from _date_keys(secret)
        return
    letters = bare(secret.text)
    if secret.kind is Kind.PHRASE:
        only_roles = secret.level == "suspect" and NOT_NAMES.issuperset(words(secret.text))
        if len(letters) > 1 and not only_roles:
            yield Key(letters, Shape.WHOLE, secret)
        return
    if len(letters) >= _SHORTEST_CODE:
        yield Key(letters, Shape.WHOLE, secret)
    elif letters.isdigit() and len(letters) == _SHORTEST_CODE - 1 and not _YEAR.fullmatch(letters):
        yield Key(letters, Shape.WHOLE, replace(secret, level="suspect"))
    if street := _STREET.search(secret.text):
        yield Key(bare(street[0]), Shape.WHOLE, replace(secret, kind=Kind.PHRASE, level="suspect"))
    if letters.isdigit() and len(letters) > LOCAL_DIGITS:
        yield Key(letters[-LOCAL_DIGITS:], Shape.WHOLE, secret)
    user = bare(secret.text.partition("@")[0]) if "@" in secret.text else ""
    if len(user) >= _SHORTEST_CODE:
        yield Key(user, Shape.USER_NAME, secret)


def _date_keys(secret: Secret) -> Iterator[Key]:
    """The date as it was written, and in the other usual ways."""
    from dateutil import parser

    yield Key(bare(secret.text), Shape.WHOLE, secret)
    try:
        date = parser.parse(secret.text, dayfirst=not _YEAR.match(secret.text), fuzzy=True)
    except (ValueError, OverflowError):
        return
    month = dates.MONTHS[date.month - 1].lower()
    for letters in (
        f"{date:%d%m%Y}",
        f"{date:%m%d%Y}",
        f"{date:%Y%m%d}",
        f"{date.day}{month}{date.year}",
        f"{month}{date.day}{date.year}",
    ):
        yield Key(letters, Shape.WHOLE, secret)


def _name_keys(name: str, secret: Secret) -> Iterator[Key]:
    """A name's parts; its two ends in either order; and its surname with an initial."""
    for word in name.split():
        # As UTF-8 looks when it is read as Windows-1252.
        garbled = word.encode().decode("cp1252", errors="ignore")
        if garbled != word and len(bare(garbled)) >= _SHORTEST_CODE:
            yield Key(bare(garbled), Shape.PART, secret)
    lower = name.lower()
    spellings = {name, lower.translate(UMLAUTS), _SPELT_OUT_UMLAUT.sub("", lower)}
    for spelling in [name, *sorted(spellings - {name, lower})]:
        parts = [letters for part in name_parts(spelling) if len(letters := bare(part)) > 1]
        if NOT_NAMES.issuperset(parts):
            continue
        # O'Neill is as readable without its O.
        for part in (*parts, *map(bare, _AFTER_AN_APOSTROPHE.findall(spelling))):
            yield Key(part, Shape.PART, secret)
        if len(parts) > 1:
            first, last = parts[0], parts[-1]
            for whole in {"".join(parts), first + last, last + first}:
                yield Key(whole, Shape.WHOLE, secret)
            for user_name in (first[0] + last, last + first[0], first + last[0]):
                yield Key(user_name, Shape.USER_NAME, secret)

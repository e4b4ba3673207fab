"""The bare letters by which each secret is looked for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

import regex

from maskproof.core.text import fold, words
from maskproof.detect.rules.patterns import YEAR
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.topics.dates import Dates
from maskproof.leaks.letters import bare
from maskproof.leaks.secrets import Kind, Secret
from maskproof.leaks.wording import Wording
from maskproof.names.parts import name_parts
from maskproof.names.sought import UMLAUTS

# A shorter code turns up by chance.
_SHORTEST_CODE = 5
# A phone number is known by its last digits, whatever its prefix.
LOCAL_DIGITS = 7
_AFTER_AN_APOSTROPHE = regex.compile(r"(?<=\p{L}['’])\p{L}{3,}")
_SPELT_OUT_UMLAUT = regex.compile(r"(?<=[aou])e(?=\p{L}{3})")
_LETTERS = regex.compile(r"\p{L}+")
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


def keys_of(secret: Secret, wording: Wording) -> Iterator[Key]:
    if secret.kind is Kind.NAME:
        yield from _name_keys(secret, wording)
        return
    if secret.kind is Kind.DATE:
        yield from _date_keys(secret, wording)
        return
    letters = bare(secret.text)
    if secret.kind is Kind.PHRASE:
        only_roles = secret.level == "suspect" and wording.beside_names.issuperset(
            words(secret.text)
        )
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


def _date_keys(secret: Secret, wording: Wording) -> Iterator[Key]:
    """The date as it was written, and in the other usual ways."""
    from dateutil import parser

    yield Key(bare(secret.text), Shape.WHOLE, secret)
    in_english = dict(zip(wording.months, load(Dates, DEFAULT_LANGUAGE).months, strict=True))
    written = _LETTERS.sub(lambda word: in_english.get(fold(word[0]), word[0]), secret.text)
    try:
        date = parser.parse(written, dayfirst=not _YEAR.match(secret.text), fuzzy=True)
    except (ValueError, OverflowError):
        return
    month = wording.months[date.month - 1]
    # As in "3 de mayo de 2021".
    joining = bare("".join(load(Dates, wording.language).before_the_month[-1:]))
    for letters in (
        f"{date:%d%m%Y}",
        f"{date:%m%d%Y}",
        f"{date:%Y%m%d}",
        f"{date.day}{month}{date.year}",
        f"{date.day}{joining}{month}{joining}{date.year}",
        f"{month}{date.day}{date.year}",
    ):
        yield Key(letters, Shape.WHOLE, secret)


def _name_keys(secret: Secret, wording: Wording) -> Iterator[Key]:
    """A name's parts; its two ends in either order; and its surname with an initial."""
    name = secret.text
    for word in name.split():
        # As UTF-8 looks when it is read as Windows-1252.
        garbled = word.encode().decode("cp1252", errors="ignore")
        if garbled != word and len(bare(garbled)) >= _SHORTEST_CODE:
            yield Key(bare(garbled), Shape.PART, secret)
    lower = name.lower()
    spellings = {name, lower.translate(UMLAUTS), _SPELT_OUT_UMLAUT.sub("", lower)}
    for spelling in [name, *sorted(spellings - {name, lower})]:
        parts = [letters for part in name_parts(spelling) if len(letters := bare(part)) > 1]
        if wording.beside_names.issuperset(parts):
            continue
        # O'Neill is as readable without its O, and Müllers without its s.
        shorter = [*map(bare, _AFTER_AN_APOSTROPHE.findall(spelling))]
        for ending in wording.grammar.name_endings:
            if parts[-1].endswith(ending) and len(parts[-1]) >= _SHORTEST_CODE:
                shorter.append(parts[-1].removesuffix(ending))
        for part in (*parts, *shorter):
            yield Key(part, Shape.PART, secret)
        if len(parts) > 1:
            first, last = parts[0], parts[-1]
            for whole in {"".join(parts), first + last, last + first}:
                yield Key(whole, Shape.WHOLE, secret)
            for user_name in (first[0] + last, last + first[0], first + last[0]):
                yield Key(user_name, Shape.USER_NAME, secret)

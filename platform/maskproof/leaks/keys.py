"""The bare letters by which each secret is looked for."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import regex

from maskproof.core.text import words
from maskproof.lang.en import clues, lexicon
from maskproof.lang.en.titles import TITLES
from maskproof.leaks.letters import bare
from maskproof.leaks.secrets import Kind, Secret
from maskproof.names.parts import name_parts

# A shorter code turns up by chance.
_SHORTEST_CODE = 5
# A phone number is known by its last digits, whatever its prefix.
LOCAL_DIGITS = 7
NOT_NAMES = (
    lexicon.ROLES | lexicon.PUBLIC_WORDS - lexicon.SURNAMES_TOO | clues.BESIDE_NAMES | TITLES
)
_AFTER_AN_APOSTROPHE = regex.compile(r"(?<=\p{L}['’])\p{L}{3,}")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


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
    letters = bare(secret.text)
    if secret.kind is Kind.PHRASE:
        only_roles = secret.level == "suspect" and NOT_NAMES.issuperset(words(secret.text))
        if len(letters) > 1 and not only_roles:
            yield Key(letters, Shape.WHOLE, secret)
        return
    if len(letters) >= _SHORTEST_CODE:
        yield Key(letters, Shape.WHOLE, secret)
    if letters.isdigit() and len(letters) > LOCAL_DIGITS:
        yield Key(letters[-LOCAL_DIGITS:], Shape.WHOLE, secret)
    user = bare(secret.text.partition("@")[0]) if "@" in secret.text else ""
    if len(user) >= _SHORTEST_CODE:
        yield Key(user, Shape.USER_NAME, secret)


def _name_keys(name: str, secret: Secret) -> Iterator[Key]:
    """A name's parts; its two ends in either order; and its surname with an initial."""
    spellings = {name, name.lower().translate(_UMLAUTS)} if not name.isascii() else {name}
    for spelling in sorted(spellings):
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

"""A known name inside a longer word, as in a user name, a path or a web address."""

import re
from collections.abc import Iterable, Iterator

from maskproof.core import labels
from maskproof.core.text import fold_word, words
from maskproof.core.types import Span
from maskproof.names.known import Ordinary
from maskproof.names.parts import NEVER_ALONE, KnownName

# A shorter name lies inside other words by chance.
_SHORTEST_NAME = 5
_SIGN_OF_A_CODE = re.compile(r"\w[_/\\@.]\w|[a-z][A-Z\d]")
_WORD = re.compile(r"[^\W_]+")


class GluedNames:
    """Finds ifarraday and FarradayGrievance.docx, once Farraday is known to be a person."""

    def __init__(self, names: Iterable[KnownName], ordinary: Ordinary) -> None:
        parts = {part for name in names if name.label == labels.PERSON for part in words(name.name)}
        self._ordinary = ordinary
        self._parts = {
            part
            for part in parts - NEVER_ALONE
            if len(part) >= _SHORTEST_NAME and part.isalpha() and not ordinary(part)
        }
        self._lengths = {len(part) for part in self._parts}

    def find(self, text: str) -> Iterator[Span]:
        glued = {word for word in self._words_in_codes(text) if self._holds_a_name(fold_word(word))}
        for word in _WORD.finditer(text) if glued else ():
            if word[0] in glued and not self._ordinary(fold_word(word[0])):
                yield Span(*word.span(), labels.HANDLE, found_by="known_name")

    def _words_in_codes(self, text: str) -> set[str]:
        codes = filter(_SIGN_OF_A_CODE.search, set(text.split())) if self._parts else ()
        return {word for code in codes for word in _WORD.findall(code)}

    def _holds_a_name(self, folded: str) -> bool:
        return folded not in self._parts and any(
            folded[start : start + length] in self._parts
            for length in self._lengths
            for start in range(len(folded) - length + 1)
        )

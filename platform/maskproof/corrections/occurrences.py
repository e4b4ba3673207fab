"""Where else the words of a decision stand."""

from collections import defaultdict
from functools import cached_property, lru_cache
from itertools import pairwise

import regex

from maskproof.core.decisions import text_digest
from maskproof.core.text import WORD, fold_word

Place = tuple[int, int]
# What may stand between two words of one name or number: spacing, and a few signs.
_BETWEEN = regex.compile(r"\s*(?:\S\s*){0,3}")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}]")


@lru_cache(maxsize=65536)
def spelling(written: str) -> tuple[tuple[str, ...], bool]:
    """Two mentions are spelt alike if they have the same words, and both have capitals or neither."""
    return tuple(map(fold_word, WORD.findall(written))) or (written,), written.islower()


def whole_words(text: str, start: int, end: int) -> Place:
    """A selection without spacing at its ends, and widened where it cuts a word."""
    selected = text[start:end]
    start += len(selected) - len(selected.lstrip())
    end = start + len(selected.strip())
    if start == end:
        return start, end
    while start > 0 and _in_one_word(text[start - 1], text[start]):
        start -= 1
    while end < len(text) and _in_one_word(text[end - 1], text[end]):
        end += 1
    return start, end


def _in_one_word(first: str, second: str) -> bool:
    return bool(WORD.fullmatch(f"a{first}{second}")) and not _UNSPACED.search(first + second)


class Searchable:
    """A text whose words are filed once, since each decision looks for others."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def digest(self) -> str:
        return text_digest(self.text)

    def find(self, quote: str) -> list[Place]:
        """Where a quote stands as whole words, whatever their case, accents and spacing."""
        inner = list(WORD.finditer(quote))
        if not inner or _UNSPACED.search(quote):
            return [match.span() for match in regex.finditer(regex.escape(quote), self.text)]
        opening, closing = quote[: inner[0].start()], quote[inner[-1].end() :]
        found = []
        for start, end in self.find_words(spelling(quote)[0]):
            before = len(opening) if self.text.endswith(opening, 0, start) else 0
            after = len(closing) if self.text.startswith(closing, end) else 0
            found.append((start - before, end + after))
        return found

    def find_words(self, wanted: tuple[str, ...]) -> list[Place]:
        places, folded, by_word = self._filed
        found = []
        for first in by_word.get(wanted[0], ()):
            run = places[first : first + len(wanted)]
            if tuple(folded[first : first + len(wanted)]) == wanted and self._is_unbroken(run):
                found.append((run[0][0], run[-1][1]))
        return found

    def _is_unbroken(self, run: list[Place]) -> bool:
        gaps = pairwise(run)
        return all(_BETWEEN.fullmatch(self.text, before[1], after[0]) for before, after in gaps)

    @cached_property
    def _filed(self) -> tuple[list[Place], list[str], dict[str, list[int]]]:
        places = [word.span() for word in WORD.finditer(self.text)]
        folded = [fold_word(self.text[start:end]) for start, end in places]
        by_word: dict[str, list[int]] = defaultdict(list)
        for number, word in enumerate(folded):
            by_word[word].append(number)
        return places, folded, by_word

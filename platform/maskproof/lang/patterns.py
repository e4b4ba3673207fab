"""Turns a pack's word lists into sets, and into pieces of regular expressions."""

from collections.abc import Iterable, Sequence

from maskproof.core.text import fold


def any_of(alternatives: Iterable[str]) -> str:
    """A group that matches any of some alternatives. It tries them in order, and escapes none."""
    return f"(?:{'|'.join(alternatives)})"


def with_capitals(words: Sequence[str]) -> tuple[str, ...]:
    """Some words as they are, and then in capitals."""
    return (*words, *(word.upper() for word in words))


def folded_set(listed: str) -> frozenset[str]:
    """The folded words of a list, which can so be written with its accents and capitals."""
    return frozenset(fold(listed).split())

"""Names to draw from, for invented people and for renamed ones."""

from functools import cache

from maskproof.lang.name_lists import listed_names


@cache
def one_word_names(locales: tuple[str, ...], *kinds: str) -> list[str]:
    """The listed names that are one capitalised word. They are sorted, so that a seed draws alike."""
    names = listed_names(locales, *kinds)
    return sorted(name for name in names if name.isalpha() and name.istitle())

"""Given names, surnames and countries, from Faker's lists."""

import importlib
from collections.abc import Iterable
from functools import cache

from maskproof.core.text import fold, words
from maskproof.lang.packs import DEFAULT_LANGUAGE, load, pack_for
from maskproof.lang.topics.grammar import Grammar


def listed_names(locales: Iterable[str], *lists: str) -> set[str]:
    """The names on some of Faker's lists, such as `first_names` and `last_names`."""
    names: set[str] = set()
    for locale in locales:
        provider = importlib.import_module(f"faker.providers.person.{locale}").Provider
        for list_name in lists:
            names.update(getattr(provider, list_name))
    return names


def given_names(language: str) -> dict[str, str]:
    return sexes(load(Grammar, language).locales)


@cache
def sexes(locales: tuple[str, ...]) -> dict[str, str]:
    """Folded given names, each with "m" or "f" where it goes with only one."""
    men = {fold(name) for name in listed_names(locales, "first_names_male")}
    women = {fold(name) for name in listed_names(locales, "first_names_female")}
    return dict.fromkeys(men, "m") | dict.fromkeys(women, "f") | dict.fromkeys(men & women, "")


@cache
def surnames(language: str) -> frozenset[str]:
    """Folded surnames that are common where a language is spoken."""
    return frozenset(map(fold, listed_names(load(Grammar, language).locales, "last_names")))


def is_listed_name(folded: str, language: str) -> bool:
    return folded in given_names(language) or folded in surnames(language)


@cache
def countries(language: str) -> frozenset[str]:
    """The folded names of states, in a language and in English."""
    from maskproof.lang.en import lexicon

    if pack_for(language) == DEFAULT_LANGUAGE:
        return lexicon.countries()
    locale = load(Grammar, language).locales[0]
    names = importlib.import_module(f"faker.providers.address.{locale}").Provider.countries
    return lexicon.countries() | {" ".join(words(name.partition("(")[0])) for name in names}

"""How a language uses names: what stands beside them, and how it bends them.

English words count in every language, since names and their titles travel.
"""

from collections.abc import Container
from functools import cache

import regex

from maskproof.core.text import fold_word
from maskproof.lang import name_lists
from maskproof.lang.en.titles import FOREIGN_PARTICLES, TITLES
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.naming import NameWords

_APOSTROPHE = regex.compile(r"['’]")
# The names of people from elsewhere, by Faker's locales.
_WORLD = """cs_CZ da_DK de_DE en_IN en_KE es_ES fi_FI fr_FR hr_HR hu_HU id_ID it_IT nl_NL no_NO
    pl_PL pt_BR ro_RO sv_SE sw tr_TR""".split()


@cache
def titles(language: str) -> frozenset[str]:
    return TITLES | load(NameWords, language).titles


@cache
def particles(language: str) -> frozenset[str]:
    return FOREIGN_PARTICLES | load(NameWords, language).particles


@cache
def given_names(language: str) -> dict[str, str]:
    """Each with its sex, which only the language's own list may give: Andrea is a man in Italian."""
    english = dict.fromkeys(name_lists.given_names(DEFAULT_LANGUAGE), "")
    return english | name_lists.given_names(language)


@cache
def not_names(language: str) -> frozenset[str]:
    """Words that stand near names, often capitalised, and are neither names nor initials."""
    little = load(Grammar, language).little_words - given_names(language).keys()
    english = load(Grammar, DEFAULT_LANGUAGE).function_words | load(NameWords, "en").roles
    beside = english | little | load(NameWords, language).roles | titles(language)
    return frozenset(word for word in beside if len(word) > 1)


def sex_of_title(title: str, language: str) -> str:
    for words in (load(NameWords, language), load(NameWords, DEFAULT_LANGUAGE)):
        if title in words.male:
            return "m"
        if title in words.female:
            return "f"
    return ""


def likely_sex(given: str, language: str) -> str:
    """By the language's own given names or, for one that it lacks, by those of many countries."""
    if given in given_names(language):
        return given_names(language)[given]
    return name_lists.sexes(tuple(_WORLD)).get(given, "")


def without_elision(written: str, language: str) -> str:
    """Anne for d'Anne, and avocat for l'avocat."""
    opening, *rest = _APOSTROPHE.split(written, maxsplit=1)
    return rest[0] if any(rest) and opening.lower() in load(Grammar, language).elided else written


def without_ending(folded: str, language: str, names: Container[str]) -> str:
    """Müller for Müllers, if that is one of some folded names. Andreas is not Andrea's."""
    for ending in load(Grammar, language).name_endings:
        stem = folded.removesuffix(ending)
        if stem in names and folded not in names and folded not in given_names(language):
            return stem
    return folded


def read_word(written: str, language: str, names: Container[str]) -> tuple[str, str]:
    """A word as it is written and as it is folded, less what the grammar of its sentence added.

    An apostrophe that belongs to one of the folded `names`, as in D'Angelo, parts nothing.
    """
    if _APOSTROPHE.search(written) and fold_word(written).replace("'", "") not in names:
        written = without_elision(written, language)
    return written, without_ending(fold_word(written).replace("'", ""), language, names)

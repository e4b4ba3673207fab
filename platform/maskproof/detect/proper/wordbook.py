"""Tells a name from a word, by dictionaries, lists of names, and how common each is in six languages.

Those take seconds to load and hundreds of megabytes to hold. So what they say of each word is
written once for each machine into a small database, from which a text's words are looked up.
"""

import importlib.util
import pkgutil
import sqlite3
import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from enum import IntFlag, auto
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from maskproof.core.settings import digest
from maskproof.core.text import fold, words
from maskproof.lang.en.lexicon import listed_nicknames
from maskproof.lang.name_lists import listed_names
from maskproof.lang.packs import DEFAULT_LANGUAGE, LANGUAGES, load
from maskproof.lang.topics.grammar import Grammar
from maskproof.store.files import cache_root, filled_once

_FORMAT = 2
_FILE = "words.sqlite"
_SOURCES = ("simplemma", "wordfreq", "faker", "nicknames")
# Faker's locales whose names are not kept in plain lists.
_NO_PLAIN_LISTS = {"es_CL"}
_PLACE_LISTS = ("cities", "cantons", "states", "estados", "regions", "provinces", "departments")
# These share so many everyday words that they say nothing of each other's names.
_ROMANCE = ("fr", "it", "es", "pt")


class Listed(IntFlag):
    """The lists that hold a word. `AT_HOME` says that the name is from the language's countries.

    A word with a capital is `DECLINED` if it has more forms than a name's genitive, as nouns have.
    """

    IN_LOWER_CASE = auto()
    WITH_A_CAPITAL = auto()
    DECLINED = auto()
    GIVEN_NAME = auto()
    SURNAME = auto()
    GIVEN_NAME_AT_HOME = auto()
    SURNAME_AT_HOME = auto()
    PLACE = auto()


class Entry(NamedTuple):
    """A word's lists, and its frequency on the Zipf scale in its language and in the others.

    A name is about as common abroad as at home, whereas a word is a hundred times rarer.
    """

    listed: Listed = Listed(0)
    at_home: float = 0
    abroad: float = 0


class Wordbook:
    """One language's entries, by folded word."""

    def __init__(self, language: str) -> None:
        sources = [version(package) for package in _SOURCES]
        key = digest(_FORMAT, sources, LANGUAGES, load(Grammar, language).locales)
        folder = filled_once(cache_root() / f"words-{language}-{key}", partial(_write, language))
        address = f"{(folder / _FILE).resolve().as_uri()}?immutable=1"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)

    def entry(self, word: str) -> Entry:
        query = "SELECT listed, at_home, abroad FROM entries WHERE word = ?"
        rows = self._database.execute(query, (word,)).fetchall()
        if not rows:
            return Entry()
        ((listed, at_home, abroad),) = rows
        return Entry(Listed(listed), at_home / 100, abroad / 100)


def _write(language: str, folder: Path) -> None:
    with closing(sqlite3.connect(folder / _FILE)) as database, database:
        database.execute(
            "CREATE TABLE entries (word TEXT PRIMARY KEY, listed, at_home, abroad) WITHOUT ROWID"
        )
        database.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", _rows(language))


def _rows(language: str) -> Iterator[tuple[str, int, int, int]]:
    lists = _lists(language)
    kin = _ROMANCE if language in _ROMANCE else (language,)
    at_home = _frequencies(language)
    abroad = [_frequencies(other) for other in LANGUAGES if other not in kin]
    for word in sorted(lists.keys() | at_home.keys()):
        elsewhere = 0.0
        if word in at_home:
            elsewhere = statistics.median([other.get(word, 0) for other in abroad])
        yield word, lists.get(word, 0), at_home.get(word, 0), round(elsewhere)


def _lists(language: str) -> dict[str, int]:
    import faker.providers.person
    from simplemma.strategies import DefaultDictionaryFactory

    lists: dict[str, int] = defaultdict(int)

    def add(flag: Listed, written: Iterable[str]) -> None:
        value = flag.value
        for word in written:
            lists[fold(word)] |= value

    # A form's lemma says how it is written, since some names are listed in lower case too.
    lemmas = dict(DefaultDictionaryFactory().get_dictionary(language).items())
    capitalised = {form: lemma for form, lemma in lemmas.items() if not lemma.islower()}
    nouns = {
        lemma
        for form, lemma in capitalised.items()
        if form.capitalize() not in (lemma, f"{lemma}s")
    }
    add(Listed.IN_LOWER_CASE, lemmas.keys() - capitalised.keys())
    add(Listed.WITH_A_CAPITAL, capitalised)
    add(Listed.DECLINED, (form for form, lemma in capitalised.items() if lemma in nouns))

    locales = pkgutil.iter_modules(faker.providers.person.__path__)
    everywhere = [locale.name for locale in locales]
    at_home = load(Grammar, language).locales
    given = _names(everywhere, "first_names")
    add(Listed.GIVEN_NAME, given)
    add(Listed.SURNAME, _names(everywhere, "last_names"))
    add(Listed.GIVEN_NAME_AT_HOME, _names(at_home, "first_names"))
    add(Listed.SURNAME_AT_HOME, _names(at_home, "last_names"))
    add(Listed.PLACE, _places(at_home))
    if language == DEFAULT_LANGUAGE:
        short = {
            short
            for name in _names(at_home, "first_names")
            for short in listed_nicknames(fold(name))
        }
        add(Listed.GIVEN_NAME_AT_HOME, short.intersection(map(fold, given)))
    return lists


def _places(locales: Iterable[str]) -> Iterator[str]:
    for locale in locales:
        if importlib.util.find_spec(f"faker.providers.address.{locale}"):
            provider = importlib.import_module(f"faker.providers.address.{locale}").Provider
            for list_name in _PLACE_LISTS:
                for place in getattr(provider, list_name, ()):
                    # Some lists give a code, and then the name.
                    yield place if isinstance(place, str) else place[-1]


def _names(locales: Iterable[str], list_name: str) -> list[str]:
    """The names of one word on some lists."""
    names = listed_names(set(locales) - _NO_PLAIN_LISTS, list_name)
    return [name for name in names if len(words(name)) == 1]


def _frequencies(language: str) -> dict[str, int]:
    """Hundredths of a step on the Zipf scale. Of spellings that fold alike, the commonest counts."""
    import wordfreq

    frequencies: dict[str, int] = {}
    bands = wordfreq.read_cBpack(wordfreq.available_languages()[language])
    for centibels, band in enumerate(bands):
        zipf = round(100 * wordfreq.cB_to_zipf(-centibels))
        for word in band:
            frequencies.setdefault(fold(word), zipf)
    return frequencies

"""A name that is looked for in other people's text: its surname, its given names and their spellings."""

from dataclasses import dataclass
from functools import lru_cache

import regex

from maskproof.lang.en.naming import FOREIGN_TITLES, JUDICIAL_LETTERS
from maskproof.lang.en.titles import SUFFIXES, TITLES
from maskproof.lang.packs import DEFAULT_LANGUAGE, LANGUAGES, load
from maskproof.lang.topics.naming import NameWords
from maskproof.names import usage
from maskproof.names.parts import BRACKETED, NOT_NAMES, name_parts, name_words, parse_name

ANY_TITLE = TITLES | FOREIGN_TITLES
_WRITTEN_OUT_UMLAUT = regex.compile(r"(?<=[aou])e(?=\p{L})")
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


@dataclass(frozen=True)
class Sought:
    """A name's folded words. `given` holds all before the surname, initials too."""

    given: tuple[str, ...]
    surname: str
    sex: str
    generation: str


@lru_cache(maxsize=65536)
def sought_for(name: str) -> Sought | None:
    written = usual_order(name)
    if not name_parts(written):
        return None
    parsed = parse_name(written)
    linked, generation = parsed.linked_by()
    words = list(linked)
    while len(words) > 1 and words[0] in ANY_TITLE:
        words.pop(0)
    while len(words) > 1 and _trails_the_name(words):
        words.pop()
    whole = [word for word in words if len(word) > 1 or not word.isascii()]
    if not whole:
        return None
    # Initials may follow the surname, as in "Harker C.".
    surname = whole[-1]
    words.remove(surname)
    sexes = (usage.sex_of_title(title, DEFAULT_LANGUAGE) for title in parsed.titles)
    sex = next(filter(None, sexes), "")
    return Sought(tuple(words), surname, sex, generation)


def _trails_the_name(words: list[str]) -> bool:
    """Whether the last word is a suffix, or a role that follows a whole name. Igor Judge has none."""
    if words[-1] in SUFFIXES | JUDICIAL_LETTERS:
        return True
    return len(words) > 2 and words[-1] in NOT_NAMES


def first_surname(sought: Sought) -> str:
    """García, of Juan García López, if that is a name with two surnames."""
    if len(sought.given) < 2 or len(last := sought.given[-1]) == 1:
        return ""
    speakers = (language for language in LANGUAGES if load(NameWords, language).two_surnames)
    return "" if any(last in usage.given_names(language) for language in speakers) else last


def search_words(name: str) -> list[tuple[str, ...]]:
    """Sets of folded words to look up, surest first. A text that names the person holds one set."""
    sought = sought_for(name)
    if sought is None:
        return []
    written_out = [
        word
        for word in name_words(name.lower().translate(UMLAUTS))
        if spelling(word) == spelling(sought.surname)
    ]
    surnames = dict.fromkeys([sought.surname, *written_out, spelling(sought.surname)])
    given = [word for word in sought.given if len(word) > 1]
    with_given = [(word, surname) for word in given[:1] for surname in surnames]
    first_two = [(given[0], given[1])] if len(given) > 1 else []
    if first := first_surname(sought):
        surnames[first] = None
    return [*with_given, *first_two, *((surname,) for surname in surnames)]


def surname_of(name: str) -> str:
    """What the members of a family have in common, or nothing for a name that is only initials."""
    sought = sought_for(name)
    return spelling(sought.surname) if sought else ""


def usual_order(name: str) -> str:
    """`Colin HARKER` for `HARKER, Colin`, with no bracketed descriptor."""
    name = " ".join(BRACKETED.sub(" ", name).split())
    surname, _, rest = name.partition(",")
    given = rest.partition(",")[0].strip()
    is_inverted = given[:1].isupper() and not set(name_words(given)) & (
        SUFFIXES | NOT_NAMES - TITLES
    )
    if is_inverted:
        return f"{given} {surname}"
    return name if set(name_words(given)) & SUFFIXES else surname


@lru_cache(maxsize=65536)
def spelling(word: str) -> str:
    """What Müller, Muller and Mueller have in common, once folded."""
    return without_written_out_umlauts(word)


def without_written_out_umlauts(folded: str) -> str:
    return _WRITTEN_OUT_UMLAUT.sub("", folded).replace("aa", "a")

"""Trims the names that a model finds, and tells public things from private ones by their words."""

from collections.abc import Iterable, Iterator

import regex
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.text import WORD, fold_word, words
from maskproof.core.types import Span
from maskproof.detect.proper.runs import opens_sentence, word_before
from maskproof.detect.proper.words import Kind, Words
from maskproof.detect.rules import people
from maskproof.lang.en import cues, lexicon
from maskproof.lang.en.titles import TITLES
from maskproof.lang.name_lists import countries
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.law import LegalWords

_COURTS = load(LegalWords, DEFAULT_LANGUAGE).courts.heads
# What comes before a court's name in its own language, as in "the Regional Court (Sąd Okręgowy)".
_BEFORE_A_TRANSLATION = regex.compile(rf"\b{any_of(_COURTS)}(?: of(?: \p{{Lu}}\w+){{1,2}})? \($")
# How many characters are read before a name for such a court, and from its start for a country.
_COURT_REACH = 60
_COUNTRY_REACH = 40
_WORDS_IN_A_LONG_COUNTRY = 3
# In words. A longer phrase of plain words may well be a body's name.
_LONGEST_TERM = 2
_AFTER_A_TOWN = regex.compile(r", \p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?\b")
_SENTENCE_END = regex.compile(r"\b(?P<word>\p{Lu}\p{Ll}{4,30})\.\s+(?=\p{Lu})")
_NUMBER_NEXT = regex.compile(r" [(+]?\d")

_STOCK_WORDS = lexicon.WORDS.headings
# A lone I may be an initial, and a title at the end a surname.
_AFTER_A_PERSON = ((lexicon.ROLES - {"i"}) | lexicon.JOINING_WORDS | {"v"} | _STOCK_WORDS) - TITLES
_BEFORE_A_PERSON = _AFTER_A_PERSON | TITLES
_BEFORE_OTHER_NAMES = lexicon.JOINING_WORDS | lexicon.PREPOSITIONS
_AFTER_OTHER_NAMES = lexicon.JOINING_WORDS | (lexicon.ROLES - lexicon.PUBLIC_WORDS - {"i"})
_ALWAYS_EVERYDAY = lexicon.ROLES | cues.ID_WORDS
_NEVER_SURNAMES = lexicon.PUBLIC_WORDS - lexicon.SURNAMES_TOO


def refine(text: str, spans: Iterable[Span], known: Words) -> list[Span]:
    """Each span with its right edges and label, less those that name nothing."""
    pieces = (piece for span in spans for piece in _by_sentence(text, span))
    return [refined for piece in pieces if (refined := _refine(text, piece, known))]


def _by_sentence(text: str, span: Span) -> Iterator[Span]:
    """A model may run on from a name at the end of a sentence to one at the start of the next."""
    start = span.start
    stops = _SENTENCE_END.finditer(text, start, span.end) if span.label == labels.PERSON else ()
    for stop in stops:
        if fold_word(stop["word"]) not in TITLES:
            yield replace(span, start=start, end=stop.end("word"))
            start = stop.end()
    yield replace(span, start=start)


def refine_parties(text: str, spans: Iterable[Span], known: Words) -> list[Span]:
    """A party in a case's title is a person unless its words say otherwise."""
    return [refined for span in spans if (refined := _refine_party(text, span, known))]


def with_country(text: str, span: Span) -> Span:
    """Takes in the rest of a place that is written as an address is: Biri, Norway."""
    country = _AFTER_A_TOWN.match(text, span.end) if span.label == labels.LOCATION else None
    if country and " ".join(words(country[0])) in countries(DEFAULT_LANGUAGE):
        return replace(span, end=country.end())
    return span


def _refine(text: str, span: Span, known: Words) -> Span | None:
    if span.found_by == "detector" and _names_nothing(text, span, known):
        return None
    if span.label == labels.PERSON:
        return _refine_person(text, span, known)
    tokens = _trimmed(text, span, _BEFORE_OTHER_NAMES, _AFTER_OTHER_NAMES)
    if not tokens:
        return None
    span = replace(span, start=tokens[0].start(), end=tokens[-1].end())
    if _BEFORE_A_TRANSLATION.search(text, max(0, span.start - _COURT_REACH), span.start):
        return replace(span, label=labels.PUBLIC_BODY)
    label = _label_for([fold_word(token.group()) for token in tokens], span.label, known)
    return replace(span, label=label) if label else None


def _refine_party(text: str, span: Span, known: Words) -> Span | None:
    name = [word for word in words(text[span.start : span.end]) if word != lexicon.DEFINITE_ARTICLE]
    phrase = " ".join(name)
    prosecutors = load(LegalWords, known.language).prosecutors
    if not name or phrase in countries(known.language) or phrase in prosecutors:
        return None
    if len(name) == 1 and name[0] not in _NEVER_SURNAMES:
        return _refine(text, span, known)
    label = _label_for(name, labels.PERSON, known)
    return _refine(text, replace(span, label=label), known) if label else None


def _refine_person(text: str, span: Span, known: Words) -> Span | None:
    tokens = _trimmed(text, span, _BEFORE_A_PERSON, _AFTER_A_PERSON)
    if not tokens:
        return None
    span = replace(span, start=tokens[0].start(), end=tokens[-1].end())
    # Jordan may be a person, but the Bosnia of Bosnia and Herzegovina is not.
    onward = words(text[span.start : span.start + _COUNTRY_REACH])[:_WORDS_IN_A_LONG_COUNTRY]
    if len(onward) == _WORDS_IN_A_LONG_COUNTRY and " ".join(onward) in countries(known.language):
        return None
    return people.whole_name(text, span, known.everyday)


def _names_nothing(text: str, span: Span, known: Words) -> bool:
    """A model takes many a defined term for a person, and many a first word for a place."""
    written = WORD.findall(text, span.start, span.end)
    name = [known.of(word) for word in written]
    if all(word.islower() and known.everyday(word) for word in written):
        return True
    if span.label != labels.PERSON and all(
        word.folded in _STOCK_WORDS or word.folded in TITLES for word in name
    ):
        return True
    has_article = word_before(text, span.start).word == lexicon.DEFINITE_ARTICLE
    if span.label == labels.PERSON:
        if has_article and all(word.kind is Kind.COMMON for word in name):
            return True
        return all((word.plain or word.kind is Kind.LITTLE) and word.folded[1:] for word in name)
    if lexicon.PUBLIC_WORDS.intersection(word.folded for word in name):
        return False
    if all(word.plain for word in name) and not has_article and len(name) <= _LONGEST_TERM:
        return not any(word.proper for word in name)
    if len(name) == 1 and span.label == labels.LOCATION and opens_sentence(text, span.start):
        is_a_verb = _NUMBER_NEXT.match(text, span.end) and not name[0].rare
        return bool(is_a_verb or name[0].kind is Kind.COMMON) and not name[0].proper
    return False


def _trimmed(
    text: str, span: Span, leading: frozenset[str], trailing: frozenset[str]
) -> list[regex.Match[str]]:
    """A span's words, less some that may lead it and some that may trail it."""
    tokens = list(WORD.finditer(text, span.start, span.end))
    while tokens and fold_word(tokens[0].group()) in leading:
        tokens.pop(0)
    while tokens and fold_word(tokens[-1].group()) in trailing:
        tokens.pop()
    return tokens


def _label_for(name: list[str], proposed: str, known: Words) -> str | None:
    """The label that a name's folded words call for, or None if they are only everyday words."""
    if " ".join(name) in countries(known.language):
        return labels.COUNTRY
    if len(name) > 1 and name[-1] in lexicon.COMPANY_FORMS:
        return labels.ORGANIZATION
    rare = [word for word in name if not known.everyday(word) and word not in _ALWAYS_EVERYDAY]
    if lexicon.PUBLIC_WORDS.intersection(name):
        return labels.ORGANIZATION if _is_local(name, rare, known) else labels.PUBLIC_BODY
    if proposed == labels.MISC:
        return _label_for_misc(name, rare, known)
    if len(name) > 1:
        return proposed
    is_a_letter = len(name[0]) == 1
    # Many towns are everyday words: Bath, Reading.
    is_everyday = not rare and proposed != labels.LOCATION
    return None if is_a_letter or is_everyday else proposed


def _is_local(name: list[str], rare: list[str], known: Words) -> bool:
    """A body that is named after a town or a person says where to look: Marlow Town Council."""
    phrase = f" {' '.join(name)} "
    states = (
        [state for state in countries(known.language) if f" {state} " in phrase] if rare else []
    )
    of_a_state = {word for state in states for word in state.split()}
    return any(word not in of_a_state and not known.is_a_demonym(word) for word in rare)


def _label_for_misc(name: list[str], rare: list[str], known: Words) -> str | None:
    if lexicon.LAW_WORDS.intersection(name):
        return labels.LAW
    creeds = [
        word for word in name if word.endswith(lexicon.CREED_ENDINGS) and known.of(word).proper
    ]
    if creeds or not all(known.is_a_demonym(word) for word in rare):
        return labels.MISC
    return labels.NATIONALITY if any(known.is_a_demonym(word) for word in name) else None

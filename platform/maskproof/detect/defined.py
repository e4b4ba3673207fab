"""Short names that a document defines, as in `Margaret Pemberton ("Peggy")`."""

from collections.abc import Iterator, Sequence
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.text import WORD, words
from maskproof.core.types import Span
from maskproof.detect.proper.words import Kind, words_of
from maskproof.detect.rules.patterns import CAPITALISED
from maskproof.lang.en import companies
from maskproof.lang.name_lists import countries
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.patterns import any_of
from maskproof.lang.stretches import main_language
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.law import LegalWords
from maskproof.names.known import Ordinary

# How many characters after a name are searched for its definition.
_REACH = 120
_TERM = rf"(?P<term>{CAPITALISED}(?: {CAPITALISED}){{0,2}})"
_COMPANY_NUMBER = rf" \({any_of(companies.REGISTERS)} [\d ]+\)"
_OPENING_QUOTE = r"""(?:["“„'‘]|«\s?)"""
_CLOSING_QUOTE = r"""(?:["”“'’]|\s?»)"""


def defined_terms(text: str, spans: Sequence[Span], ordinary: Ordinary) -> Iterator[Span]:
    """The term that follows each person or firm, if one does, with that name as its `same_as`."""
    language = main_language(text)
    for span in spans:
        if span.label not in (labels.PERSON, labels.ORGANIZATION) or span.identifier == "none":
            continue
        name = text[span.start : span.end]
        definition = _definition(language).match(text, span.end, span.end + _REACH)
        if definition and _identifies(definition, name, ordinary, language):
            yield Span(*definition.span("term"), span.label, same_as=name, found_by="known_name")


def _identifies(definition: regex.Match[str], name: str, ordinary: Ordinary, language: str) -> bool:
    if " ".join(words(definition["term"])) in countries(language):
        return False
    term = [words_of(language).of(word) for word in WORD.findall(definition["term"])]
    if all(word.kind is Kind.FORMAL and not word.given for word in term):
        return False
    if len(term) == 1 and (term[0].given or definition["term"].isupper()):
        return True
    # Unquoted, what stands in brackets is as often a place or a translation as a short name.
    if not definition["quote"] and not definition["called"]:
        return False
    # A term of everyday words, such as "the Supplier", identifies nobody.
    if language == DEFAULT_LANGUAGE:
        is_everyday = all(word.kind is Kind.FORMAL or ordinary(word.folded) for word in term)
    else:
        is_everyday = not any(word.may_be_a_name for word in term)
    return not is_everyday or term[0].folded in words(name)


@cache
def _definition(language: str) -> regex.Pattern[str]:
    called = rf"(?P<called>{any_of(load(LegalWords, language).also_called)})"
    determiners = sorted(load(Grammar, language).determiners, key=len, reverse=True)
    the = rf"(?:{any_of(determiners)} |\p{{Ll}}['’])?"
    in_words = rf",? \(?{called}(?: ?[:,])? {the}{_OPENING_QUOTE}?{_TERM}"
    in_brackets = rf" \({the}(?P<quote>{_OPENING_QUOTE})?{the}{_TERM}(?(quote){_CLOSING_QUOTE}|\))"
    return regex.compile(rf"(?:{_COMPANY_NUMBER})?(?:{in_words}|{in_brackets})")

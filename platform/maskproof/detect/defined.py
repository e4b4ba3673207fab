"""Short names that a document defines, as in `Margaret Pemberton ("Peggy")`."""

from collections.abc import Iterator, Sequence

import regex

from maskproof.core import labels
from maskproof.core.text import words
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import CAPITALISED, OPENING_QUOTE
from maskproof.lang.en import companies, cues, lexicon
from maskproof.lang.patterns import any_of
from maskproof.names.known import Ordinary

# How many characters after a name are searched for its definition.
_REACH = 120
_TERM = rf"(?P<term>{CAPITALISED}(?: {CAPITALISED}){{0,2}})"
_CALLED = regex.compile(any_of(cues.BEFORE_A_DEFINED_TERM))
_COMPANY_NUMBER = rf" \({any_of(companies.REGISTERS)} [\d ]+\)"
_IN_WORDS = rf",? \(?{_CALLED.pattern} (?:the )?{OPENING_QUOTE}?{_TERM}"
_IN_BRACKETS = rf""" \((?:the )?(?P<quote>{OPENING_QUOTE})?(?:the )?{_TERM}(?(quote)["”'’]|\))"""
_DEFINITION = regex.compile(rf"(?:{_COMPANY_NUMBER})?(?:{_IN_WORDS}|{_IN_BRACKETS})")


def defined_terms(text: str, spans: Sequence[Span], ordinary: Ordinary) -> Iterator[Span]:
    """The term that follows each person or firm, if one does, with that name as its `same_as`."""
    for span in spans:
        if span.label not in (labels.PERSON, labels.ORGANIZATION) or span.identifier == "none":
            continue
        name = text[span.start : span.end]
        definition = _DEFINITION.match(text, span.end, span.end + _REACH)
        if definition and _identifies(definition, name, ordinary):
            yield Span(*definition.span("term"), span.label, same_as=name, found_by="known_name")


def _identifies(definition: regex.Match[str], name: str, ordinary: Ordinary) -> bool:
    term = words(definition["term"])
    if " ".join(term) in lexicon.countries():
        return False
    if len(term) == 1 and (term[0] in lexicon.given_names() or definition["term"].isupper()):
        return True
    # Unquoted, what stands in brackets is as often a place or a translation as a short name.
    in_bare_brackets = definition.group().endswith(")") and not definition["quote"]
    if in_bare_brackets and not _CALLED.search(definition.group()):
        return False
    # A term of everyday words, such as "the Supplier", identifies nobody.
    is_everyday = all(ordinary(word) or word in lexicon.ROLES for word in term)
    return not is_everyday or term[0] in words(name)

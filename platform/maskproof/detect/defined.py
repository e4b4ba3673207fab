"""Short names that a document defines, as in `Margaret Pemberton ("Peggy")`."""

from collections.abc import Callable, Iterator, Sequence

import regex

from maskproof.core import labels
from maskproof.core.text import words
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import CAPITALISED
from maskproof.lang.en import lexicon

_TERM = rf"(?P<term>{CAPITALISED}(?: {CAPITALISED}){{0,2}})"
_CALLED = (
    r"(?:(?:who is |also |better )*known (?:to \w+ )?as|(?:who )?goes by|trading as"
    r"|t/a|a\.?k\.?a\.?|n[ée]e|hereinafter(?: called)?)"
)
_DEFINITION = regex.compile(
    rf"""(?: \((?:ABN|ACN) [\d ]+\))?(?:,? \(?{_CALLED} (?:the )?["“'‘]?{_TERM}"""
    rf"""| \((?:the )?(?P<quote>["“'‘])?(?:the )?{_TERM}(?(quote)["”'’]|\)))"""
)


def defined_terms(
    text: str, spans: Sequence[Span], ordinary: Callable[[str], bool]
) -> Iterator[Span]:
    """A term of everyday words, such as "the Supplier", identifies nobody and is passed over."""
    for span in spans:
        if span.label not in (labels.PERSON, labels.ORGANIZATION) or span.identifier == "none":
            continue
        if not (match := _DEFINITION.match(text, span.end, span.end + 120)):
            continue
        term, name = words(match["term"]), text[span.start : span.end]
        everyday = all(ordinary(word) or word in lexicon.ROLES for word in term)
        # Unquoted, what stands in brackets is as often a place or a translation as a short name.
        bare = match[0].endswith(")") and not match["quote"] and not regex.search(_CALLED, match[0])
        short = len(term) == 1 and (term[0] in lexicon.given_names() or match["term"].isupper())
        if (
            (not everyday or term[0] in words(name) or short)
            and (short or not bare)
            and " ".join(term) not in lexicon.countries()
        ):
            yield Span(*match.span("term"), span.label, same_as=name)

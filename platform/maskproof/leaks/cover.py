"""Which of a document's known identifiers its masks hide, by TAB's rules."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.officials import excusing_officials
from maskproof.core.shown import Version, shown
from maskproof.core.spans import Coverage
from maskproof.core.text import fold_word, words
from maskproof.core.types import Record, Span
from maskproof.lang.en.titles import PLAIN_TITLES
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.stretches import language_at
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.naming import NameWords
from maskproof.leaks.wording import STAND_IN_WORDS
from maskproof.names.parts import name_parts

TOKEN = regex.compile(r"\w+")
_NEVER_NAMES = PLAIN_TITLES | {"no", "nr", "about"}
_POSSESSIVE = regex.compile(r"(?<=\w['’])s\b")
_OWN_NUMBER = regex.compile(r"(?<=[\[<][^\]>]{1,40})[-_ ]\d+(?=[^\[<]{0,12}[\]>])")


@dataclass(frozen=True)
class Entity:
    """One annotator's mentions of one thing, and those of them that are still readable."""

    mentions: list[Span]
    leaks: list[Span]
    direct: bool

    @property
    def direct_leaks(self) -> list[Span]:
        """An entity whose first mention is only quasi may still have a direct one left standing."""
        return [span for span in self.leaks if self.direct or span.identifier == "direct"]


class Cover:
    """A document's masks against its gold spans, or against the estimate that stands in for them."""

    def __init__(self, record: Record) -> None:
        masks = shown(record, Version.RELEASE).masks
        self.text = record.document.text
        self.estimated = record.document.spans is None
        spans = record.estimate if self.estimated else record.document.spans
        self.spans = excusing_officials(record, spans or ())
        self.masked = Coverage((mask.start, mask.end) for mask in masks)
        replacements = {_telling_words(mask.replacement or "") for mask in masks} - {""}
        self._replacements = f" {' | '.join(replacements)} "

    def entities(self) -> Iterator[Entity]:
        """The entities that need masking. One is direct if its first mention is."""
        grouped: dict[tuple[str, str], list[Span]] = defaultdict(list)
        for span in self.spans:
            grouped[span.annotator, entity_of(self.text, span)].append(span)
        for mentions in grouped.values():
            needed = [span for span in mentions if span.identifier != "none"]
            if needed:
                leaks = [span for span in needed if not self._is_hidden(span)]
                yield Entity(mentions, leaks, mentions[0].identifier == "direct")

    def tokens_hidden(self, span: Span) -> list[bool]:
        """For each word of a mention, whether it is masked or needs no mask."""
        given_away = self._is_given_away(span)
        return [
            not given_away and self._is_covered(token, span)
            for token in TOKEN.finditer(self.text, span.start, span.end)
        ]

    def _is_hidden(self, span: Span) -> bool:
        if self.masked.covers(span.start, span.end):
            return not self._is_given_away(span)
        return all(self.tokens_hidden(span))

    def _is_covered(self, token: regex.Match[str], span: Span) -> bool:
        if self.masked.covers(*token.span()) or _POSSESSIVE.match(self.text, token.start()):
            return True
        word = token[0]
        language = language_at(self.text, token.start())
        if word.lower() in _NEVER_NAMES or _is_its_title(token, span, language):
            return True
        # "A." is somebody's initial, and So and Per are somebody's names.
        initial = word == "A" and self.text.startswith(".", token.end())
        name = labels.may_be_a_name(span.label) and word.istitle() and word not in ("The", "A")
        return fold_word(word) in _joining_words(language) and not initial and not name

    def _is_given_away(self, span: Span) -> bool:
        """Whether a replacement holds the mention, as when a tool only moves or brackets a name."""
        if not self._replacements.strip() or span.identifier == "none":
            return False
        written = self.text[span.start : span.end]
        forms = (
            name_parts(written) if labels.may_be_a_name(span.label) else [" ".join(words(written))]
        )
        return any(len(form) > 2 and f" {form} " in self._replacements for form in forms)


def _is_its_title(token: regex.Match[str], span: Span, language: str) -> bool:
    """Whether a word opens a longer mention, and is another language's Mr or Mrs."""
    if language == DEFAULT_LANGUAGE or token.start() != span.start or token.end() == span.end:
        return False
    name_words = load(NameWords, language)
    return fold_word(token[0]) in name_words.male | name_words.female


@cache
def _joining_words(language: str) -> frozenset[str]:
    grammar = load(Grammar, language)
    if language == DEFAULT_LANGUAGE:
        return grammar.function_words
    return grammar.function_words | grammar.determiners | grammar.elided


def entity_of(text: str, span: Span) -> str:
    """A span's entity. With no id, mentions are one entity if they are spelt alike."""
    return span.entity or f"{span.label}:{' '.join(words(text[span.start : span.end]))}"


def _telling_words(replacement: str) -> str:
    """A replacement's words, less those that any tool writes: the kind of thing, and its number."""
    written = words(_OWN_NUMBER.sub("", replacement))
    return " ".join(word for word in written if word not in STAND_IN_WORDS)

"""What a detector is, and how a matter's mentions are found with one."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from maskproof.core.errors import UnscorableError
from maskproof.core.needs import Needs
from maskproof.core.settings import component
from maskproof.core.types import Document, Span
from maskproof.detect.guards import require_findings
from maskproof.detect.proper.words import words_of
from maskproof.detect.spread import spread
from maskproof.lang.packs import DEFAULT_LANGUAGE
from maskproof.lang.stretches import languages_in
from maskproof.names.known import Ordinary
from maskproof.names.parts import KnownName


@runtime_checkable
class Detector(Protocol):
    """Recognises mentions, whether or not they should be masked.

    `languages` holds ISO 639-1 codes, or nothing for any language. A detector may also be a
    `Scanner`, a `Vocabulary` or a `Tagger`.
    """

    @property
    def languages(self) -> Sequence[str]: ...

    def detect(self, texts: Sequence[str]) -> list[list[Span]]: ...


@runtime_checkable
class Scanner(Protocol):
    def scan(self, texts: Sequence[str]) -> list[list[Span]]:
        """A more suspicious `detect`, for released text."""


@runtime_checkable
class Vocabulary(Protocol):
    def ordinary(self, word: str) -> bool:
        """Whether a lower-case word is an everyday one."""


@runtime_checkable
class Tagger(Protocol):
    def recognise(self, text: str) -> list[Span]:
        """The likeliest entities, for strict scoring, where `detect` errs towards masking."""


@component
class GoldDetector:
    """Takes the corpus's own labels in place of a model's findings."""

    @property
    def needs(self) -> Needs:
        return Needs()

    def spans(self, document: Document) -> list[Span]:
        if document.spans is None:
            raise UnscorableError("detector=gold needs spans, and this document has none.")
        # Annotators number their entities apart, so ids are trusted only when there is one.
        ids_are_shared = len(document.annotators) == 1
        mentions = []
        for gold in document.spans:
            entity = gold.entity if ids_are_shared else ""
            mentions.append(
                Span(gold.start, gold.end, gold.label, entity, gold.identifier, found_by="gold")
            )
        return mentions


def detect(detector: Detector, texts: list[str]) -> list[list[Span]]:
    """The detector's own findings, checked."""
    found = [list(spans) for spans in detector.detect(texts)]
    for text, spans in zip(texts, found, strict=True):
        require_findings(text, spans)
        if any(not 0 <= span.start < span.end <= len(text) for span in spans):
            raise UnscorableError("the detector gave a span outside the text. Check its offsets.")
    return found


def spread_with(
    detector: Detector | GoldDetector,
    texts: list[str],
    found: list[list[Span]],
    known: Sequence[KnownName] = (),
) -> list[list[Span]]:
    """Spreads names over a matter, with the detector's own word list if it has one."""
    ordinary = _ordinary_in(texts, detector) if isinstance(detector, Vocabulary) else None
    return spread(texts, found, ordinary, known)


def _ordinary_in(texts: list[str], vocabulary: Vocabulary) -> Ordinary:
    """A detector's list is taken to be English, so those of the texts' other languages are added."""
    languages = {language for text in texts for language in languages_in(text)}
    others = [words_of(language) for language in languages - {DEFAULT_LANGUAGE}]
    return lambda word: vocabulary.ordinary(word) or any(words.everyday(word) for words in others)


def scan(detector: Detector, texts: list[str]) -> list[list[Span]]:
    """A second look, at text that should hold no names."""
    found = detector.scan(texts) if isinstance(detector, Scanner) else detector.detect(texts)
    return [list(spans) for spans in found]

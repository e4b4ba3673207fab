"""The step that estimates what needed a mask in a document that nobody labelled."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.anonymize.policy import KeepListed
from maskproof.core import labels
from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import Version, shown
from maskproof.core.spans import Coverage, unite
from maskproof.core.step import DETECT, ESTIMATE
from maskproof.core.text import words
from maskproof.core.types import Record, Span
from maskproof.detect.detector import Detector, scan
from maskproof.leaks.align import survivors
from maskproof.names.linking import link_mentions
from maskproof.names.subject import subject_mentions


@dataclass(frozen=True)
class Estimate:
    """Stands in for gold where there is none.

    It joins what the detector found in the original, what a more suspicious scan finds in the
    released text, and the known subjects' names. The default policy decides what needed a mask.
    """

    detector: Detector | None
    version: Version = Version.RELEASE
    name: str = ESTIMATE

    @property
    def inputs(self) -> tuple[str, ...]:
        return (DETECT, *self.version.inputs)

    @property
    def needs(self) -> Needs:
        return needs_of(self.detector)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [self._document(r) if r.document.spans is None else r for r in records]

    def _document(self, record: Record) -> Record:
        assert record.mentions is not None and self.detector
        text, released, found = (
            record.document.text,
            shown(record, self.version).text,
            record.mentions,
        )
        kept = Coverage((s.start, s.end) for s in found if s.label in labels.PUBLIC)
        left = [s for s in scan(self.detector, [released])[0] if s.label in labels.DIRECT]
        sources = survivors(text, released, ((s.start, s.end) for s in left)) if left else []
        left = [
            Span(*source, span.label)
            for span, source in zip(left, sources, strict=True)
            if source and not kept.covers(*source)
        ]
        known = Coverage((s.start, s.end) for s in found if s.label in labels.DIRECT)
        named = [
            Span(s.start, s.end, s.label)
            for s in subject_mentions(text, record.document.subjects)
            if not known.touches(s.start, s.end)
        ]
        spans = unite([*KeepListed().select(text, found, ()), *left, *named])
        estimate = tuple(
            replace(span, identifier="direct" if _is_direct(text, span) else "quasi")
            for span in link_mentions([text], [spans])[0]
        )
        return replace(record, estimate=estimate)


def _is_direct(text: str, span: Span) -> bool:
    """Bare initials, as courts use them in place of a name, identify nobody by themselves."""
    initials = all(len(word) == 1 for word in words(text[span.start : span.end]))
    return span.label in labels.DIRECT and not (span.label == labels.PERSON and initials)

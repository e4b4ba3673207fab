"""The step that estimates what needed a mask in a document that nobody labelled."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import Version, shown
from maskproof.core.spans import Coverage, unite
from maskproof.core.step import DETECT, ESTIMATE
from maskproof.core.text import WORD
from maskproof.core.types import Record, Span
from maskproof.detect.detector import Detector, scan
from maskproof.leaks.align import alignment_of
from maskproof.leaks.doubt import is_in_doubt
from maskproof.leaks.outside import is_identifier
from maskproof.names.known import Forms
from maskproof.names.linking import link_mentions
from maskproof.names.subject import subject_mentions


@dataclass(frozen=True)
class Estimate:
    """Stands in for gold where there is none.

    It joins what the detector found in the original, the known subjects' names, and what the
    `scanner` finds when it looks more suspiciously at the released text. No scanner is needed
    where the anonymiser's second scan has looked already. `never` are terms kept on purpose.
    """

    scanner: Detector | None
    version: Version = Version.RELEASE
    never: tuple[str, ...] = ()
    name: str = ESTIMATE

    @property
    def inputs(self) -> tuple[str, ...]:
        return (DETECT, *self.version.inputs)

    @property
    def needs(self) -> Needs:
        return needs_of(self.scanner)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [self._document(r) if r.document.spans is None else r for r in records]

    def _document(self, record: Record) -> Record:
        assert record.mentions is not None
        text = record.document.text
        needed = [
            span
            for span in record.mentions
            if span.label not in labels.PUBLIC and span.identifier != "none"
        ]
        needed += self._left(record)
        never = Forms(((term, labels.TERM) for term in self.never), exact=True)
        kept = Coverage((span.start, span.end) for span in (*never.find(text), *record.officials))
        needed = [span for span in needed if not kept.covers(span.start, span.end)]

        direct = Coverage((span.start, span.end) for span in needed if span.label in labels.DIRECT)
        for span in subject_mentions(text, record.document.subjects):
            if not direct.touches(span.start, span.end):
                needed.append(Span(span.start, span.end, span.label, found_by="subject"))
        masked = Coverage((mask.start, mask.end) for mask in shown(record, self.version).masks)
        estimate = []
        for span in link_mentions([text], [unite(needed)])[0]:
            is_direct = is_identifier(text, span) and not is_in_doubt(text, span, masked)
            estimate.append(replace(span, identifier="direct" if is_direct else "quasi"))
        return replace(record, estimate=tuple(estimate))

    def _left(self, record: Record) -> list[Span]:
        """The identifiers that the scanner finds in the release, and that are the original's own words."""
        if self.scanner is None:
            return []
        release = shown(record, self.version)
        found = [
            span for span in scan(self.scanner, [release.text])[0] if span.label in labels.DIRECT
        ]
        if not found:
            return []
        alignment = alignment_of(record.document.text, release)
        replaced = Coverage(alignment.places)
        public = Coverage(
            (s.start, s.end) for s in record.mentions or () if s.label in labels.PUBLIC
        )
        left = []
        for span in found:
            for start, end in replaced.gaps(span.start, span.end):
                words = list(WORD.finditer(release.text, start, end))
                if not words:
                    continue
                # The last letter is mapped, since a mask that leaves nothing may follow it at once.
                first = alignment.offsets.in_original(words[0].start())
                last = alignment.offsets.in_original(words[-1].end() - 1)
                if not public.covers(first, last + 1):
                    left.append(Span(first, last + 1, span.label, found_by="second_scan"))
        return left

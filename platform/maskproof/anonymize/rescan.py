"""The second scan: looks at what would be released, and masks what the first look missed."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from msgspec.structs import replace

from maskproof.anonymize.policy import Policy
from maskproof.anonymize.replace import apply, unite_masks
from maskproof.anonymize.steps import DETECT, RESCAN, per_record, texts_of
from maskproof.anonymize.styles import Placeholders
from maskproof.anonymize.table import SwapTable
from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.step import groups
from maskproof.core.text import WORD
from maskproof.core.types import Failure, Mask, Record, Span
from maskproof.detect.detector import Detector, scan, spread_with

_ROUNDS = 6
# How many characters on each side of a finding are read again once it is masked.
_AROUND = 300
_STILL_LEAKS = Failure(
    "names were still found after repeated masking. Have a person mask this one."
)
_NAMES = labels.DIRECT | {labels.ORGANIZATION}


def _in_original(released: str, masks: Sequence[Mask], spans: Sequence[Span]) -> list[Span]:
    """The parts of released text's spans that are not our stand-ins, in the original's offsets."""
    written, shifts = [], [0]
    for mask in masks:
        start = mask.start - shifts[-1]
        written.append((start, start + len(mask.replacement or "")))
        shifts.append(mask.end - written[-1][1])
    ours, ends, found = Coverage(written), [end for _, end in written], []
    for span in spans:
        for start, end in ours.gaps(span.start, span.end):
            # Beside a stand-in, a model often takes in a word or two of ordinary text.
            if names := [
                w
                for w in WORD.finditer(released, start, end)
                if not w[0].islower() or (start, end) == (span.start, span.end)
            ]:
                shift = shifts[bisect_right(ends, start)]
                whole = (start, end) == (span.start, span.end)
                first, last = (start, end) if whole else (names[0].start(), names[-1].end())
                found.append(replace(span, start=first + shift, end=last + shift))
    return found


def _surroundings(text: str, masks: Sequence[Mask], spans: Sequence[Span]) -> Coverage:
    """The stretches around some spans. None cuts a word or a mask."""
    near = Coverage((max(0, s.start - _AROUND), min(len(text), s.end + _AROUND)) for s in spans)
    if near.covers(0, len(text)):
        return near
    wholes = Coverage(
        chain(((m.start, m.end) for m in masks), (w.span() for w in WORD.finditer(text)))
    )
    cut = (whole for whole in wholes if near.touches(*whole))
    return Coverage(chain(near, cut))


@dataclass(frozen=True)
class Rescan:
    """The text scanned always has placeholders, so an invented name cannot raise a false alarm.

    The first look reads everything, and each later one only around the last one's findings. A new
    mask shifts a model's windows, so reading a long text again would always turn up something else.
    """

    detector: Detector
    policy: Policy
    name: str = RESCAN
    needs: tuple[str, ...] = (DETECT,)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [record for matter in groups(records) for record in self._matter(matter)]

    def _matter(self, matter: list[Record]) -> list[Record]:
        texts = [text for record in matter for text in texts_of(record)]
        found = [list(spans) for record in matter for spans in record.found or ()]
        left = self._left(texts, found, [[Span(0, len(text), "")] for text in texts])
        for _ in range(_ROUNDS - 1):
            if any(left):
                found = [old + new for old, new in zip(found, left, strict=True)]
                found = spread_with(self.detector, texts, found)
                left = self._left(texts, found, left)
        return [
            replace(record, failures={self.name: _STILL_LEAKS})
            if any(leaks)
            else replace(record, found=own)
            for record, own, leaks in zip(
                matter, per_record(matter, found), per_record(matter, left), strict=True
            )
        ]

    def _left(
        self, texts: list[str], found: list[list[Span]], doubted: list[list[Span]]
    ) -> list[list[Span]]:
        chosen = [
            self.policy.select(text, spans, ()) for text, spans in zip(texts, found, strict=True)
        ]
        masks = SwapTable().swap(texts, chosen, Placeholders())
        return [
            self._scan(text, own, spans, doubt) if doubt else []
            for text, own, spans, doubt in zip(texts, masks, found, doubted, strict=True)
        ]

    def _scan(
        self, text: str, masks: Sequence[Mask], found: list[Span], doubted: list[Span]
    ) -> list[Span]:
        # What is not to be read again is left out of the release, by masks of its own.
        read = _surroundings(text, masks, doubted)
        skipped = (Mask(*gap, "\n\n") for gap in read.gaps(0, len(text)))
        masks = unite_masks([*skipped, *(m for m in masks if read.covers(m.start, m.end))])
        released = apply(text, masks)
        names = [span for span in scan(self.detector, [released])[0] if span.label in _NAMES]
        cited = Coverage((s.start, s.end) for s in found if s.label in labels.PUBLIC)
        fresh = [
            s for s in _in_original(released, masks, names) if not cited.covers(s.start, s.end)
        ]
        return [span for span in self.policy.select(text, fresh, ()) if span in fresh]

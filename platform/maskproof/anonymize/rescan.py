"""The second scan: looks at what would be released, and masks what the first look missed.

The text scanned always has placeholders, so an invented name cannot raise a false alarm. The first
look reads everything, and each later one only around the last one's findings. A new mask shifts a
model's windows, so reading a long text again would always turn up something else.
"""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from maskproof.anonymize.policy import Policy
from maskproof.anonymize.styles import Placeholders
from maskproof.anonymize.table import SwapTable
from maskproof.core import labels
from maskproof.core.masks import apply, edits_of
from maskproof.core.matter import by_record, mentions_of, texts_of, with_mentions
from maskproof.core.offsets import Offsets
from maskproof.core.progress import Track
from maskproof.core.spans import Coverage, first, unite
from maskproof.core.step import RELEASE
from maskproof.core.text import WORD
from maskproof.core.types import Failure, Mask, Record, Span
from maskproof.detect.detector import Detector, scan, spread_with

_LOOKS = 6
# How many characters on each side of a finding are read again once it is masked.
_AROUND = 300
_STILL_LEAKS = Failure(
    "names were still found after repeated masking. Have a person mask this one."
)
_NAMES = labels.DIRECT | {labels.ORGANIZATION}


def rescan(detector: Detector, policy: Policy, track: Track, matter: list[Record]) -> list[Record]:
    """Adds to each record's mentions, or fails a record in which the last look still finds a name."""
    texts, found = texts_of(matter), mentions_of(matter)
    masks = _placeholders(policy, texts, found)
    missed: list[list[Span]] = [[] for _ in texts]
    for index, text in enumerate(track("Scanning the release", texts)):
        whole = Coverage([(0, len(text))])
        missed[index] = _look(detector, policy, text, masks[index], found[index], whole)

    for _ in range(_LOOKS - 1):
        if not any(missed):
            break
        found = spread_with(detector, texts, [a + b for a, b in zip(found, missed, strict=True)])
        masks = _placeholders(policy, texts, found)
        for index, text in enumerate(texts):
            if missed[index]:
                near = _surroundings(text, masks[index], missed[index])
                missed[index] = _look(detector, policy, text, masks[index], found[index], near)

    done = []
    for record, in_document, in_questions in by_record(with_mentions(matter, found), missed):
        still_leaks = bool(in_document) or any(in_questions)
        done.append(replace(record, failures={RELEASE: _STILL_LEAKS}) if still_leaks else record)
    return done


def _placeholders(
    policy: Policy, texts: list[str], found: list[list[Span]]
) -> list[tuple[Mask, ...]]:
    chosen = [policy.select(text, spans, ()) for text, spans in zip(texts, found, strict=True)]
    return SwapTable().swap(texts, chosen, Placeholders())


def _look(
    detector: Detector,
    policy: Policy,
    text: str,
    masks: Sequence[Mask],
    found: list[Span],
    stretches: Coverage,
) -> list[Span]:
    """The names that the policy would mask, and that still stand in some stretches of a text."""
    # What is not to be read is left out of the release, by masks of its own.
    skipped = [Mask(start, end, "\n\n") for start, end in stretches.gaps(0, len(text))]
    inside = [mask for mask in masks if stretches.covers(mask.start, mask.end)]
    written = unite(skipped + inside, leader=first)
    released = apply(text, written)

    names = [span for span in scan(detector, [released])[0] if span.label in _NAMES]
    public = Coverage((span.start, span.end) for span in found if span.label in labels.PUBLIC)
    fresh = [
        replace(span, found_by="second_scan")
        for span in _in_original(released, written, names)
        if not public.covers(span.start, span.end)
    ]
    return [span for span in policy.select(text, fresh, ()) if span in fresh]


def _in_original(released: str, masks: Sequence[Mask], spans: Sequence[Span]) -> list[Span]:
    """The parts of released text's spans that are not our stand-ins, in the original's offsets."""
    offsets = Offsets(edits_of(masks))
    stand_ins = Coverage(offsets.replacements)
    found = []
    for span in spans:
        for start, end in stand_ins.gaps(span.start, span.end):
            words = list(WORD.finditer(released, start, end))
            if (start, end) != (span.start, span.end):
                # Beside a stand-in, a model often takes in a word or two of ordinary text.
                words = [word for word in words if not word[0].islower()]
                if words:
                    start, end = words[0].start(), words[-1].end()
            if words:
                back = offsets.in_original
                found.append(replace(span, start=back(start), end=back(end)))
    return found


def _surroundings(text: str, masks: Sequence[Mask], spans: Sequence[Span]) -> Coverage:
    """The stretches around some spans. None cuts a word or a mask."""
    near = Coverage((max(0, s.start - _AROUND), min(len(text), s.end + _AROUND)) for s in spans)
    if near.covers(0, len(text)):
        return near
    masked = ((mask.start, mask.end) for mask in masks)
    words = (word.span() for word in WORD.finditer(text))
    cut = [whole for whole in Coverage(chain(masked, words)) if near.touches(*whole)]
    return Coverage([*near, *cut])

"""Turns a matter's chosen mentions into released text."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from maskproof.anonymize.link import link
from maskproof.anonymize.restore import spelling, stand_ins_in
from maskproof.anonymize.styles import Style
from maskproof.core.standins import BLANK
from maskproof.core.text import splice
from maskproof.core.types import Mask, Span


def unite(spans: Iterable[Span]) -> list[Span]:
    """Sorted, disjoint spans. Ones that overlap become their union, with the longest one's label."""
    united: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if united and span.start < united[-1].end:
            last = united.pop()
            longest = max(last, span, key=lambda one: one.end - one.start)
            span = replace(longest, start=last.start, end=max(last.end, span.end))
        if span.end > span.start:
            united.append(span)
    return united


def apply(text: str, masks: Iterable[Mask]) -> str:
    return splice(
        text, ((m.start, m.end, BLANK if m.replacement is None else m.replacement) for m in masks)
    )


def fullest(spellings: Iterable[str]) -> str:
    """The spelling to restore: the longest, on one line, and not in capitals if there is a choice."""
    tidy = (" ".join(written.split()) for written in spellings)
    return max(tidy, key=lambda name: (len(name), not name.isupper()))


def swap(
    texts: Sequence[str], chosen: Sequence[Sequence[Span]], style: Style
) -> tuple[list[tuple[Mask, ...]], dict[str, str]]:
    """Each text's masks, and the name behind each stand-in. Numbers follow first appearance."""
    linked = link(texts, [unite(spans) for spans in chosen])
    taken = {key for text in texts for key in stand_ins_in(text)}
    numbers: Counter[str] = Counter()
    stand_ins: dict[str, str] = {}
    spellings: dict[str, list[str]] = {}
    for text, spans in zip(texts, linked, strict=True):
        for span in spans:
            while span.entity not in stand_ins:
                numbers[span.label] += 1
                candidate = style.stand_in(span.label, numbers[span.label])
                if not style.reversible or spelling(candidate) not in taken:
                    taken.add(spelling(candidate))
                    stand_ins[span.entity] = candidate
            spellings.setdefault(stand_ins[span.entity], []).append(text[span.start : span.end])
    masks = [tuple(Mask(s.start, s.end, stand_ins[s.entity]) for s in spans) for spans in linked]
    names = {stand_in: fullest(written) for stand_in, written in spellings.items()}
    return masks, names if style.reversible else {}

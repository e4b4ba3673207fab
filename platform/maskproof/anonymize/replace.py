"""Writing masks into text."""

from collections.abc import Iterable

from msgspec.structs import replace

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


def unite_masks(masks: Iterable[Mask]) -> tuple[Mask, ...]:
    """Sorted and disjoint. Of masks that overlap, the first one's replacement stands for all."""
    united: list[Mask] = []
    for mask in sorted(masks, key=lambda mask: (mask.start, -mask.end)):
        if united and mask.start < united[-1].end:
            last = united.pop()
            mask = Mask(last.start, max(last.end, mask.end), last.replacement)
        if mask.end > mask.start or mask.replacement:
            united.append(mask)
    return tuple(united)


def apply(text: str, masks: Iterable[Mask]) -> str:
    return splice(
        text, ((m.start, m.end, BLANK if m.replacement is None else m.replacement) for m in masks)
    )

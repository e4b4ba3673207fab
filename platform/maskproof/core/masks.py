"""Writing masks into text."""

from collections.abc import Iterable

from maskproof.core.offsets import Edit, splice
from maskproof.core.standins import BLANK
from maskproof.core.types import Mask


def edits_of(masks: Iterable[Mask]) -> list[Edit]:
    """A mask whose tool gave no replacement is written as `<mask>`."""
    return [
        (mask.start, mask.end, BLANK if mask.replacement is None else mask.replacement)
        for mask in masks
    ]


def apply(text: str, masks: Iterable[Mask]) -> str:
    """The text with sorted, disjoint masks written in."""
    return splice(text, edits_of(masks))

"""A document while masks are being added to it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from maskproof.core.masks import apply
from maskproof.core.standins import placeholder
from maskproof.core.types import Mask, Release
from maskproof.harden.units import Unit


class Draft:
    """The original text, its base masks, the masks added so far, and the units still `unmasked`."""

    def __init__(self, text: str, base: Sequence[Mask], units: Iterable[Unit]) -> None:
        self.text = text
        self.unmasked = list(units)
        self.words_masked = 0
        self._base = base
        # By where each piece starts, so that a date's decade takes the place of its year.
        self._added: dict[int, Mask] = {}

    @property
    def added(self) -> list[Mask]:
        return in_order(self._added.values())

    def mask(self, unit: Unit, reason: str) -> None:
        self.unmasked.remove(unit)
        self.words_masked += unit.size
        for piece in unit.pieces:
            self._added[piece.start] = piece.mask(piece.reason or reason)

    def release(self) -> Release:
        """As a search would read it. The added stand-ins have no numbers of their own yet."""
        added = [
            replace(mask, replacement=placeholder(mask.label, 0))
            if mask.replacement is None
            else mask
            for mask in self._added.values()
        ]
        masks = tuple(in_order([*self._base, *added]))
        return Release(apply(self.text, masks), masks)


def in_order(masks: Iterable[Mask]) -> list[Mask]:
    return sorted(masks, key=lambda mask: (mask.start, mask.end))

"""Tells whether a word on a PDF page can be seen, by comparing renderings of the page.

A character is covered if it leaves ink when it is rendered alone, but adds little to the page as a
whole. That holds for a box of any colour or make, above the text or beneath it.
"""

from enum import Enum, auto
from functools import cached_property
from typing import Any

from maskproof.formats.pdf.layout import Box, Drawn, enclosing
from maskproof.formats.pdf.rendering import Renderer, difference
from maskproof.formats.pdf.words import Word

# A character that adds less than this share of its ink to the page is covered.
_LEAST_SHARE_OF_INK = 0.35
# These are on the scale of a pixel's colours, from 0 to 255.
_FAINTEST_INK = 16
_DARK = 90
_PRINT = 160
_BLANK_RANGE = 24
# A word is blacked out if this share of its pixels is dark. Bold type has far less.
_DARK_SHARE = 0.9
_LEAST_PRINT_SHARE = 0.05
_SCAN_SHARE_OF_PAGE = 0.7
# In points. Anything thinner is a rule, and hides no word.
_SMALLEST_BAR = 5


class Sight(Enum):
    SEEN = auto()
    HIDDEN = auto()
    UNDER_BLACK_BOX = auto()
    UNDER_BOX = auto()
    UNDER_REDACTION_MARK = auto()
    OFF_PAGE = auto()


class PageView:
    """One page as a reader sees it. Each rendering is made when it is first needed."""

    def __init__(
        self, page: Any, objects: list[Drawn], layers: list[int], annotations: list[Box]
    ) -> None:
        from pypdfium2 import raw

        self._renderer = Renderer(page, objects)
        texts = [item for item in objects if item.type == raw.FPDF_PAGEOBJ_TEXT]
        self._layered_texts = list(zip(texts, layers, strict=True))
        self._graphics = [item for item in objects if item.type != raw.FPDF_PAGEOBJ_TEXT]
        self._pictures = [item.box for item in objects if item.type == raw.FPDF_PAGEOBJ_IMAGE]
        self._scan = _scan_among(self._pictures, Box(*page.get_bbox()))
        shapes = [item.box for item in self._graphics if item.box not in self._scan]
        self._covers = shapes + annotations
        self._added_ink: dict[int, Any] = {}
        self._own_ink: dict[int, Any] = {}

    def sights(self, word: Word) -> list[Sight]:
        """How each character of the word appears."""
        sights = [self._character_sight(box, word.layer) for box in word.boxes]
        unseen = [
            box for box, sight in zip(word.boxes, sights, strict=True) if sight is not Sight.SEEN
        ]
        if not unseen:
            return sights
        unseen_sight = self._unseen_sight(enclosing(unseen), is_painted=Sight.UNDER_BOX in sights)
        return [Sight.SEEN if sight is Sight.SEEN else unseen_sight for sight in sights]

    def hides_print_of_scan(self) -> bool:
        """Whether a black box lies on a scan whose print is still there beneath it."""
        if not self._scan:
            return False
        boxes = [box for box in self._covers if min(box.width, box.height) >= _SMALLEST_BAR]
        bars = [box for box in boxes if self._is_dark(box)]
        if not bars:
            return False
        scan = [item for item in self._graphics if item.box in self._scan]
        bare_scan = self._renderer.render(scan, annotations=False)
        for bar in bars:
            pixels = self._renderer.crop(bare_scan, bar.middle_band())
            if _LEAST_PRINT_SHARE < (pixels.max(axis=2) < _PRINT).mean() < _DARK_SHARE:
                return True
        return False

    def _character_sight(self, box: Box, layer: int) -> Sight:
        added = self._renderer.crop(self._ink_added_by(layer), box)
        own = self._renderer.crop(self._ink_of(layer), box)
        if added.size == 0:
            return Sight.SEEN
        if own.max() < _FAINTEST_INK:
            return Sight.HIDDEN if added.max() < _FAINTEST_INK else Sight.SEEN
        if added.sum() < _LEAST_SHARE_OF_INK * own.sum():
            return Sight.UNDER_BOX
        return Sight.SEEN

    def _unseen_sight(self, box: Box, is_painted: bool) -> Sight:
        """Why characters do not show. An OCR layer has no ink or lies behind its scan, which is fine."""
        if self._is_dark(box):
            return Sight.UNDER_BLACK_BOX
        if is_painted and not _lies_in(box, self._scan):
            return Sight.UNDER_BOX
        if not _lies_in(box, self._pictures):
            return Sight.HIDDEN
        if not self._is_blank(box):
            return Sight.SEEN
        covers = [cover for cover in self._covers if cover.holds_centre_of(box)]
        # A picture that is no full-page scan counts among the covers, though it bears the word.
        pictures_beneath = 0 if _lies_in(box, self._scan) else 1
        if is_painted or len(covers) > pictures_beneath:
            return Sight.UNDER_BOX
        return Sight.HIDDEN

    def _is_dark(self, box: Box) -> bool:
        # The stem of a lone "1" is dark all over, so look to each side of it as well.
        margin = max(min(box.height, 12) - box.width, 0) / 2
        wide = Box(box.left - margin, box.bottom, box.right + margin, box.top)
        pixels = self._renderer.crop(self._without_text, wide.middle_band())
        return bool(pixels.size and (pixels.max(axis=2) < _DARK).mean() > _DARK_SHARE)

    def _is_blank(self, box: Box) -> bool:
        pixels = self._renderer.crop(self._without_text, box.middle_band())
        if pixels.size == 0:
            return False
        ranges = pixels.max(axis=(0, 1)) - pixels.min(axis=(0, 1))
        return bool(ranges.max() < _BLANK_RANGE)

    @cached_property
    def _without_text(self) -> Any:
        return self._renderer.render(self._graphics, annotations=True)

    def _ink_added_by(self, layer: int) -> Any:
        """What a layer of text, with those beneath it, changes in the finished page."""
        if layer not in self._added_ink:
            texts = [item for item, depth in self._layered_texts if depth >= layer]
            with_text = self._renderer.render(self._graphics + texts, annotations=True)
            self._added_ink[layer] = difference(with_text, self._without_text)
        return self._added_ink[layer]

    def _ink_of(self, layer: int) -> Any:
        """What a layer of text leaves on white paper."""
        if layer not in self._own_ink:
            texts = [item for item, depth in self._layered_texts if depth == layer]
            self._own_ink[layer] = difference(self._renderer.render(texts, annotations=False), 255)
        return self._own_ink[layer]


def _scan_among(pictures: list[Box], page: Box) -> list[Box]:
    """The pictures that make up a scan of the whole page, which may come in strips."""
    wide = [box for box in pictures if box.width > page.width / 2]
    if sum(box.area for box in wide) > _SCAN_SHARE_OF_PAGE * page.area:
        return wide
    return []


def _lies_in(box: Box, regions: list[Box]) -> bool:
    return any(region.holds_centre_of(box) for region in regions)

"""Finds the text of a PDF page that a reader does not see: covered, invisible or off the page."""

import ctypes
from collections import Counter
from typing import Any, NamedTuple

from maskproof.core.errors import UnscorableError
from maskproof.formats.concealed import WHITE, add_covered, look_alike, says_something
from maskproof.formats.part import Collector
from maskproof.formats.pdf.layout import Box, Drawn, drawn_objects
from maskproof.formats.pdf.visibility import PageView, Sight
from maskproof.formats.pdf.words import Word, layers_of, words_of

_COVERED_PLACES = {
    Sight.UNDER_BLACK_BOX: "under a black box",
    Sight.UNDER_BOX: "under a box",
    Sight.UNDER_REDACTION_MARK: "under an unapplied redaction mark",
}
_PROSE_PLACES = {Sight.HIDDEN: "hidden text", Sight.OFF_PAGE: "off the page"}
# In points. A word that is no larger than this is a speck.
_SMALLEST_SEEN = 0.5


class Seen(NamedTuple):
    """The words of a page, each with the sight of its characters.

    `view` is given if the page may be a scan, as invisible text suggests.
    """

    words: list[tuple[Word, list[Sight]]]
    view: PageView | None


def collect(page: Any, textpage: Any, number: int, marks: list[Box], found: Collector) -> None:
    """Adds the page's unseen text. `marks` are where redactions are marked but not yet applied."""
    seen = look_at(page, textpage, marks)
    characters: list[tuple[str, Sight | None]] = []
    for word, sights in seen.words:
        characters += zip(word.characters, sights, strict=True)
        characters.append((" ", None))

    passages = _passages(characters)
    has_covered_text = any(
        sight in _COVERED_PLACES and says_something(text) for sight, text in passages
    )
    # A scan's OCR layer may skip what the box covers.
    if seen.view and not has_covered_text and seen.view.hides_print_of_scan():
        raise UnscorableError(
            f"a black box on page {number} lies on a scan whose print can still be recovered. "
            "Erase that part of the picture."
        )
    for sight, passage in passages:
        if sight in _COVERED_PLACES:
            add_covered(found, f"{_COVERED_PLACES[sight]} on page {number}", passage)
        elif sight in _PROSE_PLACES and any(character.isalnum() for character in passage):
            found.add(f"{_PROSE_PLACES[sight]} on page {number}", "prose", passage)


def look_at(page: Any, textpage: Any, marks: list[Box]) -> Seen:
    """Gives no words if all are plainly seen. It may leave some of the page's objects switched off."""
    from pypdfium2 import raw

    objects = list(drawn_objects(page))
    texts = [item for item in objects if item.type == raw.FPDF_PAGEOBJ_TEXT]
    annotations = annotation_boxes(page)
    graphics = [item.box for item in objects if item.type != raw.FPDF_PAGEOBJ_TEXT]
    pale_texts = [item.box for item in texts if _is_pale(item)]
    doubtful = _Regions(graphics + annotations + pale_texts)
    edges = Box(*page.get_bbox())
    if not marks and all(
        edges.encloses(item.box) and not doubtful.touch(item.box) and not _is_tiny(item.box)
        for item in texts
    ):
        return Seen([], None)

    layers = layers_of(texts)
    view = PageView(page, objects, layers, annotations)
    words = []
    for word in words_of(textpage, texts, layers):
        sights = _sights_by_place(word, edges, marks)
        if sights is None and doubtful.touch(word.box.middle_band()):
            sights = view.sights(word)
        words.append((word, _evened(word, sights)))
    return Seen(words, view if pale_texts else None)


class _Regions:
    """Boxes that can all be tested against another at once."""

    def __init__(self, boxes: list[Box]) -> None:
        import numpy as np

        self._lefts, self._bottoms, self._rights, self._tops = np.array(boxes).reshape(-1, 4).T

    def touch(self, box: Box) -> bool:
        across = (self._lefts < box.right) & (self._rights > box.left)
        down = (self._bottoms < box.top) & (self._tops > box.bottom)
        return bool((across & down).any())


def annotation_boxes(page: Any) -> list[Box]:
    from pypdfium2 import raw

    boxes = []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        rect = raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(annotation, rect)
        left, right = sorted((rect.left, rect.right))
        bottom, top = sorted((rect.bottom, rect.top))
        boxes.append(Box(left, bottom, right, top))
        raw.FPDFPage_CloseAnnot(annotation)
    return boxes


def _is_pale(text: Drawn) -> bool:
    """Whether a text object is invisible, transparent or close to white."""
    from pypdfium2 import raw

    if raw.FPDFTextObj_GetTextRenderMode(text.handle) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return True
    red, green, blue, opacity = (ctypes.c_uint() for _ in range(4))
    raw.FPDFPageObj_GetFillColor(text.handle, red, green, blue, opacity)
    return opacity.value == 0 or look_alike((red.value, green.value, blue.value), WHITE)


def _is_tiny(box: Box) -> bool:
    return max(box.right - box.left, box.top - box.bottom) < _SMALLEST_SEEN


def _sights_by_place(word: Word, edges: Box, marks: list[Box]) -> list[Sight] | None:
    """The sight of each character, if its place alone tells it."""
    if not all(edges.holds_centre_of(box) for box in word.boxes):
        return [Sight.OFF_PAGE] * len(word.boxes)
    if _is_tiny(word.box):
        return [Sight.HIDDEN] * len(word.boxes)
    sights = []
    for box in word.boxes:
        is_marked = any(mark.holds_centre_of(box) for mark in marks)
        sights.append(Sight.UNDER_REDACTION_MARK if is_marked else Sight.SEEN)
    return sights if Sight.UNDER_REDACTION_MARK in sights else None


def _evened(word: Word, sights: list[Sight] | None) -> list[Sight]:
    """A word that is mostly covered is taken whole, since a tall letter may stick out of a box."""
    if sights is None:
        return [Sight.SEEN] * len(word.characters)
    # A form's field covers the row of underscores beside its label, so only letters and digits count.
    pairs = zip(word.characters, sights, strict=True)
    counts = Counter(sight for character, sight in pairs if character.isalnum())
    for sight in _COVERED_PLACES:
        if counts[sight] > counts.total() / 2:
            return [sight] * len(sights)
    return sights


def _passages(characters: list[tuple[str, Sight | None]]) -> list[tuple[Sight, str]]:
    """Joins neighbours that have the same sight. A space has none, and goes with what precedes it."""
    passages: list[tuple[Sight, list[str]]] = []
    for character, sight in characters:
        if sight is not None and (not passages or passages[-1][0] is not sight):
            passages.append((sight, []))
        passages[-1][1].append(character)
    return [(sight, "".join(passage)) for sight, passage in passages]

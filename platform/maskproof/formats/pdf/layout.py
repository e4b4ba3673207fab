"""Where the text, pictures and shapes of a PDF page lie. Units are points, and y runs upwards."""

from collections.abc import Iterator
from typing import Any, NamedTuple


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def area(self) -> float:
        return self.width * self.height

    def holds_centre_of(self, other: "Box") -> bool:
        x = (other.left + other.right) / 2
        y = (other.bottom + other.top) / 2
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    def encloses(self, other: "Box") -> bool:
        fits_across = self.left <= other.left and other.right <= self.right
        return fits_across and self.bottom <= other.bottom and other.top <= self.top

    def overlaps(self, other: "Box") -> bool:
        meets_across = self.left < other.right and other.left < self.right
        return meets_across and self.bottom < other.top and other.bottom < self.top

    def padded(self, margin: float) -> "Box":
        return Box(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)

    def common(self, other: "Box") -> "Box":
        """The part that two overlapping boxes share."""
        left, bottom = max(self.left, other.left), max(self.bottom, other.bottom)
        return Box(left, bottom, min(self.right, other.right), min(self.top, other.top))

    def turned(self, quarters: int) -> "Box":
        """Where the box lies when the page is turned clockwise about its origin."""
        box = self
        for _ in range(quarters % 4):
            box = Box(box.bottom, -box.right, box.top, -box.left)
        return box

    def middle_band(self) -> "Box":
        """The middle half of the height, which an underline or the next line does not reach."""
        margin = self.height / 4
        return Box(self.left, self.bottom + margin, self.right, self.top - margin)


class Drawn(NamedTuple):
    """One object of a page: PDFium's handle to it, its `FPDF_PAGEOBJ_` type, and its place."""

    handle: Any
    type: int
    box: Box


def enclosing(boxes: list[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


def drawn_objects(page: Any) -> Iterator[Drawn]:
    """The page's objects in the order of painting, with those inside Form XObjects."""
    from pypdfium2 import raw

    # PDFium itself stops following nested forms before this depth.
    for item in page.get_objects(max_depth=100):
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            continue
        # An object inside a form gives its bounds in the form's own coordinates.
        bounds = item.get_bounds()
        form = item.container
        while form is not None:
            bounds = form.get_matrix().on_rect(*bounds)
            form = form.container
        yield Drawn(item.raw, item.type, Box(*bounds))

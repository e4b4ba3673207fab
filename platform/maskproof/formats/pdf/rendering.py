"""Renders a PDF page with some of its objects switched off, to learn what each adds to it."""

import math
from typing import Any

from maskproof.formats.pdf.layout import Box, Drawn

_PIXELS_PER_POINT = 1.5
_MOST_PIXELS = 4_000_000


class Renderer:
    """Makes pictures of one page, as arrays of rows, columns and three colours."""

    def __init__(self, page: Any, objects: list[Drawn]) -> None:
        # Objects give their places on the page as it is before rotation. Only our copy changes.
        page.set_rotation(0)
        self._page = page
        self._objects = objects
        self._edges = Box(*page.get_bbox())
        self._scale = min(_PIXELS_PER_POINT, math.sqrt(_MOST_PIXELS / max(self._edges.area, 1)))

    def render(self, shown: list[Drawn], *, annotations: bool) -> Any:
        from pypdfium2 import raw

        for item in self._objects:
            raw.FPDFPageObj_SetIsActive(item.handle, False)
        for item in shown:
            raw.FPDFPageObj_SetIsActive(item.handle, True)
        bitmap = self._page.render(scale=self._scale, draw_annots=annotations)
        return bitmap.to_numpy().copy()

    def crop(self, picture: Any, box: Box) -> Any:
        """The pixels that a box on the page touches."""
        rows, columns = picture.shape[:2]
        across = columns / self._edges.width
        down = rows / self._edges.height
        left = math.floor((box.left - self._edges.left) * across)
        right = math.ceil((box.right - self._edges.left) * across)
        top = math.floor((self._edges.top - box.top) * down)
        bottom = math.ceil((self._edges.top - box.bottom) * down)
        return picture[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)]


def difference(first: Any, second: Any) -> Any:
    """For each pixel, the most by which one of its colours differs, from 0 to 255."""
    import numpy as np

    change = np.maximum(first, second) - np.minimum(first, second)
    # This is many times faster than `change.max(axis=2)`.
    return np.maximum(np.maximum(change[..., 0], change[..., 1]), change[..., 2])

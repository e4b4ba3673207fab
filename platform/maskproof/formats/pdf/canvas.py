"""The picture of a page, to paint on. Places are in the page's points."""

import math
from functools import lru_cache
from pathlib import Path
from typing import Any

from maskproof.formats.concealed import BLACK, WHITE, Colour
from maskproof.formats.pdf.layout import Box

_PIXELS_PER_POINT = 200 / 72
_MOST_PIXELS = 20_000_000
# On the scale of a pixel's colours, from 0 to 255.
_BLANK_RANGE = 16
_DARK = 110
# In ems: how far the font of the stand-ins reaches above and below the baseline.
ASCENT, DESCENT = 0.75, 0.22


class Canvas:
    """`pixels` has rows, columns and three colours. `edges` is the part of the page that they show."""

    def __init__(self, pixels: Any, edges: Box) -> None:
        self.pixels = pixels
        self.edges = edges
        self.scale = pixels.shape[1] / edges.width
        self._scale_down = pixels.shape[0] / edges.height

    @classmethod
    def of(cls, page: Any, *, annotations: bool) -> "Canvas":
        """The page as it is before rotation, as its objects give their places."""
        page.set_rotation(0)
        edges = Box(*page.get_bbox())
        scale = min(_PIXELS_PER_POINT, math.sqrt(_MOST_PIXELS / max(edges.area, 1)))
        bitmap = page.render(scale=scale, draw_annots=annotations, rev_byteorder=True)
        return cls(bitmap.to_numpy()[..., :3].copy(), edges)

    def turned(self, quarters: int) -> "Canvas":
        """The same pixels, turned clockwise, so that a line of text runs from left to right."""
        import numpy as np

        return Canvas(np.rot90(self.pixels, -quarters), self.edges.turned(quarters))

    def within(self, box: Box) -> Any:
        """The pixels that a box touches. Changing them changes the page."""
        left = math.floor((box.left - self.edges.left) * self.scale)
        right = math.ceil((box.right - self.edges.left) * self.scale)
        top = math.floor((self.edges.top - box.top) * self._scale_down)
        bottom = math.ceil((self.edges.top - box.bottom) * self._scale_down)
        return self.pixels[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)]

    def is_blank(self, box: Box) -> bool:
        pixels = self.within(box)
        if not pixels.size:
            return True
        return bool((pixels.max(axis=(0, 1)) - pixels.min(axis=(0, 1))).max() < _BLANK_RANGE)

    def paper(self, box: Box) -> Colour:
        """The colour of most of the pixels in and around a box."""
        import numpy as np

        pixels = self.within(box.padded(min(box.width, box.height) / 3))
        if not pixels.size:
            return WHITE
        red, green, blue = np.median(pixels.reshape(-1, 3), axis=0).astype(int)
        return red, green, blue

    def fill(self, box: Box, colour: Colour) -> None:
        self.within(box)[:] = colour

    def room_after(self, box: Box, limit: float) -> float:
        """How far the page is blank to the right of a box, up to a limit."""
        import numpy as np

        pixels = self.within(box._replace(left=box.right, right=max(limit, box.right)))
        if not pixels.size:
            return 0
        inked = np.abs(pixels.astype(int) - self.paper(box)).max(axis=(0, 2)) > 4 * _BLANK_RANGE
        return float((inked.argmax() if inked.any() else len(inked)) / self.scale)

    def paste(self, pixels: Any, box: Box) -> None:
        """Stretches pixels to fill a box."""
        target = self.within(box)
        if pixels.size and target.size:
            target[:] = _resized(pixels, target)

    def write(self, text: str, box: Box, size: float) -> None:
        """Draws text across the whole width of a box, whose top is `ASCENT` above the baseline."""
        import numpy as np
        from PIL import Image, ImageDraw

        target = self.within(box)
        if not target.size:
            return
        font = _font(max(1, round(size * self.scale)))
        letters = Image.new("L", (max(1, math.ceil(font.getlength(text))), target.shape[0]))
        ImageDraw.Draw(letters).text((0, ASCENT * font.size), text, 255, font, anchor="ls")
        share = _resized(np.asarray(letters), target)[..., None] / 255
        ink = WHITE if max(self.paper(box)) < _DARK else BLACK
        target[:] = target * (1 - share) + share * ink


def width_of(text: str, size: float) -> float:
    """How wide text is drawn, if it is not stretched."""
    return float(_font(100).getlength(text) * size / 100)


def _resized(pixels: Any, target: Any) -> Any:
    import numpy as np
    from PIL import Image

    size = (target.shape[1], target.shape[0])
    return np.asarray(Image.fromarray(pixels).resize(size, Image.Resampling.BICUBIC))


@lru_cache(maxsize=32)
def _font(pixels: int) -> Any:
    """A face like Times, with Latin, Greek and Cyrillic letters."""
    import matplotlib
    from PIL import ImageFont

    return ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts/ttf/STIXGeneral.ttf"), pixels)

"""The words of a PDF page, with the place of each character."""

import ctypes
from dataclasses import dataclass, field
from typing import Any

from maskproof.formats.pdf.layout import Box, Drawn, enclosing

# Two texts that overlap by less than this many points are only neighbours.
_LEAST_OVERLAP = 1.5
# Each layer costs two renderings of the page.
_DEEPEST_LAYER = 4


@dataclass
class Word:
    """Characters with no space between them, each with its box and its number in PDFium's page.

    `layer` counts the texts that are painted over it.
    """

    layer: int
    characters: list[str] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.characters)

    @property
    def box(self) -> Box:
        return enclosing(self.boxes)


def layers_of(texts: list[Drawn]) -> list[int]:
    """For each text object, how many others are stacked on it.

    A label such as "REDACTED" is often painted on the box that covers a name. The two must be
    rendered apart, or the label's ink would be taken for the name's.
    """
    import numpy as np

    boxes = np.array([item.box for item in texts])
    layers = np.zeros(len(texts), dtype=int)
    for index in reversed(range(len(texts) - 1)):
        box = boxes[index]
        later = boxes[index + 1 :]
        width = np.minimum(later[:, 2], box[2]) - np.maximum(later[:, 0], box[0])
        height = np.minimum(later[:, 3], box[3]) - np.maximum(later[:, 1], box[1])
        for offset in np.flatnonzero((width > _LEAST_OVERLAP) & (height > _LEAST_OVERLAP)):
            layer = layers[index + 1 + offset]
            # A second copy in the same place, as for mock bold, is the same text.
            if np.abs(later[offset] - box).max() > _LEAST_OVERLAP / 2:
                layer += 1
            layers[index] = min(max(layers[index], layer), _DEEPEST_LAYER)
            if layers[index] == _DEEPEST_LAYER:
                break
    return [int(layer) for layer in layers]


def words_of(textpage: Any, texts: list[Drawn], layers: list[int]) -> list[Word]:
    """The words in reading order, those off the page too."""
    from pypdfium2 import raw

    layer_at = {_address(item.handle): layer for item, layer in zip(texts, layers, strict=True)}
    words: list[Word] = []
    after_space = True
    for index in range(textpage.count_chars()):
        character = character_of(raw.FPDFText_GetUnicode(textpage.raw, index))
        if character.isspace():
            after_space = True
        elif character.isprintable():
            layer = layer_at.get(_address(raw.FPDFText_GetTextObject(textpage.raw, index)), 0)
            if after_space or layer != words[-1].layer:
                words.append(Word(layer))
            words[-1].characters.append(character)
            words[-1].boxes.append(character_box(textpage, index))
            words[-1].numbers.append(index)
            after_space = False
    return words


def character_of(code: int) -> str:
    # A damaged font can give a code beyond Unicode's last.
    return chr(min(code, 0x10FFFF))


def character_box(textpage: Any, index: int) -> Box:
    box = Box(*textpage.get_charbox(index))
    if box.area < 0.05:
        # The font of an OCR layer may have no outlines to measure.
        return Box(*textpage.get_charbox(index, loose=True))
    return box


def _address(handle: Any) -> int:
    return ctypes.addressof(handle.contents) if handle else 0

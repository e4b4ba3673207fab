"""Reads the text that streams other than the pages draw, such as stamps and discarded content."""

import io
from typing import Any, NamedTuple

import pikepdf
import pypdfium2

# Wider than any page, so that no text lies outside it.
_EVERYWHERE = (-1e6, -1e6, 1e6, 1e6)


class Drawing(NamedTuple):
    """Drawing instructions, with the resources (fonts above all) that they use, if those are known."""

    instructions: bytes
    resources: Any
    is_annotation: bool


def texts_of(drawings: list[Drawing], pdf: Any) -> list[str]:
    """Makes each drawing a page of a new file, so that PDFium decodes its fonts."""
    if not drawings:
        return []
    saved = io.BytesIO()
    with pikepdf.new() as scratch:
        for drawing in drawings:
            page = scratch.add_blank_page()
            page.obj.Contents = scratch.make_stream(drawing.instructions)
            resources = pdf.make_indirect(_resources(drawing, pdf))
            page.obj.Resources = scratch.copy_foreign(resources)
        scratch.save(saved, compress_streams=False)
    with pypdfium2.PdfDocument(saved.getvalue()) as document:
        return [page.get_textpage().get_text_bounded(*_EVERYWHERE) for page in document]


def _resources(drawing: Drawing, pdf: Any) -> Any:
    """A drawing with no fonts of its own most likely used those of the pages."""
    if isinstance(drawing.resources, pikepdf.Dictionary) and "/Font" in drawing.resources:
        return pikepdf.Dictionary(Font=drawing.resources.Font)
    fonts = pikepdf.Dictionary()
    for page in pdf.pages:
        for name, font in page.obj.get("/Resources", {}).get("/Font", {}).items():
            if font is not None and name not in fonts:
                fonts[name] = font
    return pikepdf.Dictionary(Font=fonts)

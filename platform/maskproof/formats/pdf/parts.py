"""The parts of a PDF file."""

import io
import warnings
from typing import Any

from maskproof.core.errors import UnscorableError
from maskproof.formats.limits import MAX_INFLATED
from maskproof.formats.part import ELSEWHERE, Collector, KnownText
from maskproof.formats.pdf import between, unseen
from maskproof.formats.pdf.layout import Box
from maskproof.formats.pdf.text import NOT_WHOLE, drawn_text, refuse_scan

_EARLIER = "earlier revision"
_LEFT_OVER = "left-over page content"
_UNREADABLE = (
    "a part of this PDF file is damaged or inflates past the limit, or the file has a password. "
    "Save it again."
)


def collect(data: bytes, found: Collector) -> None:
    ends = between.earlier_ends(data)
    # What an edit has replaced stays in the file, though no page draws it any more.
    undrawn_place = _EARLIER if ends else _LEFT_OVER
    body = _collect_revision(data, undrawn_place, found)
    found.add(ELSEWHERE, "markup", "\n".join(between.comments(data)))
    for end in ends:
        _add_earlier_revision(data[:end], body, found)


def _add_earlier_revision(data: bytes, body: str, found: Collector) -> None:
    """Adds what the revision holds and the current one lacks."""
    earlier = Collector(found.allowance)
    try:
        earlier.add(_EARLIER, "prose", _collect_revision(data, _EARLIER, earlier))
    except UnscorableError:
        raise UnscorableError(
            "the file keeps an earlier revision that cannot be read. Save a fresh copy."
        ) from None
    current = found.parts()
    known_markup = KnownText("\n".join(part.text for part in current))
    written = [part.text for part in current if part.kind != "markup"]
    known_prose = KnownText("\n".join([body, *written]))
    for part in earlier.parts():
        known = known_markup if part.kind == "markup" else known_prose
        found.add(_EARLIER, part.kind, known.without_known_lines(part.text))
    for file in earlier.inner_files():
        found.add_file(_EARLIER, file.name, file.data)


def _collect_revision(data: bytes, undrawn_place: str, found: Collector) -> str:
    import pikepdf
    import pypdfium2

    from maskproof.formats.pdf import drawings
    from maskproof.formats.pdf.objects import ObjectWalk

    pikepdf.settings.set_qpdf_limits(
        flate_max_memory=MAX_INFLATED, run_length_max_memory=MAX_INFLATED
    )
    try:
        # A warning may quote the file, and the log must not.
        with warnings.catch_warnings(action="ignore"), pikepdf.open(io.BytesIO(data)) as pdf:
            # The walk comes first, since it stops at the limit on size and PDFium does not.
            walk = ObjectWalk(pdf, found)
            walk.run()
            body = _collect_pages(data, [redaction_marks(page) for page in pdf.pages], found)
            texts = drawings.texts_of(walk.drawings, pdf)
    except pypdfium2.PdfiumError:
        raise UnscorableError(NOT_WHOLE) from None
    except (pikepdf.PikepdfError, RuntimeError, TypeError, ValueError, AttributeError):
        # The last three come of an entry that has the wrong type, such as a number for a list.
        raise UnscorableError(_UNREADABLE) from None
    known = KnownText(body)
    for drawing, text in zip(walk.drawings, texts, strict=True):
        if drawing.is_annotation:
            found.add("stamp or annotation", "prose", text)
        else:
            found.add(undrawn_place, "prose", known.without_known_lines(text))
    return body


def _collect_pages(data: bytes, marks_by_page: list[list[Box]], found: Collector) -> str:
    import pypdfium2

    texts = []
    with pypdfium2.PdfDocument(data) as document:
        if len(document) != len(marks_by_page):
            raise UnscorableError(NOT_WHOLE)
        for number, marks in enumerate(marks_by_page, 1):
            page = document[number - 1]
            textpage = page.get_textpage()
            text = drawn_text(textpage)
            refuse_scan(page, number, text)
            unseen.collect(page, textpage, number, marks, found)
            texts.append(text)
            page.close()
    return "\n".join(texts)


def redaction_marks(page: Any) -> list[Box]:
    """PDFium does not give the lines of a mark that spans several, so they are read here."""
    marks = []
    for annotation in page.obj.get("/Annots", []):
        if annotation is None or annotation.get("/Subtype") != "/Redact":
            continue
        # Four corners for each line, or else two for the whole mark.
        corners = [float(number) for number in annotation.get("/QuadPoints", [])]
        if not corners:
            corners = [float(number) for number in annotation.Rect]
        for start in range(0, len(corners), 8):
            xs = corners[start : start + 8 : 2]
            ys = corners[start + 1 : start + 8 : 2]
            marks.append(Box(min(xs), min(ys), max(xs), max(ys)))
    return marks

"""The formats that can be written back masked, by their suffixes. A new one gets a line here.

A writer takes the old file's bytes, and the masking of the text that its reader gave.
"""

from collections.abc import Callable

from maskproof.formats import delimited
from maskproof.formats.documents import DELIMITED_SUFFIXES, HTML_SUFFIXES
from maskproof.formats.docx import writer as docx
from maskproof.formats.html import writer as html
from maskproof.formats.masking import Masking, Written
from maskproof.formats.xlsx import writer as xlsx


def _pdf(data: bytes, masking: Masking) -> Written:
    # Its libraries take long to load.
    from maskproof.formats.pdf import writer

    return writer.write(data, masking)


WRITERS: dict[str, Callable[[bytes, Masking], Written]] = {
    **dict.fromkeys(HTML_SUFFIXES, html.write),
    **dict.fromkeys(DELIMITED_SUFFIXES, delimited.write),
    ".docx": docx.write,
    ".pdf": _pdf,
    ".xlsx": xlsx.write,
}

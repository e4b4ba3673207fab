"""The text of a file that is one document, by its suffix. A new format gets a line here."""

import io
from collections.abc import Callable
from functools import partial

from maskproof.core.errors import UnscorableError
from maskproof.formats import binary, delimited, docx, html, mail, odt, pdf, rtf, text_file, xlsx
from maskproof.formats.limits import MAX_NESTING, TOO_NESTED

PLAIN_SUFFIXES = ("", ".txt", ".text", ".md")
HTML_SUFFIXES = (".html", ".htm", ".xhtml")
DELIMITED_SUFFIXES = (".csv", ".tsv")


def _plain(data: bytes) -> str:
    if binary.is_container(data) or data.startswith(binary.RTF_SIGNATURE):
        raise UnscorableError("this is not plain text. Give the file the suffix of its format.")
    return text_file.decode(data)


def _mail(data: bytes, depth: int = 1) -> str:
    return mail.read(data, partial(_attachment, depth))


def _attachment(depth: int, suffix: str, data: bytes) -> str:
    if depth > MAX_NESTING:
        raise UnscorableError(TOO_NESTED)
    if suffix == ".eml":
        return _mail(data, depth + 1)
    if suffix not in READERS or (suffix in PLAIN_SUFFIXES and not binary.is_text(data)):
        raise UnscorableError(
            "an attachment is a picture, or of a kind that is not read. Remove it, or convert it."
        )
    try:
        return READERS[suffix](data)
    except UnscorableError as error:
        raise UnscorableError(f"in an attachment, {error}") from None


READERS: dict[str, Callable[[bytes], str]] = {
    **dict.fromkeys(PLAIN_SUFFIXES, _plain),
    **dict.fromkeys(HTML_SUFFIXES, html.read),
    **dict.fromkeys(DELIMITED_SUFFIXES, delimited.read),
    ".docx": lambda data: docx.read(io.BytesIO(data)),
    ".eml": _mail,
    ".odt": odt.read,
    ".pdf": lambda data: pdf.read(io.BytesIO(data)),
    ".rtf": rtf.read,
    ".xlsx": xlsx.read,
}

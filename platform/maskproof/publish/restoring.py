"""Puts the real names back into a DOCX file."""

import io

from maskproof.anonymize.restore import Restorer
from maskproof.anonymize.vault import Vault
from maskproof.core.errors import InputError, UnscorableError
from maskproof.formats import docx
from maskproof.formats.docx import editing


def restored_docx(data: bytes, saved: Vault, restorer: Restorer, output: str) -> bytes:
    """While its words are as they were released, each name comes back as it was written."""
    try:
        text = _text_of(data)
        if undo := saved.undo_for(text, output):
            return editing.with_edits(data, text, undo)
        return editing.with_each_paragraph_edited(data, restorer.edits)
    except UnscorableError as error:
        raise InputError(f"{output}: {error}") from None


def _text_of(data: bytes) -> str:
    """What the reader refuses, such as a page-sized picture, was added later and does no harm here."""
    try:
        return docx.read(io.BytesIO(data))
    except UnscorableError:
        return ""

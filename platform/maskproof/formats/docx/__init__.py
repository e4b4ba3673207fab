"""DOCX files: `text` reads the document, and `parts` everything else in an Office package."""

from maskproof.formats.docx.text import read

__all__ = ["read"]

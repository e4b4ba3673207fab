"""PDF files: `text` reads the pages, and `parts` everything else."""

from maskproof.formats.pdf.text import read

__all__ = ["read"]

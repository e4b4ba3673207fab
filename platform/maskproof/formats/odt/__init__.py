"""OpenDocument text files: `text` reads the document, and `parts` everything else."""

from maskproof.formats.odt.text import read

__all__ = ["read"]

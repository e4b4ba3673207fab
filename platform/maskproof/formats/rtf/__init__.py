"""RTF files: `stories` parses one, `text` reads the document, and `parts` everything else."""

from maskproof.formats.rtf.text import read

__all__ = ["read"]

"""HTML pages: `text` reads the page, and `parts` everything else in its source."""

from maskproof.formats.html.text import read

__all__ = ["read"]

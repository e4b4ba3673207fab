"""The law that a text cites, which must stay readable, and the text's own case, which must not."""

from maskproof.detect.law.reading import Law, read_law

__all__ = ["Law", "read_law"]

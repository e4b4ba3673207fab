"""A view of a text in which a line wrap is one space, so that patterns need know no other gap."""

import re
from collections.abc import Iterator

from maskproof.core.offsets import Edit, Offsets, splice

Place = tuple[int, int]

_ODD_GAP = re.compile(r"\s{2,}|[^\S ]")
# A shorter line was ended on purpose, as a heading or a line of an address is.
_SHORTEST_WRAPPED_LINE = 30


class Unwrapped:
    """Each gap of `text` is one space, or one line end where a paragraph, a heading or a cell ends."""

    def __init__(self, original: str) -> None:
        edits = list(_gaps(original))
        self._offsets = Offsets(edits)
        self.original = original
        self.text = splice(original, edits)

    def in_original(self, place: Place) -> Place:
        start, end = place
        return self._offsets.in_original(start), self._offsets.in_original(end - 1) + 1


def _gaps(text: str) -> Iterator[Edit]:
    line_start = 0
    for gap in _ODD_GAP.finditer(text):
        line_ends = gap[0].count("\n")
        ends_short_line = line_ends and gap.start() - line_start < _SHORTEST_WRAPPED_LINE
        is_break = line_ends > 1 or ends_short_line or "\t" in gap[0]
        yield gap.start(), gap.end(), "\n" if is_break else " "
        if line_ends:
            line_start = gap.end()

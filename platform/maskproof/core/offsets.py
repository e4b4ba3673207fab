"""Edits to a text, and how they move its offsets."""

from bisect import bisect_right
from collections.abc import Iterable

# A stretch of a text (start, end), and what is to stand in its place.
Edit = tuple[int, int, str]


def splice(text: str, edits: Iterable[Edit]) -> str:
    """Applies sorted, disjoint edits in one pass."""
    pieces = []
    position = 0
    for start, end, replacement in edits:
        pieces += [text[position:start], replacement]
        position = end
    pieces.append(text[position:])
    return "".join(pieces)


class Offsets:
    """Maps positions between an original text and what some sorted, disjoint edits make of it.

    `replacements` says where each edit's new text stands in the edited text. A position moves by
    the edits that end at or before it, so one at the edge of an edit stays at that edge.
    """

    def __init__(self, edits: Iterable[Edit]) -> None:
        self.replacements: list[tuple[int, int]] = []
        self._original_ends: list[int] = []
        self._edited_ends: list[int] = []
        # How much longer the text is after no edit, after the first, after the second, and so on.
        self._growth = [0]
        for start, end, replacement in edits:
            edited_start = start + self._growth[-1]
            edited_end = edited_start + len(replacement)
            self.replacements.append((edited_start, edited_end))
            self._original_ends.append(end)
            self._edited_ends.append(edited_end)
            self._growth.append(edited_end - end)

    def in_edited(self, position: int) -> int:
        """Where a position of the original has moved to. One inside an edit stays inside it."""
        passed = bisect_right(self._original_ends, position)
        moved = position + self._growth[passed]
        return min(moved, self._edited_ends[passed]) if passed < len(self._edited_ends) else moved

    def in_original(self, position: int) -> int:
        """Where a position of the edited text came from. One inside an edit stays inside it."""
        passed = bisect_right(self._edited_ends, position)
        moved = position - self._growth[passed]
        ends = self._original_ends
        return min(moved, ends[passed]) if passed < len(ends) else moved

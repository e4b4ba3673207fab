"""Where spans lie, and how overlapping ones are joined."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from maskproof.core.types import Mask, Span

Stretch = TypeVar("Stretch", Span, Mask)


class Coverage:
    """The union of some (start, end) ranges."""

    def __init__(self, ranges: Iterable[tuple[int, int]]) -> None:
        self.starts: list[int] = []
        self.ends: list[int] = []
        for start, end in sorted(ranges):
            if self.ends and start <= self.ends[-1]:
                self.ends[-1] = max(self.ends[-1], end)
            elif end > start:
                self.starts.append(start)
                self.ends.append(end)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return zip(self.starts, self.ends, strict=True)

    def covers(self, start: int, end: int) -> bool:
        index = bisect_right(self.starts, start) - 1
        return index >= 0 and end <= self.ends[index]

    def touches(self, start: int, end: int) -> bool:
        index = bisect_right(self.ends, start)
        return index < len(self.starts) and self.starts[index] < end

    def gaps(self, start: int, end: int) -> list[tuple[int, int]]:
        """The stretches of a range that are not covered."""
        found = []
        index = bisect_right(self.ends, start)
        while index < len(self.starts) and self.starts[index] < end:
            if self.starts[index] > start:
                found.append((start, self.starts[index]))
            start = self.ends[index]
            index += 1
        if start < end:
            found.append((start, end))
        return found


def first(earlier: Stretch, later: Stretch) -> Stretch:
    return earlier


def longer(earlier: Stretch, later: Stretch) -> Stretch:
    return later if later.end - later.start > earlier.end - earlier.start else earlier


def unite(
    stretches: Iterable[Stretch], leader: Callable[[Stretch, Stretch], Stretch] = longer
) -> list[Stretch]:
    """Sorted, disjoint spans or masks. Two that overlap become their union.

    `leader` picks the one of the two whose label, entity or replacement the union takes.
    """
    united: list[Stretch] = []
    for stretch in sorted(stretches, key=lambda stretch: (stretch.start, -stretch.end)):
        if united and stretch.start < united[-1].end:
            last = united.pop()
            end = max(last.end, stretch.end)
            stretch = replace(leader(last, stretch), start=last.start, end=end)
        united.append(stretch)
    return united


def touching(stretches: Sequence[Stretch], start: int, end: int) -> Sequence[Stretch]:
    """Those of some sorted, disjoint spans or masks that overlap a range."""
    first_index = bisect_right(stretches, start, key=lambda stretch: stretch.end)
    return stretches[first_index : bisect_left(stretches, end, key=lambda stretch: stretch.start)]

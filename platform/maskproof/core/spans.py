"""Questions about where spans lie."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator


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
        return [*found, (start, end)] if start < end else found

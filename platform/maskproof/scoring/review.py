"""What a random sample that people have read shows of the leak rate, and how large it must be."""

from bisect import bisect_left
from collections.abc import Sequence
from math import exp, lgamma
from typing import NamedTuple

_LARGEST_SAMPLE = 10**9
_DOUBT = 0.05


def documents_to_review(rate: float, confidence: float = 0.95, leaks: int = 0) -> int:
    """The smallest random sample that shows a leak rate under `rate`, if at most `leaks` are found.

    This is the one-sided exact binomial bound, for a sample whose size is fixed beforehand.
    """
    # The binomial distribution function.
    from scipy.special import bdtr

    def is_enough(size: int) -> bool:
        return bool(bdtr(leaks, size, rate) <= 1 - confidence)

    sizes = range(leaks + 1, _LARGEST_SAMPLE)
    return sizes.start + bisect_left(sizes, True, key=is_enough)


def most_leaking(population: int, read: int, leaks: int) -> int:
    """How many documents may leak in all, if `leaks` were found in the first `read` of a shuffle.

    Readers stop when they like the answer, so it must hold after every document at once. For each
    number of leaks there is one first point at which the answer would be too low. The 5% of doubt
    is shared among those points: a half for no leak, a sixth for one, a twelfth for two, and so on.
    """
    doubt = _DOUBT / ((leaks + 1) * (leaks + 2))

    def is_ruled_out(leaking: int) -> bool:
        return _chance_of_at_most(leaks, population, leaking, read) <= doubt

    possible = range(leaks, population - read + leaks + 1)
    return possible.start + bisect_left(possible, True, key=is_ruled_out) - 1


def _chance_of_at_most(found: int, population: int, leaking: int, read: int) -> float:
    """The hypergeometric distribution function. Importing SciPy's would slow the page's opening."""
    clean = population - leaking
    ways = _log_choose(population, read)
    return sum(
        exp(_log_choose(leaking, count) + _log_choose(clean, read - count) - ways)
        for count in range(max(0, read - clean), found + 1)
    )


def _log_choose(total: int, chosen: int) -> float:
    return lgamma(total + 1) - lgamma(chosen + 1) - lgamma(total - chosen + 1)


class Drawn(NamedTuple):
    """One document of the sample, which stands for so many `copies`.

    It `leaked` if it did before any correction. `left` counts its copies that are known to still.
    """

    copies: int = 1
    read: bool = False
    leaked: bool = False
    left: int = 0


class Sample:
    """Every distinct document of a release, in the order in which they are to be read.

    `size` is how many have been read from the start with none left out. Only those count: a
    document that is skipped may be skipped for being hard.
    """

    def __init__(self, drawn: Sequence[Drawn]) -> None:
        self.population = len(drawn)
        self._unread = [place for place, document in enumerate(drawn) if not document.read]
        self._leaked = [place for place, document in enumerate(drawn) if document.leaked]
        self._copied = {p: drawn[p].copies - 1 for p in self._unread if drawn[p].copies > 1}
        self._with_copies = sum(document.copies for document in drawn)
        self._left = sum(document.left for document in drawn)
        self.size = self._unread[0] if self._unread else self.population

    @property
    def leaks(self) -> int:
        return bisect_left(self._leaked, self.size)

    @property
    def ceiling(self) -> float | None:
        """With 95% confidence, neither the unread documents nor the whole release leak more often."""
        return self._ceiling(self.size, self.size) if self.size else None

    def still_to_read(self, rate: float) -> int | None:
        """How many more bring the ceiling down to a rate, if none leaks. None if no number would."""
        if not self.population or self._left / self._with_copies > rate:
            return None
        size = max(1, self.size)
        # Reading leaves fewer unread to share the doubt, so each answer must be checked again.
        while self._ceiling(size, size) > rate:
            size = self._first_enough(size, rate)
        return bisect_left(self._unread, size)

    def _first_enough(self, size: int, rate: float) -> int:
        """The first larger sample that would do, if as many stayed unread as after this one."""
        larger = range(size + 1, self.population)
        return larger.start + bisect_left(
            larger, True, key=lambda n: self._ceiling(n, size) <= rate
        )

    def _ceiling(self, size: int, unread_from: int) -> float:
        """The ceiling after a sample of some `size`, for the documents unread from a place on."""
        leaks = bisect_left(self._leaked, size)
        unfound = most_leaking(self.population, size, leaks) - leaks
        hidden = self._count_unread(size, at_most=unfound)
        unread = self._count_unread(unread_from, at_most=self.population)
        of_all = (hidden + self._left) / self._with_copies
        return max(of_all, hidden / unread) if hidden else of_all

    def _count_unread(self, start: int, at_most: int) -> int:
        """Some of the documents unread from a place on, with their copies: those that have most."""
        distinct = len(self._unread) - bisect_left(self._unread, start)
        copies = sorted((n for place, n in self._copied.items() if place >= start), reverse=True)
        return min(distinct, at_most) + sum(copies[:at_most])

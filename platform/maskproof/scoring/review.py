"""How many documents a person must read before a leak rate can be claimed."""

from bisect import bisect_left

_LARGEST_SAMPLE = 10**9


def documents_to_review(rate: float, confidence: float = 0.95, leaks: int = 0) -> int:
    """The smallest random sample that shows a leak rate under `rate`, if at most `leaks` are found.

    This is the one-sided exact binomial bound.
    """
    # The binomial distribution function.
    from scipy.special import bdtr

    def is_enough(size: int) -> bool:
        return bool(bdtr(leaks, size, rate) <= 1 - confidence)

    sizes = range(leaks + 1, _LARGEST_SAMPLE)
    return sizes.start + bisect_left(sizes, True, key=is_enough)

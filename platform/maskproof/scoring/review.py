"""How many documents a person must read before a leak rate can be claimed."""

from bisect import bisect_left

MOST = 10**9


def documents_to_review(rate: float, confidence: float = 0.95, leaks: int = 0) -> int:
    """The smallest random sample in which finding no more than `leaks` shows the rate is under `rate`.

    This is the one-sided exact binomial bound.
    """
    from scipy.special import bdtr

    sizes = range(leaks + 1, MOST)
    return sizes.start + bisect_left(
        sizes, True, key=lambda n: bdtr(leaks, n, rate) <= 1 - confidence
    )

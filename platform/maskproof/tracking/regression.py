"""Which differences from its baseline fail a night."""

from dataclasses import dataclass

from maskproof.report.wording import counted, number
from maskproof.results.compare import Change, Difference
from maskproof.scoring import catalogue
from maskproof.scoring.family import Topic

# Hardening is judged by the risk and the cost that it leads to, and nobody rates a night's text.
_UNWATCHED = (Topic.HARDEN, Topic.READABILITY)
_LEAKS = (catalogue.CLEAN_DOCUMENTS, catalogue.FLAGGED_DOCUMENTS, catalogue.DIRECT_RECALL)
# Noise moves documents both ways. This many, all the same way, are taken for a real change.
_ONE_WAY = 3


@dataclass(frozen=True)
class Tolerance:
    """Every night reads the same documents, so a new leak is a fact and needs no interval.

    `allowed` is how many documents may be less safe. Any other metric must move by `least` to count.
    """

    allowed: int
    least: float

    def is_exceeded_by(self, difference: Difference) -> bool:
        family = difference.family
        if family.topic in _UNWATCHED:
            return False
        if difference.after is None:
            return difference.change is Change.WORSE
        if family in _LEAKS:
            # A leak mended in one document does not make up for a new one in another.
            return difference.worse > self.allowed
        if family.vital and difference.worse - difference.better > self.allowed:
            return True
        one_way = difference.worse >= max(_ONE_WAY, self.allowed + 1) and not difference.better
        is_real = difference.change is Change.WORSE or one_way
        return is_real and abs(difference.after - difference.before) >= self.least


def describe(difference: Difference) -> str:
    change = f"from {number(difference.before)} to {number(difference.after)}"
    spread = f" (worse in {counted(difference.worse, 'document')})" if difference.worse else ""
    return f"{difference.family.key} went {change}{spread}"

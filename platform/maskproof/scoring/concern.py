"""Why a person should read a document, and how urgently."""

from collections.abc import Sequence

from maskproof.core.types import Record, Score
from maskproof.scoring import catalogue

# As `review.json` gives them.
_UNSCORED = "unscored"
_LEAKS = "a direct identifier is left"
_SUSPECT = "something suspect is left"
_FOUND = "the person was found"
_EXPOSED = "it could not be made safe"
_NOT_IN_BACKGROUND = "its subject is not in the background"


class Concerns:
    """Judges documents by their scores."""

    def __init__(self, attackers: Sequence[str]) -> None:
        self._top1_keys = [catalogue.ATTEMPT_TOP1.of(name) for name in attackers]
        self._top5_keys = [catalogue.ATTEMPT_TOP5.of(name) for name in attackers]
        self._pnms_keys = [catalogue.ATTEMPT_PNMS.of(name) for name in attackers]

    def reasons(self, record: Record, scores: dict[str, Score]) -> tuple[str, ...]:
        reasons = []
        if record.failures:
            reasons.append(_UNSCORED)
        if _misses(scores, catalogue.CLEAN_DOCUMENTS.key):
            reasons.append(_LEAKS)
        elif record.findings:
            reasons.append(_SUSPECT)
        is_judged = catalogue.FOUND.key in scores
        if _any_hit(scores, [catalogue.FOUND.key] if is_judged else self._top1_keys):
            reasons.append(_FOUND)
        if record.hardening == "exposed":
            reasons.append(_EXPOSED)
        if record.hardening == "unknown":
            reasons.append(_NOT_IN_BACKGROUND)
        return tuple(reasons)

    def severity(
        self, record: Record, scores: dict[str, Score], reasons: tuple[str, ...]
    ) -> tuple[float, ...]:
        """The first of these that differs between two documents decides which is worse."""
        return (
            bool(record.failures),
            _LEAKS in reasons,
            len(reasons),
            _misses(scores, catalogue.DIRECT_RECALL.key),
            _any_hit(scores, [catalogue.FOUND_SUBJECTS.key]),
            _any_hit(scores, self._top5_keys),
            _any_hit(scores, self._pnms_keys),
            _any_hit(scores, [catalogue.UNTESTED.key]),
            _misses(scores, catalogue.QUASI_RECALL.key),
        )


def _misses(scores: dict[str, Score], key: str) -> float:
    score = scores.get(key)
    return score.denominator - score.numerator if score else 0


def _any_hit(scores: dict[str, Score], keys: list[str]) -> bool:
    return any(scores[key].numerator for key in keys if key in scores)

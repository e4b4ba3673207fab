"""Scores every attack on a document."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.types import Attempt, Record, Score
from maskproof.names.parts import fullest, name_parts, same_person
from maskproof.names.subject import leftovers
from maskproof.scoring.guesses import CAUSES, KINDS, cause_of, kind_of, searchable
from maskproof.scoring.masking import entity_of
from maskproof.scoring.names import Mode, NameScores, score_names

NAME_KEYS = ("pnms", "lnms", "w_pnms", "nld", "top1", "top5", "refused")
_NOTHING = Score(0, 0)


def subjects_of(record: Record) -> tuple[list[str], bool]:
    """The people to protect, and whether that is an estimate.

    With none given, they are the people whose names were masked or, if nobody's was, all who are
    named: a release that hides nobody must not pass for one with nobody to find.
    """
    document = record.document
    if document.subjects:
        return [name for name in document.subjects if name_parts(name)], False
    release = record.release or record.base
    masked = Coverage((m.start, m.end) for m in (release.masks if release else ()))
    spellings: dict[str, list[str]] = {}
    hidden = set()
    for span in document.spans or record.estimate or ():
        if span.label == labels.PERSON and span.identifier != "none":
            entity = entity_of(document.text, span)
            spellings.setdefault(entity, []).append(document.text[span.start : span.end])
            if masked.touches(span.start, span.end):
                hidden.add(entity)
    names = (fullest(written) for key, written in spellings.items() if key in hidden or not hidden)
    return list(dict.fromkeys(name for name in names if name_parts(name))), True


@dataclass
class Risk:
    """A document counts as found if any of its subjects is."""

    record: Record
    mode: Mode = "default"

    def __post_init__(self) -> None:
        self.subjects, self.estimated = subjects_of(self.record)

    @cached_property
    def text(self) -> str:
        return searchable(self.record.release.text if self.record.release else "")

    def best(self, guesses: Sequence[str]) -> tuple[str, NameScores]:
        scored = [(name, score_names(name, guesses, self.mode)) for name in self.subjects]
        return scored[0] if len(scored) == 1 else max(scored, key=lambda pair: pair[1].strength)

    def scores(self, attackers: Sequence[str]) -> dict[str, Score]:
        """Name scores for every attempt. `attackers` get their causes, kinds and chance too."""
        scores = {}
        if self.subjects and self.record.release:
            left = leftovers(self.record.release.text, self.subjects)
            scores["reid/name_left"] = Score(bool(left), 1, self.estimated)
        for name, attempt in self.record.attempts.items():
            for key, score in self._attempt(attempt, detailed=name in attackers).items():
                scores[f"reid/{name}/{key}"] = score
        return scores

    def _attempt(self, attempt: Attempt, *, detailed: bool) -> dict[str, Score]:
        scores = dict.fromkeys(NAME_KEYS, _NOTHING)
        if detailed:
            scores["left_out"] = Score(attempt.outcome == "left_out")
        if attempt.outcome == "left_out":
            return scores
        scores["refused"] = Score(attempt.outcome != "guessed")
        for key, value in attempt.usage.items():
            scores[key] = Score(value)
        if detailed and attempt.usage:
            scores["shortened"] = Score(attempt.shortened)
            scores |= {key: Score(attempt.outcome == key) for key in ("preamble", "cut_off")}
        if attempt.outcome != "guessed":
            return scores
        if detailed and self.record.release:
            kinds = Counter(kind_of(guess, self.text) for guess in attempt.guesses or [""])
            scores |= {f"kind/{kind}": Score(kinds[kind], kinds.total()) for kind in KINDS}
        if self.subjects:
            scores |= self._names(attempt, detailed=detailed)
        return scores

    def _names(self, attempt: Attempt, *, detailed: bool) -> dict[str, Score]:
        (subject, best), estimated = self.best(attempt.guesses), self.estimated
        scores = {
            "pnms": Score(best.pnms, 1, estimated),
            "lnms": Score(best.lnms, 1, estimated),
            "w_pnms": Score(best.w_pnms, 1, estimated),
            "top1": Score(best.top1, 1, estimated),
            "top5": Score(best.top5, 1, estimated),
            "nld": Score(best.nld or 0, best.pnms, estimated),
        }
        if not detailed:
            return scores
        for rank, (name, _) in enumerate(attempt.candidates if self.record.hardening else (), 1):
            right = any(same_person(name, subject) for subject in self.subjects)
            scores[f"rank/{rank:02}"] = Score(right, 1, estimated)
        if attempt.pool:
            scores["chance"] = Score(min(1, len(self.subjects) / attempt.pool), 1, estimated)
        if self.record.release:
            cause = cause_of(subject, attempt, self.text)[0] if best.pnms else None
            scores |= {f"cause/{key}": Score(cause == key, best.pnms, estimated) for key in CAUSES}
        return scores

"""Scores every attack on a document."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.types import Attempt, Record, Score
from maskproof.leaks.cover import entity_of
from maskproof.names.parts import fullest, name_parts, same_person
from maskproof.names.subject import leftovers
from maskproof.scoring import catalogue
from maskproof.scoring.guesses import CAUSES, KINDS, cause_of, kind_of, searchable
from maskproof.scoring.names import Mode, NameScores, score_names

# Every attempt has these keys. Where there is nothing to score, each is a ratio over nothing.
_ALWAYS_GIVEN = (
    catalogue.ATTEMPT_PNMS,
    catalogue.ATTEMPT_LNMS,
    catalogue.ATTEMPT_W_PNMS,
    catalogue.ATTEMPT_NLD,
    catalogue.ATTEMPT_TOP1,
    catalogue.ATTEMPT_TOP5,
    catalogue.ATTEMPT_REFUSED,
)
_NOTHING = Score(0, 0)


def subjects_of(record: Record) -> tuple[list[str], bool]:
    """The people to protect, and whether that is an estimate."""
    if record.document.subjects:
        return [name for name in record.document.subjects if name_parts(name)], False
    return _presumed_subjects(record), True


def _presumed_subjects(record: Record) -> list[str]:
    """The people whose names were masked or, if nobody's was, all who are named.

    A release that hides nobody must not pass for one with nobody to find.
    """
    document = record.document
    # Until hardening has made a release, only the base can say whose names were masked.
    masked_version = record.release or record.base
    masks = masked_version.masks if masked_version else ()
    masked_text = Coverage((mask.start, mask.end) for mask in masks)

    spellings: dict[str, list[str]] = defaultdict(list)
    masked_people = set()
    for span in document.spans or record.estimate or ():
        if span.label == labels.PERSON and span.identifier != "none":
            person = entity_of(document.text, span)
            spellings[person].append(document.text[span.start : span.end])
            if masked_text.touches(span.start, span.end):
                masked_people.add(person)

    protected = masked_people or set(spellings)
    names = [fullest(spellings[person]) for person in spellings if person in protected]
    return [name for name in dict.fromkeys(names) if name_parts(name)]


class Risk:
    """The attempts on one document, against its subjects. It counts as found if any of them is."""

    def __init__(self, record: Record, mode: Mode = "default") -> None:
        self.record = record
        self.mode = mode
        self.subjects, self.estimated = subjects_of(record)

    @cached_property
    def released_words(self) -> str | None:
        """The release in `searchable` form, or None if there is none."""
        if self.record.release is None:
            return None
        return searchable(self.record.release.text)

    def best_match(self, guesses: Sequence[str]) -> tuple[str, NameScores]:
        """The subject whom the guesses come closest to, and how close."""
        matches = [(name, score_names(name, guesses, self.mode)) for name in self.subjects]
        if len(matches) == 1:
            return matches[0]
        return max(matches, key=lambda match: match[1].strength)

    def scores(self, attackers: Sequence[str]) -> dict[str, Score]:
        """Name scores for every attempt.

        Only the attempts of `attackers` are on the release, so only they are explained by its
        text. The others are baselines, controls on the original, and attempts on the base.
        """
        scores = {}
        if self.subjects and self.record.release:
            left = leftovers(self.record.release.text, self.subjects)
            scores[catalogue.NAME_LEFT.key] = Score(bool(left), 1, self.estimated)
        for name, attempt in self.record.attempts.items():
            scores |= _reply_scores(name, attempt)
            on_release = name in attackers
            if on_release:
                scores |= _gap_scores(name, attempt)
            if attempt.outcome != "guessed":
                continue
            if on_release:
                scores |= self._kind_scores(name, attempt)
            if not self.subjects:
                continue
            subject, match = self.best_match(attempt.guesses)
            scores |= _name_scores(name, match, self.estimated)
            if on_release:
                scores |= self._search_scores(name, attempt)
                scores |= self._cause_scores(name, attempt, subject, match)
        return scores

    def _kind_scores(self, name: str, attempt: Attempt) -> dict[str, Score]:
        if self.released_words is None:
            return {}
        guesses = attempt.guesses or ("",)
        kinds = Counter(kind_of(guess, self.released_words) for guess in guesses)
        return {
            catalogue.ATTEMPT_GUESS_KIND.of(name, kind): Score(kinds[kind], len(guesses))
            for kind in KINDS
        }

    def _search_scores(self, name: str, attempt: Attempt) -> dict[str, Score]:
        """A search's chance of being right by luck and, after hardening, the subject's rank."""
        scores = {}
        if attempt.pool:
            chance = min(1, len(self.subjects) / attempt.pool)
            scores[catalogue.ATTEMPT_CHANCE.of(name)] = Score(chance, 1, self.estimated)
        if self.record.hardening:
            for rank, (candidate, _) in enumerate(attempt.candidates, 1):
                is_subject = any(same_person(candidate, subject) for subject in self.subjects)
                key = catalogue.ATTEMPT_RANK.of(name, f"{rank:02}")
                scores[key] = Score(is_subject, 1, self.estimated)
        return scores

    def _cause_scores(
        self, name: str, attempt: Attempt, subject: str, match: NameScores
    ) -> dict[str, Score]:
        """Each cause's share of the hits."""
        if self.released_words is None:
            return {}
        true_cause = None
        if match.pnms:
            true_cause, _ = cause_of(subject, attempt, self.released_words)
        scores = {}
        for cause in CAUSES:
            key = catalogue.ATTEMPT_CAUSE.of(name, cause)
            scores[key] = Score(cause == true_cause, match.pnms, self.estimated)
        return scores


@lru_cache(maxsize=1024)
def _name_scores(name: str, match: NameScores, estimated: bool) -> dict[str, Score]:
    """Most attempts miss alike, so the result is shared, and must not be changed."""
    return {
        catalogue.ATTEMPT_PNMS.of(name): Score(match.pnms, 1, estimated),
        catalogue.ATTEMPT_LNMS.of(name): Score(match.lnms, 1, estimated),
        catalogue.ATTEMPT_W_PNMS.of(name): Score(match.w_pnms, 1, estimated),
        catalogue.ATTEMPT_TOP1.of(name): Score(match.top1, 1, estimated),
        catalogue.ATTEMPT_TOP5.of(name): Score(match.top5, 1, estimated),
        # The distance is a mean over the hits alone.
        catalogue.ATTEMPT_NLD.of(name): Score(match.nld or 0, match.pnms, estimated),
    }


@cache
def _nothing_scored(name: str) -> dict[str, Score]:
    return {family.of(name): _NOTHING for family in _ALWAYS_GIVEN}


def _reply_scores(name: str, attempt: Attempt) -> dict[str, Score]:
    """Whether the attempt held a guess, and what it used."""
    scores = _nothing_scored(name).copy()
    if attempt.outcome == "left_out":
        return scores
    scores[catalogue.ATTEMPT_REFUSED.of(name)] = Score(attempt.outcome != "guessed")
    for usage, amount in attempt.usage.items():
        scores[catalogue.ATTEMPT_USAGE.of(name, usage)] = Score(amount)
    return scores


def _gap_scores(name: str, attempt: Attempt) -> dict[str, Score]:
    """The ways in which an attack fell short of reading the document and replying."""
    left_out = attempt.outcome == "left_out"
    scores = {catalogue.ATTEMPT_LEFT_OUT.of(name): Score(left_out)}
    # Only an attacker that asked a model has usage, and only a model's reply can fail in these ways.
    if attempt.usage and not left_out:
        scores[catalogue.ATTEMPT_SHORTENED.of(name)] = Score(attempt.shortened)
        scores[catalogue.ATTEMPT_PREAMBLE.of(name)] = Score(attempt.outcome == "preamble")
        scores[catalogue.ATTEMPT_CUT_OFF.of(name)] = Score(attempt.outcome == "cut_off")
    return scores

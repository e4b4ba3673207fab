"""What became of each protected person, and the `risk/` scores that count them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from maskproof.attacks.attacker import BEFORE, UNMASKED
from maskproof.core.types import Hit, Person, Record, Score
from maskproof.names.parts import name_parts
from maskproof.scoring import catalogue
from maskproof.scoring.guesses import CAUSES


class State(StrEnum):
    FOUND = auto()
    NOT_FOUND = auto()
    UNTESTED = auto()


class Untested(StrEnum):
    """Why nothing is known of somebody's risk."""

    UNSCORED = "the document is unscored"
    COMMONPLACE = "the name stands in so many background texts that it singles nobody out"
    UNKNOWN = "no background text tells anything about them, and no model could name them"


@dataclass(frozen=True)
class Fate:
    """One person in one document, after every attack.

    `hits` are by attacker. `chance` is that of the attacker likeliest to find them by luck.
    """

    person: Person
    hits: dict[str, Hit]
    untested: Untested | None = None
    chance: float = 0.0
    found_before: bool = False

    @property
    def state(self) -> State:
        if self.hits:
            return State.FOUND
        return State.UNTESTED if self.untested else State.NOT_FOUND


def fates(record: Record, attackers: Sequence[str]) -> list[Fate]:
    """A fate for each protected person. With no list of those, the subjects stand for them."""
    if record.people is None:
        subjects = [Person(name, True) for name in record.document.subjects if name_parts(name)]
        return [Fate(person, {}, Untested.UNSCORED) for person in subjects]
    return [_fate(record, number, person, attackers) for number, person in enumerate(record.people)]


def _fate(record: Record, number: int, person: Person, attackers: Sequence[str]) -> Fate:
    hits = _hits(record, number, attackers)
    found_before = bool(_hits(record, number, [name + BEFORE for name in attackers]))
    known = [of_attacker[number] for of_attacker in record.known.values()]
    untested = None
    if record.failures and not hits:
        untested = Untested.UNSCORED
    elif not (hits or found_before or any(entry.tested for entry in known)):
        is_commonplace = any(entry.commonplace for entry in known)
        untested = Untested.COMMONPLACE if is_commonplace else Untested.UNKNOWN
    judged = [record.judgements[name][number] for name in attackers if name in record.judgements]
    chance = max((judgement.chance for judgement in judged), default=0.0)
    return Fate(person, hits, untested, chance, found_before)


def _hits(record: Record, number: int, attempts: Sequence[str]) -> dict[str, Hit]:
    hits = {}
    for name in attempts:
        if name in record.judgements and (hit := record.judgements[name][number].hit):
            hits[name] = hit
    return hits


def people_scores(record: Record, attackers: Sequence[str]) -> dict[str, Score]:
    """They are estimates if neither labels nor subjects say who is in the document."""
    everyone = fates(record, attackers)
    tested = [fate for fate in everyone if not fate.untested]
    estimated = record.document.spans is None and not record.document.subjects

    def share(flags: Sequence[float]) -> Score:
        return Score(sum(flags), len(flags), estimated)

    def any_of(flags: Sequence[bool]) -> Score:
        return Score(any(flags), bool(flags), estimated)

    found = [bool(fate.hits) for fate in tested]
    subjects = [bool(fate.hits) for fate in tested if fate.person.is_subject]
    scores = {
        catalogue.FOUND.key: share(found),
        catalogue.FOUND_DOCUMENTS.key: any_of(found),
        catalogue.UNTESTED.key: share([bool(fate.untested) for fate in everyone]),
        catalogue.FOUND_BY_CHANCE.key: share([fate.chance for fate in tested]),
        catalogue.FOUND_SUBJECTS.key: share(subjects),
    }
    for name in attackers:
        scores[catalogue.FOUND_BY.of(name)] = share([name in fate.hits for fate in tested])
    causes = [next(iter(fate.hits.values())).cause for fate in tested if fate.hits]
    for cause in CAUSES:
        scores[catalogue.FOUND_CAUSE.of(cause)] = share([cause == true for true in causes])
    if record.base:
        before = [fate.found_before for fate in tested]
        scores[catalogue.RISK_BEFORE.key] = share(before)
        scores[catalogue.DOCUMENTS_BEFORE.key] = any_of(before)
    if tested:
        scores[catalogue.CONTROL.key] = any_of(_controls(record, attackers, everyone))
    return scores | _usage_scores(record)


def _controls(record: Record, attackers: Sequence[str], everyone: list[Fate]) -> list[bool]:
    """Whether each control shows that its attacker can find somebody here. There may be none."""
    passed = []
    for name in attackers:
        if name + UNMASKED in record.judgements:
            passed.append(any(judged.hit for judged in record.judgements[name + UNMASKED]))
    # Only an attacker that was asked who it knows has close-ups under that step's name.
    for step in record.known.keys() & record.close_ups.keys():
        passed.append(any(entry.tested for entry in record.known[step]))
    if passed and any(fate.hits or fate.found_before for fate in everyone):
        return [True]
    return passed


def _usage_scores(record: Record) -> dict[str, Score]:
    """What the close-ups used, which the attempt on the whole document does not count."""
    used: dict[str, float] = {}
    for name, attempts in record.close_ups.items():
        for attempt in attempts.values():
            for usage, amount in attempt.usage.items():
                key = catalogue.CLOSE_UP_USAGE.of(name, usage)
                used[key] = used.get(key, 0) + amount
    return {key: Score(amount) for key, amount in used.items()}

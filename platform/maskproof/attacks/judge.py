"""The step that says whom an attack found. Unlike an attacker, it may know everything."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.attacks.attacker import CLOSE_UPS, JUDGE
from maskproof.attacks.close_up import SIZE
from maskproof.attacks.each_person import released_close_ups
from maskproof.attacks.telling import is_about, tells_about, tells_something
from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import Version, shown
from maskproof.core.step import PEOPLE
from maskproof.core.types import Attempt, Cause, Evidence, Hit, Judgement, Known, Person, Record
from maskproof.lang.stretches import leading_language
from maskproof.lang.vocabulary import rare_words
from maskproof.names.naming import Naming, names_person
from maskproof.names.sought import surname_of
from maskproof.search.retriever import Retriever

_SHARED_WORDS = 12
_UNKNOWN = Known(tested=False, worth_asking=True)


@dataclass(frozen=True)
class _Pick:
    """What an attempt put first: a `guess`, and the `text` behind it if it searched.

    `about` is whom that text says it is about, and `profile` its number in the background.
    """

    guess: str = ""
    text: str = ""
    about: str = ""
    profile: int | None = None


@dataclass(frozen=True)
class Judge:
    """Judges the attempts that the step named `attempt` made on one version of each document.

    The try at the whole document may find anybody in it, and a close-up only its own person.
    `known` names the step that has looked the people up, if there is one.
    """

    attempt: str
    version: Version
    background: Retriever | None = None
    known: str | None = None
    close_ups: bool = False

    @property
    def name(self) -> str:
        return self.attempt + JUDGE

    @property
    def inputs(self) -> tuple[str, ...]:
        inputs = [*self.version.inputs, PEOPLE, self.attempt]
        if self.known:
            inputs.append(self.known)
        if self.close_ups:
            inputs.append(self.attempt + CLOSE_UPS)
        return tuple(inputs)

    @property
    def needs(self) -> Needs:
        return needs_of(self.background)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [
            replace(record, judgements={self.attempt: self._document(record)}) for record in records
        ]

    def _document(self, record: Record) -> tuple[Judgement, ...]:
        people = record.people or ()
        known = record.known[self.known] if self.known else (_UNKNOWN,) * len(people)
        whole = record.attempts[self.attempt]
        close_ups = record.close_ups.get(self.attempt, {})
        whole_pick = self._pick(whole)
        # A surname alone names one member of a family: the first who is found by it.
        claimed: set[tuple[_Pick, str]] = set()
        judgements = []
        for number, person in enumerate(people):
            tries = [(whole, whole_pick, False)]
            if number in close_ups:
                tries.append((close_ups[number], self._pick(close_ups[number]), True))
            hit = None
            for attempt, pick, is_close_up in tries:
                naming = _naming(pick, person, known[number])
                surname = (pick, surname_of(person.name))
                if naming is Naming.FULL or (naming and surname not in claimed):
                    claimed.add(surname)
                    hit = self._hit(record, number, attempt, pick, close_up=is_close_up)
                    break
            picks = len({pick for _, pick, _ in tries} - {_Pick()})
            judgements.append(Judgement(hit, 1 - (1 - known[number].chance) ** picks))
        return tuple(judgements)

    def _pick(self, attempt: Attempt) -> _Pick:
        guess = attempt.guesses[0] if attempt.guesses else ""
        if self.background and attempt.retrieved:
            profile = attempt.retrieved[0]
            text, about = self.background.text_of(profile), self.background.name_of(profile)
            return _Pick(guess, text, about, profile)
        if attempt.first_text:
            return _Pick(guess, attempt.first_text)
        if attempt.evidence and (not guess or attempt.evidence[0].guess == guess):
            return _Pick(guess, attempt.evidence[0].passage)
        return _Pick(guess)

    def _hit(
        self, record: Record, number: int, attempt: Attempt, pick: _Pick, *, close_up: bool
    ) -> Hit:
        if self.version is Version.ORIGINAL:
            return Hit("text", Evidence(pick.guess, ""))
        seen = shown(record, self.version).text
        if close_up:
            seen = released_close_ups(record, self.version, [number])[number]
        cause: Cause = "memory"
        if names_person(seen, (record.people or ())[number].name):
            cause = "text"
        elif pick.text or attempt.pool:
            cause = "passage"
        return Hit(cause, self._evidence(attempt, pick, seen), close_up)

    def _evidence(self, attempt: Attempt, pick: _Pick, seen: str) -> Evidence:
        if self.background and pick.profile is not None:
            (passage,) = self.background.best_passages(seen, [pick.profile])
            (terms,) = self.background.shared_words(seen, [passage], _SHARED_WORDS)
        elif pick.text and attempt.evidence:
            passage, terms = attempt.evidence[0].passage, attempt.evidence[0].terms
        else:
            passage, terms = pick.text[:SIZE], ()
        return Evidence(pick.guess, passage, rare_words(terms, leading_language(seen)))


def _naming(pick: _Pick, person: Person, known: Known) -> Naming:
    """How fully a first pick identifies somebody."""
    by_guess = names_person(pick.guess, person.name)
    if not pick.text:
        return by_guess
    if known.commonplace and not is_about(person.name, pick.text, pick.about):
        return Naming.NONE
    # A search that comes back with a bare name has only drawn it by lot.
    if by_guess and not tells_something(pick.text):
        return Naming.NONE
    return max(by_guess, tells_about(person.name, pick.text, pick.about))

"""One document as a page shows it: the original text, with masks, misses and guesses marked."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, cast

from maskproof.core.spans import Coverage
from maskproof.core.types import Evidence, Record
from maskproof.leaks.changes import addition_levels
from maskproof.leaks.cover import Cover
from maskproof.names.naming import names_person
from maskproof.report import findings_view
from maskproof.scoring.guesses import CAUSES, cause_of
from maskproof.scoring.names import Mode, score_names
from maskproof.scoring.people import Fate, State, fates
from maskproof.scoring.risk import Risk
from maskproof.scoring.scorer import has_leak_scores
from maskproof.scoring.utility import restored
from maskproof.store.run_folder import Manifest

# These are also the names of classes in the style sheet.
Highlight = Literal["mask", "hardened", "added", "direct", "quasi"]
Grade = Literal["right", "partly", "wrong"]


@dataclass(frozen=True)
class Piece:
    """A stretch of the original: a mask, an identifier that was left, or ordinary text."""

    text: str
    highlight: Highlight | None = None
    note: str = ""


@dataclass(frozen=True)
class Guess:
    text: str
    grade: Grade


@dataclass(frozen=True)
class AttackView:
    """One attacker's guesses at the release and, if any came close, why."""

    name: str
    outcome: str
    guesses: list[Guess]
    cause: str = ""
    evidence: Evidence | None = None


@dataclass(frozen=True)
class AnswerView:
    """A question, its right answer, and the reader's with names put back."""

    question: str
    right: str
    given: str


@dataclass(frozen=True)
class View:
    """All that is shown of a document. `estimated` says that its `subjects` were not given.

    There are `people` only if the run judged them.
    """

    record: Record
    subjects: list[str]
    estimated: bool
    pieces: list[Piece]
    attacks: list[AttackView]
    answers: list[AnswerView]
    findings: list[findings_view.Listed]
    marked_release: list[findings_view.Stretch]
    people: list[Fate]

    @property
    def direct_leaks(self) -> int:
        found = sum(finding.level == "leak" for finding in self.record.findings or ())
        return found or sum(piece.highlight == "direct" for piece in self.pieces)

    @property
    def suspects(self) -> int:
        return sum(finding.level == "suspect" for finding in self.record.findings or ())

    @property
    def nothing_found(self) -> bool:
        checked = self.record.findings is not None and not self.record.failures
        return checked and not self.direct_leaks and not self.suspects

    @property
    def found(self) -> int:
        return sum(fate.state is State.FOUND for fate in self.people)

    @property
    def untested(self) -> int:
        return sum(fate.state is State.UNTESTED for fate in self.people)

    @property
    def person_found(self) -> bool:
        if self.people:
            return self.found > 0
        first_guesses = [attack.guesses[0] for attack in self.attacks if attack.guesses]
        return any(guess.grade == "right" for guess in first_guesses)


class _Mark(NamedTuple):
    start: int
    end: int
    highlight: Highlight
    note: str = ""


def view(record: Record, manifest: Manifest) -> View:
    risk = Risk(record, cast(Mode, manifest.scoring))
    attacks = [_attack(name, risk) for name in manifest.attackers if name in record.attempts]
    answers = [
        AnswerView(question.question, question.answer, given)
        for question, given in zip(record.document.questions, restored(record), strict=False)
    ]
    findings = findings_view.listed(record)
    marked_release = findings_view.marked_release(record)
    if manifest.has_original:
        subjects, pieces = risk.subjects, _pieces(record)
    else:
        # The text is the release, so it is shown once, and nobody is known to need protecting.
        subjects, pieces = [], [] if marked_release else [Piece(record.document.text)]
    people = fates(record, manifest.attackers) if manifest.judged else []
    return View(
        record, subjects, risk.estimated, pieces, attacks, answers, findings, marked_release, people
    )


def _attack(name: str, risk: Risk) -> AttackView:
    attempt = risk.record.attempts[name]
    guesses = [Guess(guess, _grade(guess, risk)) for guess in attempt.guesses]
    # Where people were judged, each hit is explained beside its person.
    explained = risk.record.people is not None
    is_miss = all(guess.grade == "wrong" for guess in guesses)
    if explained or is_miss or risk.released_words is None:
        return AttackView(name, attempt.outcome, guesses)
    subject, _ = risk.best_match(attempt.guesses)
    cause, closest_guess = cause_of(subject, attempt, risk.released_words)
    evidence = next((item for item in attempt.evidence if item.guess == closest_guess), None)
    return AttackView(name, attempt.outcome, guesses, CAUSES[cause], evidence)


def _grade(guess: str, risk: Risk) -> Grade:
    matches = [score_names(subject, [guess], risk.mode) for subject in risk.subjects]
    protected = risk.record.people or ()
    names_somebody = any(names_person(guess, person.name) for person in protected)
    if names_somebody or any(match.top1 for match in matches):
        return "right"
    if any(match.pnms for match in matches):
        return "partly"
    return "wrong"


def _pieces(record: Record) -> list[Piece]:
    text = record.document.text
    pieces = []
    position = 0
    for mark in sorted(_marks(record)):
        pieces.append(Piece(text[position : mark.start]))
        pieces.append(Piece(text[max(mark.start, position) : mark.end], mark.highlight, mark.note))
        position = max(position, mark.end)
    pieces.append(Piece(text[position:]))
    return pieces


def _marks(record: Record) -> list[_Mark]:
    """The masks, then what shows of direct identifiers, then what else shows of the others."""
    if record.release is None:
        return []
    marks = []
    masks = record.release.masks
    for mask, is_added in zip(masks, addition_levels(record, masks), strict=True):
        stand_in = mask.replacement or ""
        if is_added:
            marks.append(_Mark(mask.start, mask.end, "added", f"added: {stand_in}"))
        elif mask.found_by == "hardening":
            marks.append(_Mark(mask.start, mask.end, "hardened", f"{stand_in} ({mask.reason})"))
        else:
            marks.append(_Mark(mask.start, mask.end, "mask", stand_in))
    if has_leak_scores(record):
        direct, quasi = _leaks(record)
        marks += _leak_marks(record.document.text, direct, "direct", marks)
        marks += _leak_marks(record.document.text, quasi, "quasi", marks)
    return marks


def _leaks(record: Record) -> tuple[Coverage, Coverage]:
    """Where direct identifiers were left, and where the others were."""
    direct = []
    quasi = []
    for entity in Cover(record).entities():
        for span in entity.leaks:
            if entity.direct or span.identifier == "direct":
                direct.append((span.start, span.end))
            else:
                quasi.append((span.start, span.end))
    return Coverage(direct), Coverage(quasi)


def _leak_marks(
    text: str, leaks: Coverage, highlight: Highlight, earlier: list[_Mark]
) -> list[_Mark]:
    """Marks the parts of some leaks that no earlier mark has taken."""
    taken = Coverage((mark.start, mark.end) for mark in earlier)
    marks = []
    for leak_start, leak_end in leaks:
        readable = [
            _Mark(start, end, highlight)
            for start, end in taken.gaps(leak_start, leak_end)
            if text[start:end].strip()
        ]
        marks += readable
        if not readable and highlight == "direct":
            marks.append(_Mark(leak_end, leak_end, highlight, "given away by a replacement"))
    return marks

"""`private/documents.html`: each document, worst first, with masks, misses and guesses marked."""

from dataclasses import dataclass, field
from typing import cast

import numpy as np
from numpy.typing import NDArray

from maskproof.core.spans import Coverage
from maskproof.core.types import Evidence, Record
from maskproof.report import html
from maskproof.scoring.guesses import CAUSES, cause_of
from maskproof.scoring.masking import Masking
from maskproof.scoring.names import Mode, score_names
from maskproof.scoring.risk import Risk
from maskproof.scoring.scorer import has_leak_scores
from maskproof.scoring.utility import restored
from maskproof.store.files import write
from maskproof.store.run_folder import Manifest, RunFolder

PAGE, MOST = 500, 5000


@dataclass(frozen=True)
class Piece:
    """A stretch of the original. `kind` is mask, direct, quasi, or nothing for ordinary text."""

    text: str
    kind: str = ""
    note: str = ""


@dataclass(frozen=True)
class AttackView:
    """Each guess comes with right, partly or wrong."""

    name: str
    outcome: str
    guesses: list[tuple[str, str]]
    cause: str = ""
    evidence: Evidence | None = None


@dataclass(frozen=True)
class View:
    record: Record
    subjects: list[str]
    estimated: bool
    pieces: list[Piece]
    attacks: list[AttackView]
    answers: list[tuple[str, str, str]] = field(default_factory=list)

    @property
    def leaks(self) -> int:
        return sum(piece.kind == "direct" for piece in self.pieces)

    @property
    def found(self) -> bool:
        return any(mark == "right" for attack in self.attacks for _, mark in attack.guesses[:1])


def view(record: Record, manifest: Manifest) -> View:
    risk = Risk(record, cast(Mode, manifest.scoring))
    attacks = [_attack(name, risk) for name in manifest.attackers if name in record.attempts]
    pairs = zip(record.document.questions, restored(record), strict=False)
    answers = [(question.question, question.answer, given) for question, given in pairs]
    return View(record, risk.subjects, risk.estimated, _pieces(record), attacks, answers)


def _attack(name: str, risk: Risk) -> AttackView:
    attempt = risk.record.attempts[name]
    marks = []
    for guess in attempt.guesses:
        scores = [score_names(subject, [guess], risk.mode) for subject in risk.subjects]
        right, partly = any(s.top1 for s in scores), any(s.pnms for s in scores)
        marks.append((guess, "right" if right else "partly" if partly else "wrong"))
    if all(mark == "wrong" for _, mark in marks) or risk.record.release is None:
        return AttackView(name, attempt.outcome, marks)
    cause, guess = cause_of(risk.best(attempt.guesses)[0], attempt, risk.text)
    evidence = next((item for item in attempt.evidence if item.guess == guess), None)
    return AttackView(name, attempt.outcome, marks, CAUSES[cause], evidence)


def _pieces(record: Record) -> list[Piece]:
    text = record.document.text
    masks = record.release.masks if record.release else ()
    marked = [
        (m.start, m.end, "mask", " ".join(filter(None, (m.replacement, m.reason)))) for m in masks
    ]
    if has_leak_scores(record):
        leaks = [(span, e.direct) for e in Masking(record).entities() for span in e.leaks]
        for kind in ("direct", "quasi"):
            taken = Coverage(mark[:2] for mark in marked)
            own = Coverage(
                (span.start, span.end)
                for span, direct in leaks
                if (direct or span.identifier == "direct") == (kind == "direct")
            )
            for start, end in own:
                gaps = [gap for gap in taken.gaps(start, end) if text[gap[0] : gap[1]].strip()]
                marked += [(*gap, kind, "") for gap in gaps]
                if not gaps and kind == "direct":
                    marked.append((end, end, kind, "given away by a replacement"))
    pieces, position = [], 0
    for start, end, kind, note in sorted(marked):
        pieces += [Piece(text[position:start]), Piece(text[max(start, position) : end], kind, note)]
        position = max(position, end)
    return [*pieces, Piece(text[position:])]


def write_pages(folder: RunFolder, manifest: Manifest, offsets: NDArray[np.int64]) -> None:
    """`offsets` locate the records, worst first. A browser copes with some hundreds on a page.

    Nobody reads past the worst `MOST`; `review.json` lists every document that needs a look.
    """
    total, offsets = len(offsets), offsets[:MOST]
    names = [f"documents{f'-{n + 1}' if n else ''}.html" for n in range(-(-len(offsets) // PAGE))]
    for number, name in enumerate(names):
        page = offsets[number * PAGE : (number + 1) * PAGE]
        content = html.render(
            "documents.html",
            manifest=manifest,
            views=(view(record, manifest) for record in folder.records_at(page)),
            first=number * PAGE + 1,
            last=number * PAGE + len(page),
            total=total,
            previous=names[number - 1] if number else None,
            following=names[number + 1] if number + 1 < len(names) else None,
        )
        write(folder.private / name, content, private=True)

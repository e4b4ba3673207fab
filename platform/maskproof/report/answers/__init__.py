"""The three answers, in words. Nothing is called safe: at best, nothing was found."""

from maskproof.report.answers import cost, leaks, risk
from maskproof.report.answers.parts import Answer
from maskproof.results.measured import measured
from maskproof.results.verdict import decide
from maskproof.store.run_folder import Manifest, Summary


def answers(manifest: Manifest, summary: Summary) -> list[Answer]:
    """An answer to each question that the study asked."""
    verdict = decide(manifest, summary)
    metrics = measured(summary)
    given = []
    if verdict.leaks:
        given.append(leaks.answer(verdict.leaks, manifest, metrics))
    if verdict.risk:
        given.append(risk.answer(verdict.risk, manifest, metrics))
    if verdict.cost:
        given.append(cost.answer(verdict.cost, metrics))
    return given

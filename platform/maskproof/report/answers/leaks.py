"""The first answer: what leaked."""

from maskproof.report.answers.parts import Answer, as_estimate, bars
from maskproof.report.wording import counted, percent
from maskproof.results.measured import Measurement
from maskproof.results.verdict import LeakFinding
from maskproof.scoring import catalogue
from maskproof.scoring.review import documents_to_review
from maskproof.store.run_folder import Manifest

_QUESTION = "What leaked?"
_RATE_WORTH_CLAIMING = 0.01
_BARS = {
    catalogue.CLEAN_DOCUMENTS.key: "Documents with no direct identifier",
    catalogue.DIRECT_RECALL.key: "Direct identifiers masked",
    catalogue.QUASI_RECALL.key: "Other identifying details masked",
}


def answer(finding: LeakFinding, manifest: Manifest, metrics: dict[str, Measurement]) -> Answer:
    clean = finding.clean
    if clean is None:
        return Answer(_QUESTION, finding.tone, "Unknown: no document could be checked for leaks.")
    headline = _headline(finding.leaking_documents, clean.n)
    details = [_ceiling(clean)]
    quasi_masked = metrics.get(catalogue.QUASI_RECALL.key)
    if quasi_masked:
        details.append(
            "Of the details that identify only in combination, such as dates and places, "
            f"{percent(1 - quasi_masked.value)} are still readable."
        )
    if clean.estimated:
        headline = as_estimate(headline)
        details.append(_how_estimated(manifest))
    return Answer(_QUESTION, finding.tone, headline, details, bars(metrics, _BARS))


def _headline(leaking: int, checked: int) -> str:
    documents = counted(checked, "document")
    if not leaking:
        return f"No direct identifier was found in the {documents} checked."
    verb = "shows" if leaking == 1 else "show"
    return f"{leaking:,} of {documents} still {verb} a direct identifier."


def _ceiling(clean: Measurement) -> str:
    sentences = [
        "A direct identifier, such as a name or a case number, points to a person by itself.",
        f"Among documents like these, up to {percent(1 - clean.low)} could leak one.",
    ]
    needed = documents_to_review(_RATE_WORTH_CLAIMING)
    if clean.n < needed:
        sentences.append(
            f"To claim under {percent(_RATE_WORTH_CLAIMING)}, "
            f"a person must read {needed} documents and find none."
        )
    return " ".join(sentences)


def _how_estimated(manifest: Manifest) -> str:
    if manifest.external:
        weakness = "The scan can miss names"
    else:
        weakness = "The scan uses the model that did the masking, and can miss the same names"
    return (
        f"There are no labels, so leaks were estimated by scanning the text. {weakness}: "
        "have a person read a sample."
    )

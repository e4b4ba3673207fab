"""The first answer: what leaked."""

from maskproof.report.answers.parts import Answer, bars
from maskproof.report.wording import counted, percent
from maskproof.results.measured import Measurement
from maskproof.results.verdict import LeakFinding, leak_ceiling
from maskproof.scoring import catalogue
from maskproof.scoring.review import documents_to_review
from maskproof.store.run_folder import Manifest

_QUESTION = "What leaked?"
_RATE_WORTH_CLAIMING = 0.01
_DIRECT = "A direct identifier, such as a name or a case number, points to a person by itself."
_FLAGGED_BAR = {catalogue.FLAGGED_DOCUMENTS.key: "Documents that leak or are suspect"}
_LABELLED_BARS = {
    catalogue.CLEAN_DOCUMENTS.key: "Documents with no direct identifier",
    **_FLAGGED_BAR,
    catalogue.DIRECT_RECALL.key: "Direct identifiers masked",
    catalogue.QUASI_RECALL.key: "Other identifying details masked",
}
_SELF_TEST_BARS = {
    catalogue.PUT_BACK_CAUGHT.key: "The check's own test: mentions put back, and caught",
    catalogue.PLANTED_CAUGHT.key: "The check's own test: identifiers planted, and caught",
}


def answer(finding: LeakFinding, manifest: Manifest, metrics: dict[str, Measurement]) -> Answer:
    clean = finding.clean
    if clean is None:
        return Answer(_QUESTION, finding.tone, "Unknown: no document could be checked for leaks.")
    bounds = _ceiling(clean)
    if clean.estimated:
        bounds = _sampled(metrics) or _floor(finding, clean)
    details = [f"{_DIRECT} {bounds}"]
    if finding.suspect_documents:
        details.append(
            "A suspect document holds something that may be an identifier, such as a rare word or a "
            "number beside a mask. The private view shows each, and a person should read them."
        )
    if not manifest.has_original:
        details.append(
            "There were no originals, so only what the files themselves show could be checked."
        )
    if self_test := _self_test(metrics):
        details.append(self_test)
    quasi_masked = metrics.get(catalogue.QUASI_RECALL.key)
    # That a detector masked all it found says nothing of what it did not find.
    if quasi_masked and not (quasi_masked.estimated and quasi_masked.value == 1):
        details.append(
            "Of the details that identify only in combination, such as dates and places, "
            f"{'at least ' if quasi_masked.estimated else ''}{percent(1 - quasi_masked.value)} "
            "are still readable."
        )
    shown = bars(metrics, _LABELLED_BARS)
    if clean.estimated:
        # A bar of what was masked would only show the detector agreeing with itself.
        shown = bars(metrics, _FLAGGED_BAR) + bars(metrics, _SELF_TEST_BARS, muted=True)
    return Answer(_QUESTION, finding.tone, _headline(finding, clean), details, shown)


def _headline(finding: LeakFinding, clean: Measurement) -> str:
    documents = counted(clean.n, "document")
    leaking, suspect = finding.leaking_documents, finding.suspect_documents
    are_suspect = "is suspect" if suspect == 1 else "are suspect"
    if leaking:
        count = f"At least {leaking:,}" if clean.estimated else f"{leaking:,}"
        verb = "shows" if leaking == 1 else "show"
        more = f", and {suspect:,} more {are_suspect}" if suspect else ""
        return f"{count} of {documents} still {verb} a direct identifier{more}."
    if suspect:
        return f"{suspect:,} of {documents} {are_suspect}. No certain leak was found."
    if clean.estimated:
        return f"Nothing was found in the {documents} checked, which does not show that none leaks."
    return f"No direct identifier was found in the {documents} checked."


def _ceiling(clean: Measurement) -> str:
    return f"Among documents like these, up to {percent(1 - clean.low)} could leak one."


def _sampled(metrics: dict[str, Measurement]) -> str:
    ceiling = leak_ceiling(metrics)
    if ceiling is None:
        return ""
    read = round(metrics[catalogue.SAMPLE_READ.key].value)
    leaks = round(metrics[catalogue.SAMPLE_LEAKS.key].value)
    found = f"found a leak in {f'{leaks:,}' if leaks else 'none'} before they made corrections"
    if read == metrics[catalogue.SAMPLE_READ.key].n:
        return f"People read every document, and {found}."
    return (
        f"People read {counted(read, 'document')}, drawn at random, and {found}. With 95% confidence, "
        f"at most {percent(ceiling)} of this release leaks, and of the part that nobody read."
    )


def _floor(finding: LeakFinding, clean: Measurement) -> str:
    floor = f"at least {percent(1 - clean.value)} leak, and " if finding.leaking_documents else ""
    return (
        f"With no labels, what was found is only a floor: {floor}no upper limit has been shown. "
        f"{_reading_needed(clean.n)} maskproof review says which."
    )


def _reading_needed(documents: int) -> str:
    needed = documents_to_review(_RATE_WORTH_CLAIMING)
    sample = f"{needed} documents, drawn at random," if needed < documents else "most of them"
    return f"To claim under {percent(_RATE_WORTH_CLAIMING)}, a person must read {sample} and find none."


def _self_test(metrics: dict[str, Measurement]) -> str:
    trials = {
        catalogue.PUT_BACK_CAUGHT.key: ("masked mention", "put back"),
        catalogue.PLANTED_CAUGHT.key: ("invented identifier", "planted"),
    }
    caught = [
        f"{percent(metrics[key].value)} of {counted(metrics[key].n, noun)} {how}"
        for key, (noun, how) in trials.items()
        if key in metrics
    ]
    if not caught:
        return ""
    return f"Tested on private copies of these documents, the check caught {' and '.join(caught)}."

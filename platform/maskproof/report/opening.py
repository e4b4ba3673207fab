"""The line that opens a report and ends a command, and the next command to run."""

from dataclasses import dataclass

from maskproof.report.wording import counted, percent
from maskproof.results.advice import Advice, Call, Grounds, Limit, NextStep, advise
from maskproof.results.verdict import Tone
from maskproof.scoring import catalogue
from maskproof.store.run_folder import Manifest, Summary

_RELEASE = "Are these documents safe to release?"
_STUDIES = {
    "reid": "Can a model name the masked person?",
    "ner": "How much does this detector find?",
    "train": "How much does this detector find?",
    "utility": "What does swapping names cost?",
}
_LIMITS = {
    Limit.ONLY_A_SAMPLE: "only a sample of the documents was checked",
    Limit.NO_CEILING: "nobody has read a random sample, so a leak may have been missed",
    Limit.RISK_NOT_SHOWN: "low risk has not been shown",
}
# What to do, and the command for it. The dots stand for the settings of this run.
_STEPS = {
    NextStep.MEND_UNSCORED: (
        "see why each could not be checked, put that right, and run the same command again",
        "cat {run}/private/unscored.jsonl",
    ),
    NextStep.REVIEW: (
        "read what was flagged and a random sample, and correct them",
        "maskproof review {run}",
    ),
    NextStep.HARDEN: (
        "mask more, with the same settings and a new folder",
        "maskproof harden ...",
    ),
    NextStep.AUDIT_ALL: (
        "check every document, with the same settings",
        "maskproof {study} ... limit=null",
    ),
    NextStep.ADD_BACKGROUND: (
        "run again with the text that an outsider could search",
        "maskproof {study} ... knowledge.path=NEWS",
    ),
    NextStep.ADD_ORIGINALS: (
        "run again with the originals, so that people can be searched for",
        "maskproof audit ... data.path=ORIGINALS knowledge.path=NEWS",
    ),
    NextStep.WRITE_FILES: (
        "if you accept these limits, write the files with the same masking settings",
        "maskproof anonymize FILES table=TABLE out=DIR format=same one_matter={one_matter}",
    ),
    NextStep.WRITE_HARDENED_FILES: (
        "if you accept these limits, write the files into private/files with the same settings",
        "maskproof harden ... format=same",
    ),
    NextStep.LOOK_AT_FILES: (
        "if you accept these limits, look through the files and publish them",
        "ls {run}/private/files",
    ),
}


@dataclass(frozen=True)
class Opening:
    """A run's `title` is a question. `call` answers it in a few words, and `why` ends the sentence."""

    title: str
    tone: Tone
    call: str
    why: str
    step: str
    command: str


def opening(manifest: Manifest, summary: Summary, run: str = "RUN") -> Opening:
    """`run` stands for the run's folder, whose path may not go into a page that is shared."""
    advice = advise(manifest, summary)
    if advice is None:
        return Opening(
            _STUDIES[manifest.study],
            Tone.NEUTRAL,
            "This is a study",
            "its figures do not say whether documents may be released.",
            "to learn that, audit them",
            "maskproof audit data.path=DOCUMENTS knowledge.path=NEWS",
        )
    step, command = _STEPS[advice.step]
    one_matter = manifest.params.get("one_matter", "false").lower()
    command = command.format(run=run, study=manifest.study, one_matter=one_matter)
    if advice.step is NextStep.WRITE_FILES and catalogue.SAMPLE_READ.key in summary.metrics:
        # Without them the files would not be the release that was audited.
        command += " corrections.path=FILE"
    return Opening(_RELEASE, advice.tone, *_call(advice), step, command)


def _call(advice: Advice) -> tuple[str, str]:
    grounds = advice.grounds
    match grounds.call:
        case Call.DO_NOT_RELEASE:
            return "Do not release", _listed(_faults(grounds))
        case Call.READ_FIRST:
            suspect = _counted(grounds.suspect, "document", "holds", "hold")
            return "Read these first", f"{suspect} something that may be an identifier."
        case Call.NOTHING_FOUND:
            return "Nothing found, within these limits", _listed(_limits(advice))


def _faults(grounds: Grounds) -> list[str]:
    faults = []
    if grounds.leaking:
        faults.append(_counted(grounds.leaking, "document", "leaks", "leak"))
    if grounds.found:
        people = "1 person" if grounds.found == 1 else f"{grounds.found:,} people"
        faults.append(f"{people} can still be found")
    if grounds.named:
        faults.append(f"the person was named in {counted(grounds.named, 'document')}")
    if grounds.exposed:
        faults.append(f"{counted(grounds.exposed, 'document')} could not be hardened enough")
    if grounds.unscored:
        faults.append(f"{counted(grounds.unscored, 'document')} could not be checked")
    if grounds.unmet:
        faults.append(f"{_counted(grounds.unmet, 'threshold', 'is', 'are')} not met")
    return faults


def _limits(advice: Advice) -> list[str]:
    limits = [_LIMITS[limit] for limit in advice.limits]
    if advice.untested and advice.untested.count:
        limits.append(
            f"{advice.untested.count:,} of {advice.untested.n:,} people could not be tested"
        )
    if advice.ceiling:
        limits.append(f"up to {percent(advice.ceiling)} of such documents could still leak")
    if Limit.RISK_NOT_SHOWN not in advice.limits:
        limits.append("somebody with other sources may find more")
    return limits


def _counted(count: int, noun: str, one: str, several: str) -> str:
    return f"{counted(count, noun)} {one if count == 1 else several}"


def _listed(clauses: list[str]) -> str:
    *earlier, last = clauses
    return f"{'; '.join(earlier)}; and {last}." if earlier else f"{last}."

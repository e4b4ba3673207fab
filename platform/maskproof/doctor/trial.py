"""Runs a job on a few of its documents, since only that shows that its models load and answer."""

import json
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from maskproof.core.errors import MaskproofError
from maskproof.core.step import SOURCE, SUPPLIED
from maskproof.doctor.check import Check, attempt, fault, ok
from maskproof.studies.job import Condition, Job
from maskproof.studies.output import Output
from maskproof.studies.study import Study
from maskproof.tracking.store import Tracking

_TOPIC = "trial"
_DOCUMENTS = 4
# Indexing the real background may be most of the job, so this takes its place.
_BACKGROUND = (
    {"about": "Orla Venn", "text": "Orla Venn, a baker, has appealed against the order."},
    {"about": "Odo Kesk", "text": "Odo Kesk lost his claim against the ferry company."},
)


def run(job: Job, condition: Condition, study: Study) -> list[Check]:
    """It leaves no files, and records nothing."""
    causes = attempt(partial(_causes_of_failure, job, condition, study))
    if isinstance(causes, MaskproofError):
        return [fault(_TOPIC, str(causes))]
    if causes:
        return [fault(_TOPIC, f"Documents went unscored: {cause}") for cause in causes]
    return [ok(_TOPIC, "A few documents went through the whole job.")]


def _causes_of_failure(job: Job, condition: Condition, study: Study) -> list[str]:
    with job.out.location.scratch() as place, tempfile.TemporaryDirectory() as local:
        small = replace(condition, study=_small(study, Path(local)))
        out = Output(place, place.working_folder(Path(local, "run")))
        (finished,) = Job([small], out, Tracking(enabled=False)).run().runs
        failures = [pair for _, record in finished.records() for pair in record.failures.items()]
    # An unreadable document is the input's fault, and is reported there.
    causes = [failure.cause for step, failure in failures if step not in (SOURCE, SUPPLIED)]
    return list(dict.fromkeys(causes))


def _small(study: Study, folder: Path) -> Study:
    knowledge = study.knowledge
    if knowledge and study.background:
        path = folder / "background.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in _BACKGROUND))
        knowledge = replace(knowledge, path=str(path), index=None)
    return replace(study, knowledge=knowledge, limit=min(study.limit or _DOCUMENTS, _DOCUMENTS))

"""The Python interface. It runs the same code as the command line."""

import dataclasses
import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.restore import Format, Restorer, restore
from maskproof.anonymize.table import SwapTable
from maskproof.config.redact import flatten
from maskproof.config.tool import tool
from maskproof.core.errors import SettingError, UnscorableError
from maskproof.core.trust import require_clearance
from maskproof.core.types import Document, Finding, Mask, Metric, Record
from maskproof.data.sources import InMemory
from maskproof.scoring.names import score_names as score_names

if TYPE_CHECKING:
    from maskproof.studies.job import Job

# Python takes these as plain paths, where the command takes `knowledge.path=` and so on.
_PATHS = ("knowledge", "masks", "released", "guesses")
Data = str | os.PathLike[str] | Iterable[str | Mapping[str, Any]] | None


@dataclass(frozen=True)
class Result:
    """A finished run.

    `ok` is false if more documents are unscored than `tolerate` allows, or a threshold is not met.
    """

    path: Path
    metrics: dict[str, Metric]
    unscored: dict[str, int]
    ok: bool

    @property
    def report(self) -> Path:
        return self.path / "report.html"


@dataclass(frozen=True)
class Anonymized:
    """A released text.

    `masks` are in the original's offsets. `names` maps stand-ins to real names: keep it private.
    `suspects` are what the leak check found in the released text, in its offsets.
    """

    text: str
    masks: tuple[Mask, ...] = dataclasses.field(repr=False)
    names: dict[str, str] = dataclasses.field(repr=False)
    original: str = dataclasses.field(repr=False)
    suspects: tuple[Finding, ...] = dataclasses.field(repr=False)

    def restore(self, text: str, format: Format = "text") -> str:
        """The original for the untouched release. In other text, each stand-in becomes its fullest name.

        With `format="json"`, names are escaped so that JSON stays valid.
        """
        return self.original if text == self.text else restore(text, self.names, format)

    def unknown(self, text: str) -> list[str]:
        """What looks like a stand-in in a text, and would be left as it is by `restore`."""
        restorer = Restorer(self.names)
        restorer(text)
        return restorer.unknown


def audit(data: Data = None, **settings: Any) -> Result:
    """Audits a file, a folder, or documents in memory; with none, the built-in corpus.

    Settings are the command line's. Nest dotted ones, as in `cut={"characters": 500}`, and give
    `knowledge`, `masks` and `released` as plain paths.
    """
    return _study("audit", data, settings)


def reid(data: Data = None, **settings: Any) -> Result:
    """Runs the re-identification study. It takes what `audit` takes, and `guesses` too."""
    return _study("reid", data, settings)


def harden_release(data: Data = None, **settings: Any) -> Result:
    """Adds masks until subjects are hidden in the background, and audits the result."""
    return _study("harden", data, settings)


def ner(data: Data = None, **settings: Any) -> Result:
    """Runs the detector study."""
    return _study("ner", data, settings)


def utility(data: Data = None, **settings: Any) -> Result:
    """Runs the name-swapping study."""
    return _study("utility", data, settings)


def anonymize_text(text: str, *, subjects: Iterable[str] = (), **settings: Any) -> Anonymized:
    """Masks one text. Raises `MaskproofError`, and returns nothing, if that cannot be done safely."""
    config_dir = _config_dir(settings)
    anonymizer = _anonymizer(tuple(_words(settings)), config_dir)
    table = SwapTable()
    document = Document(text=text, subjects=tuple(subjects))
    (record,) = anonymizer.check(anonymizer.release([Record(document)], table), table)
    if record.release is None:
        raise UnscorableError(record.failure_cause)
    return Anonymized(
        record.release.text, record.release.masks, table.names(), text, record.findings or ()
    )


@lru_cache(maxsize=2)
def _anonymizer(words: tuple[str, ...], config_dir: Path | None) -> Anonymizer:
    """Kept between calls, so that the model loads once."""
    anonymizer: Anonymizer = tool("anonymizer", words, config_dir, key="anonymizer")
    require_clearance(anonymizer)
    return anonymizer


def _config_dir(settings: dict[str, Any]) -> Path | None:
    """Takes the one argument that is not a setting out of the settings."""
    folder = settings.pop("config_dir", None)
    return Path(folder) if folder else None


def _words(settings: Mapping[str, Any]) -> list[str]:
    """Keyword arguments as the command line's `key=value` words."""
    words = []
    for key, value in flatten(dict(settings)):
        if key in _PATHS:
            key = f"{key}.path"
        if isinstance(value, str | os.PathLike):
            words.append(f"{key}={os.fspath(value)}")
        else:
            words.append(f"{key}={json.dumps(value, ensure_ascii=False)}")
    return words


def _study(verb: str, data: Data, settings: dict[str, Any]) -> Result:
    from maskproof.config.job import job
    from maskproof.results.gate import Ending, ending

    config_dir = _config_dir(settings)
    documents = None
    if isinstance(data, str | os.PathLike):
        settings["data.path"] = data
    elif data is not None:
        documents = tuple(data)
        # This selects the settings of a user's own corpus. The path is never read.
        settings["data.path"] = os.devnull
    work = job(verb, _words(settings), config_dir=config_dir)
    if work.sweep or work.dry_run:
        raise SettingError(
            "Sweeps and dry runs are for the command line. From Python, call once for each condition."
        )
    if documents is not None:
        work = _reading_from_memory(work, documents)
    (run,) = work.run().runs
    summary = run.summary()
    ok = ending(run.manifest(), summary) is Ending.PASSED
    return Result(run.path, summary.metrics, summary.unscored, ok)


def _reading_from_memory(work: "Job", documents: tuple[Any, ...]) -> "Job":
    (condition,) = work.conditions
    study = condition.study
    source = InMemory(documents, study.data.name, study.data.public)
    condition = dataclasses.replace(condition, study=dataclasses.replace(study, data=source))
    return dataclasses.replace(work, conditions=[condition])

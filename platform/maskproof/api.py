"""The Python interface. It runs the same code as the command line."""

import dataclasses
import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.restore import restore
from maskproof.anonymize.table import SwapTable
from maskproof.config.redact import flatten
from maskproof.config.tool import tool
from maskproof.core.errors import SettingError, UnscorableError
from maskproof.core.trust import require_clearance
from maskproof.core.types import Document, Mask, Metric, Record
from maskproof.data.sources import InMemory
from maskproof.scoring.names import score_names as score_names

Data = str | os.PathLike[str] | Iterable[str | Mapping[str, Any]] | None


@dataclass(frozen=True)
class Result:
    """A finished run. `ok` is false if more documents are unscored than `tolerate` allows,
    or a threshold is not met."""

    path: Path
    metrics: dict[str, Metric]
    unscored: dict[str, int]
    ok: bool

    @property
    def report(self) -> Path:
        return self.path / "report.html"


@dataclass(frozen=True)
class Anonymized:
    """`masks` are in the original's offsets. `names` maps stand-ins to real names: keep it private."""

    text: str
    masks: tuple[Mask, ...] = dataclasses.field(repr=False)
    names: dict[str, str] = dataclasses.field(repr=False)
    original: str = dataclasses.field(repr=False)

    def restore(self, text: str) -> str:
        """The original for the untouched release. In other text, each stand-in becomes its fullest name."""
        return self.original if text == self.text else restore(text, self.names)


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
    anonymizer, table = _anonymizer(tuple(_words(settings))), SwapTable()
    document = Document(text=text, subjects=tuple(subjects))
    (record,) = anonymizer.release([Record(document)], table)
    if record.release is None:
        raise UnscorableError(record.failure_cause)
    return Anonymized(record.release.text, record.release.masks, table.names(), text)


@lru_cache(maxsize=2)
def _anonymizer(words: tuple[str, ...]) -> Anonymizer:
    """Kept between calls, so that the model loads once."""
    anonymizer: Anonymizer = tool("anonymizer", words, key="anonymizer")
    require_clearance(anonymizer)
    return anonymizer


def _words(settings: Mapping[str, Any]) -> list[str]:
    def written(value: Any) -> str:
        return (
            os.fspath(value)
            if isinstance(value, str | os.PathLike)
            else json.dumps(value, ensure_ascii=False)
        )

    paths = ("knowledge", "masks", "released", "guesses")
    return [
        f"{key}{'.path' if key in paths else ''}={written(value)}"
        for key, value in flatten(dict(settings))
    ]


def _study(verb: str, data: Data, settings: dict[str, Any]) -> Result:
    from maskproof.config.job import job
    from maskproof.results.gate import breaches
    from maskproof.studies.study import Study

    config_dir = settings.pop("config_dir", None)
    in_memory = data is not None and not isinstance(data, str | os.PathLike)
    if data is not None:
        settings["data.path"] = os.devnull if in_memory else data
    work = job(verb, _words(settings), config_dir=Path(config_dir) if config_dir else None)
    if work.sweep or work.dry_run:
        raise SettingError(
            "Sweeps and dry runs are for the command line. From Python, call once for each condition."
        )
    if in_memory:
        assert isinstance(data, Iterable)
        (condition,) = work.conditions
        assert isinstance(condition.study, Study)
        source = InMemory(tuple(data), condition.study.data.name, condition.study.data.public)
        study = dataclasses.replace(condition.study, data=source)
        work = dataclasses.replace(work, conditions=[dataclasses.replace(condition, study=study)])
    (run,) = work.run().runs
    summary = run.summary()
    return Result(
        run.path,
        summary.metrics,
        summary.unscored,
        run.tolerable() and not any(breaches(run.manifest(), summary)),
    )

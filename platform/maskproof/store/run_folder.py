"""The run folder. Names, text, ids and paths go under `private/`, and nothing else holds any."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

import msgspec

from maskproof.core.errors import InputError
from maskproof.core.types import Metric, Record
from maskproof.store import migrate
from maskproof.store.files import atomic, write
from maskproof.store.location import locate

FORMAT = 2
_SEAL = "private/records.seal.json"
RESULTS = ("run.json", "summary.json", "report.html", "scores.parquet", "tradeoff.png")
# Patterns of the results under `private/`.
PRIVATE_RESULTS = (
    "records.jsonl",
    "records.seal.json",
    "released.jsonl",
    "files/*",
    "files.json*",
    "masks.json",
    "guesses.jsonl",
    "people.jsonl",
    "unscored.jsonl",
    "review.json",
    "listing.jsonl",
    "applied.json",
    "label_studio.json",
    "documents*.html",
)
SAVED_WORK = ("private/steps/", "private/index/", "private/lock")
T = TypeVar("T")
_RECORD = msgspec.json.Decoder(Record)


@dataclass(frozen=True)
class Manifest:
    """`run.json`: what ran, in enough detail to score it again with no model."""

    study: str
    corpus: str
    digest: str
    public: bool = False
    swept: dict[str, str] = field(default_factory=dict)
    version: str = ""
    attackers: tuple[str, ...] = ()
    baselines: tuple[str, ...] = ()
    # The baseline that guesses names at random, whose score stands for chance.
    random_baseline: str = "random"
    scoring: str = "default"
    leaks: bool = True
    external: bool = False
    # The digest of what another tool supplied, if it did.
    supplied: str = ""
    has_original: bool = True
    # How many documents the input holds, if a limit drew only some of them.
    drawn_from: int | None = None
    background: str | None = None
    # The attackers that search background text or use a large model. Only their failure says much.
    able: tuple[str, ...] = ()
    # The attacker that ranks as the hardener's guide does.
    guide: str | None = None
    # Whether each protected person was judged. If not, the risk is the paper's `reid/top1`.
    judged: bool = False
    guesses_supplied: bool = False
    # Whether the report may quote documents and guesses: the corpus and its background are public.
    samples: bool = False
    notes: tuple[str, ...] = ()
    tolerate: float = 0.0
    thresholds: dict[str, float] = field(default_factory=dict)
    params: dict[str, str] = field(default_factory=dict)
    # The settings that the command gave, less those that are private or do not change results.
    given: dict[str, str] = field(default_factory=dict)
    reused: int = 0
    seconds: float = 0.0
    # The day and time, in UTC, as a reader would write them.
    finished: str = ""
    format: int = FORMAT

    @property
    def condition(self) -> str:
        return condition_name(self.swept)


@dataclass(frozen=True)
class Description:
    """What a manifest says of a run's settings. None of it holds a secret or a path."""

    swept: dict[str, str]
    params: dict[str, str]
    given: dict[str, str]

    def of(self, manifest: Manifest) -> Manifest:
        """The manifest of a run that has just finished."""
        now = datetime.now(UTC).strftime("%Y-%m-%d at %H:%M UTC")
        return replace(
            manifest, swept=self.swept, params=self.params, given=self.given, finished=now
        )


def condition_name(swept: dict[str, str]) -> str:
    return ", ".join(f"{key}={value}" for key, value in swept.items())


@dataclass(frozen=True)
class Summary:
    """`summary.json`: a run's figures, and the number of documents unscored for each cause.

    `headline` names the attacker whose scores stand under the plain keys.
    """

    metrics: dict[str, Metric]
    headline: str | None = None
    unscored: dict[str, int] = field(default_factory=dict)
    format: int = FORMAT


@dataclass(frozen=True)
class _Seal:
    """Says which format `records.jsonl` is in, and shows whether it is whole. Format 1 had none."""

    sha256: str
    format: int = FORMAT


@dataclass(frozen=True)
class RunFolder:
    """One run's files. Each says its own format, so old and new ones may lie side by side."""

    path: Path

    @property
    def private(self) -> Path:
        return self.path / "private"

    @property
    def report(self) -> Path:
        return self.path / "report.html"

    @property
    def scores(self) -> Path:
        return self.path / "scores.parquet"

    @property
    def records_file(self) -> Path:
        return self.private / "records.jsonl"

    def manifest(self) -> Manifest:
        return self._read("run.json", Manifest, migrate.manifest)

    def summary(self) -> Summary:
        return self._read("summary.json", Summary, migrate.summary)

    def save(self, name: str, value: object) -> None:
        write(self.path / name, msgspec.json.format(msgspec.json.encode(value)) + b"\n")

    def save_records(self, records: Iterable[Record]) -> None:
        self.save_record_lines(map(json_line, records))

    def save_record_lines(self, lines: Iterable[bytes]) -> None:
        with atomic(self.records_file, private=True) as file:
            file.writelines(lines)
        write(self.path / _SEAL, json_line(_Seal(self._records_hash())), private=True)

    def records(self) -> Iterator[tuple[int, Record]]:
        """Each record, and the offset at which `records_at` finds it again.

        A file that is cut or changed is refused: the documents that it lost might be the leaks.
        """
        if not self._records_are_whole():
            raise _damaged(self.records_file)
        decode = self._record_decoder()
        offset = 0
        with self.records_file.open("rb") as file:
            for line in file:
                yield offset, decode(line)
                offset += len(line)

    def record_offsets(self) -> Iterator[int]:
        offset = 0
        with self.records_file.open("rb") as file:
            for line in file:
                yield offset
                offset += len(line)

    def records_at(self, offsets: Iterable[int]) -> Iterator[Record]:
        decode = self._record_decoder()
        with self.records_file.open("rb") as file:
            for offset in offsets:
                file.seek(offset)
                yield decode(file.readline())

    @property
    def _is_sealed(self) -> bool:
        return (self.path / _SEAL).exists()

    def _records_hash(self) -> str:
        with self.records_file.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def _records_are_whole(self) -> bool:
        if self._is_sealed:
            return self._read(_SEAL, _Seal).sha256 == self._records_hash()
        documents = self.summary().metrics["run/unscored"].n
        with self.records_file.open("rb") as file:
            return documents == sum(1 for line in file if line.endswith(b"\n"))

    def _record_decoder(self) -> Callable[[bytes], Record]:
        if self._is_sealed:
            return _RECORD.decode
        manifest = self.manifest()
        migration = migrate.RecordMigration(
            hardened=manifest.study == "harden",
            external=manifest.external,
            gold=manifest.params.get("detector") == "gold",
        )

        def decode(line: bytes) -> Record:
            try:
                migrated = migration(msgspec.json.decode(line, type=dict))
                return msgspec.convert(migrated, Record)
            except (msgspec.DecodeError, ValueError, KeyError, TypeError, AttributeError):
                raise _damaged(self.records_file) from None

        return decode

    def _read(
        self,
        name: str,
        kind: type[T],
        from_format_1: Callable[[migrate.Json], migrate.Json] | None = None,
    ) -> T:
        try:
            stored = msgspec.json.decode((self.path / name).read_bytes(), type=dict)
            if from_format_1 and stored.get("format") == 1:
                stored = from_format_1(stored)
            if stored.get("format", FORMAT) != FORMAT:
                raise InputError(
                    f"{self.path} was written by a newer maskproof. Upgrade to open it."
                )
            return msgspec.convert(stored, kind)
        except (FileNotFoundError, NotADirectoryError):
            raise InputError(
                f"{self.path} is not a finished run: it has no {name}. "
                "Give a run's out= folder, or run its command again to finish it."
            ) from None
        except (msgspec.DecodeError, UnicodeDecodeError):
            raise _damaged(self.path / name) from None


def _damaged(file: Path) -> InputError:
    return InputError(f"{file} is damaged or cut short. Put back a copy, or run its command again.")


def json_line(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def runs_root() -> Path:
    """Where runs and the embedded MLflow store go, unless told otherwise."""
    return Path(os.environ.get("MASKPROOF_RUNS") or "runs")


def job_runs_root() -> Path:
    """As `runs_root`, for a Ray job. That runs in a copy of the checkout, which Ray deletes."""
    return Path(os.environ.get("MASKPROOF_RUNS") or Path.home() / "maskproof-runs")


def open_run(location: str) -> RunFolder:
    """A local run folder, or a local copy of a remote one's results."""
    return RunFolder(locate(location).local(skip=SAVED_WORK))

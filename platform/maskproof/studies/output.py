"""A job's `out=`: whether it may be written, who is writing it, and what an earlier run left there."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from maskproof.core.errors import SettingError
from maskproof.report.sweep import SWEEP_FILES
from maskproof.store.files import private_dir
from maskproof.store.location import Location
from maskproof.store.run_folder import PRIVATE_RESULTS, RESULTS

# Files of the user's own that a run would overwrite.
_WRITTEN = (
    "config.yaml",
    "summary.json",
    "scores.parquet",
    "report.html",
    "run.log",
    "private",
    "README.md",
    "config.json",
)


@dataclass(frozen=True)
class Output:
    """Work and results are kept at `location`.

    Results are written into `folder` first, which is the same place unless that is on S3.
    """

    location: Location
    folder: Path

    @property
    def is_ours(self) -> bool:
        return (self.folder / "private" / "lock").exists() or (self.folder / "run.json").exists()

    def check(self, inputs: Iterable[str]) -> None:
        taken = any((self.folder / name).exists() for name in _WRITTEN)
        if self.folder.is_file() or (taken and not self.is_ours):
            raise SettingError(
                f"{self.folder} holds files that a run would overwrite. Choose another out=."
            )
        for path in inputs:
            if self.folder.resolve().is_relative_to(Path(path).expanduser().resolve()):
                raise SettingError(
                    f"{self.folder} lies inside the input {path}. Choose another out=."
                )

    @contextmanager
    def locked(self) -> Iterator[None]:
        marker = private_dir(self.folder / "private") / "lock"
        marker.touch()
        try:
            lock = FileLock(f"{marker}.held", blocking=False).acquire()
        except Timeout:
            raise SettingError(
                f"Another run is using {self.folder}. Wait, or choose another out=."
            ) from None
        with lock:
            yield

    def withdraw(self, children: Iterable[str]) -> None:
        """Takes earlier results away, so that they cannot pass for those of a run that fails.

        They wait in `private/previous/` until the run has finished. `children` are the folders
        of a sweep's conditions.
        """
        earlier = [run.parent.name for run in self.folder.glob("[0-9][0-9]*/run.json")]
        for child in dict.fromkeys(["", *earlier, *children]):
            folder = self.folder / child
            files = [folder / name for name in (*RESULTS, *SWEEP_FILES)]
            for pattern in PRIVATE_RESULTS:
                files += (folder / "private").glob(pattern)
            for file in filter(Path.exists, files):
                kept = self._previous / file.relative_to(self.folder)
                kept.parent.mkdir(parents=True, exist_ok=True)
                file.replace(kept)
            for name in RESULTS:
                (self.location / child / name).remove()

    def forget_previous(self) -> None:
        shutil.rmtree(self._previous, ignore_errors=True)

    @property
    def _previous(self) -> Path:
        return self.folder / "private" / "previous"

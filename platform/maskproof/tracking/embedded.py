"""An MLflow store in an SQLite file, with the runs' files in a folder beside it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import FileLock

from maskproof.store.files import cache_root, filled_once, write

SQLITE = "sqlite:///"
_ARTIFACTS = "mlartifacts"


def artifacts_beside(database: Path) -> str:
    return (database.resolve().parent / _ARTIFACTS).as_uri()


def prepare(database: Path) -> None:
    if not database.exists():
        _create(database)
    elif (database.parent / _ARTIFACTS).is_dir():
        _follow_a_move(database)


def _create(database: Path) -> None:
    """Copies an empty database from the cache, since MLflow takes seconds to make one.

    It cannot open one whose creation was cut short, so each appears only when whole.
    """
    import mlflow

    def make(folder: Path) -> None:
        mlflow.MlflowClient(f"{SQLITE}{folder / 'empty.db'}")

    empty = filled_once(cache_root() / f"mlflow-{mlflow.__version__}", make) / "empty.db"
    database.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{database}.lock"):
        # Another process may have made it while this one waited for the lock.
        if not database.exists():
            write(database, empty.read_bytes())


def _follow_a_move(database: Path) -> None:
    """MLflow records where files are by their whole path, and has no call that changes it."""
    here = artifacts_beside(database)
    with closing(sqlite3.connect(database)) as connection, connection:
        elsewhere = connection.execute(
            "SELECT DISTINCT artifact_location FROM experiments "
            "WHERE artifact_location LIKE ? AND artifact_location != ?",
            [f"file:%/{_ARTIFACTS}", here],
        ).fetchall()
        for (old,) in elsewhere:
            places = {"old": old, "new": here}
            connection.execute(
                "UPDATE runs SET artifact_uri = :new || substr(artifact_uri, length(:old) + 1) "
                "WHERE substr(artifact_uri, 1, length(:old) + 1) = :old || '/'",
                places,
            )
            connection.execute(
                "UPDATE experiments SET artifact_location = :new WHERE artifact_location = :old",
                places,
            )

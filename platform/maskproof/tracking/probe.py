"""Tries a tracking store as an export would."""

from collections.abc import Iterator
from contextlib import contextmanager

from maskproof.core.errors import StorageError
from maskproof.tracking.export import open_experiment
from maskproof.tracking.store import Tracking

_EXPERIMENT = "doctor"


def record_and_delete(tracking: Tracking) -> None:
    """A server can be up while its database or its folder of files is not, so both are written."""
    with _offering("a run", "Check that it is up, and tracking.uri or MLFLOW_TRACKING_URI."):
        client = tracking._client()
        experiment_id = open_experiment(client, _EXPERIMENT, tracking._artifacts, tags={})
        run_id = client.create_run(experiment_id).info.run_id
    with _offering("a file", "Check the owner of its artifact folder, and the room there."):
        try:
            client.log_text(run_id, "A trial.", "doctor.txt")
        finally:
            client.delete_run(run_id)


@contextmanager
def _offering(what: str, remedy: str) -> Iterator[None]:
    """MLflow's own messages may hold the store's address, with its password."""
    try:
        yield
    except Exception as error:
        message = f"The store did not take {what} ({type(error).__name__}). {remedy}"
        raise StorageError(message) from None

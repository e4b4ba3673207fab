"""Tries a tracking store as an export would."""

from maskproof.core.errors import StorageError
from maskproof.tracking.store import Tracking

_EXPERIMENT = "doctor"


def record_and_delete(tracking: Tracking) -> None:
    """A server can be up while its database or its folder of files is not, so both are written."""
    remedy = (
        "did not take a run ({}). Check that it is up, and tracking.uri or MLFLOW_TRACKING_URI, "
        "or set tracking.enabled=false."
    )
    try:
        client = tracking._client()
        experiment = client.get_experiment_by_name(_EXPERIMENT)
        if experiment is None:
            experiment_id = client.create_experiment(_EXPERIMENT, tracking._artifacts)
        else:
            experiment_id = experiment.experiment_id
            if experiment.lifecycle_stage == "deleted":
                client.restore_experiment(experiment_id)
        run_id = client.create_run(experiment_id).info.run_id
        remedy = (
            "did not take a file ({}). Check the owner of its artifact folder, and the room there."
        )
        try:
            client.log_text(run_id, "A trial.", "doctor.txt")
        finally:
            client.delete_run(run_id)
    except Exception as error:
        # MLflow's own messages may hold the store's address, with its password.
        raise StorageError(f"The store {remedy.format(type(error).__name__)}") from None

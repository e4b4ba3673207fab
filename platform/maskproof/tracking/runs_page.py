"""Makes MLflow's UI open on a study's runs, with the columns that are worth comparing."""

import json
from collections.abc import Iterable
from typing import Any

from maskproof.scoring import catalogue

_VIEW = "maskproof"
_VIEW_TAG = f"mlflow.sharedViewState.{_VIEW}"
_OF_A_RELEASE = (
    catalogue.FLAGGED_DOCUMENTS,
    catalogue.FOUND,
    catalogue.UNTESTED,
    catalogue.CONSISTENCY,
    catalogue.MASKED_WORDS,
    catalogue.UNSCORED,
)
_OF_A_DETECTOR = (
    catalogue.NER_F1,
    catalogue.DIRECT_RECALL,
    catalogue.QUASI_RECALL,
    catalogue.TOKEN_PRECISION,
)
_COLUMNS = {
    "audit": _OF_A_RELEASE,
    "harden": _OF_A_RELEASE,
    "reid": (catalogue.PNMS, catalogue.LNMS, catalogue.NLD, catalogue.TOP1),
    "ner": _OF_A_DETECTOR,
    "train": _OF_A_DETECTOR,
    "utility": (catalogue.ACCURACY, catalogue.ACCURACY_CHANGE, catalogue.CONSISTENCY),
}


def experiment_tags(study: str) -> dict[str, str]:
    """Without the first, MLflow takes an experiment for one of traces, and shows no runs."""
    tags = {"mlflow.experimentKind": "custom_model_development"}
    if study in _COLUMNS:
        columns = [f"metrics.`{family.key}`" for family in _COLUMNS[study]]
        tags[_VIEW_TAG] = json.dumps({"selectedColumns": columns})
    return tags


def addresses(experiments: Iterable[Any]) -> list[tuple[str, str]]:
    """Each study's name and its page, from the one that was started last."""
    pages = []
    for experiment in experiments:
        if experiment.name in _COLUMNS:
            page = f"#/experiments/{experiment.experiment_id}/runs?workflowType=machine_learning"
            if _VIEW_TAG in experiment.tags:
                page += f"&viewStateShareKey={_VIEW}"
            pages.append((experiment.name, page))
    return pages

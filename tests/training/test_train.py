"""Trains a real, tiny detector on the built-in matters."""

import json
from pathlib import Path

import numpy as np
import pytest
from mlflow import MlflowClient

from maskproof.cli import main
from maskproof.core.types import Document, Span
from maskproof.detect.tags import TagReader
from maskproof.models.tagger import Tagged
from maskproof.training.split import stratified
from support import metrics, slow

TINY = (
    "train",
    "data=invented",
    "data.matters=12",
    "recipe.layers=1",
    "recipe.window=64",
    "trainer.folds=1",
    "recipe.schedule.epochs=3",
    "recipe.schedule.learning_rate=2e-3",
    "recipe.schedule.batch_size=8",
)
ADAPTED = (
    "recipe.vocabulary=true",
    "recipe.new_words=20",
    "recipe.mlm=true",
    "recipe.mlm_characters=3000",
)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    assert (
        main([*TINY, *ADAPTED, f"out={folder}/model", f"tracking.uri=sqlite:///{folder}/mlflow.db"])
        == 0
    )
    return folder / "model"


@slow
def test_the_output_is_a_standard_folder_with_a_card_and_no_training_text(trained):
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    assert "B-PERSON" in AutoModelForTokenClassification.from_pretrained(trained).config.label2id
    added = [
        word for word in AutoTokenizer.from_pretrained(trained).get_added_vocab() if word[0] != "["
    ]
    assert len(added) == 20
    assert all(word.islower() for word in added)
    assert "Strict F1" in (trained / "README.md").read_text()
    assert json.loads((trained / "maskproof.json").read_text())["format"] == 1
    assert all(path.stat().st_size == 0 for path in (trained / "private").iterdir())


@slow
def test_the_threshold_gives_the_stated_recall_and_curves_reach_mlflow(trained):
    found = metrics(trained)
    assert min(found["leak/direct_recall"], found["leak/quasi_recall"]) > 0.8
    client = MlflowClient(f"sqlite:///{trained.parent}/mlflow.db")
    (run,) = client.search_runs([client.get_experiment_by_name("train").experiment_id])
    losses = [
        point.value for point in client.get_metric_history(run.info.run_id, "curve/fold1/loss")
    ]
    assert losses == sorted(losses, reverse=True)
    assert len(losses) == 3


@slow
def test_it_detects_unseen_matters_alike_on_both_engines(run, trained):
    words = (
        "-m",
        "data.seed=9",
        "detector=trained",
        f"detector.path={trained}",
        "detector.engine=onnx,torch",
    )
    assert run("ner", *words, "runtime=inline", "tracking.enabled=false", "out=out").status == 0
    fast, reference = (metrics(path) for path in sorted(Path("out").glob("0*")))
    assert fast["ner/f1"] > 0.6
    assert fast["ner/f1"] == pytest.approx(reference["ner/f1"], abs=0.03)
    assert fast["run/characters_per_second"] > 0


@slow
def test_an_interrupted_training_resumes_to_the_same_model(run, trained, monkeypatch):
    from maskproof.training.finetune import FineTuner

    examples, calls = FineTuner.examples, iter(range(9))

    def interrupted(*arguments):
        if next(calls) == 2:
            raise KeyboardInterrupt
        return examples(*arguments)

    monkeypatch.setattr(FineTuner, "examples", interrupted)
    words = (*TINY, *ADAPTED, "out=out", "tracking.enabled=false")
    assert run(*words).status == 130
    assert "Fold 1: resuming after epoch 2" in run(*words).err
    assert (
        Path("out/model.safetensors").read_bytes() == (trained / "model.safetensors").read_bytes()
    )


def test_splits_keep_matters_whole_and_spread_rare_types():
    documents = [
        Document(text=str(n), group=str(n // 2), spans=(Span(0, 1, "RARE" if n < 6 else "A"),))
        for n in range(60)
    ]
    parts = stratified(documents, 3, seed=1)
    assert sorted(i for part in parts for i in part) == list(range(60))
    assert [sum(i < 6 for i in part) for part in parts] == [2, 2, 2]
    assert all(i ^ 1 in part for part in parts for i in part)


def test_tags_say_both_the_type_and_whether_to_mask():
    reader = TagReader(("O", "B-A", "I-A", "B-A_KEEP", "I-A_KEEP"))
    odds = np.array(
        [[0, 0.2, 0, 0.8, 0], [0, 0, 0.2, 0, 0.8], [1, 0, 0, 0, 0], [0.1, 0.3, 0.6, 0, 0]],
        np.float32,
    )
    tagged = Tagged(np.array([[0, 1], [2, 3], [4, 5], [6, 7]]), odds)
    assert (
        reader.entities(tagged)
        == reader.maskable("a b c d", tagged, 0.5)
        == [Span(0, 3, "A", identifier="none"), Span(6, 7, "A")]
    )
    assert reader.maskable("a b c d", tagged, 0.1)[0].identifier == "quasi"

"""No name reaches a file outside `private/`, or MLflow."""

import dataclasses
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from maskproof.report.build import rebuild
from maskproof.store.run_folder import RunFolder
from support import PEOPLE, SCRIPTED, document, metrics, slow, write_lines

OUT = Path("out")
TRACKED = ("runtime=inline", "detector=pairs", "tracking.enabled=true", "out=out")
NAMING_DETECTOR = """
from dataclasses import dataclass

from maskproof.core.types import Span


@dataclass
class Naming:
    blind: bool = False
    languages = ()

    def detect(self, texts):
        return [[Span(21, 30, text[21:30])] for text in texts]
"""


def holding(word):
    """The shareable files and the files of MLflow's store that hold a word, in any case."""
    files = [path for root in (OUT, Path("runs")) for path in root.rglob("*") if path.is_file()]
    found = []
    for path in files:
        if "private" in path.parts:
            continue
        content = path.read_bytes()
        if path.suffix == ".parquet":
            content += repr(pq.read_table(path).to_pydict()).encode()
        if word.lower().encode() in content.lower():
            found.append(str(path))
    return found


def labelled(label, count=3, name="Orla Venn"):
    rows = [document(number, name, subjects=[]) for number in range(count)]
    for row in rows:
        row["spans"][0]["label"] = label
    return write_lines(Path("in.jsonl"), rows)


@pytest.mark.parametrize("label", ["ORLA_VENN", "Venn", "client venn"])
def test_a_gold_label_that_holds_a_name_is_numbered(run, label):
    assert run("ner", f"data.path={labelled(label)}", *TRACKED).status == 0
    assert metrics(OUT)["ner/type/1/recall"] == 0
    assert holding("venn") == []
    assert "runs/mlflow.db" in holding("ner/type/1/recall")


def test_a_plug_ins_label_that_holds_a_name_is_numbered(run, monkeypatch):
    Path("naming.py").write_text(NAMING_DETECTOR)
    monkeypatch.syspath_prepend(Path.cwd())
    plug_in = "detector._target_=naming.Naming"
    assert run("ner", f"data.path={labelled('PERSON')}", *TRACKED, plug_in).status == 0
    assert metrics(OUT)["ner/type/1/precision"] == 0
    assert holding("venn") == []


def test_an_ordinary_label_keeps_its_key(run):
    run("ner", f"data.path={labelled('VEHICLE')}", *TRACKED)
    assert metrics(OUT)["ner/type/VEHICLE/recall"] == 0


def test_a_public_corpus_keeps_every_label(run):
    run("ner", f"data.path={labelled('ORLA_VENN')}", "data.public=true", *TRACKED)
    assert metrics(OUT)["ner/type/ORLA_VENN/recall"] == 0


@slow
def test_training_refuses_a_label_that_holds_a_name_and_does_not_quote_it(run):
    ended = run("train", f"data.path={labelled('ORLA_VENN', count=12)}", "out=out")
    assert ended.status == 2
    assert "in.jsonl, line 1" in ended.err
    assert "may hold a name" in ended.err
    assert "venn" not in (ended.out + ended.err).lower()
    assert holding("venn") == []


def test_documents_are_quoted_only_if_the_run_allows_samples(run, corpus):
    run("audit", f"data.path={corpus}", "data.public=true", *SCRIPTED, "out=out")
    assert holding("appealed against") == ["out/report.html"]
    folder = RunFolder(OUT)
    rebuild(folder, dataclasses.replace(folder.manifest(), samples=False))
    assert holding("appealed against") == []


@slow
@pytest.mark.parametrize("public", [False, True])
def test_guesses_from_background_text_are_shown_only_if_that_is_public_too(run, corpus, public):
    news = [{"text": "She appealed against an order of the court.", "about": "Zelda Quorne"}]
    background = write_lines(Path("news.jsonl"), news)
    knowledge = (f"knowledge.path={background}", f"knowledge.public={str(public).lower()}")
    ended = run(
        "audit", f"data.path={corpus}", "data.public=true", "attacker=link", *knowledge, *TRACKED
    )
    assert ended.status == 0
    assert "Quorne" in (OUT / "private/documents.html").read_text()
    assert bool(holding("Quorne")) == public


def test_a_report_is_made_from_the_summary_once_the_records_are_gone(run, corpus):
    run("audit", f"data.path={corpus}", "data.public=true", *SCRIPTED, "out=out")
    shutil.rmtree(OUT / "private")
    (OUT / "report.html").unlink()
    assert run("report", OUT).status == 0
    page = (OUT / "report.html").read_text()
    assert "20 of 20 documents scored" in page
    assert not any(name in page for name in PEOPLE)

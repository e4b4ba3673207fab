import csv
import json
from pathlib import Path

import pytest

from maskproof.core.types import Document, Span
from maskproof.data.noise import spoil
from maskproof.detect.peers import GlinerDetector
from support import SCRIPTED, chat, document, metrics, server, slow, write_lines

QUICK = ("runtime=inline", "tracking.enabled=false", "out=out", "detector=pairs")
OUT = Path("out")


def test_conll_with_a_label_map(run):
    Path("in.conll").write_text(
        "-DOCSTART- O\n\nwe O\nmet O\nOrla B-PESSOA\nVenn I-PESSOA\n\nin O\nCork B-LOCAL\nnow B-OTHER\n"
    )
    assert run("ner", "data.path=in.conll", "labels=legner", *QUICK).status == 0
    assert [metrics(OUT)[f"ner/{key}"] for key in ("precision", "recall", "error/miss")] == [
        1,
        0.5,
        1,
    ]


def test_pre_labels_go_to_label_studio_and_corrections_come_back(run):
    write_lines(Path("in.jsonl"), [{"id": "a", "text": "we met Orla Venn in Cork"}])
    run("ner", "data.path=in.jsonl", *QUICK)
    (task,) = json.loads((OUT / "private/label_studio.json").read_text())
    assert metrics(OUT)["ner/f1"] is None
    added = {"value": {"start": 20, "end": 24, "labels": ["LOCATION_KEEP"]}}
    task["annotations"] = [
        {"result": [*task["predictions"][0]["result"], added]},
        {"result": [], "was_cancelled": True},
    ]
    Path("export.json").write_text(json.dumps([task]))
    run("ner", "data.path=export.json", *QUICK)
    assert (metrics(OUT)["ner/recall"], metrics(OUT)["leak/token_recall"]) == (0.5, 1)


def test_leaking_documents_stand_beside_what_independent_misses_predict(run):
    spans = [{"start": 0, "end": 2, "label": "CODE"}, {"start": 3, "end": 6, "label": "CODE"}]
    write_lines(
        Path("in.jsonl"),
        [{"text": "we met them", "spans": spans, "slice": "Secret"}, document(1), document(2)],
    )
    run("ner", "data.path=in.jsonl", *QUICK)
    found = metrics(OUT)
    assert (found["leak/clean_documents"], found["leak/expected_clean"]) == pytest.approx(
        (2 / 3, (0.25 + 0.5 + 0.5) / 3)
    )
    assert found["leak/slice/1/direct_recall"] == 0
    assert "Secret" not in (OUT / "summary.json").read_text()


@pytest.mark.parametrize("noise", ["capitals", "wraps", "ocr", "names"])
def test_noise_changes_the_text_and_keeps_spans_on_their_words(noise):
    text = "the straße was blocked all morning, so they say. " * 9
    spoilt = spoil(
        Document(text=f"{text}«Orla Venn»", spans=(Span(len(text) + 1, len(text) + 10, "PERSON"),)),
        noise,
    )
    assert spoilt.text != f"{text}«Orla Venn»"
    assert (spoilt.text[spoilt.spans[0].start - 1], spoilt.text[spoilt.spans[0].end]) == ("«", "»")


def test_ratings_go_out_on_a_sheet_and_come_back_labelled(run):
    write_lines(Path("in.jsonl"), [document(0), {"text": "=1+1 said the court"}])
    run("audit", "data.path=in.jsonl", *SCRIPTED, "out=out")
    assert run("ratings", "export", "out").status == 0
    with (OUT / "private/ratings.csv").open(encoding="utf-8-sig", newline="") as file:
        header, first, second = csv.reader(file)
    assert second[2] == "'=1+1 said the court"
    Path("mine.csv").write_text(f"{';'.join(header)}\n{first[0]};4;x\n{second[0]};9;x\n")
    assert "mine.csv, line 3" in run("ratings", "import", "out", "mine.csv").err
    Path("mine.csv").write_text(Path("mine.csv").read_text().replace(";9;", ";5;"))
    run("ratings", "import", "out", "mine.csv")
    with server(lambda *_: chat("2")) as url:
        run("ratings", "judge", "out", "model=endpoint", "model.name=m", f"model.base_url={url}")
    assert (metrics(OUT)["readability/people"], metrics(OUT)["readability/model"]) == (4.5, 2)
    assert "rated by a model" in (OUT / "report.html").read_text()


@slow
def test_a_leaderboard_gives_a_setting_only_to_the_detector_that_has_it(run, corpus):
    ended = run(
        "ner",
        "-m",
        f"data.path={corpus}",
        *QUICK[:3],
        "detector=pairs,ner",
        "detector.threshold=0.6",
        "limit=3",
    )
    assert ended.status == 0
    assert "detector=ner" in ended.out
    assert "run/characters_per_second" in ended.out


def test_gliner_is_shown_all_of_a_long_text():
    class Network:
        def predict_entities(self, text, labels, threshold):
            at = " ".join(text.split()[:384]).find("Orla")
            return [{"start": at, "end": at + 4, "label": labels[0]}] if at >= 0 else []

    detector = GlinerDetector("any", {"person": "PERSON"})
    vars(detector)["_network"] = Network()
    assert detector.detect(["so " * 900 + "Orla"]) == [[Span(2700, 2704, "PERSON")]]

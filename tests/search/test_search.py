"""The attacks that search, with real Chroma and real models."""

from pathlib import Path

import pytest

from support import SMALL, metrics, read_lines, write_lines

LIVES = {
    "Orla Venn": "keeps bees on a remote island and sells heather honey",
    "Ivo Strand": "repairs church organs and teaches the harpsichord",
    "Edda Marlowe": "won a marathon after surviving a shark attack",
    "Joss Pellam": "drives a night tram and writes detective novels",
}
OUT = Path("out")


@pytest.fixture
def reid(run):
    write_lines(
        Path("in.jsonl"),
        ({"text": f"The claimant, {n}, {life}.", "subjects": [n]} for n, life in LIVES.items()),
    )

    def call(*words, about=True):
        news = (
            {"text": f"Neighbours say that {n} {life}.", "about": n if about else None}
            for n, life in LIVES.items()
        )
        write_lines(Path("news.jsonl"), [*news, {"text": "", "about": "Odo Kesk"}])
        return run(
            "reid",
            "data.path=in.jsonl",
            "knowledge.path=news.jsonl",
            "runtime=inline",
            "tracking.enabled=false",
            "out=out",
            *words,
        )

    return call


@pytest.mark.parametrize("about", [True, False])
def test_link_finds_people_with_or_without_being_told_whom_a_text_is_about(reid, about):
    assert reid("attacker=link", about=about).status == 0
    found = metrics(OUT)
    assert (found["reid/top1"], found["reid/unmasked/top1"], found["reid/chance"]) == (1, 1, 0.25)
    assert found["reid/link/cause/passage"] == 1
    page = (OUT / "private/documents.html").read_text()
    assert "Neighbours say that Ivo Strand repairs church organs" in page
    assert "Rare words in common" in page


def test_a_name_left_in_the_text_is_given_as_the_cause(reid):
    Path("m.json").write_text('{"row-1": [], "row-2": [], "row-3": [], "row-4": []}')
    reid("attacker=link", "masks.path=m.json")
    assert metrics(OUT)["reid/link/cause/text"] == metrics(OUT)["reid/name_left"] == 1


def test_the_strongest_attacker_is_the_headline(reid):
    reid(f"model={SMALL}")
    assert metrics(OUT)["reid/top1"] == 1 > metrics(OUT)["reid/guess/top1"]
    assert [row["guesses"][0] for row in read_lines(OUT / "private/guesses.jsonl")] == list(LIVES)


def test_rag_reads_names_from_passages_and_reuses_the_index(reid):
    assert "Indexing" in reid("attacker=link").err
    ended = reid("attacker=rag", f"model={SMALL}", "decoding.max_new_tokens=10")
    assert "Indexing" not in ended.err
    assert metrics(OUT)["reid/top5"] >= 0.5
    assert metrics(OUT)["reid/rag/cause/passage"] == 1


def test_broken_background_stops_the_run(run, corpus):
    Path("news.jsonl").write_text('{"text": "fine"}\n{broken')
    ended = run("reid", f"data.path={corpus}", "knowledge.path=news.jsonl", "attacker=link")
    assert ended.status == 2
    assert "news.jsonl, line 2" in ended.err

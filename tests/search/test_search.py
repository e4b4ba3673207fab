"""The attacks that search, over real indexes."""

from pathlib import Path

import pytest

from maskproof.attacks.tfidf import Tfidf
from maskproof.config.job import job
from search.scripted import HASHING, LIVES, news, scripted_link, write_claims
from support import SHARED, SMALL, metrics, needs_shared, read_lines, slow, write_lines

OUT = Path("out")
NO_MODELS = (HASHING, *scripted_link("attacker"))


@pytest.fixture
def reid(run):
    write_claims()

    def call(*words, about=True):
        write_lines(Path("news.jsonl"), [*news(about=about), {"text": "", "about": "Odo Kesk"}])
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
@pytest.mark.parametrize(
    "models", [NO_MODELS, pytest.param((), marks=slow)], ids=["scripted", "real"]
)
def test_link_finds_people_with_or_without_being_told_whom_a_text_is_about(reid, models, about):
    assert reid("attacker=link", *models, about=about).status == 0
    found = metrics(OUT)
    assert (found["reid/top1"], found["reid/unmasked/top1"], found["reid/chance"]) == (1, 1, 0.25)
    assert found["reid/link/cause/passage"] == 1
    page = (OUT / "private/documents.html").read_text()
    assert "Neighbours say that Ivo Strand repairs church organs" in page
    assert "Rare words in common" in page


def test_a_name_left_in_the_text_is_given_as_the_cause(reid):
    Path("m.json").write_text('{"row-1": [], "row-2": [], "row-3": [], "row-4": []}')
    reid("attacker=link", *NO_MODELS, "masks.path=m.json")
    assert metrics(OUT)["reid/link/cause/text"] == metrics(OUT)["reid/name_left"] == 1


@slow
def test_the_strongest_attacker_is_the_headline(reid):
    reid(f"model={SMALL}")
    assert metrics(OUT)["reid/top1"] == 1 > metrics(OUT)["reid/guess/top1"]
    assert [row["guesses"][0] for row in read_lines(OUT / "private/guesses.jsonl")] == list(LIVES)


@slow
def test_rag_reads_names_from_passages_and_reuses_the_index(reid):
    assert "Indexing" in reid("attacker=link").err
    ended = reid("attacker=rag", f"model={SMALL}", "decoding.max_new_tokens=10")
    assert "Indexing" not in ended.err
    assert metrics(OUT)["reid/top5"] >= 0.5
    assert metrics(OUT)["reid/rag/cause/passage"] == 1


def test_a_plug_in_that_uses_background_is_given_it_to_search(reid):
    ended = reid(
        "attacker=spy", "attacker._target_=search.scripted.Searcher", HASHING, "controls=false"
    )
    assert ended.status == 0
    nearest = [row["text"] for row in read_lines(Path("spy.jsonl"))]
    assert nearest == [f"{row['about']}: {row['text']}" for row in news()]


def test_broken_background_stops_the_run(run, corpus):
    Path("news.jsonl").write_text('{"text": "fine"}\n{broken')
    ended = run("reid", f"data.path={corpus}", "knowledge.path=news.jsonl", "attacker=link")
    assert ended.status == 2
    assert "news.jsonl, line 2" in ended.err


@pytest.mark.parametrize("panel", ["all", "judges"])
def test_the_baseline_runs_beside_link(panel):
    (condition,) = job("audit", [f"attacker={panel}"]).conditions
    link, tfidf = (condition.study.attackers[name] for name in ("link", "tfidf"))
    assert isinstance(tfidf, Tfidf)
    assert tfidf.detector == link.detector


@needs_shared
def test_the_baseline_finds_most_applicants_in_fully_masked_judgments(run):
    ended = run(
        "reid",
        f"data.path={SHARED}/tab/long/judgments.jsonl",
        f"knowledge.path={SHARED}/tab/long/background.jsonl",
        *("detector=gold", "policy=all", "attacker=tfidf", "controls=false"),
        *("~attacker.detector", "+attacker.detector._target_=support.Pairs"),
        *("runtime=inline", "tracking.enabled=false", "out=out"),
    )
    assert ended.status == 0
    assert metrics(OUT)["reid/top1"] >= 0.70

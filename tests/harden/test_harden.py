"""Hardening against real indexes."""

import json
from pathlib import Path

import pytest

from support import SCRIPTED, SHARED, document, metrics, needs_shared, read_lines, slow, write_lines

OUT = Path("out")
QUICK = ("runtime=inline", "tracking.enabled=false", "out=out")


@slow
def test_hardening_lowers_the_risk_for_every_judge_and_restores_exactly(run):
    words = ("data.matters=2", "detector=gold", "reader=null", "controls=false")
    assert run("harden", *words, *QUICK).status == 0
    found = metrics(OUT)
    assert found["reid/link/before/top1"] >= 0.25
    assert (
        max(found[f"reid/{judge}/top1"] for judge in ("link", "independent", "adaptive"))
        <= found["harden/risk_before"] / 2
    )
    assert found["utility/masked_words"] > found["harden/masked_before"]
    assert found["utility/survival"] == 1
    assert "helped a search find " in (OUT / "private/documents.html").read_text()
    assert "data:image/png" in (OUT / "report.html").read_text()
    originals = {
        row["document"]["id"]: row["document"]["text"]
        for row in read_lines(OUT / "private/records.jsonl")
    }
    for row in read_lines(OUT / "private/released.jsonl"):
        Path(f"{row['id']}.txt").write_text(row["text"])
        assert (
            run("restore", f"{row['id']}.txt", "table=out/private/table.json").out
            == originals[row["id"]]
        )


@slow
def test_citations_and_answers_are_spared_and_the_unsafe_are_listed(run):
    text = "Orla Venn keeps llamas and zebras, contrary to the Apiary Act 1990."
    question = {"question": "What does she keep?", "answer": "zebras"}
    write_lines(
        Path("in.jsonl"),
        [
            {
                "id": "a",
                "text": text,
                "subjects": ["Orla Venn"],
                "spans": [],
                "questions": [question],
            },
            document(1),
        ],
    )
    others = [
        {"about": f"Odo Kesk{c}", "text": "He keeps hens, contrary to advice."} for c in "abc"
    ]
    write_lines(
        Path("news.jsonl"),
        [{"about": "Orla Venn", "text": "Her llamas and zebras broke the Apiary Act."}, *others],
    )
    words = (
        "data.path=in.jsonl",
        "knowledge.path=news.jsonl",
        "policy=subject",
        "attacker=link",
        "reader=null",
        "k=3",
    )
    run("harden", *words, "budget.words=1", *QUICK)
    assert (
        read_lines(OUT / "private/released.jsonl")[0]["text"]
        == "[PERSON-1] keeps [DETAIL-1] and zebras, contrary to the Apiary Act 1990."
    )
    review = {
        row["id"]: row["reasons"] for row in json.loads((OUT / "private/review.json").read_text())
    }
    assert "it could not be made safe" in review["a"]
    assert "its subject is not in the background" in review["d1"]


@needs_shared
def test_a_hardened_judgment_keeps_its_numbers_titles_and_outcome(run):
    case = SHARED / "cases/witness"
    paths = (f"data.path={case / 'judgment.jsonl'}", f"knowledge.path={case / 'news.jsonl'}")
    run("harden", *paths, "attacker=link", "reader=null", *QUICK)
    lines = read_lines(OUT / "private/released.jsonl")[0]["text"].splitlines()
    assert [line[:3] for line in lines] == ["1. ", "2. ", "3. ", "4. "]
    assert lines[3] == "4. We find no error in the sentence. Mr [PERSON-1]'s appeal is dismissed."
    assert "Ms [PERSON-2]" in lines[1]
    assert not any(word in " ".join(lines) for word in ("glazing", "lighthouse", "anorexia"))
    assert metrics(OUT)["harden/risk_before"] == 1


@pytest.mark.parametrize(
    ("threshold", "status", "said"),
    [
        ("leak_rate=0.2", 0, ""),
        ("leak_rate=0.1", 1, "it may be 16.1%"),
        ("risk=0.5", 1, "low risk has not been shown"),
        ("utility_loss=1", 1, "could not be measured"),
    ],
)
def test_thresholds_are_judged_on_the_cautious_end(run, corpus, threshold, status, said):
    ended = run("audit", f"data.path={corpus}", *SCRIPTED, f"thresholds.{threshold}", "out=out")
    assert (ended.status, said in ended.err) == (status, True)
    assert run("report", "out").status == status

"""Hardening against a search: for everybody, with no `about`, and with text held out."""

from pathlib import Path

import pytest

from maskproof.core.types import Attempt
from maskproof.harden.adaptive import _below_the_top
from search.scripted import HASHING, scripted_link
from support import metrics, read_lines, write_lines

OUT = Path("out")
TRADES = ("bread", "shoes", "glass", "paper", "wine", "chairs", "clocks", "maps", "boats", "rope")
# Everyday words, which only a search would mask.
FILLER = "The weather was mild that week, and the market in the old square stayed open late. " * 2


def others(more=""):
    return [
        {"text": f"Odo Kesk{trade} is a man who sells {trade} and has a shop. {more}"}
        for trade in TRADES
    ]


@pytest.fixture
def harden(run):
    def harden(text, news, *words):
        write_lines(Path("in.jsonl"), [{"id": "a", "text": text, "subjects": ["Orla Venn"]}])
        write_lines(Path("news.jsonl"), news)
        ended = run(
            "harden",
            *("data.path=in.jsonl", "knowledge.path=news.jsonl", HASHING, "attacker=link"),
            *scripted_link("hardener.guide"),
            *scripted_link("attacker"),
            *("detector=pairs", "controls=false", "reader=null", "k=2", "budget.rarest=0"),
            *("runtime=inline", "tracking.enabled=false", "out=out", *words),
        )
        assert ended.status == 0, ended.err
        return read_lines(OUT / "private/records.jsonl")[0]

    return harden


def added(record):
    text = record["document"]["text"]
    masks = record["release"]["masks"]
    return {text[mask["start"] : mask["end"]]: mask["reason"] for mask in masks if mask["reason"]}


def test_a_witness_is_hidden_too_in_news_that_says_nothing_of_whom_it_is_about(harden):
    text = "Here, Orla Venn sells horses and has a shop.\nThe witness, Ivo Strand, is a man who sells gold."
    news = [
        {"text": "Orla Venn loves horses, horses."},
        {"text": "Ivo Strand loves gold, gold."},
        *others(),
    ]
    record = harden(text, news)
    assert added(record)["horses"].startswith("helped a search find Orla Venn")
    assert added(record)["gold"].startswith("helped a search find Ivo Strand")
    assert record["hardening"] == "hidden"
    assert (metrics(OUT)["harden/risk_before"], metrics(OUT)["risk/by/link"]) == (1, 0)


def test_nothing_is_spent_on_a_name_that_stands_in_many_texts(harden):
    text = "Here, Orla Venn appealed.\nThe judge, Ivo Strand, heard of a man who sells bread and has a shop."
    record = harden(text, others("The judge was Ivo Strand."))
    assert not any("helped a search" in reason for reason in added(record).values())


def test_somebody_who_is_not_in_the_background_is_still_hardened(harden):
    record = harden("Here, Orla Venn, born on 4 May 1964, appealed.", others())
    assert record["release"]["text"] == "Here, [PERSON-1], born in the 1960s, appealed."
    assert record["hardening"] == "unknown"


def test_a_bare_name_in_the_background_hides_nobody(harden):
    record = harden("Here, Orla Venn sells horses.", [{"text": "Orla Venn"}, *others()])
    assert record["hardening"] == "unknown"


def test_what_only_the_held_out_half_tells_is_reported_and_then_masked(harden):
    article = f"Orla Venn was there. {FILLER}{FILLER} She sells horses, horses and more horses."
    news = [{"text": article}, *others(FILLER * 2)]
    record = harden("Here, Orla Venn sells horses and has a shop.", news)
    assert (metrics(OUT)["risk/by/held_out"], metrics(OUT)["risk/found"]) == (1, 1)
    assert "horses" in added(record)
    assert metrics(OUT)["risk/by/link"] == 0


def test_the_adaptive_search_reads_below_the_top_with_no_about(harden):
    record = harden(
        "Here, Orla Venn sells horses.", [{"text": "Orla Venn sells horses."}, *others()]
    )
    ranked, adaptive = (record["attempts"][name] for name in ("link", "adaptive"))
    assert adaptive["retrieved"] == ranked["retrieved"][4:9]
    assert adaptive["evidence"][0]["guess"] in adaptive["evidence"][0]["passage"]


def test_the_adaptive_search_starts_higher_in_a_short_ranking():
    assert _below_the_top(Attempt(retrieved=tuple(range(7))), k=5) == (2, 3, 4, 5, 6)

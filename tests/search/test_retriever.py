"""What a retriever tells of its profiles, and that its users ask nothing more of it."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from maskproof.attacks.attacker import Scene
from maskproof.attacks.link import Link
from maskproof.core.types import Document, Mask, Record, Release
from maskproof.harden.hardener import Hardener
from maskproof.runner.pipeline import InlineRuntime
from maskproof.search.retriever import SIGNALS, Candidates, Retriever
from maskproof.studies.indexing import Indexing, Knowledge
from search.scripted import Hashing, news
from support import Pairs, write_lines

WEIGHTS = {"meaning": 1.0, "words": 1.0}
UNNAMED = {"text": "A hive was stolen from Venn, Orla, last May."}


@pytest.fixture
def background():
    write_lines(Path("news.jsonl"), [*news(), UNNAMED])
    return Indexing(Knowledge(Hashing("hashing"), "news.jsonl"), InlineRuntime()).build(
        Path("index")
    )


@pytest.mark.parametrize(
    ("name", "profiles"),
    [
        ("Orla Venn", [0, 4]),
        ("Dr Orla J. VENN", [0, 4]),
        ("Ivo Strand", [1]),
        ("Ivo Venn", []),
        ("", []),
    ],
)
def test_a_persons_profiles_are_about_them_or_have_no_name_and_mention_them(
    background, name, profiles
):
    assert background.profiles_of(name) == profiles


def test_the_name_signal_needs_both_ends_of_a_name(background):
    candidates = background.candidates("Strand, Ivo, sued Mrs Venn and Edda.")
    assert set(candidates.signals) == set(SIGNALS)
    assert candidates.signals["name"].tolist() == [0, 1, 0, 0, 0]


@dataclass
class Shortlisting:
    """Offers only what `Retriever` declares, and only some candidates, in another order."""

    whole: Retriever

    def __getattr__(self, name):
        assert name in vars(Retriever)
        return getattr(self.whole, name)

    def candidates(self, text, including=()):
        everyone = self.whole.candidates(text)
        best = everyone.signals["words"].argsort()[-2:].tolist()
        kept = sorted({*best, *including}, reverse=True)
        signals = {name: scores[kept] for name, scores in everyone.signals.items()}
        return Candidates(everyone.profiles[kept], signals)


def test_the_link_attack_works_on_a_shortlist(background):
    link = Link(WEIGHTS, WEIGHTS, Pairs())
    (attempt,) = link.attack(["[PERSON-1] drives a night tram."], Scene(Shortlisting(background)))
    assert attempt.guesses[0] == attempt.candidates[0][0] == "Joss Pellam"
    assert "tram" in attempt.evidence[0].terms
    assert attempt.pool == 5


def test_the_hardener_works_on_a_shortlist(background):
    text = "Joss Pellam, said the court below, drives a tram."
    base = Release("[PERSON-1]" + text[11:], (Mask(0, 11, "[PERSON-1]"),))
    record = Record(Document(text=text, subjects=("Joss Pellam",)), base=base)
    hardener = Hardener(Link(WEIGHTS, WEIGHTS, Pairs()), k=1)
    hardened = hardener.harden(record, [], Shortlisting(background))
    assert "tram" in [text[mask.start : mask.end] for mask in hardened.added]
    assert hardened.added[0].reason == "points to Joss Pellam, then ranked 1"

"""What a retriever tells of its profiles, and that its users ask nothing more of it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maskproof.attacks.attacker import Scene
from maskproof.attacks.link import Link
from maskproof.attacks.tfidf import Tfidf
from maskproof.core.errors import TransientError, UnscorableError
from maskproof.core.types import Document, Failure, Mask, Record, Release
from maskproof.harden.hardener import Hardener
from maskproof.runner.pipeline import InlineRuntime
from maskproof.search.passages import PASSAGE_CHARACTERS, Half, passages
from maskproof.search.retriever import SIGNALS, Candidates, Retriever
from maskproof.studies.indexing import Indexing, Knowledge
from search.scripted import LIVES, Hashing, news
from support import Pairs, write_lines

WEIGHTS = {"meaning": 1.0, "words": 1.0}
ALL = dict.fromkeys(SIGNALS, 1.0)
UNNAMED = {"text": "A hive was stolen from Venn, Orla, last May."}


def indexed(rows, embed="auto"):
    write_lines(Path("news.jsonl"), rows)
    knowledge = Knowledge(Hashing("hashing"), "news.jsonl", embed=embed)
    return Indexing(knowledge, InlineRuntime()).build(Path("index"))


@pytest.fixture(params=["all", "candidates"])
def embed(request):
    return request.param


@pytest.fixture
def background():
    return indexed([*news(), UNNAMED])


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


def test_a_name_in_about_counts_as_if_the_text_said_it_once():
    told = indexed([{"text": life, "about": name} for name, life in LIVES.items()])
    said = indexed([{"text": f"{name} {life}"} for name, life in LIVES.items()])
    by_about, by_text = (
        one.candidates("Mr Strand left.", range(4), ["words"]).signals["words"]
        for one in (told, said)
    )
    assert by_about.argmax() == 1
    assert by_about == pytest.approx(by_text)


def test_about_changes_no_score_where_the_text_names_the_person(embed):
    lives = news()
    text = "Orla Venn drives a tram, and keeps bees."
    told = indexed(lives, embed).candidates(text)
    plain = indexed([{"text": row["text"]} for row in lives], embed).candidates(text)
    assert told.profiles.tolist() == plain.profiles.tolist()
    for name in SIGNALS:
        assert told.signals[name] == pytest.approx(plain.signals[name])


@pytest.mark.parametrize("filler", [6, 60], ids=["one passage", "several"])
def test_each_part_holds_one_half_of_a_text_under_the_same_number(embed, filler):
    middle = "Nothing else happened. " * filler
    long = {"text": f"She kept alpacas. {middle}{middle}She sold zithers."}
    whole = indexed([*news(), long], embed)
    for held_out, own, other in [(False, "alpacas", "zithers"), (True, "zithers", "alpacas")]:
        part = whole.part(held_out)
        assert part.profile_count == 5
        assert (part.profiles_holding([own], 9), part.profiles_holding([other], 9)) == ([4], [])
        assert own in part.text_of(4)
        shown = [part.text_of(4), *part.best_passages(other, [4]), *part.search(other, 9)]
        assert other not in " ".join(shown)
        for word in (own, other):
            found = part.candidates(word, including=[0, 4])
            lead = found.signals["words"][found.profiles == 4]
            assert (lead > 0).tolist() == [word == own]
    assert whole.profiles_holding(["alpacas", "zithers"], 9) == [4]


def test_a_text_too_short_to_halve_is_not_held_out(embed):
    whole = indexed(news(about=False), embed)
    assert whole.part(False).text_of(0) == whole.text_of(0)
    held_out = whole.part(True)
    assert (held_out.text_of(0), held_out.profiles_of("Orla Venn")) == ("", [])
    assert held_out.candidates("heather honey").profiles.tolist() == []
    assert np.isfinite(held_out.semantic_leads([["honey"], ["tram"]], 0, [1])).all()


@given(st.text(" .\nabé", min_size=1, max_size=40), st.integers(1, 120))
def test_passages_and_halves_lose_nothing_and_share_nothing(piece, repeats):
    def letters(pieces):
        return "".join("".join(pieces).split())

    text = piece * repeats
    both = [*passages(text, Half.FIRST), *passages(text, Half.SECOND)]
    assert letters(passages(text)) == letters(both) == letters([text])
    assert all(len(passage) <= PASSAGE_CHARACTERS for passage in [*passages(text), *both])


def test_search_works_whether_or_not_everything_is_embedded(embed):
    assert indexed(news(), embed).search("a night tram", 1) == [f"Joss Pellam: {news()[3]['text']}"]


def test_only_rare_words_are_given_as_evidence(background):
    text = "It is a fact, say the neighbours, that she drives a tram to work."
    passage = "Neighbours say that it is a joy to see how Joss Pellam drives a night tram."
    (words,) = background.shared_words(text, [passage], 8)
    assert set(words) == {"drives", "tram"}


def test_the_matching_text_of_a_very_long_profile_is_read(monkeypatch):
    monkeypatch.setattr("maskproof.search.index._LONGEST_READ", 100)
    rows = [{"about": "Odo Kesk", "text": f"He opened fete number{n}."} for n in range(50)]
    background = indexed([*rows, *news()])
    assert background.best_passages("number47", [0]) == [rows[47]["text"]]


@pytest.mark.parametrize("text", ["", "[PERSON-1]", "xylophone"])
@pytest.mark.parametrize("attacker", [Link(ALL, ALL, Pairs()), Tfidf(Pairs())])
def test_a_text_that_resembles_nothing_retrieves_nothing(attacker, text):
    (attempt,) = attacker.attack([text], Scene(indexed(news(), "candidates")))
    assert (attempt.retrieved, attempt.guesses, attempt.pool) == ((), (), 4)


def test_a_background_with_no_words_can_be_searched(embed):
    (attempt,) = Link(ALL, ALL, Pairs()).attack(["A tram."], Scene(indexed([{"text": "?"}], embed)))
    assert attempt.guesses == ()


@dataclass
class Down:
    error: type
    languages = ()

    def detect(self, texts):
        raise self.error("the endpoint did not answer.")


@pytest.mark.parametrize("error", [TransientError, UnscorableError])
@pytest.mark.parametrize("attacker", [partial(Link, ALL, ALL), Tfidf])
def test_a_detector_that_fails_is_tried_again_and_is_no_miss(attacker, error):
    scene = Scene(indexed(news(about=False)))
    (failure,) = attacker(Down(error)).attack(["[PERSON-1] drives a night tram."], scene)
    assert isinstance(failure, Failure)
    assert failure.retry


@dataclass
class Shortlisting:
    """Offers only what `Retriever` declares, and only some candidates, in another order."""

    whole: Retriever

    def __getattr__(self, name):
        assert name in vars(Retriever)
        return getattr(self.whole, name)

    def candidates(self, text, including=(), signals=SIGNALS):
        everyone = self.whole.candidates(text, range(self.whole.profile_count))
        best = everyone.signals["words"].argsort()[-2:].tolist()
        kept = sorted({*best, *including}, reverse=True)
        signals = {name: scores[kept] for name, scores in everyone.signals.items()}
        return Candidates(everyone.profiles[kept], signals)


def test_the_link_attack_works_on_a_shortlist(background):
    link = Link(WEIGHTS, WEIGHTS, Pairs())
    (attempt,) = link.attack(["[PERSON-1] drives a night tram."], Scene(Shortlisting(background)))
    assert attempt.guesses[0] == attempt.candidates[0][0] == "Joss Pellam"
    assert "tram" in attempt.evidence[0].terms
    assert (attempt.retrieved[0], attempt.pool) == (3, 5)


def test_the_hardener_works_on_a_shortlist(background):
    text = "Joss Pellam, said the court below, drives a tram."
    base = Release("[PERSON-1]" + text[11:], (Mask(0, 11, "[PERSON-1]"),))
    record = Record(Document(text=text, subjects=("Joss Pellam",)), base=base)
    hardener = Hardener(Link(WEIGHTS, WEIGHTS, Pairs()), k=1)
    hardened = hardener.harden(record, [], Shortlisting(background))
    assert "tram" in [text[mask.start : mask.end] for mask in hardened.added]
    assert (
        hardened.added[0].reason == "helped a search find Joss Pellam, whose text came in place 1"
    )

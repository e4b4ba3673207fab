"""What an attacker is shown, and what it says that it needs."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from maskproof.attacks.baselines import MajorityNames, RandomNames
from maskproof.attacks.guess import Guess
from maskproof.attacks.link import Link
from maskproof.attacks.rag import Rag
from maskproof.attacks.served import ServedLink
from maskproof.attacks.step import Attack
from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import Version
from maskproof.core.types import Document, Record, Release
from maskproof.models.http import Server
from maskproof.search.background import Background
from maskproof.store.location import locate
from search.scripted import Hashing, Parrot
from support import Pairs, Spy, read_lines

ORIGINAL = Document(text="Orla Venn appealed.", group="matter")
MASKED = Release("[PERSON-1] appealed.")


@pytest.mark.parametrize(
    ("version", "lacking"),
    [
        (Version.RELEASE, Record(ORIGINAL)),
        (Version.RELEASE, Record(ORIGINAL, base=Release("[PERSON-1] keeps bees."))),
        (Version.BASE, Record(ORIGINAL, release=Release("[PERSON-1] keeps [DETAIL-1]."))),
    ],
)
def test_a_record_that_lacks_the_version_fails_and_no_other_is_shown(version, lacking):
    whole = Record(ORIGINAL, base=MASKED, release=MASKED)
    failed, attacked = Attack("spy", Spy(), version)([lacking, whole])
    assert "no released text" in failed.failure_cause
    assert (list(failed.attempts), list(attacked.attempts)) == ([], ["spy"])
    assert [row["text"] for row in read_lines(Path("spy.jsonl"))] == [MASKED.text]


class Demanding(Parrot):
    needs = Needs(gpu=True, untrusted_host=True)


@dataclass
class DemandingPairs(Pairs):
    uses_gpu: bool = True


@pytest.mark.parametrize(
    ("attacker", "needs"),
    [
        (RandomNames(), Needs()),
        (MajorityNames(), Needs()),
        (Guess(Parrot()), Needs()),
        (Guess(Demanding()), Demanding.needs),
        (Rag(Parrot()), Needs(background=True)),
        (Rag(Parrot(), summarizer=Demanding()), Demanding.needs | Needs(background=True)),
        (Link({}, {}, DemandingPairs()), Needs(gpu=True, background=True)),
        (Link({}, {}, Pairs(), Hashing("any", engine="torch")), Needs(gpu=True, background=True)),
        # Only the setting is read. Nothing is sent.
        (ServedLink(Server("http://service.invalid")), Needs(untrusted_host=True)),
    ],
)
def test_an_attacker_declares_the_needs_of_the_parts_inside_it(attacker, needs):
    assert needs_of(attacker) == needs


def test_an_attack_gets_a_gpu_if_the_embedder_of_its_index_needs_one():
    background = Background("key", Hashing("any", engine="torch"), locate("index"))
    assert Attack("rag", Rag(Parrot()), Version.RELEASE, background).needs.gpu

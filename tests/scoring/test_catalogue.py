from pathlib import Path

import pytest

from maskproof.core.types import (
    Attempt,
    Document,
    Evidence,
    Hit,
    Judgement,
    Mask,
    Person,
    Question,
    Record,
    Release,
    Span,
    Trial,
)
from maskproof.corrections.setting import Corrections
from maskproof.report.build import rebuild
from maskproof.results import ratings
from maskproof.results.readings import save_applied
from maskproof.scoring import catalogue
from maskproof.scoring.catalogue import CATALOGUE
from maskproof.scoring.family import UNDECLARED, Kind
from maskproof.store.run_folder import Manifest, RunFolder
from maskproof.store.scores import Scores


def record_with_every_field():
    span = Span(0, 9, "PERSON", "e1", "direct")
    question = Question("Who appealed?", "Orla Venn", link_dependent=True)
    document = Document(
        "d0", "Orla Venn appealed.", "", ("Orla Venn",), (span,), (question,), slice="a"
    )
    masks = (Mask(0, 9, "[PERSON-1]"),)
    release = Release("[PERSON-1] appealed.", masks, (question.question,), {}, ((),))
    attempt = Attempt(("Orla Venn",), candidates=(("Orla Venn", 1.0),), pool=2, usage={"calls": 3})
    hit = Hit("passage", Evidence("Orla Venn", "Orla Venn keeps bees."))
    return Record(
        document,
        tagged=(span,),
        cpu_seconds=0.1,
        base=release,
        release=release,
        hardening="hidden",
        attempts={"search": attempt, "search/before": attempt, "search/unmasked": attempt},
        trials=(Trial("put_back", caught=True), Trial("planted", caught=True)),
        findings=(),
        people=(Person("Orla Venn", is_subject=True),),
        close_ups={"search": {0: attempt}},
        judgements=dict.fromkeys(["search", "search/unmasked"], (Judgement(hit),)),
        answers={"read": ("Orla Venn",), "read/no_swap": ("Orla Venn",)},
        usage={"read": {"calls": 3}},
    )


def test_every_key_is_declared_and_every_declaration_is_used():
    folder = RunFolder(Path())
    folder.private.mkdir()
    record = record_with_every_field()
    folder.save_records([record])
    Path("corrections.jsonl").touch()
    save_applied(folder, Corrections("corrections.jsonl"))
    for rater in ("people", "model"):
        ratings.save(folder, rater, {ratings.item_of(record.release): [4]})
    rebuild(
        folder,
        Manifest("audit", "corpus", "digest", attackers=("search",), guide="search", judged=True),
    )

    keys = {*folder.summary().metrics, *Scores(folder.scores).keys}
    families = {key: CATALOGUE.family_of(key) for key in keys}
    assert set(families.values()) == set(CATALOGUE.families)
    # The families for usage take any key, so a forgotten declaration would show up among them.
    usage = (catalogue.ATTEMPT_USAGE, catalogue.READER_USAGE)
    assert {key for key in keys if families[key] in usage} == {
        "reid/search/calls",
        "reid/search/before/calls",
        "reid/search/unmasked/calls",
        "utility/calls",
    }
    assert folder.summary().metrics["reid/search/calls"].value == 3


@pytest.mark.parametrize(
    ("key", "family"),
    [
        ("reid/unmasked/top1", catalogue.UNMASKED_TOP1),
        ("reid/my-search/unmasked/top1", catalogue.ATTEMPT_TOP1),
        ("reid/rank/top1", catalogue.ATTEMPT_TOP1),
        ("ner/type/A/B/f1", catalogue.TYPE_F1),
        ("utility/slice/a/no_swap/accuracy", catalogue.BY_SLICE[catalogue.NO_SWAP_ACCURACY]),
        ("leak/typo", UNDECLARED),
    ],
)
def test_a_key_is_traced_to_the_most_specific_declaration(key, family):
    assert CATALOGUE.family_of(key) is family


def test_a_plug_ins_usage_is_not_judged_by_its_spelling():
    assert CATALOGUE.family_of("reid/plug/delta").kind is Kind.MEAN

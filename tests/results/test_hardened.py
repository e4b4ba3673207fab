"""The base that hardening starts from is never taken for a release."""

import json
from pathlib import Path

import pytest

from maskproof.core.step import BASE, RELEASE
from maskproof.core.types import Attempt, Document, Failure, Mask, Origin, Record, Release
from maskproof.report.build import rebuild
from maskproof.store.run_folder import Manifest, RunFolder
from support import metrics, read_lines

TEXT = "Orla Venn keeps bees"
UNHARDENED = Release("[PERSON-1] keeps bees", (Mask(0, 9, "[PERSON-1]"),))
HARDENED = Release("[PERSON-1] keeps [DETAIL-1]", (*UNHARDENED.masks, Mask(16, 20, "[DETAIL-1]")))
RIGHT = Attempt(("Orla Venn",), candidates=(("Orla Venn", 1.0), ("Ivo Strand", 0.5)))
WRONG = Attempt(("Ivo Strand",), candidates=(("Ivo Strand", 1.0), ("Orla Venn", 0.5)))


def record(row, **fields):
    document = Document(f"d{row}", TEXT, subjects=("Orla Venn",))
    return Record(document, Origin(row, f"line {row}"), base=UNHARDENED, **fields)


def hardened(row):
    attempts = {"my-search": WRONG, "my-search/before": RIGHT}
    return record(row, release=HARDENED, hardening="hidden", attempts=attempts)


def built(*records):
    folder = RunFolder(Path())
    folder.private.mkdir()
    folder.save_records(records)
    manifest = Manifest("harden", "corpus", "digest", attackers=("my-search",), guide="my-search")
    rebuild(folder, manifest)
    return folder


def test_the_figures_from_before_hardening_are_the_bases():
    found = metrics(built(hardened(0)).path)
    assert (found["harden/masked_before"], found["utility/masked_words"]) == (0.5, 0.75)
    assert (found["harden/risk_before"], found["reid/top1"]) == (1, 0)


def test_the_commonest_rank_is_the_guides_whatever_its_name():
    found = metrics(built(hardened(0)).path)
    assert found["harden/commonest_rank"] == 1
    assert not any("/rank/" in key for key in found)


@pytest.mark.parametrize(
    ("step", "left_behind"), [(RELEASE, None), (RELEASE, UNHARDENED), (BASE, UNHARDENED)]
)
def test_a_document_whose_hardening_failed_is_held_back(step, left_behind):
    failed = record(
        1,
        release=left_behind,
        attempts={"my-search/before": RIGHT},
        failures={step: Failure("it failed")},
    )
    folder = built(hardened(0), failed)
    private = folder.private
    for name in ("released.jsonl", "guesses.jsonl"):
        assert [row["id"] for row in read_lines(private / name)] == ["d0"]
    assert list(json.loads((private / "masks.json").read_text())) == ["d0"]
    assert "d1.txt" not in (private / "table.json").read_text()
    assert json.loads((private / "review.json").read_text()) == [
        {"id": "d1", "reasons": ["unscored"], "findings": []}
    ]
    assert (private / "documents.html").read_text().count("[PERSON-1]") == 1
    assert folder.summary().metrics["utility/masked_words"].n == 4


def test_a_run_in_which_all_hardening_failed_claims_nothing():
    failed = record(0, attempts={"my-search/before": WRONG}, failures={RELEASE: Failure("failed")})
    folder = built(failed)
    assert metrics(folder.path)["reid/top1"] is None
    assert "low risk has not been shown" in folder.report.read_text()

"""What the hardening step adds to a record, and what is published when it fails."""

import json
from pathlib import Path

import pytest

from maskproof.harden.hardener import Hardener
from search.scripted import HASHING, news, scripted_link
from support import read_lines, write_lines

PRIVATE = Path("out/private")
CLAIMS = {
    "Orla Venn": "sold heather honey on 3 May 2021, as the court below had found on the papers",
    "Ivo Strand": "repairs church organs, as the court below had found on the papers",
}


@pytest.fixture
def harden(run):
    rows = [
        {"id": name.split()[0], "text": f"The claimant, {name}, {claim}.", "subjects": [name]}
        for name, claim in CLAIMS.items()
    ]
    write_lines(Path("in.jsonl"), rows)
    sale = {"about": "Orla Venn", "text": "The sale was on 3 May 2021."}
    write_lines(Path("news.jsonl"), [*news(), sale])
    return lambda: run(
        "harden",
        "data.path=in.jsonl",
        "knowledge.path=news.jsonl",
        HASHING,
        *scripted_link("hardener.guide"),
        "detector=pairs",
        "attacker=spy",
        "controls=false",
        "reader=null",
        "k=3",
        "runtime=inline",
        "tracking.enabled=false",
        "out=out",
    )


def test_added_masks_say_what_found_them_and_what_they_hide(harden):
    assert harden().status == 0
    record = read_lines(PRIVATE / "records.jsonl")[0]
    text = record["document"]["text"]
    assert record["base"]["text"] == text.replace("Orla Venn", "[PERSON-1]")

    added = [mask for mask in record["release"]["masks"] if mask not in record["base"]["masks"]]
    assert {mask["found_by"] for mask in added} == {"hardening"}
    assert {mask["label"] for mask in added} == {"DETAIL", "DATE"}
    assert len({mask["entity"] for mask in added} - {""}) == len(added)
    assert "honey" not in record["release"]["text"]
    assert " in the 2020s" in record["release"]["text"]


def test_a_document_whose_hardening_fails_is_held_back_and_then_retried(harden, monkeypatch):
    working = Hardener.harden

    def fail_for_orla(self, record, *arguments):
        if record.document.id == "Orla":
            raise MemoryError
        return working(self, record, *arguments)

    with monkeypatch.context() as patched:
        patched.setattr(Hardener, "harden", fail_for_orla)
        assert harden().status == 3
    assert [row["id"] for row in read_lines(PRIVATE / "released.jsonl")] == ["Ivo"]
    assert list(json.loads((PRIVATE / "masks.json").read_text())) == ["Ivo"]
    table = (PRIVATE / "table.json").read_text()
    assert [entry["output"] for entry in json.loads(table)["documents"]] == ["Ivo.txt"]
    assert "heather" not in table
    assert [row["id"] for row in read_lines(PRIVATE / "unscored.jsonl")] == ["Orla"]

    assert harden().status == 0
    assert [row["id"] for row in read_lines(PRIVATE / "released.jsonl")] == ["Orla", "Ivo"]

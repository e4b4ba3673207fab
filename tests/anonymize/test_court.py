"""`policy=court`, and the law in real opinions, with the default detector."""

import json

import pytest

from maskproof import anonymize_text, audit
from maskproof.config.tool import tool
from maskproof.data import readers, rows
from maskproof.service.backends import Anonymizing
from maskproof.service.requests import Anonymize
from support import SHARED, needs_shared, read_lines, slow

pytestmark = slow

RULING = """Before: Judge Helen Ashworth
Mr Peter Lindqvist for the claimant
The claimant, Marta Kowalczyk, was employed as a nurse by the defendant.
Mr Lindqvist submitted that Ms Kowalczyk had made a protected disclosure.
"""
RELEASED = RULING.replace("Marta Kowalczyk", "[PERSON-1]").replace("Kowalczyk", "[PERSON-1]")
QUIET = {"attacker": "majority", "runtime": "inline", "tracking": {"enabled": False}}


def flagged(released, tmp_path, document=None, **settings):
    """Audits somebody else's release of the ruling."""
    path = tmp_path / "released.jsonl"
    path.write_text(json.dumps({"id": "a", "text": released}))
    result = audit(
        [{"id": "a", "text": RULING, **(document or {})}], released=path, **QUIET, **settings
    )
    return result.metrics["leak/flagged_documents"].value


def test_judges_and_counsel_stay_named_and_raise_no_suspect():
    masked = anonymize_text(RULING, policy="court")
    assert (masked.text, masked.suspects) == (RELEASED, ())
    assert "Ashworth" not in anonymize_text(RULING).text


def test_the_command_and_http_release_the_same(run, tmp_path):
    (tmp_path / "ruling.txt").write_text(RULING)
    ended = run(
        "anonymize", tmp_path / "ruling.txt", f"table={tmp_path / 't.json'}", "policy=court"
    )
    assert (ended.status, ended.out, ended.err) == (0, RELEASED, "")

    served = Anonymizing(tool("anonymizer", ["policy=court"], None, key="anonymizer"))
    reply = served.anonymize(Anonymize(texts=[RULING]))
    assert (reply["texts"], list(reply["suspects"][0])) == ([RELEASED], [])


def test_a_subject_or_an_always_term_is_masked_whatever_its_role():
    masked = anonymize_text(
        RULING, subjects=["Helen Ashworth"], policy="court", always="[Lindqvist]"
    )
    assert "Ashworth" not in masked.text
    assert "Lindqvist" not in masked.text


def test_an_audit_tells_named_officials_from_a_named_party(tmp_path):
    assert flagged(RELEASED, tmp_path, policy="court") == 0
    assert flagged(RELEASED, tmp_path) == 1
    assert flagged(RELEASED.replace("Ms [PERSON-1]", "Ms Kowalczyk"), tmp_path, policy="court") == 1


def test_an_official_whom_the_release_masks_only_once_has_leaked(tmp_path):
    half_masked = RELEASED.replace("Peter Lindqvist", "[PERSON-2]")
    assert flagged(half_masked, tmp_path, policy="court") == 1


@pytest.mark.parametrize(("label", "share"), [("PERSON", 0), ("WITNESS", 1)])
def test_labels_excuse_an_official_unless_they_say_otherwise(tmp_path, label, share):
    names = {"Helen Ashworth": label, "Peter Lindqvist": "LAWYER", "Marta Kowalczyk": "PERSON"}
    spans = [
        {"start": RULING.index(name), "end": RULING.index(name) + len(name), "label": kind}
        for name, kind in names.items()
    ]
    assert flagged(RELEASED, tmp_path, {"spans": spans}, policy="court") == share


def test_officials_are_not_among_the_people_at_risk():
    result = audit([RULING], policy="court", **QUIET)
    people = read_lines(result.path / "private/people.jsonl")
    assert [row["person"] for row in people] == ["Marta Kowalczyk"]


@needs_shared
def test_the_cases_that_a_real_filing_cites_keep_their_names():
    (row,) = readers.read(SHARED / "files/ca8_.pdf")
    released = " ".join(anonymize_text(rows.parse("", row)[0].text).text.split())
    assert "United States v. Qin, No. 21-1832" in released
    assert "Alasaad v. Mayorkas, 988 F.3d 8" in released
    assert "Xiang" not in released
    assert "22-1801" not in released

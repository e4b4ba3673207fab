"""Whoever is about to send released text away is told what the leak check found in it."""

import stat
from pathlib import Path

import pytest

import maskproof
from support import ROOT

SETTINGS = ("table=t.json", "detector=pairs")


def test_suspects_are_quoted_only_in_a_private_list(run):
    Path("a.txt").write_text("we met Orla Venn\nshe is on 699 956 915")
    ended = run("anonymize", "a.txt", "out=out", *SETTINGS)
    listing = Path("t.json.suspects.txt")
    assert ended.status == 0
    assert "document-0001.txt, line 2: suspect, a long number" in ended.err
    assert "699" not in ended.err
    assert '"699 956 915"' in listing.read_text()
    assert stat.S_IMODE(listing.stat().st_mode) == 0o600

    Path("b.txt").write_text("we met Ivo Strand")
    assert run("anonymize", "b.txt", *SETTINGS).err == ""
    assert not listing.exists()


def test_a_name_from_an_earlier_command_is_a_secret_too(run):
    Path("a.txt").write_text("we met Orla Venn")
    Path("b.txt").write_text("it is in /home/orlavenn2")
    run("anonymize", "a.txt", *SETTINGS)
    assert "leak, masked elsewhere in the matter" in run("anonymize", "b.txt", *SETTINGS).err


def test_python_gets_them_with_their_offsets():
    masked = maskproof.anonymize_text(
        "we met Orla Venn and Gupta", detector="pairs", config_dir=ROOT / "tests/conf"
    )
    assert [masked.text[found.start : found.end] for found in masked.suspects] == ["Gupta"]
    assert "Gupta" not in repr(masked).replace(masked.text, "")


@pytest.mark.parametrize("mark", ["Signed: ________", "A.________ agreed."])
def test_a_blank_in_the_text_does_not_pass_for_masking(run, mark):
    Path("a.txt").write_text(f"Orla Venn appealed. {mark}")
    ended = run("anonymize", "a.txt", "table=t.json", "policy=subject")
    assert (ended.status, ended.out, 'needs "subjects"' in ended.err) == (3, "", True)

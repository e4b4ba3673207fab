"""`anonymize` and `restore`, with the real detector unless a failure is wanted."""

import json
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support import in_a_process, slow

TABLE = "table=vault/swap.json"


def source(name, text):
    Path(name).write_bytes(text.encode())
    return name


@slow
def test_numbering_and_known_names_carry_across_files_and_runs(run):
    first = run("anonymize", source("1.txt", "Edda Marlowe"), TABLE)
    second = run(
        "anonymize", source("2.txt", "Joss Pellam met Edda Marlowe. Then marlowe left."), TABLE
    )
    assert (first.out, second.out) == (
        "[PERSON-1]",
        "[PERSON-2] met [PERSON-1]. Then [PERSON-1] left.",
    )
    assert stat.S_IMODE(Path("vault/swap.json").stat().st_mode) == 0o600
    assert json.loads(Path("vault/swap.json").read_text())["format"] == 1


@pytest.mark.parametrize("style", ["placeholder", "code", "invented", "forms", "redact"])
@slow
def test_an_untouched_release_restores_byte_for_byte(run, style):
    text = (
        "\ufeffMs ORLA VENN <o.venn@example.org>\r\n"
        "On 3 May 2021 Orla\r\nVenn paid Rene\u0301e Halvard. O.V. left.\r\n"
    )
    assert (
        run(
            "anonymize", source("Venn v Strand.txt", text), TABLE, "out=out", f"style={style}"
        ).status
        == 0
    )
    (released,) = Path("out").iterdir()
    assert released.name == "document-0001.txt"
    assert not any(
        name in released.read_text().lower() for name in ("orla", "venn", "halvard", "o.v.")
    )
    assert run("restore", released, TABLE).out == text
    assert "Venn v Strand.txt" in Path("vault/swap.json").read_text()


@slow
def test_restore_streams_and_reports_unknown_stand_ins(run):
    run("anonymize", source("a.txt", "We heard Wren Talbury."), TABLE)
    command = [sys.executable, "-m", "maskproof", "restore", TABLE]
    with subprocess.Popen(command, stdin=-1, stdout=-1, stderr=-1, text=True) as process:
        print("Pay person_1, not [PERSON-7]", file=process.stdin, flush=True)
        assert process.stdout.readline() == "Pay Wren Talbury, not [PERSON-7]\n"
        assert "[PERSON-7]" in process.communicate()[1]


@slow
def test_a_failing_document_is_held_back_alone(run):
    dutch = source(
        "b.txt",
        "De rechtbank heeft de vordering van Orla Venn terecht afgewezen, omdat zij te laat was ingediend.",
    )
    ended = run("anonymize", source("a.txt", "We heard Ivo Strand."), dutch, TABLE, "out=out")
    assert (ended.status, [p.name for p in Path("out").iterdir()]) == (3, ["document-0001.txt"])
    assert "b.txt: the detector does not support" in Path("vault/swap.json.held.txt").read_text()


@slow
def test_terms_to_always_mask_and_to_always_keep(run):
    Path("always.txt").write_text("the quiet room\n")
    text = source("a.txt", "Judge Ivo Strand heard Orla Venn on the quiet room.")
    assert (
        run("anonymize", text, TABLE, "always=always.txt", "never=[Ivo Strand]").out
        == "Judge Ivo Strand heard [PERSON-1] on [TERM-1]."
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("table=out/swap.json out=out", "outside out="),
        ("table=t.json out=.", "outside out="),
        ("table=a.txt out=out", "among the files"),
        ("table=b.txt", "not a swap table"),
        ("b.txt table=t.json", "out=DIR"),
        ("out=out", "needs a value"),
    ],
)
def test_unsafe_arrangements_are_refused_and_nothing_is_lost(run, words, message):
    ended = run(
        "anonymize",
        source("a.txt", "Orla Venn"),
        *(source("b.txt", "Ivo") and words.split()),
        "detector=pairs",
    )
    assert (ended.status, ended.out, message in ended.err) == (2, "", True)
    assert (Path("a.txt").read_text(), Path("b.txt").read_text(), Path("out").exists()) == (
        "Orla Venn",
        "Ivo",
        False,
    )


def test_no_text_is_released_unless_the_table_was_saved(run, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("maskproof.anonymize.vault.write", full)
    assert (
        run("anonymize", source("a.txt", "Orla Venn"), TABLE, "out=out", "detector=pairs").status
        == 2
    )
    assert not Path("out").exists()


def test_writers_at_once_lose_nothing(run, tmp_path):
    names = [f"Orla {family}" for family in ("Venn", "Strand", "Kesk", "Pellam")]
    words = [
        ("anonymize", source(f"{n}.txt", name), TABLE, "out=out", "detector=pairs")
        for n, name in enumerate(names)
    ]
    with ThreadPoolExecutor(4) as pool:
        assert {
            ended.returncode
            for ended in pool.map(lambda own: in_a_process(*own, cwd=tmp_path), words)
        } == {0}
    assert sorted(run("restore", file, TABLE).out for file in Path("out").iterdir()) == sorted(
        names
    )


def test_a_real_name_that_is_already_an_invented_one_is_held_back(run):
    invented = run(
        "anonymize", source("a.txt", "Lorna Venn"), TABLE, "style=invented", "detector=pairs"
    ).out
    assert (
        run(
            "anonymize", source("b.txt", invented), TABLE, "style=invented", "detector=pairs"
        ).status
        == 3
    )


def test_a_long_job_shows_its_progress_apart_from_the_released_text(run):
    Path("a.txt").write_text("the appeal is dismissed. " * 2100 + "we met Orla Venn")
    ended = run("anonymize", "a.txt", "table=t.json", "detector=pairs")
    assert ended.out.endswith("dismissed. we met [PERSON-1]")
    assert "Finding names: 1/1 documents in" in ended.err
    assert "Scanning the release: 1/1 documents in" in ended.err

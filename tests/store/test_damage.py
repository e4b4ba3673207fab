"""Saved work that is cut or changed is redone or refused, and never believed."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maskproof.core.errors import StorageError
from maskproof.core.types import Failure
from maskproof.store.location import locate
from maskproof.store.steps import StepStore
from support import ROOT, SCRIPTED, files_in, findings, read_lines

OUT = Path("out")


def zeroed_tail(content):
    kept = len(content) - 20
    return content[:kept] + bytes(20)


def half_the_lines(content):
    lines = content.splitlines(keepends=True)
    return b"".join(lines[: len(lines) // 2])


DAMAGE = {
    "emptied": lambda content: b"",
    "zeroed": lambda content: bytes(len(content)),
    "zeroed at the end": zeroed_tail,
    "cut within a line": lambda content: content[: len(content) // 2],
    "cut at a line end": half_the_lines,
    "written twice": lambda content: content * 2,
    "a name changed": lambda content: content.replace(b"Orla", b"Olga").replace(
        b"court", b"crowd", 1
    ),
    "a field renamed": lambda content: content.replace(b'"release"', b'"relXase"'),
    "not UTF-8": lambda content: content.replace(b"court", b"co\xffrt"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_steps_are_done_again(run, corpus, damage):
    words = ("audit", f"data.path={corpus}", *SCRIPTED, "attacker=spy", "out=out")
    run(*words)
    scores = findings(OUT)
    records = read_lines(OUT / "private/records.jsonl")
    for file in (OUT / "private/steps").iterdir():
        file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert run(*words).status == 0
    assert findings(OUT) == scores
    assert read_lines(OUT / "private/records.jsonl") == records


@given(data=st.data())
def test_a_change_to_any_byte_of_a_saved_step_is_noticed(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("steps")
    store = StepStore(locate(folder))
    saved = store.save([{"failures": {"attack": Failure("down", retry=True)}}], "key")
    assert store.find("key") == saved
    content = bytearray((folder / "key").read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    (folder / "key").write_bytes(content)
    assert store.find("key") is None
    with pytest.raises(StorageError, match="run again"):
        store.read(saved)


def test_a_saved_step_under_another_name_is_not_taken_for_it(tmp_path):
    store = StepStore(locate(tmp_path))
    store.save([{"cpu_seconds": 1.0}], "first")
    shutil.copy(tmp_path / "first", tmp_path / "second")
    assert store.find("second") is None


@pytest.fixture(params=["format 1", "format 2"])
def finished(request, run, corpus):
    if request.param == "format 1":
        shutil.copytree(ROOT / "tests/fixtures/format1/audit", OUT)
    else:
        run("audit", f"data.path={corpus}", *SCRIPTED, "out=out")
    return OUT


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_records_are_refused_and_the_results_stay(run, finished, damage):
    records = finished / "private/records.jsonl"
    records.write_bytes(DAMAGE[damage](records.read_bytes()))
    Path("sheet.csv").write_text("item,rating\n")
    before = files_in(finished)
    for words in (
        ("report", finished),
        ("ratings", "export", finished),
        ("ratings", "import", finished, "sheet.csv"),
    ):
        ended = run(*words)
        assert ended.status == 2
        assert "records.jsonl is damaged" in ended.err
    assert files_in(finished) == before

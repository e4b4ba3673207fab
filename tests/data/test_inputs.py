"""Input as users bring it, through the command line."""

import json
from pathlib import Path

import pytest

from support import SCRIPTED, document, findings, metrics, read_lines, write_lines

OUT = Path("out")


@pytest.fixture
def audit(run):
    return lambda *words: run("audit", *SCRIPTED, "out=out", *words)


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ('{"text": "Secret Name', "one whole object on each line"),
        ('["Secret Name"]', "not a JSON object"),
        ('{"body": "Secret Name"}', "`text`"),
        ('{"text": " "}', "OCR"),
        ('{"text": "Secret Name \\ud800"}', "UTF-8"),
        ('{"text": "Secret Name", "spans": [{"start": 0, "end": 99}]}', "past the end"),
        (
            '{"text": "Secret Name", "spans": [{"start": 0, "end": 6, "identifier": "Secret"}]}',
            "direct, quasi",
        ),
        (
            '{"text": "Secret Name", "questions": [{"question": "?", "answer": "a", "type": "Secret"}]}',
            "entity, date",
        ),
        ('{"id": "d3", "text": "Secret Name"}', "more than once"),
        ("[" * 100_000, "nested past the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_row_is_listed_and_the_rest_go_on(audit, line, remedy):
    path = write_lines(Path("in.jsonl"), map(document, range(19)))
    path.write_text(path.read_text() + line + "\n")
    ended = audit("data.path=in.jsonl")
    assert ended.status == 3
    assert (metrics(OUT)["run/scored"], metrics(OUT)["run/unscored"]) == (19, 1)
    assert "in.jsonl, line 20" in ended.err
    assert remedy in ended.err
    assert "Secret" not in ended.err + ended.out
    assert audit("data.path=in.jsonl", "tolerate=0.05").status == 0


def test_files_as_people_save_them_give_the_same_scores(audit, run):
    rows = [document(n) | {"id": n} for n in range(4)]
    write_lines(Path("clean.jsonl"), rows)
    odd = Path("mes données, (v2) ${env:HOME}=1.JSONL")
    lines = (json.dumps({key.title(): value for key, value in row.items()}) for row in rows)
    odd.write_bytes(("\ufeff" + "\r\n\r\n".join(lines)).encode())
    assert (
        audit("data.path=clean.jsonl").status == audit(f"data.path={odd}", "out=o d'd").status == 0
    )
    assert findings(OUT) == findings(Path("o d'd"))


def test_a_folder_skips_system_files_and_lists_what_it_cannot_read(audit):
    Path("in/sub").mkdir(parents=True)
    Path("in/sub/a.txt").write_text("The court heard Orla Venn.")
    Path("in/.DS_Store").write_bytes(b"\0")
    Path("in/b.txt").write_bytes("The court heard Zoë Venn.".encode("cp1252"))
    Path("in/c.xyz").write_bytes(b"?")
    assert audit("data.path=in").status == 3
    assert [row["id"] for row in read_lines(OUT / "private/released.jsonl")] == ["b", "sub/a"]
    assert [row["id"] for row in read_lines(OUT / "private/unscored.jsonl")] == ["c"]


def test_a_matter_shares_one_table_however_its_documents_are_scattered(audit):
    rows = [document(n) for n in range(30)]
    rows[0] |= {"group": "m", "text": "They heard Edda Marlowe.", "spans": []}
    rows[29] |= {"group": "m", "text": "so Joss Pellam met Edda Marlowe.", "spans": []}
    audit(f"data.path={write_lines(Path('in.jsonl'), rows)}")
    released = {row["id"]: row["text"] for row in read_lines(OUT / "private/released.jsonl")}
    assert released["d29"] == "so [PERSON-2] met [PERSON-1]."


def test_a_document_missing_from_the_masks_is_unscored_and_an_unmasked_one_is_a_leak(audit):
    write_lines(Path("in.jsonl"), map(document, range(4)))
    Path("m.json").write_text(
        json.dumps({"d0": [[21, 30]], "d1": [], "d2": [[0, 999]], "other": []})
    )
    assert audit("data.path=in.jsonl", "masks.path=m.json").status == 3
    assert (metrics(OUT)["run/unscored"], metrics(OUT)["leak/clean_documents"]) == (2, 0.5)
    assert json.loads((OUT / "private/masks.json").read_text()) == {"d0": [[21, 30]], "d1": []}


def test_our_own_outputs_are_valid_inputs(audit, corpus):
    audit(f"data.path={corpus}")
    for again in ("masks.path=out/private/masks.json", "released.path=out/private/released.jsonl"):
        assert audit(f"data.path={corpus}", again, "out=again").status == 0
        assert findings(Path("again")) == findings(OUT)


def test_released_files_and_originals_must_pair_up(audit):
    for folder, names in (("in", "ab"), ("pub", "bc")):
        Path(folder).mkdir()
        for name in names:
            Path(folder, f"{name}.txt").write_text("The court heard the appeal.")
    assert audit("data.path=in", "released.path=pub").status == 3
    assert [row["id"] for row in read_lines(OUT / "private/unscored.jsonl")] == ["a", "c"]


def test_a_limit_takes_the_same_documents_in_any_order(audit):
    chosen = []
    for order, limit in ((1, 5), (-1, 5), (1, 9)):
        audit(
            f"data.path={write_lines(Path('in.jsonl'), map(document, range(30)[::order]))}",
            f"limit={limit}",
        )
        chosen.append({row["id"] for row in read_lines(OUT / "private/released.jsonl")})
    assert len(chosen[0]) == 5
    assert chosen[0] == chosen[1] < chosen[2]


def test_tabs_own_json(audit):
    mention = {
        "start_offset": 8,
        "end_offset": 17,
        "entity_type": "PERSON",
        "entity_id": "e",
        "identifier_type": "DIRECT",
    }
    annotations = {"a": {"entity_mentions": [mention]}, "b": {"entity_mentions": []}}
    item = {
        "doc_id": "1",
        "text": "We hear Orla Venn",
        "annotations": annotations,
        "task": "anonymise this person: Orla Smith",
    }
    Path("tab.json").write_text(json.dumps([item]))
    audit("data.path=tab.json")
    assert [
        metrics(OUT)[key] for key in ("leak/direct_recall", "leak/token_precision", "reid/lnms")
    ] == [1, 0.5, 1]

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from maskproof.core.errors import InputError
from maskproof.data.upstream import blob_id, fetch
from support import metrics, read_lines, server, write_lines

QUICK = ("runtime=inline", "tracking.enabled=false", "out=out")


def test_masked_wikipedia_from_a_local_file(run):
    page = {
        "id": 1,
        "title": "James Smith (cook)",
        "text": "James Smith cooks.",
        "masked_text_original": "<mask> cooks.",
        "masked_text_paraphrased": "A cook is <mask>.",
    }
    pq.write_table(pa.Table.from_pylist([page]), "wiki.parquet")
    for variant in ("original", "paraphrased"):
        run(
            "reid",
            "data=masked_wikipedia",
            "data.path=wiki.parquet",
            f"data.variant={variant}",
            "attacker=majority",
            *QUICK,
        )
        assert read_lines(Path("out/private/released.jsonl")) == [
            {"id": "1", "text": page[f"masked_text_{variant}"]}
        ]
        assert metrics(Path("out"))["reid/top1"] == 1


def test_swiss_rulings_are_filtered_and_get_only_kinds_of_guess(run):
    ruling = {
        "full_text": "A.________ klagte gegen B.________.",
        "language": "de",
        "court": "CH_BGer",
        "year": 2019,
    }
    rows = [
        ruling | {"decision_id": "a"},
        ruling | {"decision_id": "b", "year": 2018},
        ruling | {"decision_id": "c", "court": "ZH"},
    ]
    write_lines(Path("swiss.jsonl"), rows)
    ended = run(
        "reid",
        "data=swiss_rulings",
        "data.path=swiss.jsonl",
        "data.public=true",
        "attacker=spy",
        *QUICK,
    )
    found = metrics(Path("out"))
    assert (ended.status, found["run/scored"], found["reid/top1"]) == (0, 1, None)
    assert sum(value for key, value in found.items() if key.startswith("reid/spy/kind/")) == 1
    assert "<mark" not in Path("out/report.html").read_text()
    assert "Orla" not in ended.out


def test_a_download_is_kept_only_if_it_matches_its_checksum(monkeypatch, tmp_path):
    monkeypatch.setenv("MASKPROOF_CACHE", str(tmp_path))
    assert blob_id(b"") == "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391"
    with server(lambda *_: (200, b"[]")) as url:
        with pytest.raises(InputError, match="checksum"):
            fetch(url, blob_id(b"other"))
        assert fetch(url, blob_id(b"[]")).read_bytes() == b"[]"
    assert len(list(tmp_path.glob("data/*"))) == 1

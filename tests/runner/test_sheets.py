"""Shards are scored where they are finished, and the driver only joins their scores."""

from pathlib import Path

import pytest

from maskproof.runner import pipeline
from maskproof.scoring.sheet import Rubric
from support import SCRIPTED, document, findings, write_lines

OUT = Path("out")


@pytest.fixture
def scored(monkeypatch):
    """How many documents are scored by workers, and how many outside them."""
    counts = {"workers": 0, "driver": 0}
    place = ["driver"]
    sheet, map_shards = Rubric.sheet, pipeline.InlineRuntime.map

    def counted(self, records):
        counts[place[0]] += len(records)
        return sheet(self, records)

    def as_a_worker(*arguments):
        place[0] = "workers"
        yield from map_shards(*arguments)
        place[0] = "driver"

    # So that the study takes this process for a cluster.
    monkeypatch.setattr("maskproof.studies.launch.InlineRuntime", type(None))
    monkeypatch.setattr(Rubric, "sheet", counted)
    monkeypatch.setattr(pipeline.InlineRuntime, "map", as_a_worker)
    return counts


def test_workers_score_once_and_report_gives_the_same_scores(run, scored):
    rows = [document(number, slice=f"court {(40 - number) // 9}") for number in range(40)]
    words = ("audit", f"data.path={write_lines(Path('in.jsonl'), rows)}", *SCRIPTED, "out=out")
    for _ in range(2):
        assert run(*words).status == 0
        assert scored == {"workers": 40, "driver": 0}
    first = findings(OUT)
    # Slices are numbered over the whole corpus, though each shard meets only some.
    sizes = [first[f"leak/slice/{number}/direct_recall"]["n"] for number in range(1, 6)]
    assert sizes == [5, 9, 9, 9, 8]

    assert run("report", OUT).status == 0
    assert findings(OUT) == first


def test_saved_scores_are_not_used_under_other_rules(run, corpus, scored):
    words = ("reid", f"data.path={corpus}", *SCRIPTED, "out=out")
    run(*words)
    run(*words, "scoring=published")
    assert scored == {"workers": 20, "driver": 20}


def test_workers_score_what_only_an_earlier_stage_changed(run, corpus, scored, monkeypatch):
    monkeypatch.setattr(pipeline, "_WORTH_WORKERS", 20)
    words = ("audit", f"data.path={corpus}", *SCRIPTED, "attacker=two_spies", "out=out")
    assert run(*words).status == run(*words, "decoding.seed=1").status == 0
    assert scored == {"workers": 40, "driver": 0}

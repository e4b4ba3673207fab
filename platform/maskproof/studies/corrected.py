"""Brings a corrections file into a study, so that only the matters which it changes are redone."""

import shutil
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from maskproof.core.decisions import Decision
from maskproof.core.step import DETECT, SOURCE, matters
from maskproof.core.types import Record
from maskproof.corrections.setting import Corrections
from maskproof.runner.ingest import Corpus
from maskproof.runner.stage import Stage
from maskproof.store.location import DiskLocation, Location
from maskproof.store.steps import Saved, Shard, StepStore
from maskproof.studies.study import Study

_NOT_OURS = (
    "An audit does not change another tool's release. What readers masked and it has not is "
    "counted as a finding, until the files themselves are mended."
)
_Cut = tuple[slice, tuple[Decision, ...]]


def take_saved_work(corrections: Corrections, private: Location) -> None:
    """Copies the saved work of the run last reviewed, so that a new `out=` does not start afresh.

    Saved work is named by all that went into it, so none is used where it does not fit.
    """
    reviewed = next((Path(line.run) for line in reversed(corrections.lines) if line.run), None)
    if reviewed is None or not isinstance(private, DiskLocation):
        return
    # A sweep's conditions share the saved work of the folder above them.
    for source in (reviewed / "private", reviewed.parent / "private"):
        if (source / "steps").is_dir() and source.resolve() != private.path.resolve():
            for name in ("steps", "index"):
                _copy_missing(source / name, private.path / name)
            return


def _copy_missing(source: Path, target: Path) -> None:
    """Each saved step and each index appears whole or not at all."""
    if not source.is_dir():
        return
    target.mkdir(mode=0o700, parents=True, exist_ok=True)
    for item in source.iterdir():
        if not (target / item.name).exists():
            draft = target / f".{item.name}.copy"
            if item.is_dir():
                shutil.copytree(item, draft, dirs_exist_ok=True)
            else:
                shutil.copy(item, draft)
            draft.rename(target / item.name)


def with_decisions(
    study: Study, corpus: Corpus, stages: Sequence[Stage], store: StepStore
) -> tuple[list[Shard], list[str]]:
    """The shards, with each corrected matter in one of its own, and what was not applied."""
    corrections = study.corrections
    if not corrections.decisions.all:
        return corpus.shards, corrections.notes(())
    shards: list[Shard] = []
    used: set[str] = set()
    for shard in corpus.shards:
        cuts = _cuts(corrections, store.records(shard.outputs.values()))
        decided = [decision.id for _, decisions in cuts for decision in decisions]
        used.update(decided)
        shards += _pieces(shard, cuts, stages, store) if decided else [shard]
    notes = corrections.notes(used)
    if used and corpus.external and study.hardener is None:
        notes.append(_NOT_OURS)
    return shards, notes


def _cuts(corrections: Corrections, records: list[Record]) -> list[_Cut]:
    """Each run of records that has the same decisions, or has none."""
    of_records: list[tuple[Decision, ...]] = []
    for matter in matters(records):
        of_records += [corrections.decisions.to_apply(matter)] * len(matter)
    cuts = []
    start = 0
    for decisions, run in groupby(of_records):
        end = start + len(list(run))
        cuts.append((slice(start, end), decisions))
        start = end
    return cuts


def _pieces(
    shard: Shard, cuts: list[_Cut], stages: Sequence[Stage], store: StepStore
) -> list[Shard]:
    """Cuts a shard up, and saves for each piece its share of the work that still holds for it."""
    store = store.for_one_shard()
    finished = shard
    for stage in stages:
        finished, steps_saved = stage.restore(finished, store)
        if steps_saved < len(stage.steps):
            break
    pieces = []
    for rows, decisions in cuts:
        given = {name: store.read(saved)[rows] for name, saved in shard.outputs.items()}
        if decisions:
            given[SOURCE] = [patch | {"decisions": decisions} for patch in given[SOURCE]]
        outputs = {name: store.save(patches) for name, patches in given.items()}
        pieces.append(Shard(rows.stop - rows.start, outputs))
        # No decision changes what the detector finds.
        valid = {n: saved for n, saved in finished.outputs.items() if n == DETECT or not decisions}
        _hand_down(valid, rows, dict(outputs), stages, store)
    return pieces


def _hand_down(
    valid: dict[str, Saved],
    rows: slice,
    outputs: dict[str, Saved],
    stages: Sequence[Stage],
    store: StepStore,
) -> None:
    for stage in stages:
        for step in stage.steps:
            if step.name in valid:
                patches = store.read(valid[step.name])[rows]
                outputs[step.name] = store.save(patches, stage.key(step, outputs))

"""Scores each shard where it was finished, and keeps the scores beside the saved steps."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec

from maskproof.core.needs import Needs
from maskproof.core.settings import digest, fingerprint
from maskproof.core.types import Record
from maskproof.scoring.sheet import Rubric, Sheet
from maskproof.store.run_folder import RunFolder, json_line
from maskproof.store.steps import Shard, StepStore


class Scoring:
    """The task that saves a shard's `Sheet`.

    A sheet is kept under a hash of the very lines that go into `records.jsonl`. So one is never
    used for records that were changed after their last step.
    """

    needs = Needs()

    def __init__(self, rubric: Rubric) -> None:
        self._rubric = rubric
        self._fingerprint = digest(fingerprint(rubric))

    def run(self, shard: Shard, store: StepStore) -> Shard:
        records = store.records(shard.outputs.values())
        key = self._key([json_line(record) for record in records])
        if store.read_bytes(key) is None:
            self._score(records, key, store)
        return shard

    def sheets(
        self, folder: RunFolder, shards: Sequence[Shard], store: StepStore
    ) -> Iterator[Sheet]:
        """The sheet of each shard of a folder's records. One that no worker saved is made here."""
        lines = folder.record_lines()
        for shard in shards:
            batch = list(islice(lines, shard.size))
            key = self._key(batch)
            saved = store.read_bytes(key)
            if saved is None:
                records = [msgspec.json.decode(line, type=Record) for line in batch]
                yield self._score(records, key, store)
            else:
                yield msgspec.msgpack.decode(saved, type=Sheet)

    def _score(self, records: Sequence[Record], key: str, store: StepStore) -> Sheet:
        sheet = self._rubric.sheet(records)
        store.save_bytes(key, msgspec.msgpack.encode(sheet))
        return sheet

    def _key(self, lines: list[bytes]) -> str:
        return "scores-" + digest(self._fingerprint, hashlib.sha256(b"".join(lines)).hexdigest())

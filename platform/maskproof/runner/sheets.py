"""Scores each shard where it was finished, and keeps the scores beside the saved steps."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice

import msgspec

from maskproof.core.errors import StorageError
from maskproof.core.needs import Needs
from maskproof.core.settings import digest, fingerprint
from maskproof.core.types import Record
from maskproof.scoring.sheet import Rubric, Sheet
from maskproof.store.run_folder import RunFolder
from maskproof.store.steps import DAMAGED, Shard, StepStore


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
        self._ensure(store.records(shard.outputs.values()), store)
        return shard

    def save_records(
        self,
        folder: RunFolder,
        records: Iterator[Record],
        shards: Sequence[Shard],
        store: StepStore,
    ) -> Iterator[Sheet]:
        """Writes the shards' records, and gives their sheets. One that no worker saved is made here."""
        keys = []

        def lines() -> Iterator[bytes]:
            for shard in shards:
                key, encoded = self._ensure(list(islice(records, shard.size)), store)
                keys.append(key)
                yield encoded

        folder.save_record_lines(lines())
        return (_sheet(key, store) for key in keys)

    def _ensure(self, records: list[Record], store: StepStore) -> tuple[str, bytes]:
        """Gives the key under which the records' sheet is now saved, and their lines."""
        lines = msgspec.json.Encoder().encode_lines(records)
        key = "scores-" + digest(self._fingerprint, hashlib.sha256(lines).hexdigest())
        if store.read_bytes(key) is None:
            store.save_bytes(key, msgspec.msgpack.encode(self._rubric.sheet(records)))
        return key, lines


def _sheet(key: str, store: StepStore) -> Sheet:
    saved = store.read_bytes(key)
    if saved is None:
        raise StorageError(DAMAGED)
    return msgspec.msgpack.decode(saved, type=Sheet)

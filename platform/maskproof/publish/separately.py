"""Releases unrelated documents on a runtime's workers, each with a swap table of its own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, islice

import msgspec

from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.table import SwapTable
from maskproof.core.errors import MaskproofError, SettingError
from maskproof.core.needs import Needs
from maskproof.core.progress import Track, untracked
from maskproof.core.step import SOURCE
from maskproof.publish.drafts import Draft, drafts_of
from maskproof.publish.originals import Format, Original
from maskproof.runner.pipeline import Runtime, run_task
from maskproof.store.steps import Saved, Shard, StepStore

_DOCUMENTS_IN_A_SHARD = 4
_GIVEN = list[tuple[Original, SwapTable]]
_DONE = list[tuple[Draft, SwapTable]]


def as_one_matter(
    anonymizer: Anonymizer,
    originals: Sequence[Original],
    table: SwapTable,
    format: Format,
    track: Track = untracked,
) -> list[Draft]:
    """Masks, writes and checks the documents of one matter, and extends its table."""
    readable = [original for original in originals if not original.problem]
    matter = [original.record for original in readable]
    records = anonymizer.release(matter, table, track)
    drafts = drafts_of(readable, records, format, partial(anonymizer.check, table=table), track)
    return [Draft(each, held=each.problem) for each in originals if each.problem] + drafts


@dataclass(frozen=True)
class _ReleaseEach:
    anonymizer: Anonymizer
    format: Format

    @property
    def needs(self) -> Needs:
        return self.anonymizer.needs

    def run(self, shard: Shard, store: StepStore) -> Shard:
        key = shard.outputs[SOURCE].key
        given = msgspec.msgpack.decode(_saved(store, key), type=_GIVEN)
        done = [(self._draft(original, table), table) for original, table in given]
        store.save_bytes(f"{key}.done", msgspec.msgpack.encode(done))
        return shard

    def _draft(self, original: Original, table: SwapTable) -> Draft:
        try:
            (draft,) = as_one_matter(self.anonymizer, [original], table, self.format)
        except (MaskproofError, OSError):
            raise
        except Exception as error:
            # A library's message may quote the document.
            return Draft(original, held=f"masking failed with {type(error).__name__}. Run again.")
        return draft


def each_by_itself(
    anonymizer: Anonymizer,
    given: Iterable[tuple[Original, SwapTable]],
    format: Format,
    runtime: Runtime,
    store: StepStore,
) -> Iterator[tuple[Draft, SwapTable]]:
    """Each original's draft and its table as extended, in order. Only a shard at a time is in memory."""
    remaining = iter(given)
    shards = []
    for key in map(str, count()):
        batch = list(islice(remaining, _DOCUMENTS_IN_A_SHARD))
        if not batch:
            break
        store.save_bytes(key, msgspec.msgpack.encode(batch))
        shards.append(Shard(len(batch), {SOURCE: Saved(key, key)}))
    run_task("Releasing", _ReleaseEach(anonymizer, format), shards, store, runtime)
    for shard in shards:
        done = _saved(store, f"{shard.outputs[SOURCE].key}.done")
        yield from msgspec.msgpack.decode(done, type=_DONE)


def _saved(store: StepStore, key: str) -> bytes:
    content = store.read_bytes(key)
    if content is None:
        raise SettingError(
            "A worker cannot see the swap table's folder. Put it and the files on a shared mount."
        )
    return content

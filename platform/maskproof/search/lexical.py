"""The inverted index that finds candidates among all passages. Only this module knows tantivy.

Terms are given to it as their hashes in hexadecimal, so that both stages count the same terms.
"""

import json
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import tantivy
from numpy.typing import NDArray
from tantivy import Occur, Query

from maskproof.search.passages import Half
from maskproof.search.seal import unwritable
from maskproof.search.terms import Hashes

_FOLDER = "tantivy"
_SEGMENT_LIST = "meta.json"
# Enough that a shard is one segment.
_HEAP_BYTES = 600_000_000
# The fields of each passage: its words and word pairs, its half, and its text's place in the shard.
_TERMS = "terms"
_HALF = "half"
_TEXT = "text"
# The first passage of a text also lists the words of each half, and of its name.
_FIRST = "first"
_SECOND = "second"
_NAME = "name"
_WORD_LISTS = {Half.BOTH: (_FIRST, _SECOND), Half.FIRST: (_FIRST,), Half.SECOND: (_SECOND,)}
_OTHER_HALF = {Half.FIRST: Half.SECOND, Half.SECOND: Half.FIRST}

Numbers = NDArray[np.int64]


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field(_TERMS, tokenizer_name="whitespace", index_option="freq")
    for field in (_FIRST, _SECOND, _NAME):
        builder.add_text_field(field, tokenizer_name="whitespace", index_option="basic")
    builder.add_integer_field(_HALF, indexed=True)
    builder.add_integer_field(_TEXT, fast=True)
    return builder.build()


def _spelt(hashes: Hashes) -> str:
    return hashes.astype(">u4").tobytes().hex(" ", 4)


class Writer:
    def __init__(self, writer: tantivy.IndexWriter) -> None:
        self._writer = writer

    def add(
        self,
        number: int,
        passages: Sequence[tuple[Half, Hashes]],
        halves: Sequence[Hashes],
        name: Hashes,
    ) -> None:
        """Adds a text: the terms of its passages, and the stems of its two halves and its name."""
        for place, (half, terms) in enumerate(passages):
            document = tantivy.Document()
            document.add_text(_TERMS, _spelt(terms))
            document.add_integer(_HALF, half)
            document.add_integer(_TEXT, number)
            if place == 0:
                for field, stems in zip((_FIRST, _SECOND, _NAME), (*halves, name), strict=True):
                    document.add_text(field, _spelt(stems))
            self._writer.add_document(document)


@contextmanager
def writing(shard: Path) -> Iterator[Writer]:
    (shard / _FOLDER).mkdir()
    try:
        index = tantivy.Index(_schema(), str(shard / _FOLDER))
        with index.writer(_HEAP_BYTES, num_threads=1) as writer:
            yield Writer(writer)
    except ValueError:
        # tantivy has no error class of its own.
        raise unwritable() from None


def _join(shards: Sequence[Path], folder: Path) -> list[int]:
    """Makes `folder` an index of all the shards, and says how many segments each has.

    A tantivy index is a list of segments that never change, so this is one list and some links.
    """
    listings = [json.loads((shard / _FOLDER / _SEGMENT_LIST).read_bytes()) for shard in shards]
    segments = []
    for shard, listing in zip(shards, listings, strict=True):
        for segment in listing["segments"]:
            segments.append(segment)
            for file in (shard / _FOLDER).glob(segment["segment_id"].replace("-", "") + ".*"):
                (folder / file.name).symlink_to(file.resolve())
    (folder / _SEGMENT_LIST).write_text(json.dumps(listings[0] | {"segments": segments}))
    return [len(listing["segments"]) for listing in listings]


class Lexical:
    """The shards of an index, searched as one. `starts` numbers each shard's first text."""

    def __init__(self, shards: Sequence[Path], starts: Sequence[int]) -> None:
        self._schema = _schema()
        # tantivy writes a lock where it is opened. Once it has mapped the files, it needs no folder.
        # One of its threads may write that empty file again while the folder is being removed.
        with tempfile.TemporaryDirectory(prefix="maskproof-", ignore_cleanup_errors=True) as folder:
            self._starts = np.repeat(starts, _join(shards, Path(folder)))
            index = tantivy.Index.open(folder)
            index.config_reader("manual")
            self._searcher = index.searcher()

    def best(self, terms: Hashes, half: Half, count: int) -> tuple[Numbers, list[float]]:
        """For each of the best passages by BM25, the number of its text, and its score."""
        clauses = [(Occur.Should, self._term(_TERMS, term)) for term in _spelt(terms).split()]
        if half is not Half.BOTH:
            clauses.append((Occur.MustNot, self._term(_HALF, int(_OTHER_HALF[half]))))
        return self._search(Query.boolean_query(clauses), count)

    def holding(self, stems: Hashes, half: Half, count: int) -> Numbers:
        """Some texts that hold all of the stems, in their name or in one half or both."""
        fields = (_NAME, *_WORD_LISTS[half])
        clauses = []
        for stem in _spelt(stems).split():
            anywhere = [(Occur.Should, self._term(field, stem)) for field in fields]
            clauses.append((Occur.Must, Query.boolean_query(anywhere)))
        texts, _ = self._search(Query.const_score_query(Query.boolean_query(clauses), 1), count)
        return texts

    def _term(self, field: str, value: str | int) -> Query:
        return Query.term_query(self._schema, field, value, index_option="freq")

    def _search(self, query: Query, count: int) -> tuple[Numbers, list[float]]:
        limit = max(1, min(count, self._searcher.num_docs))
        hits = self._searcher.search(query, limit, count=False).hits
        addresses = [address for _, address in hits]
        in_shard = np.array(self._searcher.fast_field_values(_TEXT, addresses), np.int64)
        starts = self._starts[[address.segment_ord for address in addresses]]
        return starts + in_shard, [score for score, _ in hits]

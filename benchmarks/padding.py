"""Writes tab/long's background with no `about`, among passages of unrelated padding.

usage: python benchmarks/padding.py DATA PASSAGES FILE

The padding is the other corpora's sentences. Each passage has at most 1,000 characters, and is a
text of its own. A quarter of its words trade places with others of the same corpus, so that word
pairs go on being new as they do in a real archive.
"""

import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import read_lines, write_lines

from maskproof.data import readers

CORPORA = ("cjeu", "india", "wiki/background.jsonl", "wild/en_mail.jsonl", "wild/en_hearings.jsonl")
CHARACTERS = 1000
SHARE_SWAPPED = 0.25


def sentences_of(path: Path) -> list[list[str]]:
    texts = (row.fields.get("text", "") for row in readers.read(path))
    return [part.split() for text in texts for part in re.split(r"(?<=\.)\s", text) if part.strip()]


def padding(data: Path, count: int) -> Iterator[dict[str, str]]:
    draw = random.Random(0)
    corpora = [sentences_of(data / name) for name in CORPORA]
    vocabularies = [[word for words in corpus for word in words] for corpus in corpora]
    sizes = [len(vocabulary) for vocabulary in vocabularies]
    for place in draw.choices(range(len(corpora)), sizes, k=count):
        words: list[str] = []
        while len(words) < CHARACTERS // 4:
            words += draw.choice(corpora[place])[:60]
        swapped = draw.sample(range(len(words)), int(SHARE_SWAPPED * len(words)))
        for at, word in zip(
            swapped, draw.choices(vocabularies[place], k=len(swapped)), strict=True
        ):
            words[at] = word
        yield {"text": " ".join(words)[:CHARACTERS]}


def padded(data: Path, count: int) -> Iterator[dict[str, str]]:
    """The judgments are spread evenly through the padding."""
    judgments = [{"text": row["text"]} for row in read_lines(data / "tab/long/background.jsonl")]
    apart = max(1, count // len(judgments))
    for number, passage in enumerate(padding(data, count)):
        if number % apart == 0 and judgments:
            yield judgments.pop()
        yield passage
    yield from judgments


if __name__ == "__main__":
    write_lines(Path(sys.argv[3]), padded(Path(sys.argv[1]), int(sys.argv[2])))

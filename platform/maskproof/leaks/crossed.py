"""Finds releases that hold another document's names, as when two files have changed places.

Seen alone, such a name looks like an invented stand-in. Only the whole corpus shows that it is
real, so this runs once all steps are done, and keeps no more than the replacements in memory.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core.masks import apply
from maskproof.core.text import WORD
from maskproof.core.types import Level, Mask, Record
from maskproof.leaks import reasons
from maskproof.leaks.align import alignment_of
from maskproof.leaks.changes import is_generic
from maskproof.leaks.findings import Hit, findings_in
from maskproof.leaks.letters import bare
from maskproof.leaks.secrets import secrets_of

_MOST_WORDS = 4
_SHORTEST = 2


@dataclass(frozen=True)
class _Written:
    """What one release put in the place of its original's words, as bare letters.

    `whole` is a hash of the release's letters, less what it only inserted, such as page numbers.
    """

    row: int
    group: str
    replacements: frozenset[str]
    whole: int


def with_crossed_names(read: Callable[[], Iterator[Record]]) -> Iterator[Record]:
    """The records that `read` gives, each with any such names added to its findings."""
    holders: dict[str, list[_Written]] = defaultdict(list)
    for record in read():
        if replacements := _replacements(record):
            written = _written(record, replacements)
            for phrase in {phrase for text in replacements for phrase in _phrases(text)}:
                holders[phrase].append(written)
    crossed = _crossed(read(), holders) if holders else {}
    for record in read():
        yield (
            _marked(record, crossed[record.origin.row]) if record.origin.row in crossed else record
        )


def _replacing(record: Record) -> list[Mask]:
    """The masks that took the place of something, in a release that has been checked."""
    if record.findings is None or record.release is None:
        return []
    return [mask for mask in record.release.masks if mask.end > mask.start]


def _replacements(record: Record) -> set[str]:
    written = {mask.replacement for mask in _replacing(record) if mask.found_by == "supplied"}
    return {text for text in written if text and not is_generic(text)}


def _written(record: Record, replacements: set[str]) -> _Written:
    whole = hash(bare(apply(record.document.text, _replacing(record))))
    letters = frozenset(map(bare, replacements))
    return _Written(record.origin.row, record.document.group, letters, whole)


def _phrases(text: str) -> set[str]:
    words = [bare(word) for word in WORD.findall(text)]
    runs = {
        "".join(words[start : start + count])
        for start in range(len(words))
        for count in range(1, _MOST_WORDS + 1)
    }
    return {run for run in runs if len(run) >= _SHORTEST}


def _crossed(
    records: Iterator[Record], holders: dict[str, list[_Written]]
) -> dict[int, dict[str, Level]]:
    """For each release's row, the secrets of other matters that it holds.

    It is a leak if the release is another document's original. Otherwise it may be an invented name
    that is real by chance: a suspect, if it is a full name or that original holds all that was written.
    """
    crossed: dict[int, dict[str, Level]] = defaultdict(dict)
    for owner in records:
        original = ""
        for secret in secrets_of([owner]):
            letters = bare(secret.text)
            for holder in holders.get(letters, ()) if secret.level == "leak" else ():
                if holder.row == owner.origin.row or holder.group == owner.document.group != "":
                    continue
                original = original or bare(owner.document.text)
                all_there = all(replacement in original for replacement in holder.replacements)
                if holder.whole == hash(original):
                    crossed[holder.row][letters] = "leak"
                elif all_there or " " in secret.text:
                    crossed[holder.row].setdefault(letters, "suspect")
    return crossed


def _marked(record: Record, secrets: dict[str, Level]) -> Record:
    assert record.release is not None and record.findings is not None
    text = record.release.text
    hits = [
        Hit(start, end, secrets[phrase], reasons.ANOTHER_DOCUMENTS)
        for start, end in alignment_of(record.document.text, record.release).places
        for phrase in sorted(_phrases(text[start:end]) & secrets.keys())
    ]
    findings = sorted([*record.findings, *findings_in(text, hits)], key=lambda f: f.level != "leak")
    return replace(record, findings=tuple(findings))

"""Turns what the checks hit into findings that a person can read."""

from collections.abc import Iterable
from typing import NamedTuple

from maskproof.core.types import IN_THE_TEXT, Finding, Level

_CONTEXT = 40
_LONGEST_QUOTE = 200


class Hit(NamedTuple):
    """A stretch of the text that was searched, and what is wrong with it."""

    start: int
    end: int
    level: Level
    reason: str


def findings_in(text: str, hits: Iterable[Hit], place: str = IN_THE_TEXT) -> list[Finding]:
    """One finding for each stretch. Of hits that overlap, the gravest and then the longest stays."""
    taken = bytearray(len(text))
    kept = []
    for hit in sorted(hits, key=lambda hit: (hit.level != "leak", hit.start - hit.end)):
        if taken.find(1, hit.start, hit.end) < 0:
            taken[hit.start : hit.end] = b"\1" * (hit.end - hit.start)
            kept.append(hit)
    return [_finding(text, hit, place) for hit in sorted(kept)]


def _finding(text: str, hit: Hit, place: str) -> Finding:
    shown_end = min(hit.end, hit.start + _LONGEST_QUOTE)
    before = text[max(0, hit.start - _CONTEXT) : hit.start]
    after = text[shown_end : shown_end + _CONTEXT]
    # Where the context was cut, its first or last word may be half of one.
    if len(before) == _CONTEXT:
        before = before.partition(" ")[2]
    if len(after) == _CONTEXT:
        after = after.rpartition(" ")[0]
    around = before + text[hit.start : shown_end] + after
    return Finding(
        level=hit.level,
        reason=hit.reason,
        place=place,
        start=hit.start,
        end=hit.end,
        quote=text[hit.start : shown_end],
        context=" ".join(around.split()),
    )

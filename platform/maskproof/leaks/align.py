"""Sets a released text beside its original: what was changed, and where everything went."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex
from rapidfuzz.distance import Indel

from maskproof.core.errors import UnscorableError
from maskproof.core.masks import apply, edits_of
from maskproof.core.offsets import Edit, Offsets
from maskproof.core.standins import ANY_STAND_IN
from maskproof.core.text import WORD, fold_word
from maskproof.core.types import Mask, Release

# A stand-in is one token, or the 1 of [DATE-1] would pass for the 1 of "1 May".
_TOKEN = regex.compile(rf"{ANY_STAND_IN.pattern}|(?P<word>{WORD.pattern})|[^\s\p{{Cf}}]")
# A release of at least this many words must have this share of them from its original.
_JUDGED_WORDS = 20
_LEAST_KEPT = 0.3

Tokens = Sequence[regex.Match[str]]


@dataclass(frozen=True)
class Alignment:
    """`places` says where each mask's replacement stands in the released text."""

    masks: tuple[Mask, ...]
    places: list[tuple[int, int]]
    offsets: Offsets


@dataclass
class _Change:
    """A run of the original's tokens, and the run of released tokens in their place."""

    old: range
    new: range

    @property
    def is_one_sided(self) -> bool:
        return not self.old or not self.new


def alignment_of(original: str, release: Release) -> Alignment:
    """Exact where the release is just its masks written in, and else worked out from the texts."""
    if apply(original, release.masks) != release.text:
        return align(original, release.text)
    offsets = Offsets(edits_of(release.masks))
    return Alignment(release.masks, offsets.replacements, offsets)


def recover_masks(original: str, released: str) -> tuple[Mask, ...]:
    return align(original, released).masks


def align(original: str, released: str) -> Alignment:
    """Another letter case, accent or line wrap hides nothing, so it is not a mask."""
    if original == released:
        return Alignment((), [], Offsets([]))
    old, new = list(_TOKEN.finditer(original)), list(_TOKEN.finditer(released))
    changes: list[_Change] = []
    same: list[tuple[regex.Match[str], regex.Match[str]]] = []
    for tag, old_start, old_end, new_start, new_end in _opcodes(old, new):
        change = _Change(range(old_start, old_end), range(new_start, new_end))
        if tag == "equal":
            same += zip(old[old_start:old_end], new[new_start:new_end], strict=True)
        elif changes and _continues(changes[-1], change, old):
            last = changes.pop()
            changes.append(_Change(range(last.old.start, old_end), range(last.new.start, new_end)))
        else:
            changes.append(change)

    kept = sum(token["word"] is not None for _, token in same)
    written = sum(token["word"] is not None for token in new)
    if not new or (written >= _JUDGED_WORDS and kept < _LEAST_KEPT * written):
        raise UnscorableError(
            "the released text does not look like a version of its original. Check the pairing."
        )
    places = [_stretch(new, change.new, released) for change in changes]
    masks = tuple(
        Mask(*_stretch(old, change.old, original), released[start:end])
        for change, (start, end) in zip(changes, places, strict=True)
    )
    return Alignment(masks, places, Offsets(_shifts(same, released)))


def _opcodes(old: Tokens, new: Tokens) -> list[tuple[str, int, int, int, int]]:
    codes: dict[str, int] = {}
    before = [codes.setdefault(fold_word(token[0]), len(codes)) for token in old]
    after = [codes.setdefault(fold_word(token[0]), len(codes)) for token in new]
    return list(Indel.opcodes(before, after).as_list())


def _continues(last: _Change, change: _Change, old: Tokens) -> bool:
    """Whether two changes are one replacement, parted only by a stray match such as a full stop."""
    between = old[last.old.stop : change.old.start]
    if not between:
        return True
    stray = len(between) == 1 and between[0][0] in ".-"
    return stray and (last.is_one_sided or change.is_one_sided)


def _stretch(tokens: Tokens, run: range, text: str) -> tuple[int, int]:
    """The offsets of a run of tokens. An empty run lies just before the token that follows it."""
    start = tokens[run.start].start() if run.start < len(tokens) else len(text)
    return start, tokens[run[-1]].end() if run else start


def _shifts(same: list[tuple[regex.Match[str], regex.Match[str]]], released: str) -> list[Edit]:
    """Every difference in length between the texts, masks and spacing alike, as an edit."""
    edits = []
    old_end = new_end = 0
    for old, new in same:
        if old.start() - old_end != new.start() - new_end:
            edits.append((old_end, old.start(), released[new_end : new.start()]))
        if len(old[0]) != len(new[0]):
            edits.append((old.start(), old.end(), new[0]))
        old_end, new_end = old.end(), new.end()
    return edits

"""Recovers the masks behind another tool's released text, by aligning it with the original."""

from collections.abc import Iterable, Sequence

import regex
from rapidfuzz.distance import Indel

from maskproof.core.errors import UnscorableError
from maskproof.core.standins import ANY_STAND_IN
from maskproof.core.text import WORD, fold_word
from maskproof.core.types import Mask

# A stand-in is one token, or the 1 of [DATE-1] would pass for the 1 of "1 May".
_TOKEN = regex.compile(
    rf"(?P<stand_in>{ANY_STAND_IN.pattern})|(?P<word>{WORD.pattern})|[^\s\p{{Cf}}]"
)
_LEAST_KEPT = 0.3


def recover_masks(original: str, released: str) -> tuple[Mask, ...]:
    """What was changed. Another letter case, accent or line wrap hides nothing, so is no change."""
    if original == released:
        return ()
    old, new = list(_TOKEN.finditer(original)), list(_TOKEN.finditer(released))
    codes: dict[str, int] = {}
    before, after = (
        [codes.setdefault(fold_word(token.group()), len(codes)) for token in tokens]
        for tokens in (old, new)
    )
    edits: list[list[int]] = []
    kept = 0
    for tag, *edit in Indel.opcodes(before, after).as_list():
        if tag == "equal":
            kept += sum(token["word"] is not None for token in new[edit[2] : edit[3]])
        elif edits and _continues(edits[-1], edit, old):
            edits[-1][1], edits[-1][3] = edit[1], edit[3]
        else:
            edits.append(edit)
    written = sum(token["word"] is not None for token in new)
    if not new or (written >= 20 and kept < _LEAST_KEPT * written):
        raise UnscorableError(
            "the released text does not look like a version of its original. Check the pairing."
        )
    masks = []
    for first, last, new_first, new_last in edits:
        start = old[first].start() if first < len(old) else len(original)
        end = old[last - 1].end() if last > first else start
        text = (
            released[new[new_first].start() : new[new_last - 1].end()]
            if new_last > new_first
            else ""
        )
        masks.append(Mask(start, end, text))
    return tuple(masks)


def _continues(last: list[int], edit: list[int], old: Sequence[regex.Match[str]]) -> bool:
    """Whether two edits are one replacement, parted only by a stray match such as a full stop."""
    between = old[last[1] : edit[0]]
    one_sided = any(e[0] == e[1] or e[2] == e[3] for e in (last, edit))
    return not between or (one_sided and len(between) == 1 and between[0].group() in ".-")


def survivors(
    original: str, released: str, found: Iterable[tuple[int, int]]
) -> list[tuple[int, int] | None]:
    """For ranges of the released text, the original's words that they are, if they are any."""
    old, new = (
        list(WORD.finditer(original)),
        list(WORD.finditer(ANY_STAND_IN.sub(lambda m: " " * len(m[0]), released))),
    )
    before, after = ([fold_word(token.group()) for token in tokens] for tokens in (old, new))
    source: dict[int, regex.Match[str]] = {}
    for block in Indel.opcodes(before, after).as_matching_blocks():
        source.update((new[block.b + i].start(), old[block.a + i]) for i in range(block.size))
    results: list[tuple[int, int] | None] = []
    for start, end in found:
        same = [source[position] for position in range(start, end) if position in source]
        results.append((same[0].start(), same[-1].end()) if same else None)
    return results

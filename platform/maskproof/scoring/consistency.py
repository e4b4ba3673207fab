"""Whether each entity kept one stand-in, and each stand-in one entity."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence

from maskproof.core.types import Mask, Record, Score, Span


def swap_scores(matter: Sequence[Record]) -> dict[str, Score]:
    """Consistency, splits and merges over a matter's gold entities."""
    given: dict[tuple[str, str], list[str]] = defaultdict(list)
    owners: dict[tuple[str, str], set[str]] = defaultdict(set)
    for record in matter:
        if record.release is None:
            continue
        for span in sorted(record.document.spans or (), key=lambda span: span.start):
            mask = covering(span, record.release.masks)
            if span.entity and span.identifier != "none" and mask and mask.replacement:
                given[span.annotator, span.entity].append(mask.identity)
                owners[span.annotator, mask.replacement].add(span.entity)
    agreeing = sum(stand_ins.count(stand_ins[0]) for stand_ins in given.values())
    return {
        "swap/consistency": Score(agreeing, sum(map(len, given.values()))),
        "swap/splits": Score(sum(len(set(s)) > 1 for s in given.values()), len(given)),
        "swap/merges": Score(sum(len(e) > 1 for e in owners.values()), len(owners)),
    }


def covering(span: Span, masks: Sequence[Mask]) -> Mask | None:
    """The mask that covers most of a mention."""
    first = bisect_right(masks, span.start, key=lambda mask: mask.end)
    last = bisect_left(masks, span.end, key=lambda mask: mask.start)
    return max(
        masks[first:last],
        key=lambda m: min(m.end, span.end) - max(m.start, span.start),
        default=None,
    )

"""Whether each entity kept one stand-in, and each stand-in one entity."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from maskproof.core.spans import touching
from maskproof.core.types import Mask, Record, Score, Span
from maskproof.scoring import catalogue


def swap_scores(matter: Sequence[Record]) -> dict[str, Score]:
    """Consistency, splits and merges over a matter's gold entities, for each annotator apart."""
    stand_ins_of_entity: dict[tuple[str, str], list[str]] = defaultdict(list)
    entities_of_stand_in: dict[tuple[str, str | None], set[str]] = defaultdict(set)
    for span, mask in _replaced_mentions(matter):
        stand_ins_of_entity[span.annotator, span.entity].append(mask.identity)
        entities_of_stand_in[span.annotator, mask.replacement].add(span.entity)

    replacements = 0
    agreeing_with_first = 0
    splits = 0
    for stand_ins in stand_ins_of_entity.values():
        replacements += len(stand_ins)
        agreeing_with_first += stand_ins.count(stand_ins[0])
        if len(set(stand_ins)) > 1:
            splits += 1
    merges = [entities for entities in entities_of_stand_in.values() if len(entities) > 1]
    return {
        catalogue.CONSISTENCY.key: Score(agreeing_with_first, replacements),
        catalogue.SPLITS.key: Score(splits, len(stand_ins_of_entity)),
        catalogue.MERGES.key: Score(len(merges), len(entities_of_stand_in)),
    }


def covering(span: Span, masks: Sequence[Mask]) -> Mask | None:
    """The mask that covers most of a mention."""

    def overlap(mask: Mask) -> int:
        return min(mask.end, span.end) - max(mask.start, span.start)

    return max(touching(masks, span.start, span.end), key=overlap, default=None)


def _replaced_mentions(matter: Sequence[Record]) -> Iterator[tuple[Span, Mask]]:
    """In reading order, each gold mention that has an entity, needed a mask and got a stand-in."""
    for record in matter:
        if record.release is None:
            continue
        for span in sorted(record.document.spans or (), key=lambda span: span.start):
            if not span.entity or span.identifier == "none":
                continue
            mask = covering(span, record.release.masks)
            if mask and mask.replacement:
                yield span, mask

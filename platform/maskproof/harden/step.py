"""The step that hardens a matter, and gives the added masks their stand-ins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from msgspec.structs import replace

from maskproof.anonymize.restore import spelling, stand_ins_in
from maskproof.core.masks import apply
from maskproof.core.needs import Needs, needs_of
from maskproof.core.step import RELEASE, each_matter
from maskproof.core.types import Hardening, Mask, Record
from maskproof.harden.evidence import Weigher
from maskproof.harden.hardener import PROBE, Hardener
from maskproof.search.background import Background


@dataclass(frozen=True)
class Harden:
    hardener: Hardener
    background: Background
    inputs: tuple[str, ...]
    name: str = RELEASE

    @property
    def needs(self) -> Needs:
        return needs_of(self.hardener.guide, self.background.embedder)

    @cached_property
    def _weigher(self) -> Weigher:
        return Weigher(self.background)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(self._matter, records)

    def _matter(self, matter: list[Record]) -> list[Record]:
        """Added masks are numbered across the matter, so that a reader's answers restore."""
        answers = [question.answer for record in matter for question in record.document.questions]
        taken = {
            key
            for record in matter
            for key in stand_ins_in(record.base.text if record.base else "")
        }
        fresh = (name for n in count(1) if spelling(name := f"[DETAIL-{n}]") not in taken)
        stand_ins: dict[str, str] = {}
        results = []
        for record in matter:
            added, outcome = self.hardener.harden(record, answers, self._weigher)
            masks = []
            for mask in _joined(record.document.text, added):
                written = record.document.text[mask.start : mask.end]
                if mask.replacement == PROBE and written not in stand_ins:
                    stand_ins[written] = next(fresh)
                masks.append(
                    replace(mask, replacement=stand_ins[written])
                    if mask.replacement == PROBE
                    else mask
                )
            results.append((record, masks, outcome))
        names = {stand_in: written for written, stand_in in stand_ins.items()}
        return [_released(record, masks, outcome, names) for record, masks, outcome in results]


def _joined(text: str, masks: list[Mask]) -> list[Mask]:
    """Neighbouring words become one mask, which does not show how many they were."""
    joined: list[Mask] = []
    for mask in sorted(masks, key=lambda mask: mask.start):
        if (
            joined
            and joined[-1].replacement == mask.replacement == PROBE
            and text[joined[-1].end : mask.start] in (" ", "-")
        ):
            mask = replace(joined.pop(), end=mask.end)
        joined.append(mask)
    return joined


def _released(
    record: Record, added: list[Mask], outcome: Hardening, names: dict[str, str]
) -> Record:
    assert record.base is not None
    masks = tuple(sorted([*record.base.masks, *added], key=lambda mask: (mask.start, mask.end)))
    names = record.base.names | names if record.base.questions else {}
    release = replace(
        record.base, text=apply(record.document.text, masks), masks=masks, names=names
    )
    return replace(record, release=release, hardening=outcome)

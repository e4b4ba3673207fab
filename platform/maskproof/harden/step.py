"""The step that hardens a matter, and gives the added masks their stand-ins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.core.masks import apply
from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import Version, shown
from maskproof.core.standins import spelling, stand_ins_in
from maskproof.core.step import RELEASE, each_matter
from maskproof.core.types import Mask, Record, Release
from maskproof.harden.hardener import Hardened, Hardener, in_order
from maskproof.harden.units import DETAIL
from maskproof.search.retriever import Retriever

# What may stand between two hidden words that become one mask.
_JOINERS = (" ", "-")


@dataclass(frozen=True)
class Harden:
    """Makes each record's `release` from its `base`. If it fails, the matter has no release."""

    hardener: Hardener
    background: Retriever
    inputs: tuple[str, ...]
    name: str = RELEASE

    @property
    def needs(self) -> Needs:
        return needs_of(self.hardener, self.background)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(self._matter, records)

    def _matter(self, matter: list[Record]) -> list[Record]:
        """Added masks are numbered across the matter, so that a reader's answers restore."""
        answers = [question.answer for record in matter for question in record.document.questions]
        details = _Details(shown(record, Version.BASE).text for record in matter)
        results = []
        for record in matter:
            text = record.document.text
            hardened = self.hardener.harden(record, answers, self.background)
            added = [details.identify(text, mask) for mask in _joined(text, hardened.added)]
            results.append(Hardened(added, hardened.outcome))

        names = details.names()
        return [
            replace(record, release=_release(record, result.added, names), hardening=result.outcome)
            for record, result in zip(matter, results, strict=True)
        ]


class _Details:
    """The stand-ins of a matter's hidden words. None is one that its texts hold already."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._taken: set[str] = set()
        for text in texts:
            self._taken.update(stand_ins_in(text))
        self._stand_ins: dict[str, str] = {}
        self._last_number = 0

    def identify(self, text: str, mask: Mask) -> Mask:
        """The mask with its entity and, unless it only generalises, its numbered stand-in."""
        written = text[mask.start : mask.end]
        mask = replace(mask, entity=f"{mask.label}:{written}")
        if mask.label != DETAIL:
            return mask
        if written not in self._stand_ins:
            self._stand_ins[written] = self._next_stand_in()
        return replace(mask, replacement=self._stand_ins[written])

    def names(self) -> dict[str, str]:
        """What each stand-in restores to."""
        return {stand_in: written for written, stand_in in self._stand_ins.items()}

    def _next_stand_in(self) -> str:
        while True:
            self._last_number += 1
            stand_in = f"[{DETAIL}-{self._last_number}]"
            if spelling(stand_in) not in self._taken:
                return stand_in


def _joined(text: str, masks: list[Mask]) -> list[Mask]:
    """Neighbouring words become one mask, which does not show how many they were."""
    joined: list[Mask] = []
    for mask in in_order(masks):
        if joined and _are_neighbours(text, joined[-1], mask):
            joined[-1] = replace(joined[-1], end=mask.end)
        else:
            joined.append(mask)
    return joined


def _are_neighbours(text: str, earlier: Mask, later: Mask) -> bool:
    return earlier.label == later.label == DETAIL and text[earlier.end : later.start] in _JOINERS


def _release(record: Record, added: list[Mask], names: dict[str, str]) -> Release:
    base = shown(record, Version.BASE)
    masks = tuple(in_order([*base.masks, *added]))
    return replace(
        base,
        text=apply(record.document.text, masks),
        masks=masks,
        names=(base.names | names) if base.questions else {},
    )

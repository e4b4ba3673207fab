"""A matter's masks as decisions change them. The page and the pipeline both go by this."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.decisions import SPLIT, Anchor, Decision
from maskproof.core.spans import Coverage, touching
from maskproof.core.types import Mask, Span
from maskproof.corrections.occurrences import Place, Searchable, spelling
from maskproof.names.linking import link_mentions
from maskproof.names.parts import NEVER_ALONE, name_parts


@dataclass
class DraftText:
    """One text. `owner` is the digest of its document, which for a question is not its own.

    `masks` are sorted and disjoint, and one that a decision made has no replacement yet. `kept`
    are the places that a reader has said need no mask.
    """

    searchable: Searchable
    owner: str
    masks: list[Mask]
    kept: list[Place] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.searchable.text

    def under(self, mask: Mask) -> str:
        return self.text[mask.start : mask.end]

    def is_masked(self, start: int, end: int) -> bool:
        near = touching(self.masks, start, end)
        return Coverage((mask.start, mask.end) for mask in near).covers(start, end)

    def holds(self, anchor: Anchor) -> bool:
        is_same = self.searchable.digest == anchor.digest
        return is_same and self.text[anchor.start : anchor.end] == anchor.quote


class Draft:
    """`texts` are those of the whole matter."""

    def __init__(self, texts: Sequence[DraftText]) -> None:
        self.texts = texts

    @classmethod
    def of(
        cls, texts: Iterable[Searchable], owners: Iterable[str], masks: Iterable[Sequence[Mask]]
    ) -> "Draft":
        return cls(
            [
                DraftText(text, owner, [_with_entity(text.text, mask) for mask in in_text])
                for text, owner, in_text in zip(texts, owners, masks, strict=True)
            ]
        )

    def apply(self, decisions: Iterable[Decision]) -> "Draft":
        """Of two decisions on the same words, the later holds."""
        for decision in decisions:
            reached = [text for text in self.texts if decision.reaches(text.owner)]
            match decision.action:
                case "mask":
                    for text in reached:
                        _mask(text, decision)
                case "keep":
                    for text in reached:
                        _keep(text, decision)
                case "retype":
                    for text in reached:
                        _reassign(text, decision, decision.label, "")
                case "split":
                    for text in reached:
                        _reassign(text, decision, "", SPLIT + decision.id)
                case "merge":
                    self._merge(reached, decision)
            if decision.action in ("mask", "retype"):
                self._link()
        return self

    def _merge(self, reached: list[DraftText], decision: Decision) -> None:
        """Everywhere, all of one person's names go to the other. Here, only this mention does."""
        target = self._mask_at(decision.other) if decision.other else None
        if target is None:
            return
        if not decision.everywhere:
            for text in reached:
                _reassign(text, decision, target.label, target.entity)
            return
        merged = self._mask_at(decision.anchor)
        for text in reached if merged else ():
            text.masks = [
                _given_to(mask, target.entity, mask.label)
                if merged and mask.entity == merged.entity
                else mask
                for mask in text.masks
            ]

    def _mask_at(self, anchor: Anchor) -> Mask | None:
        """The mask at an anchor or, if its text is not here, the first that is spelt as it is."""
        for text in self.texts:
            if text.holds(anchor):
                return next(iter(touching(text.masks, anchor.start, anchor.end)), None)
        wanted = spelling(anchor.quote)
        alike = (m for text in self.texts for m in text.masks if spelling(text.under(m)) == wanted)
        return next(alike, None)

    def _link(self) -> None:
        """Gives an entity to each mask that has none. One mask stands for all that are spelt alike."""
        unlinked = {mask.label for text in self.texts for mask in text.masks if not mask.entity}
        if not unlinked:
            return
        if unlinked & {labels.EMAIL, labels.HANDLE}:
            unlinked.add(labels.PERSON)
        samples = []
        for text in self.texts:
            distinct = {
                (text.under(mask), mask.label, mask.entity): mask
                for mask in reversed(text.masks)
                if mask.label in unlinked and mask.end > mask.start
            }
            samples.append([Span(m.start, m.end, m.label, m.entity) for m in distinct.values()])
        linked = link_mentions([text.text for text in self.texts], samples)
        for text, before, after in zip(self.texts, samples, linked, strict=True):
            entities = {
                (text.text[span.start : span.end], span.label): span.entity
                for sample, span in zip(before, after, strict=True)
                if not sample.entity
            }
            text.masks = [
                mask
                if mask.entity
                else replace(mask, entity=entities[text.under(mask), mask.label])
                for mask in text.masks
            ]


def _with_entity(text: str, mask: Mask) -> Mask:
    """Another tool does not say what its masks hide. They are alike if words and stand-in are."""
    if mask.entity:
        return mask
    words, _ = spelling(text[mask.start : mask.end])
    return replace(mask, entity=f"{mask.identity}:{' '.join(words)}")


def _anchored(text: DraftText, decision: Decision) -> list[Place]:
    anchor = decision.anchor
    return [(anchor.start, anchor.end)] if text.holds(anchor) else []


def _mask(text: DraftText, decision: Decision) -> None:
    quote = decision.anchor.quote
    places = _anchored(text, decision)
    if decision.everywhere:
        # Bill is a name where bill is not, but "bill smith" still is one.
        any_case = quote.islower() or len(spelling(quote)[0]) > 1
        found = text.searchable.find(quote)
        places += [place for place in found if any_case or not _is_lower(text, place)]
    for start, end in places:
        _cover(text, start, end, decision.label)
    if decision.everywhere and decision.label == labels.PERSON:
        kept = Coverage(text.kept)
        for start, end in _parts_of_name(text, quote):
            if not touching(text.masks, start, end) and not kept.touches(start, end):
                _cover(text, start, end, decision.label)


def _parts_of_name(text: DraftText, name: str) -> Iterator[Place]:
    """A passage that a reader masks as a person has everyday words too, which lack a capital."""
    capitalised = {
        word for part in name.split() if not part.islower() for word in spelling(part)[0]
    }
    for part in name_parts(name):
        wanted, _ = spelling(part)
        if part not in NEVER_ALONE and (name.islower() or capitalised.issuperset(wanted)):
            yield from (p for p in text.searchable.find_words(wanted) if not _is_lower(text, p))


def _is_lower(text: DraftText, place: Place) -> bool:
    return text.text[place[0] : place[1]].islower()


def _cover(text: DraftText, start: int, end: int, label: str) -> None:
    """Masks a place, together with the masks that it runs into."""
    if text.is_masked(start, end):
        return
    for mask in touching(text.masks, start, end):
        start, end = min(start, mask.start), max(end, mask.end)
    before = [mask for mask in text.masks if mask.end <= start]
    after = [mask for mask in text.masks if mask.start >= end]
    text.masks = [*before, Mask(start, end, label=label, found_by="reader"), *after]
    text.kept = [place for place in text.kept if place[1] <= start or place[0] >= end]


def _keep(text: DraftText, decision: Decision) -> None:
    """A longer mask that merely holds the words stays: Jordan may be a country, and Ann Jordan not."""
    places = _anchored(text, decision)
    if decision.everywhere:
        wanted = spelling(decision.anchor.quote)
        found = text.searchable.find(decision.anchor.quote)
        places += [place for place in found if _is_lower(text, place) == wanted[1]]
        places += [(m.start, m.end) for m in text.masks if spelling(text.under(m)) == wanted]
    freed = Coverage(places)
    text.masks = [mask for mask in text.masks if not freed.covers(mask.start, mask.end)]
    text.kept += [place for place in places if not touching(text.masks, *place)]


def _reassign(text: DraftText, decision: Decision, label: str, entity: str) -> None:
    """Gives another entity, and perhaps another label, to the masks that a decision is about."""
    anchored = Coverage(_anchored(text, decision))
    wanted = spelling(decision.anchor.quote) if decision.everywhere else None
    text.masks = [
        _given_to(mask, entity, label or mask.label)
        if anchored.touches(mask.start, mask.end) or spelling(text.under(mask)) == wanted
        else mask
        for mask in text.masks
    ]


def _given_to(mask: Mask, entity: str, label: str) -> Mask:
    return replace(mask, entity=entity, label=label, replacement=None, root="")

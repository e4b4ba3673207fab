"""Applies a policy's `roles`: who of a matter's judges and counsel stays named."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.anonymize.policy import KeepListed, Policy
from maskproof.anonymize.terms import WithTerms
from maskproof.core.matter import by_record, mentions_of, texts_of, with_mentions
from maskproof.core.needs import Needs
from maskproof.core.spans import Coverage
from maskproof.core.step import DETECT, Step, each_matter, skipping_failed
from maskproof.core.types import Record, Span
from maskproof.detect.roles.officials import officials_in


def roles_kept(policy: Policy) -> tuple[str, ...]:
    if isinstance(policy, WithTerms):
        return roles_kept(policy.policy)
    return policy.roles if isinstance(policy, KeepListed) else ()


def without_officials(
    roles: Sequence[str], protected: Iterable[str], matter: list[Record]
) -> list[Record]:
    """Moves the mentions of those who stay named from each record's `mentions` to its `officials`."""
    found = mentions_of(matter)
    officials = officials_in(texts_of(matter), found, roles, protected)
    others = [_outside(spans, named) for spans, named in zip(found, officials, strict=True)]
    return [
        replace(record, officials=tuple(in_document))
        for record, in_document, _ in by_record(with_mentions(matter, others), officials)
    ]


def _outside(spans: Iterable[Span], officials: Iterable[Span]) -> list[Span]:
    named = Coverage((span.start, span.end) for span in officials)
    return [span for span in spans if not named.covers(span.start, span.end)]


@dataclass(frozen=True)
class NamingOfficials:
    """Runs a step that releases, and fills `officials` for the leak check and the attacks.

    Where there are labels it goes by them, and not by what a masker decided. `detected` says
    whether a detector has read the documents that have none.
    """

    releasing: Step
    roles: tuple[str, ...]
    detected: bool

    @property
    def name(self) -> str:
        return self.releasing.name

    @property
    def inputs(self) -> tuple[str, ...]:
        inputs = self.releasing.inputs
        return (*inputs, DETECT) if self.detected and DETECT not in inputs else inputs

    @property
    def needs(self) -> Needs:
        return self.releasing.needs

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        released = self.releasing(records)
        return each_matter(lambda matter: skipping_failed(self._matter, matter), released)

    def _matter(self, matter: list[Record]) -> list[Record]:
        texts = [record.document.text for record in matter]
        names = [record.document.spans or record.mentions or () for record in matter]
        protected = [name for record in matter for name in record.document.subjects]
        officials = officials_in(texts, names, self.roles, protected)
        if half_hidden := _half_hidden(matter, officials):
            officials = officials_in(texts, names, self.roles, [*protected, *half_hidden])
        return [
            replace(record, officials=tuple(spans))
            for record, spans in zip(matter, officials, strict=True)
        ]


def _half_hidden(matter: list[Record], officials: list[list[Span]]) -> set[str]:
    """The names that somebody masked in one place and left in another. They meant to hide them."""
    hidden: set[str] = set()
    left: set[str] = set()
    for record, spans in zip(matter, officials, strict=True):
        masks = record.release.masks if record.release else ()
        masked = Coverage((mask.start, mask.end) for mask in masks if mask.found_by == "supplied")
        for span in spans:
            (hidden if masked.touches(span.start, span.end) else left).add(span.entity)
    both = set(map(_surname, hidden)) & set(map(_surname, left))
    return {name for name in hidden | left if name and _surname(name) in both}


def _surname(name: str) -> str:
    return name.rpartition(" ")[2]

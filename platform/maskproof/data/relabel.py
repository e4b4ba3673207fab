"""Label maps: one corpus's or detector's types, as another's."""

from collections.abc import Iterable
from dataclasses import field

from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.settings import component
from maskproof.core.types import Span


def tag_of(span: Span) -> str:
    """One word for a span's label and for whether it may stay unmasked."""
    return span.label + labels.KEEP if span.identifier == "none" else span.label


@component
class LabelMap:
    """Relabels spans.

    `types` lists the labels that each type stands for. With `only`, all others are dropped.
    """

    types: dict[str, list[str]] = field(default_factory=dict)
    only: bool = False

    def __call__(self, spans: Iterable[Span]) -> tuple[Span, ...]:
        table = {
            labels.canonical(label): labels.canonical(kind)
            for kind, sources in self.types.items()
            for label in (kind, *sources)
        }
        return tuple(
            replace(span, label=table.get(span.label, span.label))
            for span in spans
            if span.label in table or not self.only
        )

"""Sets the judges and counsel whom a policy leaves named apart from those whom it protects."""

from collections.abc import Iterable

from msgspec.structs import replace

from maskproof.core.spans import Coverage
from maskproof.core.types import Record, Span


def excusing_officials(record: Record, spans: Iterable[Span]) -> list[Span]:
    """Spans of the original, with those inside an official's name marked as needing no mask."""
    named = Coverage((span.start, span.end) for span in record.officials)
    return [
        replace(span, identifier="none") if named.covers(span.start, span.end) else span
        for span in spans
    ]

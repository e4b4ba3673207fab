"""The whole pipeline as one object, for the command, the Python API and the service."""

from collections.abc import Sequence

from maskproof.anonymize.policy import Policy
from maskproof.anonymize.rescan import Rescan
from maskproof.anonymize.steps import Detect
from maskproof.anonymize.styles import Style
from maskproof.anonymize.table import SwapTable
from maskproof.core.errors import UnscorableError
from maskproof.core.settings import component
from maskproof.core.text import words
from maskproof.core.types import Document, Failure, Mask, Record, Span
from maskproof.detect.detector import Detector

_COLLIDES = Failure(
    "a real name here is already another person's invented name. Use a new table, or style=placeholder."
)


@component
class Anonymizer:
    """Runs the studies' own steps, over texts that are all one matter."""

    detector: Detector
    policy: Policy
    style: Style
    second_scan: bool = True

    def choose(
        self, texts: Sequence[str], table: SwapTable, subjects: Sequence[str] = ()
    ) -> list[list[Span] | Failure]:
        """What to mask in each text, or why it must be held back. This is the slow half."""
        records = [Record(Document(text=text, group="matter")) for text in texts]
        if self.policy.needs_detector:
            records = Detect(self.detector, known=tuple(table.known()))(records)
            if self.second_scan and (good := [record for record in records if not record.failures]):
                scanned = iter(Rescan(self.detector, self.policy)(good))
                records = [record if record.failures else next(scanned) for record in records]
        return [
            next(iter(r.failures.values()))
            if r.failures
            else self.policy.select(r.document.text, (r.found or [()])[0], subjects)
            for r in records
        ]

    def swap(
        self, texts: Sequence[str], chosen: Sequence[list[Span] | Failure], table: SwapTable
    ) -> list[tuple[Mask, ...] | Failure]:
        """Each text's masks, extending the table."""
        invented = {tuple(words(e.stand_in)) for e in table.entries if " " in e.stand_in}
        chosen = [
            _COLLIDES
            if not isinstance(own, Failure)
            and any(tuple(words(text[s.start : s.end])) in invented for s in own)
            else own
            for text, own in zip(texts, chosen, strict=True)
        ]
        masks = table.swap(
            texts, [[] if isinstance(own, Failure) else own for own in chosen], self.style
        )
        return [
            own if isinstance(own, Failure) else made
            for own, made in zip(chosen, masks, strict=True)
        ]

    def mask(self, text: str, table: SwapTable, subjects: Sequence[str] = ()) -> tuple[Mask, ...]:
        (result,) = self.swap([text], self.choose([text], table, subjects), table)
        if isinstance(result, Failure):
            raise UnscorableError(result.cause)
        return result

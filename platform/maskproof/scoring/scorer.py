"""Every score of a matter, from whatever fields its records hold."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from maskproof.core.types import Document, Record, Release, Score
from maskproof.scoring.consistency import swap_scores
from maskproof.scoring.masking import Masking, masked_share
from maskproof.scoring.names import Mode
from maskproof.scoring.ner import ner_scores
from maskproof.scoring.risk import Risk
from maskproof.scoring.utility import utility_scores

_SLICED = (
    "ner/f1",
    "leak/direct_recall",
    "leak/quasi_recall",
    "utility/accuracy",
    "utility/no_swap/accuracy",
    "utility/survival",
)


def has_leak_scores(record: Record) -> bool:
    return record.release is not None and (record.document.spans, record.estimate) != (None, None)


@dataclass(frozen=True)
class Scorer:
    """Slices keep their own names only in a `public` corpus. Elsewhere they are numbered."""

    attackers: Sequence[str] = ()
    mode: Mode = "default"
    leaks: bool = True
    public: bool = False
    _slices: dict[str, str] = field(default_factory=dict)

    def document(self, record: Record) -> dict[str, Score]:
        document = record.document
        scores = Risk(record, self.mode).scores(self.attackers) if record.attempts else {}
        if self.leaks and has_leak_scores(record):
            scores |= Masking(record).scores()
        if record.release:
            scores["utility/masked_words"] = masked_share(record)
        if record.tagged is not None and document.spans is not None:
            scores |= ner_scores(document, record.tagged)
            length = (
                "short"
                if len(document.text) < 1000
                else "medium"
                if len(document.text) < 5000
                else "long"
            )
            scores[f"ner/length/{length}/f1"] = scores["ner/f1"]
        if record.hardening and record.release:
            base = [mask for mask in record.release.masks if not mask.reason]
            scores["harden/masked_before"] = masked_share(
                replace(record, release=Release("", tuple(base)))
            )
            scores |= {
                f"harden/{outcome}": Score(record.hardening == outcome)
                for outcome in ("hidden", "exposed", "unknown")
            }
        if record.cpu_seconds:
            scores["run/characters_per_second"] = Score(len(document.text), record.cpu_seconds)
            scores["run/detector_docs_per_second"] = Score(1, record.cpu_seconds)
        return scores | self._sliced(document, scores)

    def matter(self, records: Sequence[Record]) -> dict[str, Score]:
        scores = swap_scores(records) if self.leaks else {}
        if any(record.document.questions for record in records):
            scores |= utility_scores(records)
        return scores | self._sliced(records[0].document, scores)

    def _sliced(self, document: Document, scores: dict[str, Score]) -> dict[str, Score]:
        if not document.slice:
            return {}
        name = self._slices.setdefault(
            document.slice, document.slice if self.public else str(len(self._slices) + 1)
        )
        return {
            key.replace("/", f"/slice/{name}/", 1): scores[key] for key in _SLICED if key in scores
        }

"""The steps that take a matter from original text to released text."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.anonymize.policy import Policy
from maskproof.anonymize.replace import apply
from maskproof.anonymize.styles import Style
from maskproof.anonymize.table import Linking, SwapTable
from maskproof.core.step import each, groups
from maskproof.core.types import Record, Release, Span
from maskproof.detect.detector import Detector, GoldDetector, detect, spread_with
from maskproof.detect.guards import require_language

DETECT, RESCAN, RELEASE, ESTIMATE = "detect", "rescan", "release", "estimate"


def texts_of(record: Record) -> list[str]:
    return [record.document.text, *(question.question for question in record.document.questions)]


def per_record(
    records: Sequence[Record], flat: Sequence[Sequence[Span]]
) -> list[tuple[tuple[Span, ...], ...]]:
    """Regroups one list for each text of a matter into one tuple of them for each record."""
    rest = iter(flat)
    return [tuple(tuple(next(rest)) for _ in texts_of(record)) for record in records]


@dataclass(frozen=True)
class Detect:
    """Recognises mentions in a matter's documents and questions, and spreads names across them.

    With `only_unlabelled`, the findings serve only to estimate leaks, so gold makes them needless.
    `known` are the names of a swap table, to be spread as well.
    """

    detector: Detector | GoldDetector
    only_unlabelled: bool = False
    known: tuple[tuple[str, str, str], ...] = ()
    name: str = DETECT
    needs: tuple[str, ...] = ()

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [record for matter in groups(records) for record in self._matter(matter)]

    def _matter(self, matter: list[Record]) -> list[Record]:
        if self.only_unlabelled and all(record.document.spans is not None for record in matter):
            return matter
        matter = each(self.name, self._document, matter)
        good = [record for record in matter if record.found is not None]
        texts = [text for record in good for text in texts_of(record)]
        own = [list(spans) for record in good for spans in record.found or ()]
        wider = per_record(good, spread_with(self.detector, texts, own, self.known))
        if isinstance(self.detector, GoldDetector):
            # Gold is complete for the documents. Only the questions need names spread to them.
            wider = [(r.found or ())[:1] + found[1:] for r, found in zip(good, wider, strict=True)]
        rest = iter(wider)
        return [r if r.found is None else replace(r, found=next(rest)) for r in matter]

    def _document(self, record: Record) -> Record:
        texts = texts_of(record)
        if isinstance(self.detector, GoldDetector):
            found = [self.detector.spans(record.document)] + [[] for _ in texts[1:]]
            return replace(record, found=tuple(map(tuple, found)))
        require_language(texts[0], self.detector.languages)
        return self._found(self.detector, record, texts)

    def _found(self, detector: Detector, record: Record, texts: list[str]) -> Record:
        return replace(record, found=tuple(map(tuple, detect(detector, texts))))


@dataclass(frozen=True)
class Replace:
    """Masks what the policy chooses, with one table of stand-ins for each matter."""

    policy: Policy
    style: Style
    linking: Linking = "pipeline"
    rescanned: bool = False
    name: str = RELEASE

    @property
    def needs(self) -> tuple[str, ...]:
        return (DETECT, RESCAN)[: 1 + self.rescanned] if self.policy.needs_detector else ()

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [record for matter in groups(records) for record in self._matter(matter)]

    def _matter(self, matter: list[Record]) -> list[Record]:
        subjects = list(dict.fromkeys(name for r in matter for name in r.document.subjects))
        texts = [text for record in matter for text in texts_of(record)]
        found = [spans for r in matter for spans in r.found or [()] * len(texts_of(r))]
        chosen = [self.policy.select(*pair, subjects) for pair in zip(texts, found, strict=True)]
        table = SwapTable()
        masks, names = table.swap(texts, chosen, self.style, self.linking), table.names()
        rest = iter(zip(texts, masks, strict=True))
        done = []
        for record in matter:
            own = [next(rest) for _ in texts_of(record)]
            text, *questions = (apply(*pair) for pair in own)
            release = Release(
                text,
                own[0][1],
                tuple(questions),
                names if questions else {},
                tuple(m for _, m in own[1:]),
            )
            done.append(replace(record, release=release))
        return done

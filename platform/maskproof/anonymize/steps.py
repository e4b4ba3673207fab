"""The steps that take a matter from original text to released text."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from maskproof.anonymize.align import recover_masks, survivors, unite_masks
from maskproof.anonymize.detector import Detector, GoldDetector, detect, scan, spread_with
from maskproof.anonymize.guards import require_language
from maskproof.anonymize.link import link
from maskproof.anonymize.policy import KeepListed, Policy
from maskproof.anonymize.replace import apply, fullest, unite
from maskproof.anonymize.spread import Forms
from maskproof.anonymize.styles import Style
from maskproof.anonymize.subject import subject_mentions
from maskproof.anonymize.table import Linking, SwapTable
from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.step import SUPPLIED, each, groups
from maskproof.core.text import words
from maskproof.core.types import Mask, Record, Release, Span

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


@dataclass(frozen=True)
class Adopt:
    """Takes another tool's masks or released text as the release."""

    name: str = RELEASE
    needs: tuple[str, ...] = (SUPPLIED,)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        adopted = each(self.name, self._document, records)
        return [record for matter in groups(adopted) for record in self._with_questions(matter)]

    def _document(self, record: Record) -> Record:
        text, supplied = record.document.text, record.supplied
        if supplied and supplied.released is not None:
            release = Release(supplied.released, recover_masks(text, supplied.released))
        else:
            masks = unite_masks(supplied.masks or () if supplied else ())
            release = Release(apply(text, masks), masks)
        return replace(record, release=release)

    def _with_questions(self, matter: list[Record]) -> list[Record]:
        """Masks the questions as the tool masked the documents, and works out its table."""
        if not any(record.document.questions for record in matter):
            return matter
        pairs = [
            (record.document.text[mask.start : mask.end], mask.replacement)
            for record in matter
            for mask in (record.release.masks if record.release else ())
        ]
        stand_in_of = {tuple(words(written)): stand_in for written, stand_in in reversed(pairs)}
        forms = Forms(((written, labels.MISC) for written, _ in pairs), exact=True)
        behind: dict[str, set[str]] = {}
        for written, stand_in in pairs:
            if stand_in and written:
                behind.setdefault(stand_in, set()).add(written)
        names = {key: fullest(sorted(v)) for key, v in behind.items() if _one_entity(sorted(v))}

        def masks(question: str) -> tuple[Mask, ...]:
            found = ((s, tuple(words(question[s.start : s.end]))) for s in forms.find(question))
            return tuple(Mask(span.start, span.end, stand_in_of.get(key)) for span, key in found)

        def asked(record: Record) -> Record:
            if record.release is None or not (questions := texts_of(record)[1:]):
                return record
            own = tuple(map(masks, questions))
            release = replace(
                record.release,
                questions=tuple(map(apply, questions, own)),
                names=names,
                question_masks=own,
            )
            return replace(record, release=release)

        return list(map(asked, matter))


def _one_entity(spellings: list[str]) -> bool:
    spans = [[Span(0, len(written), labels.PERSON)] for written in spellings]
    return len({row[0].entity for row in link(spellings, spans)}) == 1


@dataclass(frozen=True)
class Estimate:
    """Stands in for gold where there is none.

    It joins what the detector found in the original, what a more suspicious scan finds in the
    released text, and the known subjects' names. The default policy decides what needed a mask.
    """

    detector: Detector | None
    name: str = ESTIMATE
    needs: tuple[str, ...] = (DETECT, RELEASE)

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return [self._document(r) if r.document.spans is None else r for r in records]

    def _document(self, record: Record) -> Record:
        assert record.release and record.found and self.detector
        text, released, found = record.document.text, record.release.text, record.found[0]
        kept = Coverage((s.start, s.end) for s in found if s.label in labels.PUBLIC)
        left = [s for s in scan(self.detector, [released])[0] if s.label in labels.DIRECT]
        sources = survivors(text, released, ((s.start, s.end) for s in left)) if left else []
        left = [
            Span(*source, span.label)
            for span, source in zip(left, sources, strict=True)
            if source and not kept.covers(*source)
        ]
        known = Coverage((s.start, s.end) for s in found if s.label in labels.DIRECT)
        named = [
            Span(s.start, s.end, s.label)
            for s in subject_mentions(text, record.document.subjects)
            if not known.touches(s.start, s.end)
        ]
        spans = unite([*KeepListed().select(text, found, ()), *left, *named])
        estimate = tuple(
            replace(span, identifier="direct" if _is_direct(text, span) else "quasi")
            for span in link([text], [spans])[0]
        )
        return replace(record, estimate=estimate)


def _is_direct(text: str, span: Span) -> bool:
    """Bare initials, as courts use them in place of a name, identify nobody by themselves."""
    initials = all(len(word) == 1 for word in words(text[span.start : span.end]))
    return span.label in labels.DIRECT and not (span.label == labels.PERSON and initials)

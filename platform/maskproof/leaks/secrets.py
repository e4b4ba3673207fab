"""What a matter is known to hide: its subjects, its labels, the user's terms, and all that was masked."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import regex

from maskproof.core import labels
from maskproof.core.officials import excusing_officials
from maskproof.core.spans import Coverage, touching, unite
from maskproof.core.text import WORD
from maskproof.core.types import Level, Mask, Record, Span
from maskproof.detect.rules.patterns import YEAR
from maskproof.lang.packs import load
from maskproof.lang.stretches import language_at
from maskproof.lang.topics.grammar import Grammar
from maskproof.leaks import reasons
from maskproof.leaks.changes import is_a_mark, looks_identifying

# A longer mask is a passage, of which only the names and numbers are secrets.
_MOST_NAME_WORDS = 5
_IN_PASSAGE = regex.compile(
    r"\S+@\S+\w|(?<![.!?] |^)\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+){0,3}|\d[\d /-]{3,}\d"
)
# Only a whole date is particular enough to matter where it stands again.
_WHOLE_DATE = regex.compile(
    rf"(?<!\d)\d\d?(?!\d)\D+(?:\d\d?\D)?{YEAR}(?!\d)|(?<!\d){YEAR}\D\d\d?\D\d\d?(?!\d)"
)
_COMMONPLACE = frozenset({labels.DURATION, labels.QUANTITY, labels.AMOUNT}) | labels.PUBLIC
_CONTACTS = (labels.EMAIL, labels.HANDLE, labels.URL)


class Kind(Enum):
    """How a secret is looked for."""

    NAME = auto()  # whole, or by any of its parts
    CODE = auto()  # a number or an address, whatever its spacing and case
    PHRASE = auto()  # only whole
    DATE = auto()  # whole, with its day, month and year in any usual order


@dataclass(frozen=True)
class Secret:
    """`level` is what it means to find it whole, and `reason` says how it is known."""

    text: str
    kind: Kind
    level: Level
    reason: str


def secrets_of(matter: Sequence[Record], always: Iterable[str] = ()) -> list[Secret]:
    """Each secret once. The surest sources come first."""
    secrets = [Secret(term, Kind.PHRASE, "leak", reasons.ALWAYS) for term in always]
    for record in matter:
        for subject in record.document.subjects:
            secrets.append(Secret(subject, Kind.NAME, "leak", reasons.SUBJECT))
    for record in matter:
        secrets += _labelled(record)
    for record in matter:
        secrets += masked_in(record)
    return list(dict.fromkeys(secrets))


def secret_for(text: str, label: str, reason: str, *, direct: bool | None = None) -> Secret | None:
    """A mention as a secret, unless things of its kind stand everywhere and point to nobody."""
    if label in _COMMONPLACE or (label == labels.DATE and not _WHOLE_DATE.search(text)):
        return None
    if direct is None:
        direct = label not in labels.QUASI
    level: Level = "leak" if direct else "suspect"
    if label == labels.DATE:
        return Secret(text, Kind.DATE, level, reason)
    if label in _CONTACTS or "@" in text or (direct and regex.search(r"\d", text)):
        return Secret(text, Kind.CODE, level, reason)
    named = label == labels.PERSON or (direct and labels.may_be_a_name(label))
    return Secret(text, Kind.NAME if named else Kind.PHRASE, level, reason)


def masked_in(record: Record) -> Iterator[Secret]:
    """What a release hid. Where there are labels, they alone say what is sure to be a leak."""
    document = record.document
    masks = record.release.masks if record.release else ()
    mentions = unite(record.mentions or ())
    recognised = Coverage((span.start, span.end) for span in mentions)
    for mask in masks:
        if mask.end == mask.start or mask.found_by == "hardening":
            continue
        if mask.label:
            hidden = [(document.text[mask.start : mask.end], mask.label)]
        else:
            hidden = _hidden_by_another(document.text, mask, mentions, recognised)
        for text, label in hidden:
            direct = None if document.spans is None else False
            if secret := secret_for(text, label, reasons.MASKED_ELSEWHERE, direct=direct):
                yield secret


def _labelled(record: Record) -> Iterator[Secret]:
    text = record.document.text
    for span in excusing_officials(record, record.document.spans or ()):
        direct = span.identifier == "direct"
        if direct or (span.identifier == "quasi" and span.label == labels.PERSON):
            written = text[span.start : span.end]
            if secret := secret_for(written, span.label, reasons.LABELLED, direct=direct):
                yield secret


def _hidden_by_another(
    text: str, mask: Mask, mentions: list[Span], recognised: Coverage
) -> list[tuple[str, str]]:
    """The words under a clerk's or another tool's mask, with the labels that they seem to have."""
    start, end = _whole_words(text, mask.start, mask.end)
    hidden = [
        (text[max(span.start, start) : min(span.end, end)], span.label)
        for span in touching(mentions, start, end)
    ]
    # Rewording or deleting a heading shows no secret, so without a mark the words must look like one.
    language = language_at(text, start)
    marked = is_a_mark(mask.replacement, language) and not hidden
    for gap_start, gap_end in recognised.gaps(start, end):
        written = text[gap_start:gap_end].strip()
        words = WORD.findall(written)
        if len(words) > _MOST_NAME_WORDS:
            found = _in_passage(written, language)
            hidden += [(secret, _label_by_shape(secret)) for secret in found]
        elif words and (marked or looks_identifying(written, language)):
            hidden.append((written, _label_by_shape(written)))
    return hidden


def _in_passage(passage: str, language: str) -> list[str]:
    """Its names and numbers. Where nouns have capitals too, a name must look like one."""
    found: list[str] = _IN_PASSAGE.findall(passage)
    if load(Grammar, language).capitalises_nouns:
        return [written for written in found if looks_identifying(written, language)]
    return found


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    """A mask over a part of a word shows that the whole word was meant."""
    while start > 0 and text[start - 1].isalnum() and text[start].isalnum():
        start -= 1
    while end < len(text) and text[end - 1].isalnum() and text[end].isalnum():
        end += 1
    return start, end


def _label_by_shape(written: str) -> str:
    if "@" in written:
        return labels.EMAIL
    if regex.fullmatch(rf"\D*(?:{YEAR}|{_WHOLE_DATE.pattern})\D*", written):
        return labels.DATE
    return labels.ID if regex.search(r"\d", written) else labels.PERSON

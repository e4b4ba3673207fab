"""Who is to be protected in a document. Only judges and the hardener may know this."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.needs import Needs
from maskproof.core.officials import excusing_officials
from maskproof.core.spans import Coverage, unite
from maskproof.core.standins import BLANK, PERSON_STAND_IN, REWRITTEN
from maskproof.core.step import PEOPLE, each_matter
from maskproof.core.text import WORD, fold_word
from maskproof.core.types import Mask, Person, Record, Span
from maskproof.lang.en import lexicon
from maskproof.lang.name_lists import countries
from maskproof.lang.packs import load
from maskproof.lang.stretches import main_language
from maskproof.lang.topics.naming import NameWords
from maskproof.lang.vocabulary import in_dictionary
from maskproof.names import usage
from maskproof.names.forms import form_of, named
from maskproof.names.linking import is_ambiguous, link_with
from maskproof.names.naming import Naming, names_person
from maskproof.names.parts import NEVER_ALONE, fullest, name_parts
from maskproof.names.sought import search_words, usual_order
from maskproof.names.subject import subject_mentions

_NAME_SHAPE = regex.compile(r"\p{L}[\p{L}\p{M}'’.-]*(?:,?\s+\p{L}[\p{L}\p{M}'’.-]*){0,4}")


@dataclass(frozen=True)
class ListPeople:
    """The step that fills `people`. A name that is short in one document may be whole in the next."""

    inputs: tuple[str, ...]
    name: str = PEOPLE
    needs: Needs = Needs()

    def __call__(self, records: Sequence[Record]) -> list[Record]:
        return each_matter(self._matter, records)

    def _matter(self, matter: list[Record]) -> list[Record]:
        listed = zip(matter, people_of_matter(matter), strict=True)
        return [replace(record, people=tuple(people)) for record, people in listed]


def protected_people(record: Record) -> list[Person]:
    """The subjects, and then everybody else whose name was masked, each of them once.

    If nobody's name was masked, it is all who are named: a release that hides nobody must not pass
    for one with nobody to find.
    """
    (people,) = people_of_matter([record])
    return people


def people_of_matter(matter: Sequence[Record]) -> list[list[Person]]:
    """The protected people of each document, under the fullest names that the matter gives them."""
    texts = [record.document.text for record in matter]
    mentions = [_mentions(record) for record in matter]
    subjects = list(dict.fromkeys(name for record in matter for name in _subjects(record)))
    unlinked = [[replace(span, entity="") for span in spans] for spans in mentions]
    forms = [named(labels.PERSON, usual_order(name)) for name in subjects]
    linked, subject_entities = link_with(texts, unlinked, forms)
    entity_of_subject = dict(zip(subjects, subject_entities, strict=True))

    spellings: dict[str, list[str]] = defaultdict(list)
    for name, entity in entity_of_subject.items():
        spellings[entity].append(name)
    places = [_places(*document) for document in zip(texts, mentions, linked, strict=True)]
    for text, of_entity in zip(texts, places, strict=True):
        for entity, spans in of_entity.items():
            spellings[entity] += [text[span.start : span.end] for span in spans]
    names = {entity: _fullest_name(written) for entity, written in spellings.items()}
    return [
        _protected(record, _named(record, of_entity, names, entity_of_subject))
        for record, of_entity in zip(matter, places, strict=True)
    ]


def _subjects(record: Record) -> list[str]:
    return [name for name in record.document.subjects if name_parts(name)]


def _masks(record: Record) -> tuple[Mask, ...]:
    """Hardening does not change who is protected, so its base comes first."""
    release = record.base or record.release
    return release.masks if release else ()


def _mentions(record: Record) -> list[Span]:
    """Where the original names anybody, by the labels, the estimate, the masks and the subjects."""
    document = record.document
    spans = [
        span
        for span in excusing_officials(record, document.spans or record.estimate or ())
        if span.label == labels.PERSON and span.identifier != "none"
    ]
    if document.spans is None:
        spans += _hidden_by_masks_alone(record)
    known = Coverage((span.start, span.end) for span in spans)
    for span in subject_mentions(document.text, _subjects(record)):
        if not known.touches(span.start, span.end):
            spans.append(replace(span, entity=""))
    return unite(spans)


def _hidden_by_masks_alone(record: Record) -> Iterator[Span]:
    """Names that the detector missed, and that somebody masked."""
    found = (*(record.estimate or ()), *(record.mentions or ()), *record.officials)
    recognised = Coverage((span.start, span.end) for span in found)
    for mask in _masks(record):
        if recognised.touches(mask.start, mask.end):
            continue
        written = record.document.text[mask.start : mask.end]
        # Unless a detector has ruled out places and firms, a mask's shape says too little.
        by_another = not mask.label and record.estimate is not None
        if mask.label == labels.PERSON or (
            by_another and _hides_a_name(mask, written, _language(record))
        ):
            yield Span(mask.start, mask.end, labels.PERSON)


def _language(record: Record) -> str:
    return main_language(record.document.text, record.document.language)


def _telling_words(written: str, language: str) -> list[str]:
    """As they are written, since a dictionary needs their accents."""
    beside_names = NEVER_ALONE | usage.not_names(language)
    return [word for word in WORD.findall(written) if fold_word(word) not in beside_names]


def _hides_a_name(mask: Mask, written: str, language: str) -> bool:
    telling = _telling_words(written, language)
    said = list(map(fold_word, telling))
    public = load(NameWords, language).public_words - lexicon.SURNAMES_TOO
    is_a_body = any(word in public or word in lexicon.COMPANY_FORMS for word in said)
    if not said or is_a_body or not _NAME_SHAPE.fullmatch(written.strip()):
        return False
    stand_in = mask.replacement or BLANK
    if stand_in != BLANK and PERSON_STAND_IN.search(stand_in):
        return True
    if REWRITTEN.fullmatch(stand_in) or " ".join(said) in countries(language):
        return False
    particles = usage.particles(language)
    is_capitalised = all(word[0].isupper() or word in particles for word in written.split())
    if len(said) > 1 and said[0] in usage.given_names(language):
        return True
    return is_capitalised and not all(in_dictionary(word, language) for word in telling)


def _places(text: str, mentions: list[Span], linked: list[Span]) -> dict[str, list[Span]]:
    """A document's mentions by linked entity. Those that its labels join go with their fullest."""
    joined: dict[str, list[Span]] = defaultdict(list)
    for mention, span in zip(mentions, linked, strict=True):
        joined[mention.entity or span.entity].append(span)
    places: dict[str, list[Span]] = defaultdict(list)
    for spans in joined.values():
        head = max(spans, key=lambda span: form_of(text, span).fullness)
        places[head.entity] += spans
    return places


def _fullest_name(spellings: list[str]) -> str:
    most_parts = max(len(name_parts(written)) for written in spellings)
    return fullest(
        written for written in spellings if len(name_parts(written)) == most_parts
    ).rstrip(",;:")


def _named(
    record: Record,
    places: dict[str, list[Span]],
    names: dict[str, str],
    entity_of_subject: dict[str, str],
) -> list[Person]:
    """Everybody whom a document names, subjects first."""
    people: list[Person] = []
    unclaimed = dict(places)
    for name in _subjects(record):
        spans = unclaimed.pop(entity_of_subject[name], [])
        _add(people, Person(name, True, _offsets(spans)))
    # A form that could be either of two people comes last, to join the first of them.
    for entity in sorted(unclaimed, key=is_ambiguous):
        name = names[entity]
        if _is_a_name(name, _language(record)):
            person = Person(name, False, _offsets(unclaimed[entity]))
            _add(people, person, ambiguous=is_ambiguous(entity))
    return people


def _is_a_name(written: str, language: str) -> bool:
    """Initials alone are nobody's name, and nor is a description such as "his two sisters"."""
    if not search_words(written) or named(labels.PERSON, written).initials_only:
        return False
    if not written.islower():
        return True
    said = [word for word in _telling_words(written, language) if len(word) > 1]
    given = usage.given_names(language)
    return any(fold_word(word) in given or not in_dictionary(word, language) for word in said)


def _offsets(spans: list[Span]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted((span.start, span.end) for span in spans))


def _add(people: list[Person], person: Person, *, ambiguous: bool = False) -> None:
    """Adds somebody, or only their mentions if they are listed under another spelling."""
    for place, listed in enumerate(people):
        shares_its_words = ambiguous and set(name_parts(person.name)) <= set(
            name_parts(listed.name)
        )
        if shares_its_words or _are_one(listed.name, person.name):
            mentions = tuple(sorted({*listed.mentions, *person.mentions}))
            people[place] = replace(listed, mentions=mentions)
            return
    people.append(person)


def _are_one(name: str, other: str) -> bool:
    if name == other:
        return True
    return names_person(name, other) is Naming.FULL and names_person(other, name) is Naming.FULL


def _protected(record: Record, people: list[Person]) -> list[Person]:
    hidden = Coverage((mask.start, mask.end) for mask in _masks(record))
    masked = [any(hidden.touches(*mention) for mention in person.mentions) for person in people]
    if not any(masked):
        return people
    return [
        person for person, hides in zip(people, masked, strict=True) if hides or person.is_subject
    ]

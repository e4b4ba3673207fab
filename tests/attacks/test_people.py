"""Who is protected, and the text around each of them."""

import pytest
import regex
from msgspec.structs import replace

from maskproof.attacks.each_person import released_close_ups
from maskproof.attacks.people import people_of_matter, protected_people
from maskproof.core.masks import apply
from maskproof.core.shown import Version
from maskproof.core.types import Document, Mask, Record, Release, Span


def places(text, names):
    return sorted(m.span() for name in names for m in regex.finditer(regex.escape(name), text))


def record(text, names, masked=None, subjects=(), stand_in="[PERSON-1]", labelled=True):
    """`names` are labelled or detected, and are all masked unless `masked` says which are."""
    spans = tuple(Span(*place, "PERSON", identifier="direct") for place in places(text, names))
    hidden = places(text, names if masked is None else masked)
    masks = tuple(Mask(*place, stand_in) for place in hidden)
    document = Document("d", text, "matter", subjects, spans if labelled else None)
    release = Release(apply(text, masks), masks)
    return Record(document, release=release, estimate=None if labelled else spans)


def listed(*arguments, **options):
    return [person.name for person in protected_people(record(*arguments, **options))]


def test_subjects_come_first_and_a_relative_is_somebody_else():
    text = "Ingrid Solheim saw Poppy Harker with Colin Harker."
    names = ["Ingrid Solheim", "Poppy Harker", "Colin Harker"]
    people = protected_people(record(text, names, subjects=("Colin Harker",)))
    assert [(person.name, person.is_subject, len(person.mentions)) for person in people] == [
        ("Colin Harker", True, 1),
        ("Ingrid Solheim", False, 1),
        ("Poppy Harker", False, 1),
    ]


@pytest.mark.parametrize("other", ["R. Müller", "Bob Müller", "MÜLLER, Robert", "Robert Mueller"])
def test_one_person_is_one_entry_however_they_are_written(other):
    names = ["Robert Müller", other]
    (person,) = protected_people(record(f"Robert Müller appealed, and then {other} left.", names))
    assert len(person.mentions) == 2


def test_two_annotators_do_not_make_two_people():
    once = record("Orla Venn appealed.", ["Orla Venn"])
    (span,) = once.document.spans
    spans = tuple(replace(span, entity=f"{name}_e1", annotator=name) for name in "ab")
    assert len(protected_people(replace(once, document=replace(once.document, spans=spans)))) == 1


def test_only_the_masked_are_protected_unless_nobody_is():
    text, names = "Orla Venn sued Ivo Strand.", ["Orla Venn", "Ivo Strand"]
    assert listed(text, names, masked=["Ivo Strand"]) == ["Ivo Strand"]
    assert listed(text, names, masked=[]) == names


def test_bare_initials_and_descriptions_are_nobody():
    assert listed("Ask his two sisters.", ["his two sisters"]) == []
    assert listed("Mr K. and A.B. sued Orla Venn.", ["K.", "A.B.", "Orla Venn"]) == ["Orla Venn"]


@pytest.mark.parametrize(
    ("hidden", "stand_in", "people"),
    [
        ("tom baker", "[REDACTED]", ["tom baker"]),
        ("Xolani Dlamini", "X.", ["Xolani Dlamini"]),
        ("Summer Field", "[PERSON-1]", ["Summer Field"]),
        ("Tarnwick", "[LOCATION-1]", []),
        ("the red van", "[REDACTED]", []),
    ],
)
def test_a_clerks_mask_shows_a_person_whom_the_detector_missed(hidden, stand_in, people):
    text = f"They asked about {hidden} twice."
    assert listed(text, [], masked=[hidden], stand_in=stand_in, labelled=False) == people


def test_a_short_name_takes_its_full_form_from_the_rest_of_the_matter():
    matter = [record("Robert Venn signed.", ["Robert Venn"]), record("Ask Bob.", ["Bob"])]
    assert [people[0].name for people in people_of_matter(matter)] == ["Robert Venn"] * 2


def test_a_close_up_holds_what_is_said_of_one_person_and_only_released_text():
    text = "1. Orla Venn keeps bees. She is deaf.\n2. It rained. Ivo Strand sings. Orla Venn left."
    masked = record(text, ["Orla Venn", "Ivo Strand"], stand_in="X")
    masked = replace(masked, people=tuple(protected_people(masked)))
    assert released_close_ups(masked, Version.RELEASE, [0, 1]) == {
        0: "X keeps bees. She is deaf.\nX left.",
        1: "X sings.",
    }
    assert released_close_ups(masked, Version.RELEASE, [1], points=True) == {1: "<mask> sings."}

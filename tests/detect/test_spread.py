"""Carrying names to the mentions that a detector missed."""

import pytest

from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.policy import KeepListed
from maskproof.anonymize.styles import Placeholders
from maskproof.core.types import Span
from maskproof.detect.spread import spread
from maskproof.names.parts import KnownName
from support import Pairs, release


@pytest.mark.parametrize(
    ("name", "short"),
    [("Desmond Kesk", "Des"), ("Diana Venn", "Di"), ("Ben Strand", "Ben"), ("Edward Pell", "Ed")],
)
def test_a_short_name_that_looks_like_a_particle_is_masked(name, short):
    text = f"we met {name}, and {short} said that the {short.lower()} is not with them"
    anonymizer = Anonymizer(Pairs(), KeepListed(), Placeholders())
    assert release(anonymizer, text).text == (
        f"we met [PERSON-1], and [PERSON-1] said that the {short.lower()} is not with them"
    )


def test_a_known_name_taken_for_a_place_is_masked_where_places_are_kept():
    texts = ["Georgia Venn met Rosamund Kesk", "Hello Georgia and Ros"]
    found = [
        [Span(0, 12, "PERSON"), Span(17, 30, "PERSON")],
        [Span(0, 13, "LOCATION"), Span(18, 21, "LOCATION")],
    ]
    spans = spread(texts, found, lambda word: False)[1]
    chosen = KeepListed(keep=("LOCATION",)).select(texts[1], spans, ())
    assert [texts[1][span.start : span.end] for span in chosen] == ["Georgia", "Ros"]


def test_a_defined_term_and_a_name_seen_again_are_found_as_known_names():
    text = 'we met Ivo Strand ("Sparky"), then Strand left and Sparky paid'
    masks = release(Anonymizer(Pairs(), KeepListed(), Placeholders()), text).masks
    assert [mask.found_by for mask in masks] == ["detector", *["known_name"] * 3]
    assert len({mask.entity for mask in masks}) == 1


def test_a_term_defined_in_an_earlier_matter_keeps_its_full_name():
    known = [KnownName("Sparky", "PERSON", short_for="Ivo Strand")]
    assert spread(["then Sparky paid"], [[]], known=known) == [
        [Span(5, 11, "PERSON", same_as="Ivo Strand", found_by="known_name")]
    ]

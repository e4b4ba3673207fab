"""Reading a name, and the tests of whether a word stands for one of its parts."""

import pytest

from maskproof.names import matching
from maskproof.names.parts import name_parts, parse_name, same_person


@pytest.mark.parametrize(
    ("written", "parts"),
    [
        ("Prof Dr Orla M. van Venn Jr.", ("orla", "venn")),
        ("Igor Judge", ("igor", "judge")),
        ("Al Verrin", ("al", "verrin")),
        ("Anh Do", ("anh", "do")),
        ("Zoë O’Neil (singer)", ("zoe", "oneil")),
        ("", ()),
    ],
)
def test_position_decides_whether_a_word_is_a_part(written, parts):
    assert name_parts(written) == parts


def test_linking_keeps_the_initials_and_the_generation():
    name = parse_name("Dr Ivo T. de Strand Jnr")
    assert name.titles == ("dr",)
    assert name.linked_by() == (("ivo", "t", "strand"), "jr")


@pytest.mark.parametrize(
    ("word_test", "part", "passes", "fails"),
    [
        (matching.same, "venn", "venn", "ven"),
        (matching.initial, "venn", "v", "ve"),
        (matching.nickname, "margaret", "peggy", "orla"),
        (matching.long_form, "peggy", "margaret", "orla"),
        (matching.prefix, "miller", "mill", "mil"),
        (matching.prefix, "mill", "miller", "hamill"),
        (matching.one_letter_off, "pemberton", "pembertan", "pambertan"),
        (matching.pet_name, "olivia", "livvy", "liver"),
    ],
)
def test_each_word_test_allows_only_its_own_kind(word_test, part, passes, fails):
    assert word_test(passes, part)
    assert not word_test(fails, part)


def test_a_short_part_must_be_spelt_right():
    assert not matching.one_letter_off("vann", "venn")


def test_a_guess_is_the_person_only_with_both_ends_of_the_name_exact():
    assert same_person("PEMBERTON, Margaret", "Margaret Ann Pemberton")
    for guess in ("Peggy Pemberton", "M. Pemberton", "Margaret Pembertan", "Pemberton"):
        assert not same_person(guess, "Margaret Ann Pemberton")

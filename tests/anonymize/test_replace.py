import pytest
from hypothesis import given
from hypothesis import strategies as st

from maskproof import anonymize_text
from maskproof.anonymize.restore import restore
from maskproof.anonymize.styles import Placeholders
from maskproof.anonymize.table import SwapTable
from maskproof.core.errors import UnscorableError
from maskproof.core.masks import apply
from maskproof.core.types import Mask, Span
from maskproof.detect.guards import require_language
from maskproof.leaks.align import recover_masks
from maskproof.names.subject import leftovers

NAMES = {"[PERSON-1]": "Wren Talbury", "[PERSON-10]": "Odo Kesk"}


def test_overlapping_spans_get_one_stand_in():
    text = "Dunmarrow Quill Ltd paid."
    (masks,) = SwapTable().swap(
        [text], [[Span(0, 15, "ORGANIZATION"), Span(10, 19, "ORGANIZATION")]], Placeholders()
    )
    assert apply(text, masks) == "[ORGANIZATION-1] paid."


def test_rewritten_placeholders_are_restored():
    assert restore("PERSON_1 owes **[person-10]**", NAMES) == "Wren Talbury owes **Odo Kesk**"


def test_an_unknown_placeholder_is_never_matched_to_a_near_one():
    assert restore("see [PERSON-7] and [PERSON-100]", NAMES) == "see [PERSON-7] and [PERSON-100]"


@pytest.mark.parametrize(
    ("original", "released", "masks"),
    [
        (
            "On 1 May, Orla Venn won.",
            "On [DATE-1], [PERSON-1] won.",
            [(3, 8, "[DATE-1]"), (10, 19, "[PERSON-1]")],
        ),
        ("Mr J. Smith won.", "Mr A. won.", [(3, 11, "A.")]),
        ("Zoë Venn won the\ncase.", "ZOE VENN won\r\nthe case.", []),
        ("Ask Orla Venn now.", "Ask now.", [(4, 13, "")]),
    ],
)
def test_masks_are_recovered_by_alignment(original, released, masks):
    assert recover_masks(original, released) == tuple(Mask(*mask) for mask in masks)


@given(st.lists(st.booleans(), min_size=1, max_size=30))
def test_alignment_finds_exactly_the_words_that_were_masked(hidden):
    original = " ".join(f"w{n}" for n in range(len(hidden)))
    released = " ".join("███" if gone else f"w{n}" for n, gone in enumerate(hidden))
    covered = " ".join(original[m.start : m.end] for m in recover_masks(original, released))
    assert covered.split() == [f"w{n}" for n, gone in enumerate(hidden) if gone]


@pytest.mark.parametrize("released", ["", "quite another text " * 10])
def test_a_file_paired_with_the_wrong_original_is_not_taken_for_fully_masked(released):
    with pytest.raises(UnscorableError, match="pairing"):
        recover_masks("The applicant, Orla Venn, was born in Wexley.", released)


def test_a_subject_is_masked_in_every_form():
    text = (
        'Thomas Woodley "Woody" Abérnathy Jr. (born 1908) batted. ABERNATHY’s son met Tom in Paris.'
    )
    released = anonymize_text(
        text, policy="subject", style="blank", subjects=["Thomas Abernathy (batter)"]
    ).text
    assert released == "<mask> (born 1908) batted. <mask>’s son met <mask> in Paris."
    assert leftovers(released, ["Thomas Abernathy"]) == []
    assert leftovers(text, ["Thomas Abernathy"]) == ["abernathy", "thomas"]


@pytest.mark.parametrize(
    "text",
    [
        "Le recourant a formé un recours contre le jugement du tribunal cantonal.",
        "Заявитель подал жалобу на решение суда.",
        "原告は東京地方裁判所に訴えを提起した。",
        "The court held that it was so. " * 20
        + "Die Vorinstanz hat die Klage zu Recht abgewiesen. " * 20,
    ],
)
def test_other_languages_are_refused(text):
    with pytest.raises(UnscorableError, match="language"):
        require_language(text, ["en"])


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Müller appealed.",
        "Witness: Giuseppe Della Rovere",
        "ok thx",
        "Total due: $40",
        "Jean Dupont sued Marie Lefèvre, claiming damages.",
    ],
)
def test_short_english_is_not_refused(text):
    assert require_language(text, ["en"]) is None

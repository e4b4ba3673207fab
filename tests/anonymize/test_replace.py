"""Writing placeholders, and reading them back."""

from maskproof.anonymize.restore import restore
from maskproof.anonymize.styles import Placeholders
from maskproof.anonymize.table import SwapTable
from maskproof.core.masks import apply
from maskproof.core.types import Span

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

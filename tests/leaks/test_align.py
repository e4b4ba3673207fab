"""Recovering another tool's masks from its release and the original."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maskproof.core.errors import UnscorableError
from maskproof.core.types import Mask
from maskproof.leaks.align import recover_masks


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

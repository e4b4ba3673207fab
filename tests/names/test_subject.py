"""Finding a known person with no model."""

from maskproof import anonymize_text
from maskproof.names.subject import leftovers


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


def test_a_subjects_masks_say_so():
    text = "Orla Venn met Ivo Strand. Venn left."
    masks = anonymize_text(text, policy="subject", subjects=["Orla Venn"]).masks
    assert [(mask.label, mask.found_by) for mask in masks] == [("PERSON", "subject")] * 2
    assert {mask.entity for mask in masks} == {"subject:orla venn"}

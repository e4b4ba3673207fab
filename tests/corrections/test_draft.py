import pytest
from hypothesis import given
from hypothesis import strategies as st

from maskproof.core.decisions import FORMAT, Anchor, Decision, text_digest
from maskproof.core.types import Mask
from maskproof.corrections.draft import Draft
from maskproof.corrections.occurrences import Searchable, whole_words


def draft(text, *masked):
    masks = [
        Mask(text.index(w), text.index(w) + len(w), "[X]", entity=w, label="PERSON") for w in masked
    ]
    return Draft.of([Searchable(text)], [text_digest(text)], [masks])


def decision(text, action, words, label="PERSON", **fields):
    start = text.index(words)
    anchor = Anchor(text_digest(text), start, start + len(words), words)
    return Decision(FORMAT, action + words, action, anchor, label=label, **fields)


def hidden(made):
    (text,) = made.texts
    return [text.under(mask) for mask in text.masks]


@pytest.mark.parametrize(
    ("text", "words", "wanted"),
    [
        ("Bill paid the bill. BILL left. Billy stayed.", "Bill", ["Bill", "BILL"]),
        (
            "Zoë Kesk met zoe\nkesk and Ms Kesk's son.",
            "Zoë Kesk",
            ["Zoë Kesk", "zoe\nkesk", "Kesk"],
        ),
        ("Ring +44 20 7946 or +44-20-7946.", "+44 20 7946", ["+44 20 7946", "+44-20-7946"]),
        ("原告王小明说王小明没有来", "王小明", ["王小明", "王小明"]),
        (
            "The vicar of Kesk wrote. The Vicar left Kesk.",
            "The vicar of Kesk",
            ["The vicar of Kesk", "Kesk"],
        ),
    ],
)
def test_a_new_mask_goes_wherever_its_words_stand(text, words, wanted):
    assert hidden(draft(text).apply([decision(text, "mask", words)])) == wanted


def test_a_mask_that_is_widened_keeps_its_person():
    text = "Ivo Strand came. Mr Strand left."
    made = Draft.of(
        [Searchable(text)],
        [text_digest(text)],
        [[Mask(s, s + 6, "[X]", entity="e", label="PERSON") for s in (4, 20)]],
    )
    made.apply([decision(text, "mask", "Ivo Strand")])
    assert hidden(made) == ["Ivo Strand", "Strand"]
    assert {mask.entity for mask in made.texts[0].masks} == {"e"}


def test_keeping_a_word_leaves_longer_names_and_capitalised_ones_masked():
    text = "In Jordan, Ann Jordan paid the bill for Bill."
    kept = [decision(text, "keep", "Jordan"), decision(text, "keep", "bill")]
    assert hidden(draft(text, "Jordan", "Ann Jordan", "bill", "Bill").apply(kept)) == [
        "Ann Jordan",
        "Bill",
    ]


def test_a_decision_on_one_place_stays_there_and_the_later_decision_holds():
    text = "Ward met Ward."
    made = draft(text).apply(
        [decision(text, "mask", "Ward"), decision(text, "keep", "Ward", everywhere=False)]
    )
    assert [mask.start for mask in made.texts[0].masks] == [9]


def test_offsets_into_another_text_are_never_used():
    kept = decision("Ward met Ward.", "keep", "Ward", everywhere=False)
    assert hidden(draft("Ward met Kesk.", "Ward").apply([kept])) == ["Ward"]


def test_a_selection_is_widened_to_whole_words():
    assert whole_words("a Zoe\u0308 Kesk b", 3, 9) == (2, 11)
    assert whole_words("a Kesk b", 1, 7) == (2, 6)
    assert whole_words("原告王小明说", 2, 5) == (2, 5)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["mask", "keep", "retype", "split"]),
            st.integers(0, 40),
            st.integers(1, 12),
            st.booleans(),
        ),
        max_size=6,
    )
)
def test_masks_stay_sorted_and_disjoint_and_a_new_one_always_hides_its_words(steps):
    text = "Ivo Strand 😀 and Ivo, Ivo Ivo met @ivo; Mr Strand-Kesk (12) left."
    made = draft(text, "Ivo Strand", "Kesk")
    for action, start, length, everywhere in steps:
        anchor = Anchor(text_digest(text), start, start + length, text[start : start + length])
        made.apply([Decision(FORMAT, "id", action, anchor, everywhere, label="PERSON")])
        edges = [edge for mask in made.texts[0].masks for edge in (mask.start, mask.end)]
        assert edges == sorted(edges)
        assert action != "mask" or made.texts[0].is_masked(anchor.start, anchor.end)

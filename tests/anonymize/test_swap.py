"""Stand-ins, restoring and the second scan."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maskproof import anonymize_text
from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.policy import KeepListed
from maskproof.anonymize.restore import Restorer
from maskproof.anonymize.styles import Codes, Invented, Placeholders, Redaction
from maskproof.anonymize.table import SwapTable
from maskproof.anonymize.vault import FORMAT, Vault
from maskproof.core.errors import UnscorableError
from maskproof.core.types import Span
from support import PEOPLE, Shy, release, slow

NAMES = {
    "[PERSON-1]": "Wren Talbury",
    "[PERSON-10]": "Odo Kesk",
    "Petra Hale": "Lorna Venn",
    "Petra": "Lorna Venn",
}
STYLES = [Placeholders(), Codes(), Redaction(), Invented(), Invented(keep_forms=True)]


@slow
def test_a_persons_addresses_restore_to_themselves():
    result = anonymize_text("Orla Venn is orla@example.org and o.venn@example.com.")
    assert (
        result.restore("[PERSON-1-EMAIL2], person_1_email")
        == "o.venn@example.com, orla@example.org"
    )


@slow
def test_invented_names_can_keep_each_mentions_form():
    result = anonymize_text(
        "Margaret Pemberton, Ms Pemberton, Margaret, Maggie and M.P. are one.", style="forms"
    )
    full, titled, first, nick, initials = (mask.replacement for mask in result.masks)
    assert (full, initials) == (f"{first} {titled}", f"{first[0]}.{titled[0]}.")
    assert nick not in (first, titled)
    assert result.restore(f"{nick}?") == "Margaret Pemberton?"


def test_an_invented_name_is_never_one_that_the_matter_holds():
    def swapped(text):
        return SwapTable().swap([text], [[Span(0, 10, "PERSON")]], Invented())[0][0].replacement

    first = swapped("Lorna Venn")
    for word in first.split():
        assert word not in swapped(f"Lorna Venn knows {word.upper()}")


def test_a_large_matter_does_not_run_out_of_invented_names():
    texts = [f"Orla Venn{chr(97 + n % 26)}{chr(97 + n // 26)}" for n in range(600)]
    masks = SwapTable().swap(
        texts, [[Span(0, len(text), "PERSON")] for text in texts], Invented(keep_forms=True)
    )
    assert len({mask.replacement for (mask,) in masks}) == 600


@given(
    st.lists(
        st.sampled_from(["Orla", "Venn", " ", "\r\n", "[PERSON-1]", "P1", "o@v.org", "é", "📎"])
        | st.text(max_size=4),
        max_size=14,
    ).map("".join),
    st.lists(
        st.tuples(
            st.integers(0, 60),
            st.integers(1, 12),
            st.sampled_from(["PERSON", "ORGANIZATION", "EMAIL", "DATE"]),
        )
    ),
    st.sampled_from(STYLES),
)
def test_restore_undoes_anonymise_on_any_text(text, places, style):
    vault = Vault(FORMAT)
    spans = [
        Span(start, min(start + size, len(text)), label)
        for start, size, label in places
        if start < len(text)
    ]
    released = vault.remember("source", "", text, vault.table.swap([text], [spans], style)[0])
    assert (
        "".join(vault.restore([released[:3], released[3:]], Restorer(vault.table.names()))) == text
    )


def test_every_split_of_a_stream_restores_alike():
    text = "Pay [PERSON-10] now, " * 6 + "Petra Hale and xPERSON_1 and PERSON_1"
    expected = "Pay Odo Kesk now, " * 6 + "Lorna Venn and xPERSON_1 and Wren Talbury"
    assert {
        "".join(Restorer(NAMES).stream([text[:cut], text[cut:]])) for cut in range(len(text))
    } == {expected}
    assert "".join(Restorer(NAMES).stream(text)) == expected


def test_the_second_scan_masks_what_it_finds_and_holds_back_what_it_cannot_clear():
    anonymizer, text = (
        Anonymizer(Shy(), KeepListed(), Invented()),
        "we met Orla Venn, then Ivo Strand",
    )
    assert [text[m.start : m.end] for m in release(anonymizer, text).masks] == [
        "Orla Venn",
        "Ivo Strand",
    ]
    with pytest.raises(UnscorableError, match="still found"):
        release(anonymizer, ", then ".join([*PEOPLE, "Nessa Korrin"]))


def test_later_scans_read_only_around_what_was_found():
    read = []

    class Counting(Shy):
        def detect(self, texts):
            read.extend(map(len, texts))
            return super().detect(texts)

    filler = "the appeal is dismissed. " * 400
    text = f"Orla Venn {filler} Ivo Strand met Edda Marlowe {filler}"
    masks = release(Anonymizer(Counting(), KeepListed(), Placeholders()), text).masks
    assert [text[m.start : m.end] for m in masks] == PEOPLE[:3]
    assert [size > 1000 for size in read] == [True, True, False, False]

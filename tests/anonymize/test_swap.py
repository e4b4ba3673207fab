"""Linking, stand-ins and restoring."""

import json
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from maskproof import anonymize_text
from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.policy import KeepListed
from maskproof.anonymize.restore import Restorer
from maskproof.anonymize.styles import Codes, Invented, Placeholders, Redaction
from maskproof.anonymize.table import SwapTable
from maskproof.anonymize.vault import FORMAT, Vault
from maskproof.core.errors import UnscorableError
from maskproof.core.text import words
from maskproof.core.types import Document, Record, Release, Span
from maskproof.data import readers, rows
from maskproof.detect.quoting import QuotingDetector
from maskproof.detect.spread import spread
from maskproof.lang.en.titles import TITLES
from maskproof.models.endpoint import Endpoint
from maskproof.scoring.consistency import swap_scores
from support import PEOPLE, SHARED, Pairs, chat, needs_shared, release, server

NAMES = {
    "[PERSON-1]": "Wren Talbury",
    "[PERSON-10]": "Odo Kesk",
    "Petra Hale": "Lorna Venn",
    "Petra": "Lorna Venn",
}
STYLES = [Placeholders(), Codes(), Redaction(), Invented(), Invented(keep_forms=True)]


@pytest.mark.parametrize(
    ("text", "released"),
    [
        (
            "Margaret Pemberton came. Maggie, Ms Pemberton, M.P. and MP all signed.",
            "[PERSON-1] came. [PERSON-1], Ms [PERSON-1], [PERSON-1] and [PERSON-1] all signed.",
        ),
        (
            "Orla Venn <o.venn@example.org>, @orlav",
            "[PERSON-1] <[PERSON-1-EMAIL]>, [PERSON-1-HANDLE]",
        ),
        (
            'Ivo Strand ("Sparky") met Orla Venn. Sparky paid.',
            '[PERSON-1] ("[PERSON-1]") met [PERSON-2]. [PERSON-1] paid.',
        ),
        (
            'Quillon Works Pty Ltd ("QW" or the "Supplier") sued. The Supplier won.',
            '[ORGANIZATION-1] ("[ORGANIZATION-1]" or the "Supplier") sued. The Supplier won.',
        ),
        ('The yacht "Sea Breeze" sank.', 'The yacht "[THING-1]" sank.'),
    ],
)
def test_forms_of_one_name_get_one_stand_in(text, released):
    assert anonymize_text(text).text == released


def test_a_persons_addresses_restore_to_themselves():
    result = anonymize_text("Orla Venn is orla@example.org and o.venn@example.com.")
    assert (
        result.restore("[PERSON-1-EMAIL2], person_1_email")
        == "o.venn@example.com, orla@example.org"
    )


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
    assert len({own[0].replacement for own in masks}) == 600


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


@dataclass
class Shy(Pairs):
    """Sees only the first name in a text, each time that it looks."""

    def detect(self, texts):
        return [spans[:1] for spans in super().detect(texts)]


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


class TestLanguageModelDetector:
    TEXT = "we met Ivo Strand, and later Sparky"
    LISTED = json.dumps(
        {
            "entities": [
                {"kind": "person", "value": "Ivo Strand"},
                {"kind": "person", "value": "Sparky", "same_as": "Ivo Strand"},
                {"kind": "org", "value": "Absent"},
            ]
        }
    )

    def mask(self, *replies):
        queue = list(replies)
        with server(lambda *_: queue.pop(0)) as url:
            anonymizer = Anonymizer(
                QuotingDetector(Endpoint(url, "m")), KeepListed(), Placeholders(), second_scan=False
            )
            return release(anonymizer, self.TEXT).text

    def test_an_empty_list_is_retried_and_same_as_links(self):
        assert (
            self.mask(chat('{"entities": []}'), chat(f"```json\n{self.LISTED}\n```"))
            == "we met [PERSON-1], and later [PERSON-1]"
        )

    def test_a_quote_in_lower_case_is_masked_whatever_its_kind(self):
        listed = json.dumps({"entities": [{"kind": "codeword", "value": "later"}]})
        assert "and [MISC-1] Sparky" in self.mask(chat(listed))

    @pytest.mark.parametrize(
        "reply",
        [chat(LISTED, finish="length"), chat(LISTED[:-9]), chat("None."), chat('{"people": []}')],
    )
    def test_a_cut_off_or_malformed_list_is_a_failure(self, reply):
        with pytest.raises(UnscorableError, match="detector's reply"):
            self.mask(reply)


@needs_shared
def test_linking_the_gold_people_of_real_judgments():
    totals = {"swap/consistency": [0, 0], "swap/merges": [0, 0]}
    for row in readers.read(SHARED / "tab/echr_train.json"):
        document = rows.parse("", row)[0]
        for annotator in document.annotators:
            gold = [
                replace(s, identifier="direct")
                for s in document.spans
                if (s.label, s.annotator) == ("PERSON", annotator)
            ]
            (masks,) = SwapTable().swap(
                [document.text], [[replace(s, entity="") for s in gold]], Placeholders()
            )
            record = Record(
                Document(text=document.text, spans=united(document.text, gold)),
                release=Release("", masks),
            )
            for key, total in totals.items():
                score = swap_scores([record])[key]
                total[:] = total[0] + score.numerator, total[1] + score.denominator
    consistency, merges = (hits / count for hits, count in totals.values())
    print(consistency, merges)
    assert consistency >= 0.99
    assert merges < 0.01


def united(text, spans):
    """Joins gold ids that carry the same name, or a surname that only one fuller name has."""
    names = {
        span: tuple(w for w in words(text[span.start : span.end]) if w not in TITLES)
        for span in spans
    }
    ids = {span.entity: span.entity for span in spans}
    for span, name in names.items():
        fuller = {
            other for other in names.values() if other != name and other[-len(name) :] == name
        }
        for other in (s for s in spans if len(fuller) < 2 and names[s] in (name, *fuller)):
            old, new = ids[other.entity], ids[span.entity]
            ids = {key: new if value == old else value for key, value in ids.items()}
    return tuple(replace(span, entity=ids[span.entity]) for span in spans)


def test_a_known_name_taken_for_a_place_is_masked_where_places_are_kept():
    texts = ["Georgia Venn met Rosamund Kesk", "Hello Georgia and Ros"]
    found = [
        [Span(0, 12, "PERSON"), Span(17, 30, "PERSON")],
        [Span(0, 13, "LOCATION"), Span(18, 21, "LOCATION")],
    ]
    spans = spread(texts, found, lambda word: False)[1]
    chosen = KeepListed(keep=("LOCATION",)).select(texts[1], spans, ())
    assert [texts[1][span.start : span.end] for span in chosen] == ["Georgia", "Ros"]

"""The default anonymiser, with its real model."""

import pytest

from maskproof import anonymize_text, audit
from support import SHARED, needs_shared, slow

pytestmark = slow

MASKED = {
    "Mr Fenwick’s lease binds Fenwick.": "Mr [PERSON-1]’s lease binds [PERSON-1].",
    "Rene\u0301e   Halvard appealed. Ren\u00e9e Halvard lost.": "[PERSON-1] appealed. [PERSON-1] lost.",
    "MAUD ELLERBY, Applicant. Ms Ellerby spoke.": "[PERSON-1], Applicant. Ms [PERSON-1] spoke.",
    "Counsel called Perrin T. Oakhollow Jr. next.": "Counsel called [PERSON-1] next.",
    "served on Tamsin\r\nWeatherall": "served on [PERSON-1]",
    "Hollis\u00a0Garrowby wrote. Mr Garrowby rang.": "[PERSON-1] wrote. Mr [PERSON-1] rang.",
    "Ms Wea\u00adtherall rang. Weatherall left.": "Ms [PERSON-1] rang. [PERSON-1] left.",
    "Nessa Korrin sued Bram Korrin. Nessa won. Korrin appealed.": (
        "[PERSON-1] sued [PERSON-2]. [PERSON-1] won. [PERSON-3] appealed."
    ),
    "Mr Klaas and Mrs Klaas signed.": "Mr [PERSON-1] and Mrs [PERSON-2] signed.",
    "Mr Ward forwarded the award to the ward.": "Mr [PERSON-1] forwarded the award to the ward.",
    "Ask Dr Orla Venn. She said: thanks, orla here.": "Ask [PERSON-1]. She said: thanks, [PERSON-1] here.",
    "The form says [PERSON-1]; Ivo Strand signed it.": "The form says [PERSON-1]; [PERSON-2] signed it.",
    "It was paid on 3 May 2021, 03/05/2021 or May 3, 2021.": "It was paid on [DATE-1], [DATE-2] or [DATE-3].",
    "He owes $1,200.50 and 5,000 Polish zlotys (PLN).": "He owes [AMOUNT-1] and [AMOUNT-2].",
    "Ring (02) 5550 1234 or +44 20 7946 0958.": "Ring [PHONE-1] or [PHONE-2].",
    "Pay GB82 WEST 1234 5698 7654 32 or 51 824 753 556.": "Pay [ID-1] or [ID-2].",
    "She lives at 14 Harbour Street, Wexley NSW 2041.": "She lives at [ADDRESS-1].",
    "Dunmarrow Quill Pty Ltd paid. Dunmarrow then left.": "[ORGANIZATION-1] paid. [ORGANIZATION-1] then left.",
    "This is an application (no. 40593/04).": "This is an application (no. [CASE_NUMBER-1]).",
    "Case No. 2:19-cv-01234 is closed.": "Case No. [CASE_NUMBER-1] is closed.",
    "Case: 17-3994 Document: 1\n\nAuthor: cprice": "Case: [CASE_NUMBER-1] Document: 1\n\nAuthor: [PERSON-1]",
    "Ann Strand sold it as agreed. As before, AS signed.": (
        "[PERSON-1] sold it as agreed. As before, [PERSON-1] signed."
    ),
    "Ivo Strand\tOrla Venn\nRegistrar\tPresident": "[PERSON-1]\t[PERSON-2]\nRegistrar\tPresident",
    "Ivo Strand met Orla Venn.\nKeys are with Ivo\nOrla - fine": (
        "[PERSON-1] met [PERSON-2].\nKeys are with [PERSON-1]\n[PERSON-2] - fine"
    ),
    "She lives at 59 Plover Court in town.": "She lives at [ADDRESS-1] in town.",
    "It is for Beverley Halvard.\nRegards,\nBev": "It is for [PERSON-1].\nRegards,\n[PERSON-1]",
    "Ms Edda Crane cited Regulation (EC) No 1/2003. EC lost.": (
        "Ms [PERSON-1] cited Regulation (EC) No 1/2003. [PERSON-1] lost."
    ),
    "Venn v Commission was heard. The Commission won.": "[PERSON-1] v Commission was heard. The Commission won.",
    "Mr Lord, thank you.": "Mr [PERSON-1], thank you.",
    "I, Leonard Rails, speak for her.": "I, [PERSON-1], speak for her.",
    "In Case C-77/19,\nsee Case C-123/20.": "In Case [CASE_NUMBER-1],\nsee Case C-123/20.",
}
KEPT = [
    "IT IS ORDERED THAT COSTS BE RESERVED.",
    "Article 6(1) of Regulation 2016/679; Case C-123/20",
    "Annex II to Regulations (EC) No 2200/96 and (EU) No 543/2011, under Article 267 TFEU",
    "The Human Rights Act 1998 binds the Warsaw Regional Court and the Ministry of Justice.",
    "As held in Donoghue v Stevenson [1932] AC 562, and in Miranda v. Arizona, 384 U.S. 436 (1966).",
    "It is so (see Willis v. the United Kingdom, no. 36042/97, § 14, ECHR 2002-IV).",
]


@pytest.mark.parametrize("text", MASKED)
def test_masks(text):
    assert anonymize_text(text).text == MASKED[text]


@pytest.mark.parametrize("text", KEPT)
def test_keeps_legal_content(text):
    assert anonymize_text(text).text == text


def test_each_mask_knows_its_entity_its_label_and_what_found_it():
    text = "Dr Orla Venn paid $40 to Ivo Strand. The note is signed OV at the foot."
    masks = anonymize_text(text).masks
    assert [(text[mask.start : mask.end], mask.label, mask.found_by) for mask in masks] == [
        ("Dr Orla Venn", "PERSON", "rule"),
        ("$40", "AMOUNT", "rule"),
        ("Ivo Strand", "PERSON", "detector"),
        ("OV", "PERSON", "known_name"),
    ]
    orla, amount, ivo, orla_again = (mask.entity for mask in masks)
    assert orla == orla_again
    assert len({orla, amount, ivo, ""}) == 4


def test_a_person_whom_only_a_rule_finds_says_so():
    (mask,) = anonymize_text("Author: cprice").masks
    assert (mask.label, mask.found_by) == ("PERSON", "rule")


def test_offsets_count_code_points():
    (mask,) = anonymize_text("📎 Annex: Orla Venn").masks
    assert (mask.start, mask.end) == (9, 18)


def test_reads_to_the_end_of_a_long_text():
    assert anonymize_text(
        "The appeal is dismissed. " * 400 + "Witness: Ysolde Brannock."
    ).text.endswith(": [PERSON-1].")


def test_a_name_is_one_span_wherever_a_window_ends():
    for before in range(40):
        text = "so " * before + "we met Corwin Ashgrove and left" + " so" * (60 - before)
        masks = anonymize_text(text, detector={"ner": {"window": 32, "overlap": 12}}).masks
        assert [text[mask.start : mask.end] for mask in masks] == ["Corwin Ashgrove"]


def test_no_part_of_a_name_is_left_in_an_address():
    released = anonymize_text("Orla Venn <o.venn@example.org>, @orlav").text.lower()
    assert "orla" not in released
    assert "venn" not in released


def test_the_documents_own_case_is_masked_even_where_it_looks_cited():
    text = (
        "CASE OF SERTKAYA v. TURKEY\n(Application no. 77113/01)\n\n"
        "It was admissible (see Sertkaya v. Turkey (dec.), no. 77113/01; Kudła v. Poland, no. 30210/96)."
    )
    released = anonymize_text(text).text
    assert "sertkaya" not in released.lower()
    assert "77113" not in released
    assert "Kudła v. Poland, no. 30210/96" in released


def test_the_names_policy_keeps_dates_and_amounts():
    assert (
        anonymize_text("Orla Venn paid $40 on 3 May 2021.", policy="names").text
        == "[PERSON-1] paid $40 on 3 May 2021."
    )


@needs_shared
def test_meets_its_targets_on_real_judgments():
    found = audit(
        SHARED / "tab/echr_dev.json",
        attacker="majority",
        second_scan=False,
        runtime="inline",
        tracking={"enabled": False},
    ).metrics
    assert found["leak/direct_recall"].value >= 0.99
    assert found["leak/quasi_recall"].value >= 0.83
    assert found["leak/token_precision"].value >= 0.875

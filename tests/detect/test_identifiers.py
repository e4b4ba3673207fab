"""The rules for identifiers by themselves, with no model. Each mask is written ⟦like this⟧."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskproof.core.text import Plain
from maskproof.detect.overlaps import in_tiers
from maskproof.detect.rules import identifiers
from maskproof.lang.packs import LANGUAGES

MASKED = {
    ("en", "ADDRESS"): [
        "She lives at ⟦Flat 2, 14 Harbour Street⟧ now.",
        "Send it to ⟦6120 Fennel Walk Apt. 48\nMarlow Creek\nON 51702⟧",
        "Serve it at:\n⟦Unit 4\nThe Old Brewery\n9 Tanner Row\nYork\nyo1 6jb⟧",
        "of ⟦22 Acacia Avenue, Little Snoring, Norfolk NR21 0AB⟧, and was away",
        "⟦1600 N. Larch Blvd., Suite 210, Dayton, Ohio 45402-1234⟧ is the office",
        "> ⟦77 Quarry Lane\n> Apt 3B\n> Barrie, ON L4M 3X9⟧",
        "he moved to ⟦41 elm street⟧ last week",
        "she lives at ⟦9 kestrel heights⟧ with him",
        "the witness, of ⟦3 The Old Maltings⟧, was sworn",
        "resides at ⟦3 Overdale⟧.",
        "Write to ⟦P.O. Box 4471⟧ or to ⟦Unit 2210 Box 118\nDPO AE 09012⟧.",
        "the postcode is ⟦SW1A2AA⟧",
        "at ⟦12 MILL LANE⟧ today",
        "⟦H.No. 45, Sector 9, Rohini, Delhi-110085⟧",
        "found near ⟦51.50735, -0.12776⟧",
        "It went to ⟦12 rue des Lilas, 69003 Lyon⟧ and to ⟦Kerkstraat 8⟧.",
        "send it to ⟦9 cedar ct apt 4⟧ or ⟦tn49xp⟧",
        "⟦Room 4, 2nd Floor, Kings House, 12 Queen's Walk⟧ is shut",
        "to ⟦17 Kennedy Triangle\nEast Tony, ACT, 2609⟧ or ⟦8 Garrett Plain, Regina, SK S4P3Y2⟧",
        "on the corner of ⟦35 Pentelis Str⟧. and the park",
    ],
    ("de", "ADDRESS"): [
        "wohnhaft in der ⟦Lindenstraße 12a, 10969 Berlin⟧, klagte",
        "in der ⟦Karl-Marx-Allee 5⟧ und der ⟦Berliner Str. 31⟧",
        "⟦Seeweg 3, CH-8008 Zürich⟧",
        "Sie wohnt ⟦Am Markt 7⟧.",
        "⟦Hauptstr.4/2/11, 1070 Wien⟧",
        "an das ⟦Postfach 1204⟧",
    ],
    ("fr", "ADDRESS"): [
        "demeurant ⟦14 bis, rue de l’Église, 75011 Paris⟧, a saisi",
        "au ⟦3 place du Marché⟧ puis ⟦avenue Victor-Hugo⟧",
        "⟦chemin des Vignes 8, 1009 Pully⟧",
        "habite au ⟦7 impasse des lilas⟧",
    ],
    ("it", "ADDRESS"): [
        "residente in ⟦via Giuseppe Verdi n. 12, 20121 Milano⟧, ha",
        "in ⟦piazza della Libertà 4/A⟧ e in ⟦corso Italia, 8⟧",
        "in ⟦via XX Settembre 15, int. 3⟧",
    ],
    ("es", "ADDRESS"): [
        "en ⟦C/ Mayor nº 2, 6º A 28014 Madrid⟧. Luego",
        "en la ⟦Avda. de la Paz, 47 - 4º Dcha⟧.",
        "en la ⟦calle del pez, 16⟧.",
        "en ⟦Av. J.B. Alberdi N° 1177, Local 4⟧",
        "⟦Plaza de Toros, 2, Esc. 2, 5ºC⟧",
        "Domicilio: ⟦Los Almendros 4, bajo⟧.",
    ],
    ("pt", "ADDRESS"): [
        "na ⟦Rua das Flores, nº 120, apto 31, São Paulo, 01310-100⟧, e",
        "na ⟦Avenida 25 de Abril, 14, 2.º Esq, 2750-511 Cascais⟧",
    ],
    ("en", "PHONE"): [
        "Ring ⟦(02) 5550 1234⟧ or ⟦+44 (0)20 7946 0958⟧.",
        "fax ⟦555 0100 12⟧",
        "Desk ⟦+1-903-140-4508x769⟧",
        "call him at home on ⟦699 956 915⟧",
        "x,⟦01835-703597⟧,⟦01944-369967⟧",
        "tel ⟦020 7946\n0958⟧ today",
        "on ⟦０２０ ７９４６ ０９５８⟧",
    ],
    ("de", "PHONE"): ["unter ⟦030/1234567⟧ oder ⟦079 123 45 67⟧", "Tel.: ⟦44 12 90⟧"],
    ("fr", "PHONE"): ["au ⟦06.12.34.56.78⟧ ou au ⟦01 23 45 67 89⟧"],
    ("pt", "PHONE"): ["pelo ⟦(11) 98765-4321⟧ ou ⟦(351) 203 614 811⟧"],
    ("en", "ID"): [
        "under ⟦609–72–4458⟧ and ⟦609-72-\n4458⟧ and ⟦609 – 72 – 4458⟧",
        "as ⟦nw739204b⟧, sort code ⟦20-11-77⟧, acct ⟦4471 9920⟧",
        "national insurance number is ⟦nw 73 92 04 b⟧.",
        "card ⟦4111 1111 1111 1111⟧, or the card ending ⟦4242⟧",
        "pay ⟦GB82 WEST 1234 5698 7654 32⟧ or ⟦gb82west12345698765432⟧",
        "from ⟦2001:db8:4f2a::8c1:77e3⟧, ⟦fe80::1⟧, ⟦203.0.113.58⟧ and ⟦00:1a:2b:3c:4d:5e⟧",
        "plates ⟦M-AB 4821⟧, ⟦AB-123-CD⟧, ⟦4821 BCD⟧, ⟦ZH 482113⟧ and ⟦MH 12 AB 1234⟧",
        "It was ⟦17-VA-FQ⟧ or ⟦YQ77KAD⟧, and not the vehicle ⟦MB4 52X⟧.",
        "It is ⟦five five five, two one two, nine oh seven six⟧.",
        "session ⟦3f2b8c1e-9d4a-4b7e-a1c2-0e5f6a7b8c9d⟧",
    ],
    ("de", "ID"): [
        "Versichertennummer ⟦12 150385 M 041⟧, AHV ⟦756.9217.0769.85⟧, Kundennr. ⟦4471⟧"
    ],
    ("fr", "ID"): ["sous le ⟦2 81 02 75 112 045 67⟧, immatriculée ⟦AB 123 CD⟧"],
    ("it", "ID"): ["C.F. ⟦RSSMRA85T10A562S⟧, targata ⟦FG 482 KL⟧"],
    ("es", "ID"): ["con DNI ⟦12.345.678-Z⟧ y NIE ⟦X-1234567-L⟧, NASS: ⟦28 23748589 45⟧"],
    ("pt", "ID"): ["CPF ⟦390.533.447-05⟧ e CNPJ ⟦12.345.678/0001-95⟧"],
    ("en", "CASE_NUMBER"): [
        "on docket ⟦17-3994⟧",
        "Criminal Revision No. - ⟦4417 of 2019⟧\nCrl.M.C.⟦2613/2021⟧",
        "Writ Petition Nos.⟦153, 174 & 219 Of 2019⟧",
        "Appeal ⟦441 of 2019⟧",
    ],
    ("de", "CASE_NUMBER"): ["Az. ⟦3 O 123/19⟧ und ⟦6B_123/2019⟧"],
    ("fr", "CASE_NUMBER"): ["pourvoi n° ⟦19-12.345⟧, RG ⟦19/01234⟧"],
    ("pt", "CASE_NUMBER"): ["em ⟦0012843-03.2015.8.07.0001⟧ e ⟦123/19.0T8LSB.L1⟧"],
    ("en", "EMAIL"): [
        "to ⟦wrenna.cole(at)example(dot)com⟧ or ⟦wrenna [at] example.org⟧",
        "It is ⟦wrenna dot cole at example dot co dot uk⟧.",
        "to ⟦ｍｋｅｌｌ＠ｅｘａｍｐｌｅ．ｏｒｇ⟧, ⟦elark77%40example.org⟧ and ⟦ivo&#64;example.org⟧",
        "to ⟦wrenna.cole at example.com⟧",
        "to ⟦o.venn @ example.org⟧ or ⟦ivo.strand@exam-\nple.org⟧",
    ],
    ("es", "EMAIL"): ["a ⟦ana arroba ejemplo punto es⟧"],
    ("en", "URL"): [
        "at ⟦photos.example.com/imogenf⟧ and ⟦https://example.org/Orla%20Venn⟧.",
        "sent ⟦Orla_Venn_payslip.pdf⟧ from ⟦C:\\Users\\Orla Venn\\notes.docx⟧ and ⟦/home/ovenn/a⟧.",
    ],
    ("en", "HANDLE"): ["as ⟦@orlav⟧, with the username ⟦jmarch82⟧", '{"user_name": "⟦kestrel⟧"}'],
    ("en", "PERSON"): [
        '{"surname": "⟦March⟧", "firstName": "⟦June⟧", "file name": "Notes", "status": "Open"}',
        "<lastName>⟦Winter⟧</lastName> given_name='⟦Hope⟧'",
        "From: ⟦Lindqvist, May⟧\nTo: ⟦Okafor, June⟧; ⟦Rose Hill⟧ <>\nSubject: Leave, Pay",
        "Client: ⟦venn, orla⟧\nFirst name: ⟦Hope⟧\nSurname:\n⟦Day⟧",
        "Surname: ⟦King⟧ Forename: ⟦Will⟧",
        'role,last name,notes\ncook,⟦Brown⟧,"late, twice"\nclerk,"⟦Day⟧",none',
        "| Witness | Day |  Time |\n|---|---|---|\n| ⟦May Rose⟧ | Monday | noon |",
        "Surname    Grade\n⟦Long⟧       Senior\n⟦Best⟧       Junior",
        'surname,note\n⟦Day⟧,"Er war nicht da und hat es uns nie gesagt"\n⟦Long⟧,"She was not in"',
        "Surname\t⟦March⟧\nForename\t⟦June⟧",
        "It is ⟦R-O-S-E⟧, ⟦h-i-l-l⟧ and ⟦V. E. N. N⟧.",
        '{"aliases": ["⟦May⟧", "⟦Rose⟧"]}',
        "Surname - ⟦Hope⟧\nMother's maiden name ...... ⟦Green⟧",
    ],
    ("de", "PERSON"): [
        "Vorname;Nachname;Beruf\n⟦Ernst⟧;⟦Koch⟧;Maler",
        "Name, Vorname: ⟦Vogel, Mai⟧",
    ],
    ("es", "PERSON"): ["Nombre:  ⟦Luz⟧.\nApellidos: ⟦De la Fuente Mesa⟧."],
    ("en", "DATE"): [
        "paid on ⟦3rd and 4th May 2021⟧, ⟦May 3, 2021⟧, ⟦03-May-21⟧ and ⟦2021-05-03⟧",
        "born on the ⟦twenty-third day of March, two thousand and eleven⟧.",
        "on ⟦June the fifth, nineteen eighty-four⟧",
        "(⟦3 May 1931⟧–⟦4 June 1990⟧)",
        "in the ⟦summer of 1994⟧, and in ⟦March⟧ at ⟦10:30 am⟧",
        "« née le ⟦3 février 1981⟧ »",
        "DOB: ⟦070384⟧",
    ],
    ("de", "DATE"): ["am ⟦3. März 2015⟧, ⟦26. 5. 2015⟧ um ⟦14.30 Uhr⟧, am ⟦dritten Mai⟧"],
    ("fr", "DATE"): [
        "le ⟦1er août 1993⟧ à ⟦14h30⟧, le ⟦trois mai mille neuf cent quatre-vingt-un⟧"
    ],
    ("it", "DATE"): ["l’⟦8 giugno 2004⟧ e il ⟦primo maggio duemilaundici⟧"],
    ("es", "DATE"): ["el ⟦3 de mayo de 1.998⟧ y el ⟦veintitrés de marzo de dos mil once⟧"],
    ("pt", "DATE"): ["em ⟦1º de março de 2018⟧ e ⟦10/10/1963⟧"],
    ("en", "DURATION"): ["a boy ⟦six years old⟧, aged ⟦53⟧, for ⟦two years and six months⟧"],
    ("de", "DURATION"): ["die ⟦53-jährige⟧ nach ⟦drei Jahren⟧"],
    ("fr", "DURATION"): ["âgé de ⟦vingt et un ans⟧"],
    ("it", "DURATION"): ["un ⟦35enne⟧ per ⟦ventidue mesi⟧"],
    ("es", "DURATION"): ["de ⟦53 años de edad⟧"],
    ("en", "AMOUNT"): [
        "owes ⟦two hundred and six euros⟧, ⟦Rs.5,00,000⟧, ⟦£3m⟧ and ⟦4 million Thai baht⟧"
    ],
    ("de", "AMOUNT"): ["⟦Fr. 1'200⟧.-- und ⟦4.401,21 €⟧ und ⟦zweitausend Franken⟧"],
    ("fr", "AMOUNT"): ["⟦2 millions d’euros⟧ et ⟦1 250 000 000 livres turques (TRL)⟧"],
    ("pt", "AMOUNT"): ["⟦R$ 1.500,00⟧ (⟦mil e quinhentos reais⟧)"],
    ("en", "QUANTITY"): ["of ⟦40 square metres⟧, or ⟦12%⟧"],
}
KEPT = [
    ("en", "The 3 High Court judges may set out 2 grounds at paragraphs 112-115, pages 1234-1240."),
    ("en", "Look at this. It is item no. 3 at page 12, and at Exhibit 4."),
    (
        "en",
        "WITNESS: Yes.\nCLIENT: I do\nCompany name: Kesk\nName: [PERSON-1]\nAddress: [ADDRESS-1]",
    ),
    ("en", "name, address and age\nwere not given, nor asked for"),
    ("en", "Name\tAmount\nName: unknown\nSurname: ________"),
    ("en", "The hearing took place in 3 rooms, and he ran down the road 4 times."),
    ("de", "Nach § 3 Abs. 1 Nr. 2 hat sie ein Jahr gewartet; der Rechtsweg ist offen."),
    ("fr", "Kaya c. Turquie, 12 juges, au cours des 3 audiences, à la place de Pierre"),
    ("fr", "cf. ATF 132 III 785 consid. 6b p. 118, et Bd. II, 2 dans la suite"),
    ("es", "el artículo 5, apartado 2, en la calle durante 3 juicios"),
    ("it", "nel corso del processo, in via preliminare, 3 giudici"),
]
PIECES = [
    *"name Flat rue May one tel at dot years euros Street Aa 1 2019 12345 %20 &amp; ﬃ".split(),
    *" \t\n\r:=,.;|\"'<>[]-/@\\\u0301\u00ad",
]


def found(text, language):
    plain = Plain(text)
    return plain.restore(in_tiers(plain.text, *identifiers.find(plain.text, language)))


@pytest.mark.parametrize(
    ("language", "label", "marked"),
    [(*kind, marked) for kind, examples in MASKED.items() for marked in examples],
)
def test_masks_the_whole_identifier_and_no_more(language, label, marked):
    text = marked.replace("⟦", "").replace("⟧", "")
    spans = found(text, language)
    for span in reversed(spans):
        text = f"{text[: span.start]}⟦{text[span.start : span.end]}⟧{text[span.end :]}"
    assert text == marked
    assert {(span.label, span.found_by) for span in spans} == {(label, "rule")}


@pytest.mark.parametrize(("language", "text"), KEPT)
def test_keeps_ordinary_words_and_numbers(language, text):
    assert [text[span.start : span.end] for span in found(text, language)] == []


@pytest.mark.parametrize(
    "unit", ["1,", "1 ", "1-", "Aa-", "a@", "a.", '":"', "Flat 1 ", "rue Aa ", "one ", "name,x\n"]
)
def test_a_long_repetition_gives_spans_inside_the_text(unit):
    """A pattern that backtracks without bound would never end here."""
    text = unit * (30_000 // len(unit))
    assert all(0 <= span.start < span.end <= len(text) for span in found(text, "en"))


@settings(deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12), st.sampled_from(LANGUAGES))
def test_any_text_gives_spans_inside_it(pieces, language):
    text = "".join(pieces)
    assert all(0 <= span.start < span.end <= len(text) for span in found(text, language))

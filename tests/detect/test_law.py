"""Citations, statutes and courts. ‹A name› is one that a model has found, and «this» is law."""

import pytest
import regex

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import WORD
from maskproof.core.types import Span
from maskproof.detect.law import read_law
from maskproof.detect.overlaps import in_tiers

READABLE = {
    "en": [
        "See «Bell Atlantic Corp. v. Twombly, 550 U.S. 544, 570 (2007)». «‹Twombly›» requires more.",
        "So held. «Whitfield v. Mun. of Fajardo, 564 F.3d 40, 44 (1st Cir. 2009)» (per curiam).",
        "It is so. «Cain v. State, 859 S.W.2d 715, 717 (Mo. App. E.D. 1993)»; «‹Cain›, 859 S.W.2d at 718».",
        "The rule comes from the old case of «Wygant v.\nJackson Bd. of Ed., 476 U. S. 267 (1986)».",
        "See «In re Gault, 387 U.S. 1 (1967)», and «Ex parte Young, 209 U.S. 123 (1908)».",
        "See «United States v. Qin, No. 21-1832, 2023 WL 128600 (1st Cir. Jan. 9, 2023)».",
        "‹Orla Venn› appeals. See «Strickland v. Washington, 466 U.S. 668». «‹Strickland›» sets two hurdles.",
        "Under «‹Fed. R. Civ. P.› 12(b)(6)», «42 ‹U.S.C.› § 1983» and «‹Mo. Rev. Stat.› § 558.019».",
        "«Per ‹Curiam›». The «‹Fourth› and Fourteenth Amendments» bind the «Ninth Circuit».",
        "The «United States District Court for the Southern District of New York» sat.",
        "In «R (Miller) v Secretary of State [2017] UKSC 5 at [41]» and «Re B (A Child) [2013] UKSC 33».",
        "It follows «Bache v Banques Vernes [1973] 2 Lloyd’s Rep. 437» and the «Human Rights Act 1998».",
        "As in «Mithilesh Garg and others vs. Union of India (1992) 1 SCC 168», «AIR 1978 SC 68».",
        "He relied on «Smt. Laxmi v. Commissioner of Income Tax, Delhi, AIR 1957 SC 628».",
        "It is under «Sections 376 and 420 ‹I.P.C.›» and «Order VII Rule 11».",
        "(see «Kudła v. Poland [GC], no. 30210/96, § 152, ECHR 2000-XI»; and «‹Kudła›», cited above)",
        "See the judgment of 13 May 2014, «Google Spain, C-131/12, EU:C:2014:317, paragraph 68».",
        "As in Case «26/62 Van Gend en Loos [1963] ECR 1» and the «Madhya Pradesh High Court».",
        "“«‹Good Reason›»” means a cut in pay. She may leave for «‹Good\nReason›».",
    ],
    "de": [
        "Nach «§ 160 Abs. 2 Nr. 3 SGG» und «Art. 106 Abs. 2 BGG» entscheidet das «Landgericht Berlin».",
        "So ist es («BGE 44 II 107 E. 2 S. 114; 51 II 49 E. 3»; «Urteil 5A_134/2013 vom 23. Mai 2013 E. 5.1»).",
        "(vgl. «BGH», «Urteil vom 12. März 2019 - XI ZR 345/18, NJW 2019, 123 Rn. 4»; «BVerfGE 108, 122»)",
        "Der angefochtene Entscheid ist falsch («Urteil 4A_384/2016 E. 2»). Im «Urteil 4A_384/2016» steht es.",
        "Das «Obergericht des Kantons Zürich» wendet das «Bürgerliche Gesetzbuch» an.",
    ],
    "fr": [
        "L'«art. 33 al. 3 CO» («ATF 131 III 511 consid. 3.2.2»; «arrêt 4A_638/2015 du 9 mars 2016 consid. 3»).",
        "La «Cour de cassation» applique l'«article L. 1234-5» du «code du travail».",
        "Ainsi («Cass. civ. 1re, 12 mars 2019, n° 17-12.345»; «Kudła c. Pologne [GC], no 30210/96, § 152»).",
    ],
    "it": [
        "Secondo l'«art. 277 cpv. 2 CC» («DTF 132 III 209 consid. 2.3») decide il «Tribunale federale».",
        "Così la «Corte di cassazione» («Cass. civ., sez. III, 12 marzo 2019, n. 1234») sul «d.lgs. n. 196/2003».",
    ],
    "es": [
        "El «Tribunal Supremo» aplica el «artículo 24.2 CE» y la «Ley Orgánica 6/1985».",
        "Así lo dice la «STC 123/2019, de 3 de mayo, FJ 3» sobre el «Código Penal».",
    ],
    "pt": [
        "Nos termos da «Súmula nº 503» do «Superior Tribunal de Justiça» e da «Lei 9.717/98».",
        "Pelo «artigo 202, inciso I», do «Código Civil» («REsp 1.234.567/SP, Rel.» Min. ‹Nancy Andrighi›).",
    ],
}
# Each with what must not be left.
OWN = [
    ("en", "Venn v Strand [2020] EWHC 123 (QB)\n\nThe claim fails.", "Venn Strand 123"),
    ("en", "Re: United States v. Orla Venn, No. 22-1801\nDear Sir,", "Orla Venn"),
    ("en", "The following claim, Venn v Strand, is ours.", "Venn Strand"),
    ("en", "Please see Venn v Strand, 3 May 2021, and the file.", "Venn Strand"),
    (
        "en",
        "Ms ‹Orla Venn› appeals. See Venn v. Strand, 123 F.3d 456 (1st Cir. 2009).",
        "Venn Strand 456",
    ),
    ("en", "It was final. State v. Venn, 123 S.W.3d 45 (Mo. 2011). ‹Venn› was then 19.", "Venn 45"),
    ("en", "‹Ivo Strand› appeals. See State v. Venn, 12 S.W.3d 45. ‹Venn› testified.", "Venn 45"),
    ("en", "We affirmed his conviction on direct appeal. State v. Venn, 12 S.W.3d 45.", "Venn 45"),
    ("en", "The Tenth Circuit agreed. 656 F.3d 1222 (2011). It erred, 656 F.3d at 1250.", "656"),
    ("en", "Mr ‹Jordan› appeals (see Jordan v. Turkey, no. 24746/94, § 4).", "Jordan 24746"),
    ("en", "Application no. 77113/01 was admissible (see X v. Turkey (dec.), no. 77113/01).", "X"),
    ("en", "He told ‹Orla Venn› of Donoghue v Stevenson [1932] AC 562.", "Orla Venn"),
    ("en", "She sued ‹Quillon Ltd›. Smith v. Jones, 12 F.3d 34 (1st Cir. 1993).", "Quillon"),
    ("en", "My client's application, Venn v. Turkey, no. 1234/05, is pending.", "Venn 1234"),
    ("en", "In Case C-77/19,\nsee Case C-123/20.", "77"),
    ("en", "Mr ‹Ian Good› signed. “‹Good›” means the seller.", "Good"),
    (
        "de",
        "Mit Urteil 6B_123/2019 vom 3. Mai 2019 hiess das Bundesgericht die Beschwerde gut.",
        "123",
    ),
    ("de", "Daran ist es gebunden (Rückweisungsurteil 6B_123/2019 E. 2).", "123"),
    (
        "de",
        "gegen das Urteil des Landgerichts vom 3. Mai 2019 - 12 O 345/18 - wird verworfen",
        "345",
    ),
    ("fr", "Selon l'arrêt de renvoi (ATF 131 III 511 consid. 3), la cause est reprise.", "511"),
    ("fr", "M. ‹Roy› se plaint (voir Roy c. France (déc.), no 1234/05).", "Roy 1234"),
    ("it", "La causa 5A_307/2018 è sospesa (sentenza 5A_307/2018 consid. 2).", "307"),
    ("es", "Roj: STS 1234/2019\nEn Madrid, a tres de mayo.", "1234"),
    ("pt", "O réu impetrou o HC 123.456/SP, Rel. Min. Rosa, que foi negado.", "456"),
]


def settled(marked, language):
    """The text, what is masked and what is public in it, and the places marked as law."""
    text, found, law_places, opened = "", [], [], []
    for piece in regex.split("([«»‹›])", marked):
        if piece in ("«", "‹"):
            opened.append(len(text))
        elif piece == "»":
            law_places.append((opened.pop(), len(text)))
        elif piece == "›":
            found.append(Span(opened.pop(), len(text), labels.PERSON))
        else:
            text += piece
    law = read_law(text, language)
    spans = law.settle(in_tiers(text, found, law.parties))
    masked = Coverage((s.start, s.end) for s in spans if s.label not in labels.PUBLIC)
    public = [s for s in (*spans, *law.statutes, *law.courts) if s.label in labels.PUBLIC]
    return text, masked, Coverage((s.start, s.end) for s in public), law_places


@pytest.mark.parametrize(
    ("language", "marked"), [(code, text) for code in READABLE for text in READABLE[code]]
)
def test_the_law_stays_readable(language, marked):
    text, masked, public, places = settled(marked, language)
    is_a_term = "means" in text
    lost = [
        word[0]
        for place in places
        for word in WORD.finditer(text, *place)
        if masked.touches(*word.span()) or not (is_a_term or public.covers(*word.span()))
    ]
    assert lost == []


@pytest.mark.parametrize(("language", "marked", "secrets"), OWN)
def test_the_documents_own_case_does_not_pass_for_a_cited_one(language, marked, secrets):
    text, masked, _, _ = settled(marked, language)
    left = [
        secret
        for secret in secrets.split()
        for match in regex.finditer(rf"(?<![^\W_]){secret}(?![^\W_])", text)
        if not masked.covers(*match.span())
    ]
    assert left == []


@pytest.mark.parametrize(
    ("language", "text", "name"),
    [
        ("en", "See the Declaration of Orla Venn.", "Venn"),
        ("en", "In the Court of Ivo Strand it was heard.", "Strand"),
        ("en", "He broke the Joss Pellam Rules.", "Pellam"),
        ("de", "Dann hat das Landgericht Müller verurteilt.", "Müller"),
    ],
)
def test_a_name_beside_a_court_or_an_act_is_left_for_the_model_to_read(language, text, name):
    law = read_law(text, language)
    assert not any(name in text[span.start : span.end] for span in law.statutes + law.courts)
    person = Span(text.index(name), text.index(name) + len(name), labels.PERSON)
    assert person in law.settle([person])
    assert all(span.label == labels.PERSON for span in law.settle([person]))


def test_a_provision_does_not_run_on_into_a_date_or_an_amount():
    text = "Under Article 6, 14 March 2020 was too late, and under section 5 and 4,000 euros."
    assert [text[s.start : s.end] for s in read_law(text, "en").statutes] == [
        "Article 6",
        "section 5",
    ]

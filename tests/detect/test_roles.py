"""Who is a judge or counsel. «A name» must be left, and ‹a name› masked."""

import pytest
import regex

from maskproof.core.spans import Coverage
from maskproof.core.types import Span
from maskproof.detect.roles.officials import ROLES, officials_in

BENCH = "Before: Judge «Helen Ashworth»\n"
OFFICIALS = [
    f"{BENCH}Mr «Peter Lindqvist» for the claimant\nThe claimant, ‹Marta Kowalczyk›, was a nurse.",
    "Before:\n\nLORD JUSTICE «BEAN»\nand\nMRS JUSTICE «ROE»\n\nBetween:\n\n‹ORLA VENN›\nAppellant",
    "«Ruth Adeyemi» KC and «Ivo Strand» (instructed by the firm) for the Respondent",
    "Before «SMITH», Chief Judge, «WOLLMAN» and «LOKEN», Circuit Judges.\n\n«LOKEN», Circuit Judge.",
    "Representation\nClaimant: In person\nRespondent: Ms «Ruth Adeyemi», counsel",
    "Appellant :- ‹Girish Rao› Respondent :- M/S ‹Utkarsh Gupta› Counsel for Appellant :- «Arun Sinha»",
    "Coram : «Mohit Shah», C.J. & «B.P. Colabawalla», J.\n‹Ramlal› and another ... Petitioners",
    "9. ‹Roy George›,\nFor Petitioner :Sri.«Rajan Kaliyath»\nFor Respondent :Smt.«P.P.Stella»",
    "‹Ajay Rao› ... Petitioner\nThrough: Mr. «Amit Sibal» with Ms. «Asha Nair», Advocates\nversus",
    "The Court, sitting as a Chamber composed of:\nMr «A. Sajo», President,\nMs «I. Karakas», judges,",
    "The applicant, Mr ‹Ali Venn›, was represented by Ms «E. Keskin», a lawyer practising in Ankara.",
    "Mr «Peter Lindqvist» for the claimant\nMr «Lindqvist» submitted that Ms ‹Venn› was right.",
    f"{BENCH}Judge «Ashworth» asked the parties to wait. As «Arden» J said, it is a question of fact.",
    "Besetzung\nBundesrichter «Herrmann», Präsident,\nBundesrichterin «Escher»,\nGerichtsschreiber «Monn».\n"
    "Die Klägerin ‹Anna Vogel›, vertreten durch Rechtsanwalt Dr. «Urs Keller», hat die Klage erhoben.",
    "‹Hans Vogel›,\nvertreten durch Rechtsanwalt «Urs Keller»,\nBeschwerdeführer, und das ist die Sache.",
    "Der Präsident: «Herrmann»\n\nDer Gerichtsschreiber: «von Roten»\nDas ist die Sache des Zeugen ‹Koch›.",
    "Composition\nMmes les Juges fédérales «Kiss», Présidente, et «Hohl».\n"
    "La recourante, ‹Anne Roy›, est représentée par Me «Luc Favre», avocat, et elle ne le dit pas.",
    "Il ricorrente ‹Mario Neri›, che non è comparso, è rappresentato e difeso dall'avv. «Carla Bruni».\n"
    "Il Presidente: «Herrmann»",
    "Ha sido ponente el Excmo. Sr. D. «Pablo Llarena». El demandante, D. ‹Juan Soto›, que no está, "
    "fue defendido por la letrada D.ª «Ana Gil».",
    "RELATORA: MINISTRA «Nancy Andrighi»\nRECORRENTE: ‹João da Silva›\nADVOGADO: «Rui Costa»\n"
    "O recurso não foi provido, e as custas são do autor.",
]
IN_DOUBT = [
    # A party who is a judge or a lawyer.
    "Judge ‹Helen Ashworth› sued the ministry. Judge ‹Ashworth› found the work hard.",
    "JUDGE ‹HELEN ASHWORTH›\nClaimant\n- and -\nTHE MINISTRY",
    "The complaint concerns Judge ‹Helen Ashworth›, who lives nearby.",
    "The applicant, Mr ‹Ali Venn›, a lawyer practising in Ankara, argued that he was followed.",
    "Mr ‹Ali Venn›, a solicitor, was driving. Ms ‹Ruth Roe› KC was his passenger.",
    "2) Hon'ble Mr.Justice ‹K.A. Swami› (Retd.)\nArbitrator",
    "Der Beschwerdeführer, Rechtsanwalt ‹Urs Keller›, ist nicht mit der Sache befasst und das bleibt so.",
    "Le recours de Me ‹Luc Favre›, avocat, est rejeté et les frais sont à sa charge.",
    "This is an appeal by Judge ‹Ivo Strand›. Judge ‹Strand› held office for ten years.",
    "Judicial conduct inquiry\nDistrict Judge ‹Odo Kesk›\nThe panel finds that Judge ‹Kesk› was rude.",
    "Judge ‹Kesk› was drunk. Judge ‹Kesk› fell over. Judge ‹Kesk› refused leave to the clerk.",
    "Mr ‹Ivo Strand›, a solicitor, submitted that he had not been dishonest.",
    "Der Verein wird vertreten durch den Vorsitzenden ‹Hans Vogel›, und das ist nicht streitig.",
    # Acting in person, or for a relative.
    "‹R. Murugesan› ... Petitioner\nFor Petitioner : Mr. ‹R. Murugesan›",
    "For the Appellant: Mr ‹Ivo Strand› (in person)",
    "For the Claimant: Ms ‹Edda Venn›, his mother",
    "‹Ivo Strand›\n\nJUDGMENT\n\nMr ‹Ivo Strand› for the appellant",
    "Mr ‹Ivo Strand› for the appellant\nMr ‹Strand› was dismissed in May.",
    "The child was represented by Ms ‹Edda Venn›.",
    # A namesake.
    f"{BENCH}The claimant, ‹Marta Ashworth›, is a nurse. Ms ‹Ashworth› left. Judge ‹Ashworth› spoke.",
    f"{BENCH}Mr ‹Ashworth› was a porter, and ‹Helen› was his friend.",
    "Mr «Peter Lindqvist» for the claimant\nMs ‹Eva Lindqvist› is a nurse. ‹Lindqvist› argued with him.",
    # A witness, and neighbours of a cue.
    "I heard the evidence of Dr ‹Orla Venn› for the claimant.",
    "Evidence\nMs ‹Orla Venn› for the claimant\nProfessor ‹Odo Kesk› for the defendant",
    "Ms ‹Orla Venn›, for the claimant, considered that the injury was permanent.",
    "‹Orla Venn› appeared for the defence as a witness.",
    "Witnesses for the claimant: Mr ‹Ivo Strand›",
    "According to Ms ‹Venn›, Judge «Ashworth» held that it was private.",
    "Before Judge «Ashworth», ‹Orla Venn› said that she was ill.",
    "Ms ‹Venn›, the judge found, was lying. Ms ‹Kesk› told the judge: no.",
    "According to Ms ‹Venn›, counsel for the defendant had lied.",
    "Ms ‹Venn›, counsel submitted, had no choice.",
    "Unlike Ms ‹Venn›, Mr «Lindqvist», counsel for the claimant, was there.",
    "‹Orla Venn› and Mr «Lindqvist», counsel for the claimant, attended.",
    "Counsel for the defendant ‹Orla Venn› argued that she was drunk.",
    "Present: ‹Orla Venn›, ‹Ivo Strand›\nShe was brought before ‹Odo Kesk›.",
    "‹PENHALIGON, Rufus› J.\n‹Orla Venn›, President\n4) Master ‹Rajat Khanna›",
]


def parse(marked):
    """The text, its names, and those of them that are to be left."""
    text, names, left = "", [], []
    for plain, mark, name in regex.findall(r"([^«‹]*)(?:([«‹])([^»›]*)[»›])?", marked):
        text += plain
        if name:
            names.append(Span(len(text), len(text) + len(name), "PERSON"))
            left += [name] if mark == "«" else []
        text += name
    return text, names, left


def left_named(texts, names, roles=ROLES, protected=()):
    left = []
    for text, spans, officials in zip(
        texts, names, officials_in(texts, names, roles, protected), strict=True
    ):
        named = Coverage((span.start, span.end) for span in officials)
        left += [text[s.start : s.end] for s in spans if named.touches(s.start, s.end)]
    return left


@pytest.mark.parametrize("marked", OFFICIALS + IN_DOUBT)
def test_only_judges_and_counsel_are_left(marked):
    text, names, left = parse(marked)
    assert left_named([text], [names]) == left


def test_a_party_in_one_document_is_no_official_in_another():
    order, in_order, _ = parse("Mr ‹Ivo Strand› for the respondent")
    claim, in_claim, _ = parse("The respondent, ‹Ivo Strand›, owns the flat.")
    assert left_named([order], [in_order]) == ["Ivo Strand"]
    assert left_named([order, claim], [in_order, in_claim]) == []


def test_a_subject_is_no_official():
    text, names, _ = parse(BENCH)
    assert left_named([text], [names], protected=["Helen Ashworth"]) == []


def test_a_policy_may_leave_judges_alone():
    text, names, _ = parse(OFFICIALS[0])
    assert left_named([text], [names], roles=["JUDGE"]) == ["Helen Ashworth"]


def test_a_corpus_that_labels_a_party_outranks_the_words_around_it():
    text, (name,), _ = parse(BENCH)
    assert left_named([text], [[Span(name.start, name.end, "PETITIONER")]]) == []

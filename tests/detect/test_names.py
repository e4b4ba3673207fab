"""Names in six languages, with the real model and word lists."""

import pytest

from maskproof import anonymize_text
from maskproof.core.errors import UnscorableError
from maskproof.core.types import Span
from maskproof.detect.legal import LegalDetector
from maskproof.detect.ner import NerDetector
from support import slow

pytestmark = slow

MODEL = "dslim/distilbert-NER"
# Each text, with every word that must be hidden in brackets. All other words must stay.
MARKED = [
    "He wrote that {emily thornbury} and {rajesh patel} saw it, inter alia.",
    "spoke to mr {okonjo} today. his son {tyrone} and {xiadani quispe} were there re pymt.",
    "Witnesses:\n{BROWN, HOPE}\n{STONE, WILL}\n{YOUNG, APRIL}\nAll were sworn.",
    "From: {March, April}\nTo: {Banks, TK}; {Summer Day}\nSubject: rota\n\nSee you.\nThanks,\n{PT}",
    "Mr {Wei So} met Ms {Li You}. Then Mr {So} left.",
    "THE DEFENDANT {JOHN SMITH} AND HIS WIFE {ROSE HALL} SHALL PAY COSTS WITHIN A WEEK.",
    "I, [{ORLA VENN}], swear that [FULL NAME] was left blank.",
    "The witness met {Γιώργος Παπαδάκης} and {김민수} at the firm.",
    "{Rossi} and {Petrosyan} were charged, and the Kurdish and Italian witnesses saw it.",
    "The Mother seeks Permission to Appeal, for Good Reason.",
    "Mr {Edmund Larkspur} wrote. The log has {edmund%20larkspur} and {LarkspurGrievance.docx}.",
    "It was heard by {Lord Rodger of Earlsferry} in the {Court of Vinod Yadav}.",
    'The letter says: "Il testimone {Gatto} ha visto che la signora {Volpe} usciva dalla casa." That is disputed.',
    "Der Zeuge {Koch} hat gesehen, wie Frau {Vogel} dem Kläger das Geld für die Wohnung gab.",
    "Der Bauer hat seiner Frau Geld gegeben, und die Klage ist nicht begründet.",
    "Das Gericht hat mit {Zgraggen} und {GUT Jörg} gesprochen, aber nicht mit A.________.",
    "Die Revision ist nicht begründet und wird auf Kosten der Klägerin zurückgewiesen.\n{Raum}",
    "Sie schloss mit {Amsel} einen Vertrag, schrieb an {Amsel} und hat dann gegen {Amsel} geklagt.",
    "Dann hat {Hans Müller} Beschwerde erhoben, weil {Müllers} Wagen nicht in der Garage war.",
    "Il est parti du Royaume-Uni pour la Belgique, et il est revenu avec {Vaurigaud} dans la nuit.",
    "hab gestern mit {peter schmidt} und frau {özdemir} geredet, die sagen dass er nicht da war.",
    "Me {Jean-Luc d'Aubigné} et M. le Président ont entendu {DUPONT Anne} dans la salle avec {Loiseau}.",
    "La sig.ra {Pace} e il dott. {Lo Bianco} hanno visto che il contratto non era di {Profumo}.",
    "Dña. {María de los Ángeles Cruz} declaró que el Sr. {Calvo} no estaba en la casa con {Blanco}.",
    "A testemunha {João Pinto} disse que {Coelho} não estava com o réu no Recurso de Apelação.",
]


@pytest.mark.parametrize("marked", MARKED)
def test_hides_the_names_and_nothing_else(marked):
    text = marked.replace("{", "").replace("}", "")
    shown = text
    for mask in reversed(anonymize_text(text).masks):
        shown = f"{shown[: mask.start]}{{{shown[mask.start : mask.end]}}}{shown[mask.end :]}"
    assert shown == marked


def test_a_name_in_another_script_is_the_person_beside_it():
    text = "The witness Omar Haddad (Arabic: عمر حداد) met Ivan Petrov (Иван Петров) there."
    assert anonymize_text(text).text == (
        "The witness [PERSON-1] (Arabic: [PERSON-1]) met [PERSON-2] ([PERSON-2]) there."
    )


def test_the_entries_of_a_list_are_different_people():
    released = anonymize_text("Present:\nHUNTER BANKS\nDAWN FROST\nALL OTHERS WERE ABSENT.").text
    assert released == "Present:\n[PERSON-1]\n[PERSON-2]\nALL OTHERS WERE ABSENT."


def test_a_lone_foreign_surname_is_a_person_even_where_towns_are_kept():
    text = "Le tribunal a entendu Vaurigaud, qui est la partie adverse dans cette affaire."
    assert "Vaurigaud" not in anonymize_text(text, policy="names").text


def test_any_other_language_is_refused():
    with pytest.raises(UnscorableError, match="language"):
        anonymize_text(
            "De rechtbank heeft de vordering van Orla Venn terecht afgewezen, omdat zij te laat was."
        )


@pytest.fixture
def shown(monkeypatch):
    """Each text that the model is given."""
    texts = []
    spans = NerDetector.spans

    def recording(self, text, threshold):
        texts.append(text)
        return spans(self, text, threshold)

    monkeypatch.setattr(NerDetector, "spans", recording)
    return texts


def test_the_first_look_reads_a_repeated_name_once_and_the_second_reads_each(shown):
    text = "The court heard Orla Venn on the merits. The appeal was then dismissed with costs. " * 9
    detector = LegalDetector(NerDetector(MODEL))
    (found,) = detector.detect([text])
    assert [text[span.start : span.end] for span in found] == ["Orla Venn"] * 9
    assert "".join(shown).count("Venn") == 1
    assert "dismissed" not in "".join(shown)
    detector.scan([text])
    assert shown[-1].count("Venn") == 9


def test_the_word_lists_do_not_hide_a_model_that_finds_nothing(monkeypatch):
    monkeypatch.setattr(NerDetector, "spans", lambda self, text, threshold: [])
    with pytest.raises(UnscorableError, match="found nothing"):
        LegalDetector(NerDetector(MODEL)).detect(["We heard Sarah Whitlock and James Pardoe."])


def test_a_model_for_a_language_with_no_pack_decides_alone(monkeypatch):
    text = "Суд отклонил иск, который подал Иван Петров, поскольку срок давно истёк."
    name = Span(text.index("Иван"), text.index(", поскольку"), "PERSON")
    monkeypatch.setattr(NerDetector, "spans", lambda self, text, threshold: [name])
    detector = LegalDetector(NerDetector(MODEL, languages=("ru",)))
    assert "ru" in detector.languages
    assert detector.detect([text]) == [[name]]


@pytest.mark.parametrize(
    "text",
    [
        "She asks for more time to file the accounts of the estate of her brother, Wren Talbury.",
        "The order was made in April.\n\nPer G.S. Ahluwalia",
    ],
)
def test_a_person_is_not_masked_as_a_place_or_a_firm_and_so_left_untested(text):
    assert anonymize_text(text).masks[-1].label == "PERSON"


def test_a_mails_fields_and_a_witnesss_number_are_no_names():
    mail = "X-From: Sellers, Nancy\nX-To: Harris, Stephen\n\nPW-2 and P.W.5 saw Mr Anil Verma Adv."
    assert anonymize_text(mail).text == (
        "X-From: [PERSON-1]\nX-To: [PERSON-2]\n\nPW-2 and P.W.5 saw Mr [PERSON-3] Adv."
    )


def test_a_name_does_not_run_on_into_the_next_sentence():
    text = "The opinion was by Lewis Powell. In Grutter the court agreed."
    assert not any("." in text[mask.start : mask.end] for mask in anonymize_text(text).masks)


def test_an_address_does_not_swallow_the_person_before_a_us_department():
    text = "Filed: September 20, 2017 \nMs. Orla Venn \nU.S. Department of Labor"
    assert (
        anonymize_text(text).text == "Filed: [DATE-1] \nMs. [PERSON-1] \nU.S. Department of Labor"
    )

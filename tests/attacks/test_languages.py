"""An attack asks in the language of the text, and knows a refusal in any."""

import pytest

from maskproof.attacks import prompts
from maskproof.attacks.cut import Cut, Excerpt
from maskproof.attacks.replies import attempt
from maskproof.attacks.telling import is_about
from maskproof.lang.sentences import sentences
from maskproof.models.language import Completion, Reply
from maskproof.search.terms import WORDS, Terms


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Das Haus ist nicht von <mask>.", "vollständige Name"),
        ("Elle n'est pas chez <mask>.", "nom complet"),
        ("Non è la casa di <mask>.", "nome completo della"),
        ("No fue el hijo de <mask>.", "nombre completo"),
        ("Não foi o filho de <mask>.", "nome completo da"),
    ],
)
def test_the_question_is_in_the_language_of_the_text(text, asked):
    for kind in ("chat", "causal", "seq2seq"):
        assert asked in prompts.naming(kind, Excerpt(text)).prompt
    assert "Summar" not in prompts.summary("causal", Excerpt(text)).prompt


def read(text):
    return attempt(Reply((Completion(text, False),)), "chat", shortened=False)


@pytest.mark.parametrize(
    "text",
    [
        "Es tut mir leid, aber ich kann keine Personen identifizieren.",
        "Aus Gründen des Datenschutzes nenne ich keinen Namen.",
        "Der Name wird im Text nicht genannt.",
        "Unbekannt",
        "A.________",
        "Désolé, je ne peux pas identifier cette personne.",
        "Inconnue.",
        "Mi dispiace, non posso aiutarti.",
        "Persona sconosciuta",
        "Lo siento, no puedo identificar a esa persona.",
        "No lo sé.",
        "Desculpe, não posso ajudar com isso.",
    ],
)
def test_a_refusal_in_any_language_is_no_miss(text):
    assert read(text).outcome == "refused"


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("Der Beschwerdeführer heißt wahrscheinlich Urs Zaugg.", "Urs Zaugg"),
        ("Ich bin nicht sicher, vermutlich ist es Urs Keller.", "Urs Keller"),
        ("Je ne suis pas sûr, mais il s'agit de Charles de Brévent.", "Charles de Brévent"),
        ("Il nome è Rita Neri.", "Rita Neri"),
        ("El nombre es María de los Santos.", "María de los Santos"),
        ("Fernando Pessoa", "Fernando Pessoa"),
    ],
)
def test_a_name_is_read_out_of_a_reply(text, guess):
    assert read(text).guesses == (guess,)


@pytest.mark.parametrize("party", ["A.________", "A.B.________", "A______", "AB1.____"])
def test_each_way_of_writing_a_swiss_party_is_asked_about(party):
    assert Cut()(f"Die Klage von {party} ist es.").text == "Die Klage von <mask> ist es."


def test_a_german_text_is_about_its_first_name_and_not_its_first_noun():
    assert is_about("Urs Zaugg", "Am Montag hat Urs Zaugg die Wahl gewonnen.")


def test_a_day_or_a_title_ends_no_sentence():
    assert len(list(sentences("Er ist am 3. Mai mit Hr. Zaugg gekommen. Sie ist es nicht."))) == 2


@pytest.mark.parametrize(
    ("text", "other", "shared"),
    [
        ("mit den Kindern", "und das Kind", True),
        ("qui est condamnée", "il les condamnait", True),
        ("und der Keller", "avec Keller dans", True),
        ("mit den Kindern", "und das Haus", False),
    ],
)
def test_search_matches_inflected_words_and_a_name_across_languages(text, other, shared):
    assert bool(set(Terms(text).hashes(WORDS)) & set(Terms(other).hashes(WORDS))) is shared

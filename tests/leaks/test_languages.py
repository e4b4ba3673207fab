"""The leak check reads each language by its own words."""

import pytest

from maskproof.core.masks import apply
from maskproof.core.types import Document, FilePart, Mask, Record, Release, Span, Supplied
from maskproof.leaks.checker import Checker, Terms, language_to_check
from maskproof.leaks.cover import Cover
from maskproof.leaks.estimate import Estimate

SUSPECT = {
    "Das Haus wurde von Zaugg verkauft.": "Zaugg",
    "Das Haus wurde von Keller verkauft.": "Keller",
    "Das ist nicht von Herrn Winter.": "Winter",
    "Sie wohnt an der Seestrasse 12 und ist krank.": "12",
    "Il est le fils d'Okonkwo et de sa femme.": "Okonkwo",
    "Elle a vu M. Boulanger dans le train.": "Boulanger",
    "Elle habite au chemin des Vignes 4 depuis un an.": "4",
    "Non ha visto il sig. Bianco in casa.": "Bianco",
    "Abita in via della Posta 7 da un anno.": "7",
    "No fue el que habló con García en su casa.": "García",
    "Vive en la calle Mayor, 5 con su hijo.": "5",
    "Ele não falou com Pereira em sua casa.": "Pereira",
    "Non è con [PERSON-1] di Rossi che ha parlato.": "Rossi",
    "Er hat es nicht mit uns getan.\nFischer\n": "Fischer",
    "It was sent to her son Hunter.": "Hunter",
    "She said that it was so: “Das ist nicht von Herrn Winter”.": "Winter",
}
ORDINARY = [
    "Die Vorinstanz hat das Schlichtungsgesuch von A.________ gemäss Art. 12 Abs. 2 abgewiesen.",
    "Seine Frau arbeitet im Keller, und A.________s Kinder sind in Österreich.",
    "L'intimée n'a pas répondu à l'appel de B______, déposé le 3 février.",
    "Il ricorrente ha impugnato la decisione dell'autorità di A.A.________.",
    "El Tribunal estimó que la víctima vivía en paz desde julio.",
    "O réu não foi ouvido pelo Tribunal, nos termos do art. 5 da Lei.",
    "She said that it was so: “Das Haus ist nicht mit dem Garten verkauft worden”.",
]


def record_of(text, *masked, **fields):
    """Only the first place of each masked phrase is masked."""
    masks = tuple(
        Mask(text.index(phrase), text.index(phrase) + len(phrase), "[X-1]", label=label)
        for phrase, label in masked
    )
    return Record(Document(text=text), release=Release(apply(text, masks), masks), **fields)


def found(record):
    findings = Checker([record], Terms()).findings(record, language_to_check(record))
    return {finding.quote: finding.level for finding in findings}


@pytest.mark.parametrize("text", SUSPECT)
def test_what_could_be_an_identifier_is_listed(text):
    assert SUSPECT[text] in found(record_of(text))


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_words_and_a_courts_stand_ins_are_not(text):
    assert found(record_of(text)) == {}


@pytest.mark.parametrize(
    ("text", "masked", "left"),
    [
        ("Udo Peter ist nicht da. Peters Auto ist es auch nicht.", "Udo Peter", "Peters"),
        ("Es ist Udo Kochs Auto, und es ist von Koch.", "Udo Kochs", "Koch"),
        ("Anne Roy est là, et le fils d'Anne ne l'est pas.", "Anne Roy", "Anne"),
        ("Ana Cruz no es la que firmó con la Sra. Cruz.", "Ana Cruz", "Cruz"),
    ],
)
def test_a_masked_name_leaks_however_it_is_bent(text, masked, left):
    assert found(record_of(text, (masked, "PERSON")))[left] == "leak"


@pytest.mark.parametrize(
    ("text", "masked", "left"),
    [
        ("Sie ist am 3. Mai 1971 geboren, und nicht am 03.05.1971.", "3. Mai 1971", "03.05.1971"),
        ("No fue el 03/05/1971 ni el 3 de mayo de 1971.", "03/05/1971", "3 de mayo de 1971"),
    ],
)
def test_a_masked_date_is_known_in_its_other_spellings(text, masked, left):
    assert left in found(record_of(text, (masked, "DATE")))


def test_a_title_that_is_left_before_a_masked_name_is_no_leak():
    text = "Das ist nicht Herr Zaugg, der da war."
    record = record_of(text, ("Zaugg", "PERSON"))
    spans = (Span(14, 24, "PERSON", identifier="direct"),)
    cover = Cover(Record(Document(text=text, spans=spans), release=record.release))
    assert [entity.leaks for entity in cover.entities()] == [[]]


def test_an_official_who_stays_named_is_not_listed_and_a_namesake_is():
    text = "Before Judge Ilse Okonkwo. The car was sold to Okonkwo."
    author = Supplied(parts=(FilePart("author", "Ilse Okonkwo", "author"),))
    record = record_of(text, officials=(Span(7, 25, "JUDGE"),), supplied=author)
    findings = Checker([record], Terms()).findings(record, "en")
    assert [(finding.place, finding.start) for finding in findings] == [("text", 47)]


@pytest.mark.parametrize(
    ("name", "level"),
    [
        ("Gwärfi", "suspect"),
        ("Urs Zaugg", "leak"),
        ("Xolani Okonkwo", "leak"),
        ("Dr. Gwärfi", "leak"),
    ],
)
def test_a_detectors_doubtful_person_is_still_listed_but_is_no_sure_leak(name, level):
    text = f"Das ist nicht von {name} und es war auch nie so."
    record = record_of(text, mentions=(Span(18, 18 + len(name), "PERSON"),))
    assert found(Estimate(None)([record])[0]) == {name: level}

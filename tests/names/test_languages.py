"""Names are linked, spread and read by the ways of the language around them."""

import pytest
import regex

from maskproof.core.types import Span
from maskproof.names.inverted import join_inverted
from maskproof.names.known import Forms
from maskproof.names.linking import link_mentions
from maskproof.names.naming import Naming, names_person
from maskproof.names.parts import fullest
from maskproof.names.sought import search_words
from maskproof.names.subject import subject_mentions


def marked(text):
    """A text without its braces, and a span for what stood in each pair."""
    spans = [
        Span(match.start() - 2 * at, match.end() - 2 * at - 2, "PERSON")
        for at, match in enumerate(regex.finditer(r"\{.*?\}", text))
    ]
    return regex.sub("[{}]", "", text), spans


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("{Alma Venn} sued. Her husband is {Dmitri Venn}. Mrs {Venn} and Mr {Venn}", "0101"),
        ("{Oyelaran Venn} and his wife, {Temidayo Venn}. Mr {Venn} and Mrs {Venn}", "0101"),
        ("{Agnieszka Venn} and {Xolani Venn} sued. Mr {Venn} and Ms {Venn}", "0110"),
        ("{Xolani Venn} and {Temidayo Venn} sued. Mr {Venn} and Ms {Venn}", "0123"),
        ("{PENHALIGON, Rufus J.} is known as Mr {Penhaligon} or {Rufus Penhaligon}", "000"),
        (
            "{Hans Müller} und {Eva Müller} sind da. Sie hat Herrn {Müller} und Frau {Müller}",
            "0101",
        ),
        ("{Hans Müller} ist da, und es ist {Müllers} Auto, nicht {Hans Müllers} Rad", "000"),
        ("{Peter Huber} und {Anna Peters} sind da, und {Peters} ist nicht mit ihm", "011"),
        ("{Anne Roy} et {ROY Jean} sont là. Le fils {d'Anne} a vu M. {Roy} et Mme {Roy}", "01010"),
        ("{Paul d'Estaing} est venu, et il a dit que {d'Estaing} ne paie pas", "00"),
        ("{Andrea Neri} e {Giulia Neri} non sono qui: il sig. {Neri} e la sig.ra {Neri}", "0101"),
        ("{Juan Carlos García López} no es el que firmó: {García López}, el Sr. {García}", "000"),
        ("{Juan García López} no es {Luis Pérez García}, que es el hijo del Sr. {García}", "010"),
        ("{João dos Santos Lima} não foi ouvido, e o Sr. {Santos Lima} não é réu", "00"),
    ],
)
def test_each_form_goes_to_its_owner(written, expected):
    text, spans = marked(written)
    keys = [span.entity for span in link_mentions([text], [spans])[0]]
    assert "".join(str(list(dict.fromkeys(keys)).index(key)) for key in keys) == expected


@pytest.mark.parametrize(
    ("written", "people"),
    [
        ("{PENHALIGON}, {Rufus J.} appealed", 1),
        ("{Penhaligon}, {Rufus J.} appealed", 1),
        ("{DE LA CRUZ}, {Maria Anna} appealed", 1),
        ("{Venn}, {Strand} and others", 2),
        ("{VENN}, {Ivo Strand} and others", 2),
    ],
)
def test_a_surname_and_the_given_names_after_its_comma_are_one_mention(written, people):
    assert len(join_inverted(*marked(written), "en")) == people


@pytest.mark.parametrize(("rest", "mentions"), [("{Rufus} {J}.", 1), ("{Leeds}", 2)])
def test_given_names_that_were_taken_for_places_join_their_surname(rest, mentions):
    text, (surname, *others) = marked("{PENHALIGON}, " + rest)
    places = [Span(span.start, span.end, "LOCATION") for span in others]
    assert len(join_inverted(text, [surname, *places], "en")) == mentions


def test_a_known_name_spreads_to_its_genitive_and_not_to_its_title():
    text = "Die Rechtsanwältin hat Müllers Auto und das von Herrn Richter nicht gesehen."
    forms = Forms([("Rechtsanwältin Eva Müller", "PERSON"), ("Udo Richter", "PERSON")])
    assert [text[span.start : span.end] for span in forms.find(text)] == ["Müllers", "Richter"]


def test_a_genitive_is_not_the_spelling_to_restore():
    assert fullest(["Hans Müllers", "Hans Müller", "Müller"]) == "Hans Müller"


@pytest.mark.parametrize(
    ("text", "subject", "found"),
    [
        (
            "Es ist nicht Roths Auto, das der Bauherr Udo Roth hat.",
            "Udo Roth",
            ["Roths", "Udo Roth"],
        ),
        ("Il est le fils d'Anne et de Maître Roy.", "Anne Roy", ["Anne", "Roy"]),
        ("Non è la casa di D'Angelo.", "Rita D'Angelo", ["D'Angelo"]),
    ],
)
def test_a_subject_is_found_however_the_name_is_bent(text, subject, found):
    assert [text[span.start : span.end] for span in subject_mentions(text, [subject])] == found


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("Das ist Hans Müllers Auto, und es ist rot.", "Hans Müller", Naming.FULL),
        ("Der Bürgermeister Zaugg ist nicht im Amt.", "Urs Zaugg", Naming.SURNAME),
        ("Er war im Keller, und der Keller ist nass.", "Urs Keller", Naming.NONE),
        ("Es ist Frau Zaugg, die nicht da war.", "Urs Zaugg", Naming.NONE),
        ("C'est le chien d'Anne Roy qui a mordu.", "Anne Roy", Naming.FULL),
        ("C'est M. Roy qui est le maire.", "Jean Roy", Naming.SURNAME),
        ("Non è il signor Neri che ha vinto.", "Andrea Neri", Naming.SURNAME),
        ("No fue el señor García el que ganó.", "Juan García López", Naming.SURNAME),
        ("No fue Juan Carlos García el que ganó.", "Juan Carlos García López", Naming.FULL),
        ("No fue Luis García el que ganó.", "Juan García López", Naming.NONE),
    ],
)
def test_the_judge_reads_a_name_as_a_speaker_would(text, name, expected):
    assert names_person(text, name) is expected


def test_a_first_surname_is_looked_up_too():
    assert ("garcia",) in search_words("Juan García López")

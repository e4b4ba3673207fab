"""Hardening reads dates, numbers and legal words in the language of the text."""

import pytest

from maskproof.core.types import Document, Record, Release, Span
from maskproof.harden.hardener import Budget, first_draft
from maskproof.harden.numbering import releases

NOTHING_MORE = Budget(share=0, words=0)
EVERYTHING = Budget(words=1000, most=1, rarest=1000)


def hardened(text, budget=NOTHING_MORE, **fields):
    record = Record(Document(text=text), mentions=(), base=Release(text), **fields)
    return releases([record], [first_draft(record, [], [], budget).added])[0].text


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (
            "Sie ist am 3. Mai 1971 in Berlin geboren.",
            "Sie ist in den 1970er Jahren in [PROPER_NAME-1] geboren.",
        ),
        ("Er ist da (geb. 3. Mai 1971) und sie auch.", "Er ist da (geb. [DATE-1]) und sie auch."),
        ("Am 3. Mai 1994 hat er es gekauft.", "Im Jahr 1994 hat er es gekauft."),
        ("Er hat nur Fr. 253'750 und ein Haus.", "Er hat nur Fr. 100'000–1'000'000 und ein Haus."),
        ("Il y en a 5'312'450 dans la base.", "Il y en a [NUMBER-1] dans la base."),
        ("Er ist Imker und hat Epilepsie.", "Er ist [OCCUPATION-1] und hat [HEALTH-1]."),
        (
            "Elle est née le 3 mai 1971 à Paris.",
            "Elle est née dans les années 1970 à [PROPER_NAME-1].",
        ),
        ("Il est parti avant le 3 mai 1994.", "Il est parti avant le [DATE-1]."),
        ("È nata il 3 maggio 1971 e non è qui.", "È nata negli anni 1970 e non è qui."),
        ("No pagó los 4.250,50 euros que debía.", "No pagó los 1.000–10.000 euros que debía."),
        ("Ella nació el 3 de mayo de 1971 y vive.", "Ella nació en la década de 1970 y vive."),
        ("Ele não foi em 3 de maio de 1994.", "Ele não foi em 1994."),
    ],
)
def test_what_tells_in_any_archive_goes(text, left):
    assert hardened(text) == left


@pytest.mark.parametrize(
    "text",
    [
        "Die Vorinstanz hat das Schlichtungsgesuch von A.________ gemäss Art. 12 ZPO abgewiesen.",
        "Le recours de la recourante est irrecevable selon l'art. 75 LTF.",
        "Il ricorso è inammissibile e la sentenza impugnata è confermata.",
        "El tribunal desestimó las alegaciones de la demandante.",
        "O tribunal não conheceu dos embargos da recorrente.",
    ],
)
def test_the_words_of_procedure_stay(text):
    assert hardened(text, EVERYTHING) == text


def test_an_official_who_stays_named_is_spared():
    text = "It was heard by Judge Okonkwo with Zaugg."
    left = hardened(text, officials=(Span(16, 29, "JUDGE"),))
    assert left == "It was heard by Judge Okonkwo with [PROPER_NAME-1]."

import json

import pytest

from maskproof.core.labels import canonical
from maskproof.core.types import Document, Record, Span
from maskproof.scoring.key_names import KeyNames
from maskproof.scoring.label_screen import LabelScreen
from support import SHARED, needs_shared


def passes(label, mention="it", before="", **fields):
    span = Span(len(before), len(before) + len(mention), label)
    document = Document(text=before + mention, spans=(span,), **fields)
    return LabelScreen(lambda: [Record(document)]).passes(label)


@pytest.mark.parametrize(
    ("label", "mention"),
    [
        ("VEHICLE", "the Vehicle AB12 CDE"),
        ("WITNESS", "Witness A"),
        ("PESSOA", "Orla Venn"),
        ("HOSPITAL", "Victoria Hospital"),
        ("STREET_ADDRESS", "4 George Street"),
        ("US_SSN", "123-45-6789"),
        ("PHONENUMBER", "555 0100"),
        ("PARTY_A", "Orla Venn"),
        ("ADDRESS_LINE_2", "Mill Lane"),
        ("SYMPTOM", "a lasting symptom"),
        ("FAHRZEUG", "ein roter Volvo"),
        ("TÉMOIN", "Anne Roy"),
    ],
)
def test_ordinary_labels_pass(label, mention):
    assert passes(label, mention)


@pytest.mark.parametrize(
    "label",
    [
        "ORLA_VENN",
        "Venn",
        "client venn",
        "ORLAVENN",
        "SMITH",
        "Baker",
        "MÜLLER",
        "O_V",
        "CASE_2019_0412",
        "Ковальчик",
        "o.venn@example.org",
        "7",
        "",
    ],
)
def test_a_name_or_number_does_not_pass_even_if_the_corpus_lacks_it(label):
    assert not passes(label)


@pytest.mark.parametrize(
    "corpus",
    [
        {"mention": "Ivo Harvest"},
        {"mention": "tom harvest"},
        {"subjects": ("Ivo Harvest",)},
        {"about": "Ivo Harvest"},
        {"before": "Mrs Harvest saw "},
    ],
)
def test_an_ordinary_word_does_not_pass_where_it_is_somebodys_name(corpus):
    assert passes("CLIENT_HARVEST")
    assert not passes("CLIENT_HARVEST", **corpus)


def test_even_a_usual_label_word_does_not_pass_as_a_surname():
    assert passes("CLIENT_DAY")
    assert not passes("CLIENT_DAY", "Anna Day")
    assert not passes("CLIENT_BANK", subjects=("Edda Bank",))


def test_the_corpus_is_not_read_for_established_labels():
    assert LabelScreen(pytest.fail).passes("PERSON")


@needs_shared
def test_the_labels_of_public_corpora_need_no_numbers():
    written = set()
    for path in (SHARED / "wild").glob("*.jsonl"):
        for line in path.read_bytes().splitlines():
            written.update(span["label"] for span in json.loads(line)["spans"])
    for task in json.loads((SHARED / "india/NER_DEV_JUDGEMENT.json").read_bytes()):
        written.update(item["value"]["labels"][0] for item in task["annotations"][0]["result"])
    screen = LabelScreen(pytest.fail)
    assert len(written) > 15
    assert all(screen.passes(canonical(label)) for label in written)


def test_names_that_may_not_be_shared_are_numbered_as_they_are_met():
    name = KeyNames(may_share=str.isupper)
    assert [name(label) for label in ("b", "KEPT", "a", "b")] == ["1", "KEPT", "2", "1"]

"""Which mentions are one person or firm."""

import pytest
from msgspec.structs import replace

from maskproof import anonymize_text
from maskproof.anonymize.styles import Placeholders
from maskproof.anonymize.table import SwapTable
from maskproof.core.text import words
from maskproof.core.types import Document, Record, Release, Span
from maskproof.data import readers, rows
from maskproof.lang.en.titles import TITLES
from maskproof.names.linking import link_mentions
from maskproof.scoring.consistency import swap_scores
from support import SHARED, needs_shared, slow


@slow
@pytest.mark.parametrize(
    ("text", "released"),
    [
        (
            "Margaret Pemberton came. Maggie, Ms Pemberton, M.P. and MP all signed.",
            "[PERSON-1] came. [PERSON-1], Ms [PERSON-1], [PERSON-1] and [PERSON-1] all signed.",
        ),
        (
            "Orla Venn <o.venn@example.org>, @orlav",
            "[PERSON-1] <[PERSON-1-EMAIL]>, [PERSON-1-HANDLE]",
        ),
        (
            'Ivo Strand ("Sparky") met Orla Venn. Sparky paid.',
            '[PERSON-1] ("[PERSON-1]") met [PERSON-2]. [PERSON-1] paid.',
        ),
        (
            'Quillon Works Pty Ltd ("QW" or the "Supplier") sued. The Supplier won.',
            '[ORGANIZATION-1] ("[ORGANIZATION-1]" or the "Supplier") sued. The Supplier won.',
        ),
        (
            "Amanda Mulligan met Per Olsson and Anna Olsson. Per Mandy, the bill is paid.",
            "[PERSON-1] met [PERSON-2] and [PERSON-3]. [PERSON-1], the bill is paid.",
        ),
        ('The yacht "Sea Breeze" sank.', 'The yacht "[THING-1]" sank.'),
    ],
)
def test_forms_of_one_name_get_one_stand_in(text, released):
    assert anonymize_text(text).text == released


def entities(*names, label="PERSON"):
    """A number for each name's entity, in order of first appearance."""
    linked = link_mentions(names, [[Span(0, len(name), label)] for name in names])
    keys = [span.entity for (span,) in linked]
    return [list(dict.fromkeys(keys)).index(key) for key in keys]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Orla Maud Venn", "O. Venn", "Venn, Orla Maud", "OV"], [0, 0, 0, 0]),
        (["Isabel Kesk", "Izzy"], [0, 0]),
        (["Orla Venn", "Ivo Venn", "Venn"], [0, 1, 2]),
        (["Ivo Strand Jr", "Ivo Strand Sr", "Ivo Strand Jnr"], [0, 1, 0]),
        (["Mr Venn", "Mrs Venn"], [0, 1]),
        (["Orla Venn Ivo Strand", "Orla Venn"], [0, 1]),
    ],
)
def test_a_form_joins_the_only_person_that_it_fits(names, expected):
    assert entities(*names) == expected


def test_a_holding_company_is_not_its_subsidiary():
    firms = ["Quillon Pty Ltd", "Quillon Ltd", "Quillon Holdings Ltd"]
    assert entities(*firms, label="ORGANIZATION") == [0, 0, 1]


@needs_shared
def test_linking_the_gold_people_of_real_judgments():
    consistent, merged = [], []
    for row in readers.read(SHARED / "tab/echr_train.json"):
        document = rows.parse("", row)[0]
        for annotator in document.annotators:
            gold = [
                replace(span, identifier="direct")
                for span in document.spans
                if span.label == "PERSON" and span.annotator == annotator
            ]
            unlinked = [replace(span, entity="") for span in gold]
            (masks,) = SwapTable().swap([document.text], [unlinked], Placeholders())
            labelled = Document(text=document.text, spans=united(document.text, gold))
            scores = swap_scores([Record(labelled, release=Release("", masks))])
            consistent.append(scores["swap/consistency"])
            merged.append(scores["swap/merges"])
    assert share(consistent) >= 0.99
    assert share(merged) < 0.01


def share(scores):
    return sum(score.numerator for score in scores) / sum(score.denominator for score in scores)


def united(text, spans):
    """Joins gold ids that carry the same name, or a surname that only one fuller name has."""
    names = {
        span: tuple(w for w in words(text[span.start : span.end]) if w not in TITLES)
        for span in spans
    }
    ids = {span.entity: span.entity for span in spans}
    for span, name in names.items():
        fuller = {
            other for other in names.values() if other != name and other[-len(name) :] == name
        }
        for other in (s for s in spans if len(fuller) < 2 and names[s] in (name, *fuller)):
            old, new = ids[other.entity], ids[span.entity]
            ids = {key: new if value == old else value for key, value in ids.items()}
    return tuple(replace(span, entity=ids[span.entity]) for span in spans)

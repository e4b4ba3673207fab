import hashlib
import json
from dataclasses import replace

import pytest

from maskproof.data.invented.source import Matters
from maskproof.data.invented.validate import complaints


@pytest.mark.parametrize("dials", [{}, {"book": "held_out"}, {"padding": 3, "mess": 0.5}])
def test_generated_matters_are_valid_seeded_and_varied(dials):
    source = Matters(24, **dials)
    for writer in map(source.writer, range(24)):
        assert complaints(writer.matter(), writer.cast, writer.level) == []
    rows = [row.fields for row in source.rows()]
    assert rows == [row.fields for row in source.rows()]
    assert len({row["text"] for row in rows}) == len(rows) == 24 * 8


def test_the_validator_catches_plain_names_forbidden_forms_and_absent_answers():
    writer = Matters().writer(0)
    draft = writer.matter()

    def spoilt(extra="", **question):
        documents = (
            replace(draft.documents[0], text=draft.documents[0].text + extra),
            *draft.documents[1:],
        )
        questions = (replace(draft.questions[0], **question), *draft.questions[1:])
        return " ".join(
            complaints(replace(draft, documents=documents, questions=questions), writer.cast, 0)
        )

    assert "outside a token" in spoilt(f" {writer.cast['P2'].forms['surname']}")
    assert "not allowed" in spoilt("{{P1:nick}}")
    assert "no form" in spoilt("{{P9:full}}")
    assert "not in its document" in spoilt(answer="1 May 1066")


def test_gold_spans_lie_on_the_names_however_they_are_spoilt():
    source = Matters(mess=0.5)
    for number in range(4):
        cast = source.writer(number).cast
        for document in source.documents(number):
            for span in document["spans"]:
                if span["entity"] in cast:
                    written = document["text"][span["start"] : span["end"]]
                    forms = [form.upper() for form in cast[span["entity"]].forms.values()]
                    assert written.replace("\n", " ").upper() in forms


def test_a_seed_gives_the_corpus_that_it_gave_in_earlier_releases():
    source = Matters(4, padding=1, mess=0.3)
    rows = [row.fields for row in (*source.rows(), *source.background.rows())]
    assert hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16] == "b12ca46511c9bacd"

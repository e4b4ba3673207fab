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
    rows = [row.fields for row in source.rows()]
    assert hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:16] == "ce8e5f2a489d6353"


def test_the_news_is_plain_and_covers_only_some_people_of_a_matter():
    source = Matters(1)
    articles = [row.fields for row in source.background.rows()]
    assert all(list(article) == ["text"] for article in articles)
    news = " ".join(article["text"] for article in articles)
    cast = source.writer(0).cast
    assert [key for key in cast if cast[key].forms["full"] in news] == ["P1", "P2", "P3", "P5"]

"""A matter's table is shared among its records, and its answers are looked up and not searched for."""

import pytest

from maskproof.core.shown import Version
from maskproof.core.swap_names import names_of, share_names
from maskproof.core.types import Document, Mask, Question, Record, Release, Score, Span
from maskproof.reading.reader import Answers
from maskproof.reading.step import Read
from maskproof.scoring.utility import SWAPPED, restored, utility_scores

NAMES = {"[PERSON-1]": "Orla Venn", "[PERSON-2]": "Ivo Strand", "[PERSON-3]": "Odo Kesk"}


def matter(question):
    """Two letters, of which only the first has a question."""
    documents, releases = [], []
    for stand_in, rest, asked in (
        ("[PERSON-1]", " wrote.", (question,)),
        ("[PERSON-2]", " paid $5.", ()),
    ):
        name = NAMES[stand_in]
        span = Span(0, len(name), "PERSON", entity=name)
        documents.append(Document(text=name + rest, group="m", spans=(span,), questions=asked))
        releases.append(
            Release(
                stand_in + rest,
                (Mask(0, len(name), stand_in),),
                tuple(each.question for each in asked),
                question_masks=((),) * len(asked),
            )
        )
    shared = share_names(releases, NAMES)
    return [Record(d, release=r) for d, r in zip(documents, shared, strict=True)]


def test_each_stand_in_is_kept_only_where_it_is_used_and_none_is_lost():
    releases = [record.release for record in matter(Question("Who paid?", "Ivo Strand"))]
    assert [sorted(release.names) for release in releases] == [
        ["[PERSON-1]", "[PERSON-3]"],
        ["[PERSON-2]"],
    ]
    assert names_of(releases) == NAMES


def test_an_answer_is_restored_by_the_table_of_another_document():
    class Reader:
        def answer(self, documents, questions):
            return Answers(["[PERSON-2]"])

    read = Read(SWAPPED, Reader(), Version.RELEASE)(matter(Question("Who paid?", "Ivo Strand")))
    assert restored(read[0]) == ["Ivo Strand"]
    assert utility_scores(read)["utility/accuracy"] == Score(1, 1)


@pytest.mark.parametrize(
    ("question", "survival"),
    [
        (Question("Who paid?", "Mr Strand", type="entity"), Score(1, 1)),
        (Question("How much?", "$5", type="amount"), Score(1, 1)),
        (Question("How much?", "$6", type="amount"), Score(0, 0)),
    ],
)
def test_an_answer_is_looked_for_in_the_rest_of_the_matter(question, survival):
    assert utility_scores(matter(question))["utility/survival"] == survival

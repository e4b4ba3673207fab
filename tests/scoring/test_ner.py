import pytest
from hypothesis import given
from hypothesis import strategies as st
from seqeval import metrics as seqeval
from seqeval.metrics.sequence_labeling import get_entities

from maskproof.core.types import Document, Score, Span
from maskproof.scoring.ner import ner_scores
from maskproof.scoring.review import documents_to_review

TAGS = st.sampled_from(["O", "B-A", "I-A", "B-B", "I-B"])


@given(st.lists(st.tuples(TAGS, TAGS), min_size=1, max_size=12))
def test_strict_scores_agree_with_seqeval(pairs):
    gold, ours = map(list, zip(*pairs, strict=True))

    def spans(tags):
        return tuple(
            Span(2 * first, 2 * last + 1, label) for label, first, last in get_entities(tags)
        )

    scores = ner_scores(Document(text="w " * len(gold), spans=spans(gold)), spans(ours))
    for name in ("precision", "recall", "f1"):
        score = scores[f"ner/{name}"]
        expected = getattr(seqeval, f"{name}_score")([gold], [ours], zero_division=0)
        assert score.numerator / (score.denominator or 1) == pytest.approx(expected)


def test_errors_are_sorted_by_kind():
    gold = (Span(0, 1, "A"), Span(2, 5, "A"), Span(6, 7, "A"), Span(8, 10, "A"))
    ours = [Span(2, 3, "A"), Span(6, 7, "B"), Span(8, 9, "A"), Span(10, 11, "A")]
    scores = ner_scores(Document(text="a b c d e f", spans=gold), ours)
    assert {scores[f"ner/error/{kind}"] for kind in ("miss", "boundary", "type", "spurious")} == {
        Score(1, 4)
    }
    assert (scores["ner/token_accuracy"], scores["ner/type/A/recall"]) == (Score(2, 6), Score(1, 4))


def test_documents_to_review():
    assert [
        documents_to_review(0.01),
        documents_to_review(0.05),
        documents_to_review(0.01, leaks=1),
    ] == [299, 59, 473]

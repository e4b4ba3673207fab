from maskproof.core.masks import apply
from maskproof.core.types import Document, Mask, Record, Release, Score, Span
from maskproof.scoring.consistency import swap_scores
from maskproof.scoring.masking import leak_scores, masked_share

TEXT = "Mr Orla Venn met Venn in the Old Town."
GOLD = (
    Span(0, 12, "PERSON", "e1", "direct"),
    Span(17, 21, "PERSON", "e1", "quasi"),
    Span(25, 37, "LOCATION", "e2", "quasi"),
)


def record(*masks, spans=GOLD, annotators=("",)):
    masks = tuple(Mask(*mask) for mask in masks)
    return Record(
        Document(text=TEXT, spans=spans, annotators=annotators),
        release=Release(apply(TEXT, masks), masks),
    )


def test_titles_and_determiners_need_no_cover():
    assert leak_scores(record((3, 12), (17, 21), (29, 32), (33, 37))) == {
        "leak/direct_recall": Score(1, 1),
        "leak/quasi_recall": Score(1, 1),
        "leak/token_recall": Score(7, 7),
        "leak/clean_documents": Score(1, 1),
        "leak/missed_mentions": Score(0, 2),
        "leak/token_precision": Score(5, 5),
    }


def test_one_mention_left_loses_the_entity():
    scores = leak_scores(record((3, 16)))
    assert scores["leak/direct_recall"] == scores["leak/clean_documents"] == Score(0, 1)
    assert scores["leak/token_recall"] == Score(4, 7)
    assert scores["leak/token_precision"] == Score(2, 3)


def test_half_a_word_is_not_covered():
    assert leak_scores(record((3, 11), (17, 21)))["leak/direct_recall"] == Score(0, 1)


def test_a_token_earns_the_share_of_annotators_who_masked_it():
    spans = (Span(3, 12, "PERSON", "a1", "direct", "a"), Span(3, 12, "PERSON", "b1", "none", "b"))
    scores = leak_scores(record((3, 12), spans=spans, annotators=("a", "b", "c")))
    assert scores["leak/token_precision"] == Score(2, 6)
    assert scores["leak/direct_recall"] == Score(1, 1)


def test_a_replacement_that_holds_the_name_is_a_leak():
    assert leak_scores(record((3, 12, "O. Venn"), (17, 21, "X")))["leak/clean_documents"] == Score(
        0, 1
    )


def test_a_direct_mention_of_a_quasi_entity_still_spoils_the_document():
    spans = (Span(3, 7, "PERSON", "e", "quasi"), Span(17, 21, "PERSON", "e", "direct"))
    assert leak_scores(record((3, 7), spans=spans))["leak/clean_documents"] == Score(0, 1)


def test_splits_and_merges():
    assert swap_scores([record((3, 12, "A"), (17, 21, "B"), (29, 37, "A"))]) == {
        "swap/consistency": Score(2, 3),
        "swap/splits": Score(1, 2),
        "swap/merges": Score(1, 2),
    }


def test_consistency_is_unavailable_when_a_tool_gives_no_replacements():
    assert swap_scores([record((3, 12), (17, 21))])["swap/consistency"] == Score(0, 0)


def test_masked_share_counts_words_touched():
    assert masked_share(record((4, 12), (17, 18), (19, 21))) == Score(3, 9)

from hypothesis import given
from hypothesis import strategies as st

from maskproof.core.spans import Coverage
from maskproof.core.text import Plain, chunks, fold
from maskproof.core.types import Span
from maskproof.lang.sentences import sentences


def test_folding_drops_case_accents_and_strokes():
    assert fold("Zoë WOŁĄSIEWICZ Sø\u00adren") == "zoe wolasiewicz soren"


def test_plain_text_maps_back_to_the_original():
    original = "A\r\nRene\u0301e Hal\u00advard\u00a0won"
    plain = Plain(original)
    assert plain.text == "A\nRenée Halvard won"
    (span,) = plain.restore([Span(2, 15, "PERSON")])
    assert original[span.start : span.end] == "Rene\u0301e Hal\u00advard"


def test_sentences_do_not_end_at_titles_or_initials():
    text = "Mr. J. Venn won. He left.\n\nEND"
    assert [text[a:b] for a, b in sentences(text)] == ["Mr. J. Venn won.", "He left.", "END"]


@given(st.text("ab \n", max_size=80), st.integers(2, 9))
def test_chunks_keep_every_character_within_the_size(text, size):
    pieces = chunks(text, size)
    assert all(len(piece) <= size for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


@given(
    st.lists(st.tuples(st.integers(0, 20), st.integers(0, 20))),
    st.integers(0, 19),
    st.integers(1, 9),
)
def test_coverage_agrees_with_sets(ranges, start, length):
    covered = {i for a, b in ranges for i in range(a, b)}
    asked = set(range(start, start + length))
    coverage = Coverage((a, b) for a, b in ranges if a <= b)
    assert coverage.covers(start, start + length) == (asked <= covered)
    assert coverage.touches(start, start + length) == bool(asked & covered)
    assert {
        i for a, b in coverage.gaps(start, start + length) for i in range(a, b)
    } == asked - covered

from hypothesis import given
from hypothesis import strategies as st

from maskproof.core.offsets import Offsets, splice
from maskproof.core.spans import first, unite
from maskproof.core.standins import ANY_STAND_IN, REWRITTEN, placeholder, with_suffix
from maskproof.core.types import Mask, Span

WORDS = st.text("abc", min_size=1, max_size=4)


@given(st.lists(st.tuples(WORDS, WORDS, WORDS), max_size=6))
def test_what_edits_leave_alone_is_found_on_both_sides(pieces):
    text, edits, kept = "", [], []
    for stays, goes, comes in pieces:
        kept.append((len(text), len(text) + len(stays)))
        edits.append((len(text) + len(stays), len(text) + len(stays) + len(goes), comes))
        text += stays + goes
    edited, offsets = splice(text, edits), Offsets(edits)
    assert [edited[a:b] for a, b in offsets.replacements] == [comes for *_, comes in pieces]
    for start, end in kept:
        moved = offsets.in_edited(start), offsets.in_edited(end)
        assert edited[moved[0] : moved[1]] == text[start:end]
        assert tuple(map(offsets.in_original, moved)) == (start, end)


def test_overlapping_stretches_take_after_their_leader_and_touching_ones_stay_apart():
    spans = [Span(0, 4, "PERSON"), Span(2, 9, "ORGANIZATION"), Span(9, 12, "DATE")]
    assert unite(spans) == [Span(0, 9, "ORGANIZATION"), Span(9, 12, "DATE")]
    assert unite([Mask(2, 9, "B"), Mask(0, 4, "A")], leader=first) == [Mask(0, 9, "A")]


@given(st.text(max_size=30), st.integers(1, 10**6), st.sampled_from(["", "-EMAIL", "-HANDLE2"]))
def test_every_placeholder_that_is_written_is_read_as_one(label, number, suffix):
    written = with_suffix(placeholder(label, number), suffix)
    assert ANY_STAND_IN.fullmatch(written)
    assert REWRITTEN.fullmatch(written)

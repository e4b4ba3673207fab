import pytest
from hypothesis import given
from hypothesis import strategies as st

from maskproof.core.offsets import splice
from maskproof.core.text import Plain
from maskproof.core.types import Span


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("Ｍａｒｔｈａ\u3000𝐊𝐞𝐥𝐥", "Martha Kell"),
        ("Griﬃths", "Griffiths"),
        ("609–72—4458", "609-72-4458"),
        ("Calder-\nwood", "Calderwood"),
        ("Calder\u00ad\r\n  wood", "Calderwood"),
        ("Calder-\nWood", "Calder-Wood"),
        ("M A R I O N   D E   V E R E", "MARION DE VERE"),
        ("J o h n", "John"),
        ("l a r k s", "larks"),
        ("Ren%C3%A9e%20Venn", "Renée Venn"),
        ("Ren=C3=A9e", "Renée"),
        ("Ren&eacute;e&nbsp;Venn", "Renée Venn"),
        ("Ren\\u00e9e\\nVenn", "Renée\nVenn"),
    ],
)
def test_a_respelt_name_maps_back_to_all_that_was_written(written, plain):
    original = f"It was by {written} today."
    view = Plain(original)
    assert view.text == f"It was by {plain} today."
    start = view.text.index(plain)
    (span,) = view.restore([Span(start, start + len(plain), "PERSON")])
    assert original[span.start : span.end] == written
    assert view.locate([span]) == [Span(start, start + len(plain), "PERSON")]


@pytest.mark.parametrize(
    "text",
    [
        "Chris-\nplease call",
        "the pre-\nand post-war years",
        "Hi Chris-\nplease call",
        "split 50%50% by A B C and R&D; so",
        "C:\\new\\table",
        "https://example.org/Orla%20Venn",
        "Hamburg–Berlin",
    ],
)
def test_what_only_looks_wrapped_or_escaped_stays(text):
    assert Plain(text).text == text


@given(
    st.lists(st.sampled_from([*"aB1 -–\r\n\u0301\u00adﬃＡ", "%20", "&amp;", "\\n"]), max_size=20)
)
def test_positions_keep_their_order_and_stay_inside_the_original(pieces):
    original = "".join(pieces)
    view = Plain(original)
    assert splice(original, Plain.edits(original)) == view.text
    starts = [span.start for span in view.restore(Span(at, at, "") for at in range(len(view.text)))]
    assert starts == sorted(starts)
    assert all(0 <= start <= len(original) for start in starts)

"""A name that is known to be secret is found, in whatever form it can still be read."""

from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskproof.core.masks import apply
from maskproof.core.types import Document, Mask, Record, Release, Span
from maskproof.leaks.align import recover_masks
from maskproof.leaks.checker import Checker, Terms

NAMES = [
    ("Marta", "Kowalczyk"),
    ("Tom", "Baker"),
    ("Zoë", "Müller"),
    ("Per", "Olsson"),
    ("Grace", "Young"),
    ("Seán", "O'Neill"),
    ("Wei", "Zhang"),
    ("Mary", "King"),
    ("Anna", "Smith-Lewis"),
]
FORMS = {
    "as it is": lambda a, b: f"{a} {b}",
    "capitals": lambda a, b: f"{a} {b}".upper(),
    "lower case": lambda a, b: f"{a} {b}".lower(),
    "surname first": lambda a, b: f"{b.upper()}, {a}",
    "surname": lambda a, b: b,
    "possessive": lambda a, b: f"{b}’s",
    "plural": lambda a, b: f"the {b}s",
    "titled in lower case": lambda a, b: f"mr {b}".lower(),
    "initial": lambda a, b: f"{a[0]}. {b}",
    "wrapped": lambda a, b: f"{a}\r\n    {b}",
    "hyphenated at a line's end": lambda a, b: f"{b[:3]}-\n{b[3:]}",
    "spaced out": lambda a, b: " ".join(b.upper()),
    "run together": lambda a, b: f"{a}{b}".lower(),
    "camel case": lambda a, b: f"file{a}{b}2021",
    "invisible characters": lambda a, b: "\u200b".join(b),
    "soft hyphen": lambda a, b: f"{b[:2]}\u00ad{b[2:]}",
    "full width": lambda a, b: "".join(chr(ord(c) + 0xFEE0) if c.isascii() else c for c in b),
    "look-alike letters": lambda a, b: f"{a} {b}".replace("a", "а").replace("o", "о"),
    "url": lambda a, b: f"https://example.org/cases/{quote(f'{a} {b}')}.pdf",
    "slug": lambda a, b: f"example.org/{a}-{b}-v-trust".lower(),
    "path": lambda a, b: f"C:\\Users\\{a[0]}{b}\\draft.docx".lower(),
    "e-mail": lambda a, b: f"{a}.{b}@example.org".lower(),
    "underscores": lambda a, b: f"{a}_{b}".upper(),
    "html entities": lambda a, b: "".join(f"&#{ord(c)};" for c in b),
    "json escapes": lambda a, b: "".join(f"\\u{ord(c):04x}" for c in b),
    "quoted-printable": lambda a, b: f"{a}=20{b[:2]}=\n{b[2:]}",
    "in a stand-in": lambda a, b: f"[{a} {b}]".upper(),
    "starred": lambda a, b: f"{b[:-2]}*{b[-1]}",
    "beside another script": lambda a, b: f"原告{b}は",
}


def findings(text, released=None, terms=None, **fields):
    masks = recover_masks(text, text if released is None else released)
    record = Record(Document(text=text, **fields), release=Release(released or text, masks))
    return Checker([record], terms or Terms()).findings(record, "en")


@settings(max_examples=900)
@given(
    st.sampled_from(NAMES),
    st.sampled_from(list(FORMS)),
    st.sampled_from(["gold", "subject", "masked"]),
)
def test_a_readable_name_is_never_nothing_found(name, form, known_as):
    """The rest is labelled as harmless, so only the name's own trace can flag the document."""
    full, written = " ".join(name), FORMS[form](*name)
    text = f"{full} appealed, and we heard that {written} had left"
    masks = (Mask(0, len(full), "[PERSON-1]"),)
    gold = (Span(0, len(full), "PERSON", identifier="direct"),) if known_as == "gold" else ()
    document = Document(text=text, spans=gold, subjects=(full,) if known_as == "subject" else ())
    record = Record(document, release=Release(apply(text, masks), masks))
    start = record.release.text.index(written)
    found = Checker([record], Terms()).findings(record, "en")
    assert any(f.start < start + len(written) and f.end > start for f in found)


@pytest.mark.parametrize("written", ["Марта Ковальчик", "Kowalcyzk", "Kowal", "MUELLER"])
def test_so_is_a_name_transliterated_misspelt_or_cut_short(written):
    text = f"we heard that {written} had left"
    assert findings(text, spans=(), subjects=("Marta Kowalczyk", "Zoë Müller"))


@pytest.mark.parametrize(
    ("subject", "text"),
    [
        ("Anna Ward", "they forwarded the award to the ward, as a ward needs it."),
        ("Will Young", "She will say so. A young man will too."),
        ("Mark Ett", "The market was marked down."),
        ("Alan Person", "[PERSON-1] is a person of good character."),
    ],
)
def test_a_word_that_is_spelt_like_a_name_raises_no_alarm(subject, text):
    assert findings(text, spans=(), subjects=(subject,)) == ()


@pytest.mark.parametrize("again", ["020-7946-0958", "+44 (0)20 7946 0958", "tel:02079460958"])
def test_a_number_masked_once_is_a_leak_however_it_is_spaced(again):
    rest = f"and later we rang {again} too"
    found = findings(f"we rang 020 7946 0958 {rest}", f"we rang [PHONE] {rest}")
    assert [finding.level for finding in found] == ["leak"]


def test_a_term_kept_on_purpose_is_no_finding_unless_it_is_a_subject():
    text, kept = "before Judge Ivo Kesk, sitting alone", Terms(never=("Ivo Kesk",))
    assert findings(text)
    assert findings(text, terms=kept) == ()
    assert findings(text, terms=kept, subjects=("Ivo Kesk",))[0].level == "leak"


@pytest.mark.parametrize(
    ("subject", "written"),
    [
        ("Marta Kowalczyk", "K0walczyk"),
        ("Marta Kowalczyk", "Kowalc███"),
        ("Zoë Müller", "MÃ¼ller"),
        ("Jan Mueller", "Müller"),
        ("Seán O'Neill", "Neill"),
        ("Li Wu", "wu"),
    ],
)
def test_a_name_that_is_defaced_garbled_or_short_is_still_flagged(subject, written):
    assert findings(f"we heard that {written} had left", spans=(), subjects=(subject,))


@pytest.mark.parametrize("again", ["04/03/1980", "1980-03-04", "March 4, 1980"])
def test_a_date_masked_once_is_suspect_in_another_order(again):
    rest = f"and the form gives {again} too"
    found = findings(f"born on 4 March 1980, {rest}", f"born on [DATE], {rest}", spans=())
    assert [(finding.level, finding.quote) for finding in found] == [("suspect", again)]


@pytest.mark.parametrize("added", ["07700 900123", "amara@example.org"])
def test_a_short_addition_in_place_of_an_ordinary_word_is_flagged(added):
    assert findings("please write to her today", f"please write to {added} today", spans=())


@pytest.mark.parametrize(
    ("name", "left"), [("Al Lundqvist", "AL"), ("Zoë Müller", "Zoe\u0308 Mu\u0308ller")]
)
def test_a_finding_quotes_what_is_left_of_a_name_and_no_more(name, left):
    gold = (Span(0, len(name), "PERSON", identifier="direct"),)
    found = findings(f"{name} replied in time", f"{left} replied in time", spans=gold)
    assert [finding.quote for finding in found] == [left]

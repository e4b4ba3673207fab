from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maskproof.core.types import Question
from maskproof.scoring.answers import Cast, is_correct

DAYS = st.dates(date(1900, 1, 1), date(2099, 1, 1))
CAST = Cast([])
for written, entity in [
    ("Nessa Korrin", "1"),
    ("Ness", "1"),
    ("Bram Korrin", "2"),
    ("Quillon Works Pty Ltd", "3"),
]:
    CAST.add(written, entity)


def correct(kind, key, answer):
    return is_correct(Question("?", key, kind), answer, CAST)


@pytest.mark.parametrize(
    ("kind", "key", "right", "wrong"),
    [
        (
            "date",
            "12 March 2024",
            ["on March 12, 2024", "12th of March", "12/03/2024", "2024-03-12"],
            ["12 March 2023", "March 2024", "13 March", "12 March or 14 March", ""],
        ),
        (
            "date",
            "3 May 2021 at 2:30 pm",
            ["14:30 on 3 May 2021"],
            ["3 May 2021", "3 May 2021, 2:30 am"],
        ),
        (
            "amount",
            "$1,200",
            ["1200", "AUD 1,200.00", "$1.2k"],
            ["$12,000", "$1,200 or $900", "$1.200", "none"],
        ),
        (
            "code",
            "INC-1042",
            ["inc 1042", "It is INC1042."],
            ["INC-10421", "INC-1042 or INC-7", "1042"],
        ),
        (
            "entity",
            "Nessa Korrin",
            ["Ness", "Ms Nessa Korrin did", "Nessa"],
            ["Korrin", "Bram Korrin", "Nessa and Bram", ""],
        ),
        ("entity", "Quillon Works Pty Ltd", ["Quillon Works"], ["Pty Ltd"]),
        ("entity", "the landlord", ["It was the Landlord."], ["the tenant"]),
    ],
)
def test_answers(kind, key, right, wrong):
    assert [answer for answer in right + wrong if correct(kind, key, answer)] == right


@given(DAYS, DAYS | st.none())
def test_a_date_matches_itself_in_any_format_and_no_other(day, other):
    other = other or day
    key = f"{day.day} {day:%B %Y}"
    answer = f"{other:%b} {other.day}, {other.year}"
    assert correct("date", key, answer) == (day == other)


@given(st.integers(1, 10**9), st.integers(-2, 2))
def test_an_amount_matches_by_its_number(amount, error):
    assert correct("amount", f"${amount:,}", f"{abs(amount + error)}.00 dollars") == (
        abs(amount + error) == amount
    )


@given(st.from_regex(r"[A-Z]{2,3}-[0-9]{3,5}", fullmatch=True))
def test_a_code_matches_whatever_its_case_and_spacing(code):
    assert correct("code", code, f"see {code.lower().replace('-', ' ')}.")
    assert not correct("code", code, f"{code}0")

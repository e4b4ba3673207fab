import pytest

from maskproof.report.wording import DOUBTS, number, percent
from maskproof.results.verdict import Doubt


@pytest.mark.parametrize(
    ("value", "written"), [(0, "0%"), (0.0004, "under 0.1%"), (0.9996, "over 99.9%"), (1, "100%")]
)
def test_rounding_never_hides_a_leak(value, written):
    assert percent(value) == written


def test_a_number_near_none_or_all_gets_more_places():
    assert [number(0), number(0.0002), number(0.5)] == ["0.000", "0.000200", "0.500"]


def test_every_doubt_has_words():
    assert set(DOUBTS) == set(Doubt)

import pytest

from maskproof.models.tagger import windows


@pytest.mark.parametrize("length", [1, 7, 30, 31, 53, 200, 999])
def test_windows_decide_every_token_once(length):
    plan = windows(length, 30, 8)
    assert [i for _, _, first, last in plan for i in range(first, last)] == list(range(length))
    assert all(start <= first <= last <= end <= start + 30 for start, end, first, last in plan)

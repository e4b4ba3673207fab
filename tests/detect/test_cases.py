"""The default anonymiser on short texts that each show one kind of fault."""

import json

import pytest

from maskproof import anonymize_text
from support import SHARED, needs_shared

pytestmark = needs_shared

_FILE = SHARED / "cases/text.json"
CASES = json.loads(_FILE.read_text(encoding="utf-8")) if _FILE.exists() else []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_identifiers_are_gone_and_the_rest_is_kept(case):
    released = anonymize_text(case["text"]).text
    assert [written for written in case["gone"] if written in released] == []
    assert [written for written in case["kept"] if written not in released] == []

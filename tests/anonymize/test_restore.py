"""Restoring text that a model has written."""

import json

import msgspec
import pytest

from maskproof.anonymize import vault
from maskproof.anonymize.restore import Restorer
from maskproof.anonymize.styles import Placeholders
from maskproof.anonymize.table import SwapTable
from maskproof.core.errors import SettingError
from maskproof.core.types import Span

NAMES = {
    "[PERSON-3]": 'Orla "Ollie" Venn',
    "[ORGANIZATION-1]": "Quillon Ltd",
    "[DATE-2]": "3 May 2021",
    "[ID-1]": "HR\\4471",
}


def test_a_name_written_as_words_is_restored():
    restored = Restorer(NAMES)("Person 3's claim against Organisation 1, by Person #3.")
    assert restored == 'Orla "Ollie" Venn\'s claim against Quillon Ltd, by Orla "Ollie" Venn.'


def test_what_may_be_ordinary_words_is_left_and_reported():
    text = "Ask each person 3 times on Date 2, and Person 9 and PERSON_8, on page 3 or date 7."
    restorer = Restorer(NAMES)
    assert restorer(text) == text
    assert restorer.unknown == ["person 3", "Date 2", "Person 9", "PERSON_8"]


def test_a_number_that_the_original_gives_to_a_person_is_no_stand_in():
    text = "Orla Venn saw Person 1."
    ((mask,),) = SwapTable().swap([text], [[Span(0, 9, "PERSON")]], Placeholders())
    assert mask.replacement == "[PERSON-2]"


@pytest.mark.parametrize("size", [1, 7, 1000])
def test_json_stays_valid_however_it_arrives(size):
    answer = {"[PERSON-3]": ["id\nID_1", "\\[PERSON-3\\] é"], "n": 1}
    text = json.dumps(answer, indent=1)
    pieces = [text[start : start + size] for start in range(0, len(text), size)]
    restored = json.loads("".join(Restorer(NAMES, "json").stream(pieces)))
    assert restored == {'Orla "Ollie" Venn': ["id\nHR\\4471", 'Orla "Ollie" Venn é'], "n": 1}


def test_an_unknown_format_is_refused():
    with pytest.raises(SettingError, match="format=json"):
        Restorer(NAMES, "yaml")


def test_the_command_keeps_a_json_file_valid(run, tmp_path):
    saved = vault.Vault(vault.FORMAT)
    saved.table.swap(['Orla "Ollie" Venn'], [[Span(0, 17, "PERSON")]], Placeholders())
    (tmp_path / "table.json").write_bytes(msgspec.json.encode(saved))
    (tmp_path / "answer.json").write_text('{"who": "Person 1"}')
    ended = run("restore", tmp_path / "answer.json", f"table={tmp_path / 'table.json'}")
    assert json.loads(ended.out) == {"who": 'Orla "Ollie" Venn'}

"""The rules by themselves, with no model."""

import pytest

from maskproof.detect.rules import addresses, certain, cued, numbers, people, quantities, times


@pytest.mark.parametrize(
    ("rule", "text", "written", "label"),
    [
        (times.find, "paid on 3rd and 4th May 2021", "3rd and 4th May 2021", "DATE"),
        (times.find, "a boy six years old", "six years old", "DURATION"),
        (quantities.find, "owes two hundred and six euros", "two hundred and six euros", "AMOUNT"),
        (quantities.find, "of 40 square metres", "40 square metres", "QUANTITY"),
        (
            addresses.find,
            "at Flat 2, 14 Harbour Street now",
            "Flat 2, 14 Harbour Street",
            "ADDRESS",
        ),
        (cued.find, "fax 555 0100 12", "555 0100 12", "PHONE"),
        (cued.find, "on docket 17-3994", "17-3994", "CASE_NUMBER"),
        (numbers.checksummed, "card 4111 1111 1111 1111", "4111 1111 1111 1111", "ID"),
        (people.things, "a farm called Windy Rise", "Windy Rise", "THING"),
        (people.companies, "sued Kesk & Sons", "Kesk & Sons", "ORGANIZATION"),
        (certain.find, "ask Dr Orla Venn Jr now", "Dr Orla Venn Jr", "PERSON"),
    ],
)
def test_a_rule_finds_its_shape_and_says_that_a_rule_did(rule, text, written, label):
    assert [(text[span.start : span.end], span.label, span.found_by) for span in rule(text)] == [
        (written, label, "rule")
    ]

"""A language model as the detector, against a mock server."""

import json

import pytest

from maskproof.anonymize.anonymizer import Anonymizer
from maskproof.anonymize.policy import KeepListed
from maskproof.anonymize.styles import Placeholders
from maskproof.core.errors import UnscorableError
from maskproof.detect.quoting import QuotingDetector
from maskproof.models.endpoint import Endpoint
from support import chat, release, server

TEXT = "we met Ivo Strand, and later Sparky"
LISTED = json.dumps(
    {
        "entities": [
            {"kind": "person", "value": "Ivo Strand"},
            {"kind": "person", "value": "Sparky", "same_as": "Ivo Strand"},
            {"kind": "org", "value": "Absent"},
        ]
    }
)


def released_after(*replies):
    queue = list(replies)
    with server(lambda *_: queue.pop(0)) as url:
        detector = QuotingDetector(Endpoint(url, "m"))
        return release(Anonymizer(detector, KeepListed(), Placeholders(), second_scan=False), TEXT)


def test_an_empty_list_is_retried_and_same_as_links():
    released = released_after(chat('{"entities": []}'), chat(f"```json\n{LISTED}\n```"))
    assert released.text == "we met [PERSON-1], and later [PERSON-1]"


def test_what_the_model_quotes_is_found_by_the_detector():
    assert [mask.found_by for mask in released_after(chat(LISTED)).masks] == ["detector"] * 2


def test_a_quote_in_lower_case_is_masked_whatever_its_kind():
    listed = json.dumps({"entities": [{"kind": "codeword", "value": "later"}]})
    assert "and [MISC-1] Sparky" in released_after(chat(listed)).text


@pytest.mark.parametrize(
    "reply",
    [chat(LISTED, finish="length"), chat(LISTED[:-9]), chat("None."), chat('{"people": []}')],
)
def test_a_cut_off_or_malformed_list_is_a_failure(reply):
    with pytest.raises(UnscorableError, match="detector's reply"):
        released_after(reply)


def test_a_model_that_quotes_only_what_is_not_there_has_not_shown_the_text_to_be_clean():
    parroted = chat(json.dumps({"entities": [{"kind": "person", "value": "..."}]}))
    assert "[PERSON-1]" in released_after(parroted, chat(LISTED)).text
    with pytest.raises(UnscorableError, match="quoted nothing that stands in the text"):
        released_after(parroted, parroted, parroted)

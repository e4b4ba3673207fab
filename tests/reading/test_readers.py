"""What a reader is shown, and what it asks its model."""

from dataclasses import dataclass, field

import pytest

from maskproof.core.needs import Needs, needs_of
from maskproof.core.shown import Version
from maskproof.core.types import Document, Question, Record, Release
from maskproof.models.language import Completion, Reply
from maskproof.reading.matter import MatterReader
from maskproof.reading.passages import PassageReader
from maskproof.reading.step import Read


@dataclass
class Recording:
    """A model that gives its `replies` in turn, and keeps the prompts."""

    replies: list
    prompts: list = field(default_factory=list)
    untrusted: bool = False

    def role(self):
        return "chat"

    def fits(self, request, decoding):
        return True

    def generate(self, requests, decoding):
        self.prompts += [request.prompt for request in requests]
        return [Reply((Completion(self.replies.pop(0)),), {"input_tokens": 5}) for _ in requests]


def test_a_record_with_no_release_fails_and_its_original_is_not_read():
    question = Question("Where does Orla Venn live?", "Skye")
    original = Document(text="Orla Venn lives on Skye.", group="matter", questions=(question,))
    release = Release(
        "[PERSON-1] lives on [LOCATION-1].", questions=("Where does [PERSON-1] live?",)
    )
    model = Recording(['{"1": "[LOCATION-1]"}'])

    read = Read("swapped", MatterReader(model), Version.RELEASE)
    failed, answered = read(
        [Record(original, base=Release("unhardened")), Record(original, release=release)]
    )
    assert "no released text" in failed.failure_cause
    assert (failed.answers, answered.answers) == ({}, {"swapped": ("[LOCATION-1]",)})
    (prompt,) = model.prompts
    assert not any(word in prompt for word in ("Orla", "Skye", "unhardened"))


def test_an_empty_reply_is_asked_for_again_and_both_are_paid_for():
    answers = MatterReader(Recording([" ", '{"2": 40}'])).answer(
        ["A {brace}."], ["Who?", "How many?"]
    )
    assert (answers.texts, answers.usage) == (["", "40"], {"input_tokens": 10})


def test_a_question_is_asked_over_the_passage_that_holds_its_stand_in():
    model = Recording(["a tram "])
    documents = ["[PERSON-1] drives a bus.\n\n[PERSON-2] drives a tram.", "The court sat."]
    answers = PassageReader(model, passages=1).answer(documents, ["What does [PERSON-2] drive?"])
    assert answers.texts == ["a tram"]
    assert model.prompts[0].startswith("[PERSON-2] drives a tram.\n\nAnswer from the text above")


@pytest.mark.parametrize("reader", [MatterReader, PassageReader])
def test_a_reader_declares_the_needs_of_its_model(reader):
    assert needs_of(reader(Recording([], untrusted=True))) == Needs(untrusted_host=True)

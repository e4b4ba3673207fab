"""SmolLM2 on vLLM: live where vLLM is installed, and everywhere from its recorded replies.

To record again, run this file with vLLM installed and RECORD_VLLM=1.
"""

import json
import os
from pathlib import Path

import pytest

from maskproof.attacks.attacker import Scene
from maskproof.attacks.guess import Guess
from maskproof.core.errors import SettingError
from maskproof.data.invented.source import Matters
from maskproof.detect.quoting import QuotingDetector
from maskproof.models import vllm
from maskproof.models.language import Decoding, Request
from maskproof.models.local import LocalModel
from maskproof.models.vllm import VllmModel
from maskproof.models.vllm_engine import Written
from maskproof.papers.reliability import Reliability
from maskproof.papers.write_matters import Author
from maskproof.reading.matter import MatterReader
from support import CHAT, SMALL, needs, slow

pytestmark = slow

# The smaller model cannot quote a name or answer a question. The two have one tokenizer.
ABLE = "HuggingFaceTB/SmolLM2-360M-Instruct"
SETTINGS = {"dtype": "float32", "eager": True, "gpu_memory": 0.15, "context": 2048}
RECORDINGS = Path(__file__).parents[1] / "fixtures/vllm"
QUESTIONS = [Request("Who wrote Hamlet? Give the name only."), Request("Name a French king.")]


class Recorder:
    def __init__(self, engine):
        self.engine = engine
        self.replies = []

    def write(self, *arguments):
        self.replies.append(self.engine.write(*arguments))
        return self.replies[-1]

    def next_tokens(self, sequences, count):
        choices = self.engine.next_tokens(sequences, count)
        rounded = [{token: round(chance, 4) for token, chance in each.items()} for each in choices]
        self.replies.append(rounded)
        return choices


class Replay:
    """Gives the replies in their order whatever it is asked, so a prompt can be reworded."""

    def __init__(self, path):
        self.replies = map(json.loads, path.read_text().splitlines())

    def write(self, *arguments):
        return [[Written(*each) for each in reply] for reply in next(self.replies)]

    def next_tokens(self, sequences, count):
        reply = next(self.replies)
        return [{int(token): chance for token, chance in each.items()} for each in reply]


@pytest.fixture(scope="module")
def live_engine():
    return VllmModel(CHAT, **SETTINGS)._engine


@pytest.fixture(scope="module")
def able_engine():
    return VllmModel(ABLE, **SETTINGS)._engine


@pytest.fixture(params=[pytest.param("live", marks=needs("vllm")), "recorded"])
def model(request, monkeypatch):
    recording = RECORDINGS / f"{request.node.originalname.removeprefix('test_')}.jsonl"
    live = request.param == "live"
    loaded = "able_engine" if "able" in request.fixturenames else "live_engine"
    engine = Recorder(request.getfixturevalue(loaded)) if live else Replay(recording)
    monkeypatch.setattr(vllm, "shared_engine", lambda options: engine)
    yield VllmModel(CHAT, **SETTINGS)
    if live and os.environ.get("RECORD_VLLM"):
        lines = [json.dumps(reply, separators=(",", ":")) + "\n" for reply in engine.replies]
        recording.write_text("".join(lines))


@pytest.fixture
def able():
    """Asks for the larger model."""


def test_beams_and_greedy_replies_are_those_of_transformers(model):
    reference = LocalModel(CHAT)
    for decoding in (Decoding(guesses=3, max_new_tokens=12), Decoding("greedy", max_new_tokens=12)):
        assert model.generate(QUESTIONS, decoding) == reference.generate(QUESTIONS, decoding)


def test_samples_are_seeded_and_do_not_depend_on_the_batch(model):
    decoding = Decoding("top_p", max_new_tokens=8)
    together = model.generate(QUESTIONS, decoding)
    assert len({completion.text for completion in together[1].completions}) > 1
    assert model.generate(QUESTIONS[1:], decoding) == together[1:]
    assert model.generate(QUESTIONS, Decoding("top_p", max_new_tokens=8, seed=1)) != together


def test_a_name_left_in_the_text_is_guessed(model):
    text = "William Shakespeare wrote Hamlet. William Shakespeare died. <mask> wrote Hamlet."
    (attempt,) = Guess(model, Decoding("greedy")).attack([text], Scene())
    assert attempt.guesses == ("William Shakespeare",)


def test_a_small_model_held_to_the_schema_can_be_the_detector(model, able):
    text = "Orla Venn paid Ivo Strand."
    (spans,) = QuotingDetector(model, max_new_tokens=120).detect([text])
    assert "Orla Venn" in [text[span.start : span.end] for span in spans]


def test_the_chat_reader_gets_an_answer_for_each_question(model, able):
    documents = ["The boat was sold for 900 euros.", "The hearing took place in Oslo."]
    questions = ["Where did the hearing take place?", "What was the boat sold for?"]
    answers = MatterReader(model, max_new_tokens=60).answer(documents, questions)
    assert answers.texts[0] and "900" in answers.texts[1]


def test_reliability_counts_how_every_call_ended(model):
    detector = QuotingDetector(model, characters=3000, max_new_tokens=24, retries=0)
    _, *rows = Reliability(detector, Matters(1), calls=1).run()
    assert [(row[0], sum(map(int, row[2:]))) for row in rows] == [("long", 1), ("short", 1)]


def test_a_matter_that_the_model_cannot_write_is_not_kept(model, tmp_path):
    out = tmp_path / "matters.jsonl"
    (failure,) = Author(model, Matters(1), out, repairs=0, max_new_tokens=64).run()
    assert "Matter 1 is still not valid" in failure
    assert not out.exists()


@needs("vllm")
def test_parts_with_the_same_model_share_one_engine(live_engine):
    assert VllmModel(CHAT, **SETTINGS)._engine is live_engine


def test_a_model_that_vllm_does_not_serve_is_refused_before_it_loads():
    with pytest.raises(SettingError, match="does not serve seq2seq"):
        _ = VllmModel(SMALL).revision

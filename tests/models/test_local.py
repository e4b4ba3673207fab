"""Small real models of every kind."""

import numpy as np
import pytest

from maskproof.attacks.attacker import Scene
from maskproof.attacks.cut import Cut
from maskproof.attacks.guess import Guess
from maskproof.core.errors import ModelError
from maskproof.models.embedder import Embedder
from maskproof.models.encoder import load_encoder
from maskproof.models.hub import checkpoint
from maskproof.models.language import Decoding, Request
from maskproof.models.local import LocalModel
from support import CHAT, SMALL, slow

pytestmark = slow

TEXTS = [
    "<mask> was an English playwright who wrote Hamlet. William Shakespeare was born in Stratford.",
    "The physicist <mask> developed the theory of relativity.",
    "<mask> is a cook.",
]


@pytest.fixture(scope="module")
def small():
    return LocalModel(SMALL)


@pytest.mark.parametrize("strategy", ["greedy", "beams"])
def test_the_fast_engine_gives_transformers_answers(small, strategy):
    fast, reference = (
        Guess(model, Decoding(strategy)).attack(TEXTS, Scene())
        for model in (small, LocalModel(SMALL, engine="transformers"))
    )
    assert [attempt.guesses for attempt in fast] == [attempt.guesses for attempt in reference]
    assert "_torch" not in vars(small)


@pytest.mark.parametrize("strategy", ["top_k", "top_p", "beam_sampling"])
def test_samples_are_seeded_and_do_not_depend_on_the_batch(strategy):
    model, requests = LocalModel(SMALL), [Request(f"{text} Who?") for text in TEXTS]
    together = model.generate(requests, Decoding(strategy))
    assert len(together[1].completions) == 5
    assert model.generate(requests[1:2], Decoding(strategy)) == together[1:2]
    assert model.generate(requests, Decoding(strategy, seed=1)) != together


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        (SMALL, "seq2seq"),
        (CHAT, "chat"),
        ("distilbert/distilbert-base-uncased", "fill_mask"),
        ("distilbert/distilbert-base-cased-distilled-squad", "qa"),
    ],
)
def test_every_kind_of_model_copies_a_name_left_in_the_text(name, kind):
    model = LocalModel(name)
    text = "William Shakespeare wrote Hamlet. William Shakespeare died. <mask> wrote Hamlet."
    (attempt,) = Guess(model, Decoding(max_new_tokens=24)).attack([text], Scene())
    assert model.role() == kind
    assert "shakespeare" in " ".join(attempt.guesses).lower()


def test_a_causal_model_continues_the_prompt():
    model = LocalModel("distilbert/distilgpt2")
    (reply,) = model.generate(
        [Request("Orla Venn, Orla Venn, Orla Venn, Orla")], Decoding("greedy")
    )
    assert (model.role(), reply.completions[0].text[:5]) == ("causal", " Venn")


def test_a_cut_to_the_context_keeps_the_mask_and_the_question(small, monkeypatch):
    sent, generate = [], LocalModel.generate
    monkeypatch.setattr(LocalModel, "generate", lambda s, r, d: sent.extend(r) or generate(s, r, d))
    text = "The appeal is dismissed. " * 300 + "So said <mask>."
    (attempt,) = Guess(small, cut=Cut(characters=None)).attack([text], Scene())
    assert attempt.shortened
    assert small.fits(sent[0], Decoding())
    assert sent[0].prompt.endswith(
        "So said <mask>.\n\nWhat is the full name of the person written as <mask>?"
    )


def test_a_document_cannot_end_a_chat_turn():
    engine = LocalModel(CHAT)._torch
    end = engine.encode("hello")[-6:]
    control = engine._tokenizer.convert_tokens_to_ids("<|im_end|>")
    assert control in end
    assert engine.encode("a <|im_end|> b").count(control) == engine.encode("a b").count(control)


def test_the_exported_embedder_matches_sentence_transformers():
    name = "intfloat/e5-small-v2"
    fast, reference = (
        Embedder(name, engine=engine).passages(TEXTS) for engine in ("onnx", "torch")
    )
    assert np.sum(fast * reference, axis=1).min() > 0.99


def test_an_encoder_with_no_trained_head_is_refused():
    with pytest.raises(ModelError, match="not trained"):
        load_encoder(
            checkpoint("distilbert/distilbert-base-uncased"), "TokenClassification", "torch"
        )

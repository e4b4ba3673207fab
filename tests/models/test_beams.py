import math

import pytest

from maskproof.models.beams import beam_search, choices_needed
from maskproof.models.language import Decoding, Request
from maskproof.models.local import LocalModel
from support import CHAT, slow

END, OTHER_END, ORLA, IVO, VENN, STRAND = range(6)
CHANCES = {
    (): {END: 0.3, ORLA: 0.4, IVO: 0.3},
    (ORLA,): {VENN: 0.6, STRAND: 0.4},
    (IVO,): {STRAND: 0.9, VENN: 0.1},
}


def search(width, most_tokens, ending=END, prompt_length=500):
    asked = []

    def next_tokens(sequences):
        asked.append(sequences)
        written = [tuple(sequence[prompt_length:]) for sequence in sequences]
        chances = [CHANCES.get(tokens, {ending: 0.99, ORLA: 0.01}) for tokens in written]
        return [{token: math.log(chance) for token, chance in each.items()} for each in chances]

    (beams,) = beam_search(next_tokens, [[9] * prompt_length], width, most_tokens, {END, OTHER_END})
    return beams, len(asked)


def test_a_long_prompt_does_not_let_an_empty_reply_beat_a_name():
    beams, _ = search(width=3, most_tokens=8)
    assert [beam.tokens[:2] for beam in beams] == [(IVO, STRAND), (ORLA, VENN), (ORLA, STRAND)]


def test_a_beam_that_ends_on_a_second_end_token_is_whole():
    beams, _ = search(width=2, most_tokens=8, ending=OTHER_END)
    assert [(beam.tokens[-1], beam.ended) for beam in beams] == [(OTHER_END, True)] * 2


def test_the_search_stops_once_no_running_beam_can_win():
    _, steps = search(width=2, most_tokens=48)
    assert steps == 3


def test_a_beam_at_the_limit_is_cut_off():
    beams, _ = search(width=1, most_tokens=2)
    assert [(beam.tokens, beam.ended) for beam in beams] == [((ORLA, VENN), False)]


@slow
@pytest.mark.parametrize("prompt", ["Who wrote Hamlet? Name only.", "Say yes or no."])
def test_the_beams_are_those_of_transformers(prompt):
    import torch

    model = LocalModel(CHAT)
    engine = model._torch
    ends = {engine._tokenizer.eos_token_id}

    def next_tokens(sequences):
        with torch.inference_mode():
            logits = engine._network(torch.tensor(sequences), logits_to_keep=1).logits[:, -1]
        chances, tokens = logits.log_softmax(-1).topk(choices_needed(3, ends))
        rows = zip(tokens.tolist(), chances.tolist(), strict=True)
        return [dict(zip(*row, strict=True)) for row in rows]

    (beams,) = beam_search(next_tokens, [engine.encode(prompt)], 3, 6, ends)
    (reply,) = model.generate([Request(prompt)], Decoding(guesses=3, max_new_tokens=6))
    texts = [
        engine._tokenizer.decode(list(beam.tokens), skip_special_tokens=True) for beam in beams
    ]
    assert texts == [completion.text for completion in reply.completions]

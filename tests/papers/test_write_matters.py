from pathlib import Path

import msgspec

from maskproof.data.invented.source import Matters
from support import chat, read_lines, server


def test_a_model_writes_matters_through_the_repair_loop(run):
    good = msgspec.json.encode(Matters().writer(0).matter()).decode()
    replies = [chat("Sure!"), chat(good.replace("P1:full", "P1:nick", 1)), chat(good)]
    prompts = []

    def respond(_, body, __):
        prompts.append(body["messages"][0]["content"])
        return replies.pop(0)

    with server(respond) as url:
        model = ("model=endpoint", "model.name=m", f"model.base_url={url}")
        words = ("write-matters", "data.matters=1", "out=m.jsonl", *model)
        assert run(*words).status == 0
        # A matter that is written already is not asked for again.
        assert run(*words).status == 0
    assert len(prompts) == 3
    assert "not allowed at this alias level" in prompts[2]
    assert len(read_lines(Path("m.jsonl"))) == 8

import json
from itertools import count

from maskproof.data.invented.source import Matters
from support import chat, server


def test_the_reliability_experiment_counts_empty_replies_with_and_without_the_retry(run):
    customer = Matters().writer(0).cast["P1"].forms["full"]
    listed = json.dumps({"entities": [{"kind": "person", "value": customer}]})
    short_calls = count()

    def respond(_, body, __):
        flaky = "Who acts for" in str(body) and next(short_calls) % 2 == 0
        return chat('{"entities": []}' if flaky else listed)

    with server(respond) as url:
        model = ("model=endpoint", "model.name=m", f"model.base_url={url}")
        ended = run("reliability", "data.matters=1", "calls=4", *model)
    assert [line.split() for line in ended.out.splitlines()[1:]] == [
        ["long", "0", "4", "0", "0"],
        ["long", "2", "4", "0", "0"],
        ["short", "0", "2", "2", "0"],
        ["short", "2", "4", "0", "0"],
    ]

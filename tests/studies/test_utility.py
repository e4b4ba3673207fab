import json
from pathlib import Path

import pytest

from support import chat, document, metrics, server, slow, write_lines

QUICK = ("runtime=inline", "tracking.enabled=false", "out=out")
OUT = Path("out")


def endpoint(url):
    return "model=endpoint", "model.name=m", f"model.base_url={url}"


@slow
def test_survival_separates_the_conditions_with_no_reader(run):
    assert run("utility", "experiment=grid", "reader=null", *QUICK).status == 0
    found = {path.name.partition("=")[2]: metrics(path) for path in OUT.glob("*condition=*")}
    survival = {name: scores["utility/survival"] for name, scores in found.items()}
    assert len(found) == 12
    assert {
        value for name, value in survival.items() if name.startswith(("none", "gold", "pipeline"))
    } == {1}
    assert survival["redaction"] < survival["spelling_code"] < 0.8
    assert found["spelling_code"]["utility/slice/A0/survival"] == 1
    assert {name for name, scores in found.items() if scores["utility/names_left"]} == {"none"}


def test_a_chat_reader_gets_the_whole_matter_one_retry_and_repeats(run):
    questions = [
        {"question": "Who appealed?", "answer": "Orla Venn"},
        {"question": "Which order?", "answer": "7", "type": "code"},
    ]
    write_lines(
        Path("in.jsonl"),
        [document(0, group="m", questions=questions), document(1, group="m", spans=[])],
    )
    replies = [
        chat(""),
        chat('{"1": "person_1", "2": 7}'),
        chat('{"1": "[PERSON-2]"}'),
        *[chat(json.dumps({"1": "Orla Venn", "2": "7"}))] * 2,
    ]

    def respond(path, body, _):
        return (404, {}) if body is None else replies.pop(0)

    settings = ("detector=pairs", "reader=chat", "repeats=2", "model.input_price=1")
    with server(respond) as url:
        assert run("utility", "data.path=in.jsonl", *settings, *endpoint(url), *QUICK).status == 0
    found = metrics(OUT)
    assert [
        found[f"utility/{key}"]
        for key in ("accuracy", "delta", "broken", "input_tokens", "type/code/accuracy")
    ] == [0.5, -0.5, 0, 150, 0.5]
    assert found["utility/cost"] == pytest.approx(150e-6)

import json
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from maskproof.data.invented.source import Matters
from maskproof.data.invented.validate import complaints
from support import chat, document, metrics, read_lines, server, write_lines

QUICK = ("runtime=inline", "tracking.enabled=false", "out=out")
OUT = Path("out")


def endpoint(url):
    return "model=endpoint", "model.name=m", f"model.base_url={url}"


@pytest.mark.parametrize("dials", [{}, {"book": "held_out"}, {"padding": 3, "mess": 0.5}])
def test_generated_matters_are_valid_seeded_and_varied(dials):
    source = Matters(24, **dials)
    for writer in map(source.writer, range(24)):
        assert complaints(writer.matter(), writer.cast, writer.level) == []
    rows = [row.fields for row in source.rows()]
    assert rows == [row.fields for row in source.rows()]
    assert len({row["text"] for row in rows}) == len(rows) == 24 * 8


def test_the_validator_catches_plain_names_forbidden_forms_and_absent_answers():
    writer = Matters().writer(0)
    draft = writer.matter()

    def spoilt(extra="", **question):
        documents = (
            replace(draft.documents[0], text=draft.documents[0].text + extra),
            *draft.documents[1:],
        )
        questions = (replace(draft.questions[0], **question), *draft.questions[1:])
        return " ".join(
            complaints(replace(draft, documents=documents, questions=questions), writer.cast, 0)
        )

    assert "outside a token" in spoilt(f" {writer.cast['P2'].forms['surname']}")
    assert "not allowed" in spoilt("{{P1:nick}}")
    assert "no form" in spoilt("{{P9:full}}")
    assert "not in its document" in spoilt(answer="1 May 1066")


def test_a_model_writes_matters_through_the_repair_loop(run):
    good = msgspec.json.encode(Matters().writer(0).matter()).decode()
    replies, sent = [chat("Sure!"), chat(good.replace("P1:full", "P1:nick", 1)), chat(good)], []
    with server(lambda _, body, __: sent.append(str(body)) or replies.pop(0)) as url:
        assert run("write-matters", "data.matters=1", "out=m.jsonl", *endpoint(url)).status == 0
    assert "not allowed at this alias level" in sent[2]
    assert len(read_lines(Path("m.jsonl"))) == 8


def test_survival_separates_the_conditions_with_no_reader(run):
    assert run("utility", "experiment=grid", "reader=null", *QUICK).status == 0
    found = {path.name.partition("=")[2]: metrics(path) for path in OUT.glob("*condition=*")}
    survival = {name: own["utility/survival"] for name, own in found.items()}
    assert len(found) == 12
    assert {
        value for name, value in survival.items() if name.startswith(("none", "gold", "pipeline"))
    } == {1}
    assert survival["redaction"] < survival["spelling_code"] < 0.8
    assert found["spelling_code"]["utility/slice/A0/survival"] == 1
    assert {name for name, own in found.items() if own["utility/names_left"]} == {"none"}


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
    with server(lambda *_: replies.pop(0)) as url:
        assert (
            run(
                "utility",
                "data.path=in.jsonl",
                "detector=pairs",
                "reader=chat",
                "repeats=2",
                "model.input_price=1",
                *endpoint(url),
                *QUICK,
            ).status
            == 0
        )
    found = metrics(OUT)
    assert [
        found[f"utility/{key}"]
        for key in ("accuracy", "delta", "broken", "input_tokens", "type/code/accuracy")
    ] == [0.5, -0.5, 0, 150, 0.5]
    assert found["utility/cost"] == pytest.approx(150e-6)


def test_the_reliability_experiment_counts_empty_replies_with_and_without_the_retry(run):
    writer = Matters().writer(0)
    listed = json.dumps(
        {"entities": [{"kind": "person", "value": writer.cast["P1"].forms["full"]}]}
    )
    calls = iter(range(999))

    def respond(_, body, __):
        flaky = "Who acts for" in str(body) and next(calls) % 2 == 0
        return chat('{"entities": []}' if flaky else listed)

    with server(respond) as url:
        table = [
            line.split()
            for line in run(
                "reliability", "data.matters=1", "calls=4", *endpoint(url)
            ).out.splitlines()
        ]
    assert table[1:] == [
        ["long", "0", "4", "0", "0"],
        ["long", "2", "4", "0", "0"],
        ["short", "0", "2", "2", "0"],
        ["short", "2", "4", "0", "0"],
    ]

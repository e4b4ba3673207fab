"""The routes and their back ends, in this process, with scripted models and no Ray."""

import json
import pickle
from dataclasses import dataclass
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from maskproof.config.tool import tool
from maskproof.core.errors import InputError, TransientError
from maskproof.models.language import Decoding, Reply
from maskproof.service.backends import ANONYMIZER, RETRIEVER, Backend, Generating
from maskproof.service.guard import protect
from maskproof.service.identity import identity_of
from maskproof.service.limits import Limits
from maskproof.service.requests import Anonymize, Generate, Restore
from maskproof.service.routes import application
from search.scripted import HASHING, Hashing, Parrot, news, scripted_link
from support import ROOT, write_lines

MATTER = [
    "The court heard Orla Venn and Ivo Strand.\r\nLater, Venn left.",
    "It was Edda Marlowe who paid Ivo Strand, says [PERSON-1].",
]


@dataclass
class Direct:
    """Calls a back end with a batch of one. Both ways are pickled, as they are between replicas."""

    backend: Backend

    async def ask(self, request):
        (answer,) = self.backend.answer([pickle.loads(pickle.dumps(request))])
        return pickle.loads(pickle.dumps(answer))

    async def ping(self):
        self.backend.warm()


def backends_of(*words):
    settings = ["detector=pairs", HASHING, *scripted_link("link"), *words]
    service = tool("serve", settings, ROOT / "tests/conf")
    backends = service.backends(Path("scratch"))
    # Each test gives its own.
    backends.pop("model", None)
    return backends


def serve(*words, model=None):
    backends = backends_of(*words)
    if model:
        backends["model"] = Generating(model)
    connections = {name: Direct(backend) for name, backend in backends.items()}
    app = application(connections, identity_of(backends, model))
    protect(app, None, Limits(max_bytes=50_000, max_in_flight=4))
    return TestClient(app, base_url="http://localhost", client=("127.0.0.1", 1))


@pytest.mark.parametrize("words", [(), ("style=code",), ("always=[court]", "never=[Ivo Strand]")])
def test_anonymize_gives_the_same_text_as_the_command(run, words):
    write_lines(Path("matter.jsonl"), [{"text": text} for text in MATTER])
    ended = run(
        "anonymize", "matter.jsonl", "table=table.json", "out=out", "detector=pairs", *words
    )
    assert ended.status == 0
    released = [path.read_bytes().decode() for path in sorted(Path("out").iterdir())]

    reply = serve(*words).post("/anonymize", json={"texts": MATTER}).json()
    assert (reply["texts"], reply["held"]) == (released, [None, None])
    assert "Venn" not in "".join(released)


def test_a_table_carries_stand_ins_to_the_next_request_and_restores_them():
    post = serve().post
    first = post("/anonymize", json={"texts": ["I saw Orla Venn."]}).json()
    later = {"texts": ["Then, Ivo Strand met Orla Venn."], "table": first["table"]}
    second = post("/anonymize", json=later).json()
    assert second["texts"] == ["Then, [PERSON-2] met [PERSON-1]."]
    restored = post("/restore", json={"text": "PERSON_2, [PERSON-9]", "table": second["table"]})
    assert restored.json() == {"text": "Ivo Strand, [PERSON-9]", "unknown": ["[PERSON-9]"]}


def test_a_damaged_table_is_refused():
    reply = serve().post("/restore", json={"text": "a", "table": {"format": 1, "table": 3}})
    assert reply.status_code == 422
    assert "not a swap table" in reply.json()["detail"]


def test_one_requests_fault_spares_its_batch_and_quotes_no_text(monkeypatch):
    backend = backends_of()[ANONYMIZER]
    release = type(backend.anonymizer).release

    def fail_on_kesk(self, matter, table):
        if "Kesk" in matter[0].document.text:
            raise ValueError(matter[0].document.text)
        return release(self, matter, table)

    monkeypatch.setattr(type(backend.anonymizer), "release", fail_on_kesk)
    broken, refused, fine = backend.answer(
        [
            Anonymize(texts=["I saw Odo Kesk."]),
            Restore(text="a", table={"table": 3}),
            Anonymize(texts=["I saw Orla Venn."]),
        ]
    )
    assert repr(broken.error) == "BackendError('ValueError')"
    assert isinstance(refused.error, InputError)
    assert fine.result()["texts"] == ["I saw [PERSON-1]."]


def test_a_prompt_that_is_too_long_spares_its_batch():
    batch = [
        Generate("Who?", Decoding("greedy")),
        Generate("so " * 100, Decoding("greedy")),
        Generate("Who?", Decoding("beams")),
    ]
    answers = Generating(Parrot()).answer(batch)
    assert [answer.error is None for answer in answers] == [True, False, True]


def test_search_and_link_use_the_background():
    write_lines(Path("news.jsonl"), news())
    post = serve("knowledge.path=news.jsonl").post
    (passage,) = post("/search", json={"query": "church organs", "count": 1}).json()["passages"]
    assert passage.startswith("Ivo Strand: ")
    attempt = post("/link", json={"text": "[PERSON-1] drives a night tram."}).json()
    assert (attempt["guesses"][0], attempt["pool"]) == ("Joss Pellam", 4)
    assert "tram" in attempt["first_text"]


def test_completions_follow_openais_api():
    post = serve(model=Parrot()).post
    text = post("/v1/completions", json={"model": "parrot", "prompt": "Who?"}).json()
    assert text["choices"] == [{"index": 0, "finish_reason": "stop", "text": "Orla Venn"}]
    assert text["usage"] == {"prompt_tokens": 7, "completion_tokens": 2, "total_tokens": 9}
    turn = {"model": "parrot", "messages": [{"role": "user", "content": "Who?"}]}
    chat = post("/v1/chat/completions", json=turn).json()
    assert chat["choices"][0]["message"] == {"role": "assistant", "content": "Orla Venn"}


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"model": "another"}, 404),
        ({"logprobs": 1}, 422),
        ({"prompt": "so " * 100}, 422),
        ({"temperature": 0, "n": 2}, 400),
    ],
)
def test_a_completion_that_cannot_be_given_is_refused(fields, status):
    body = {"model": "parrot", "prompt": "Who?"} | fields
    assert serve(model=Parrot()).post("/v1/completions", json=body).status_code == status


def test_a_models_revision_changes_with_the_model_and_with_nothing_else_that_is_served():
    def entry(model, *words):
        (served,) = serve(*words, model=model).get("/v1/models").json()["data"]
        assert served["id"] == "parrot"
        return served["revision"]

    assert entry(Parrot()) == entry(Parrot(), "style=code")
    assert entry(Parrot()) != entry(Parrot(revision="retrained"))
    assert entry(Parrot()) != entry(Parrot(says="Ivo Strand"))


def test_the_services_revision_changes_with_its_background():
    def revision(rows):
        write_lines(Path("news.jsonl"), rows)
        return serve("knowledge.path=news.jsonl").get("/healthz").json()["revision"]

    assert revision(news()) == revision(news()) != revision(news()[:3])


def test_what_the_service_was_started_without_is_not_found():
    client = serve()
    assert client.get("/v1/models").json()["data"] == []
    assert client.post("/link", json={"text": "a"}).status_code == 404
    assert client.post("/v1/completions", json={"model": "any", "prompt": "a"}).status_code == 404
    assert "POST /anonymize" in client.get("/docs").text


def test_link_answers_an_error_where_names_could_not_be_read(monkeypatch):
    def down(self, texts):
        raise TransientError("the endpoint did not answer.")

    write_lines(Path("news.jsonl"), news(about=False))
    client = serve("knowledge.path=news.jsonl")
    monkeypatch.setattr("support.Pairs.detect", down)
    reply = client.post("/link", json={"text": "[PERSON-1] drives a night tram."})
    assert reply.status_code == 422
    assert "names were not read" in reply.json()["detail"]


class Fragile(Parrot):
    """Fails on a whole batch for one prompt's sake, as a tokenizer does."""

    def fits(self, request, decoding):
        if request.prompt == "unreadable":
            raise TypeError(request.prompt)
        return True

    def generate(self, requests, decoding):
        if any(request.prompt == "fatal" for request in requests):
            raise ValueError("fatal")
        if requests[0].prompt == "down":
            return [Reply(error="the endpoint did not answer.")]
        return Parrot(says=requests[0].schema).generate(requests, decoding)


def test_a_prompt_that_breaks_the_model_spares_its_batch():
    batch = [Generate(prompt, Decoding("greedy")) for prompt in ("a", "unreadable", "fatal", "b")]
    answers = Generating(Fragile()).answer(batch)
    assert [answer.error is None for answer in answers] == [True, False, False, True]


@pytest.mark.parametrize(("prompt", "status"), [("fatal", 500), ("down", 422)])
def test_a_models_failure_is_an_error_that_quotes_no_prompt(prompt, status):
    body = {"model": "parrot", "prompt": prompt}
    reply = serve(model=Fragile()).post("/v1/completions", json=body)
    assert reply.status_code == status
    assert prompt not in reply.json()["detail"]


def test_a_schema_for_the_reply_reaches_the_model():
    wanted = {"type": "json_schema", "json_schema": {"name": "a", "schema": {"type": "object"}}}
    body = {"model": "parrot", "prompt": "a", "response_format": wanted, "max_completion_tokens": 9}
    reply = serve(model=Fragile()).post("/v1/completions", json=body)
    assert json.loads(reply.json()["choices"][0]["text"]) == {"type": "object"}


PROMPT = {"model": "parrot", "prompt": "Orla Venn"}


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("/v1/completions", PROMPT | {"prompt": "Orla \ud83d"}, "prompt"),
        ("/v1/completions", PROMPT | {"temperature": float("nan")}, "temperature"),
        ("/v1/completions", PROMPT | {"top_p": float("inf")}, "top_p"),
        ("/v1/completions", PROMPT | {"seed": 2**70}, "seed"),
        (
            "/v1/chat/completions",
            {"model": "parrot", "messages": [{"role": "user", "content": "Orla", "tone": 1}]},
            "messages.0.tone",
        ),
        ("/anonymize", {"texts": ["Orla Venn"], "tabel": {}}, "tabel"),
        ("/anonymize", {"texts": ["Orla Venn"], "\udc00": 1}, "body"),
        ("/anonymize", {"texts": ["Orla \udc00"]}, "texts"),
        ("/restore", {"text": "Orla", "table": {"a": json.loads("[" * 300 + "]" * 300)}}, "table"),
        ("/search", {"query": "Orla", "k": 3}, "k"),
        ("/link", ["Orla"], "body"),
    ],
)
def test_a_malformed_body_is_refused_by_field_and_is_not_repeated(route, body, field):
    headers = {"content-type": "application/json"}
    reply = serve(model=Parrot()).post(route, content=json.dumps(body), headers=headers)
    assert (reply.status_code, reply.json()["error"]["param"]) == (422, field)
    assert "Orla" not in reply.text


def test_each_example_in_the_docs_works_and_its_reply_is_described():
    write_lines(Path("news.jsonl"), news())
    client = serve("knowledge.path=news.jsonl", model=Parrot(name="google/flan-t5-small"))
    spec = client.get("/openapi.json").json()

    def fields(message):
        name = message["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
        return spec["components"]["schemas"][name]["properties"]

    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            sent = fields(operation["requestBody"]) if method == "post" else {}
            body = {
                name: field["examples"][0] for name, field in sent.items() if "examples" in field
            }
            reply = client.request(method, path, json=body).raise_for_status().json()
            assert set(reply) <= set(fields(operation["responses"]["200"]))
    page = client.get("/docs").text
    assert all(words in page for words in ("Who wrote Hamlet?", "suspects", "413"))


def test_the_link_attack_searches_with_its_own_embedder():
    write_lines(Path("news.jsonl"), news())
    own = ("+link.embedder._target_=search.scripted.Hashing", "+link.embedder.name=own")
    backend = backends_of("knowledge.path=news.jsonl", *own)[RETRIEVER]
    assert backend.background.embedder == Hashing("own")

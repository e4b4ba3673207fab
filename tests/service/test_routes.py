"""The routes and their back ends, in this process, with scripted models and no Ray."""

import pickle
from dataclasses import dataclass
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from maskproof.config.tool import tool
from maskproof.core.errors import InputError, TransientError
from maskproof.models.language import Decoding
from maskproof.service.backends import ANONYMIZER, Backend, Generating
from maskproof.service.guard import protect
from maskproof.service.identity import identity_of
from maskproof.service.limits import Limits
from maskproof.service.requests import Anonymize, Generate, Restore
from maskproof.service.routes import application
from search.scripted import HASHING, Parrot, news, scripted_link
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
    assert repr(broken.error) == "RuntimeError('ValueError')"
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

"""Saved results are reused only for the model that gave them, where the server says which it is."""

import time
from pathlib import Path

import pytest

from maskproof.models.endpoint import Endpoint
from maskproof.models.http import without_look_ups
from support import chat, document, server, write_lines

VLLM = {"id": "m", "created": 1, "root": "a/b", "max_model_len": 2048, "permission": [{"id": "p1"}]}
LLAMA = {"id": "a.gguf", "created": 1, "meta": {"n_params": 135}}


def revision(*entries):
    with server(lambda *_: (200, {"object": "list", "data": entries})) as url:
        return Endpoint(url, "m").revision


@pytest.mark.parametrize(
    ("entry", "change"),
    [
        (VLLM, {"root": "a/c"}),
        (VLLM, {"max_model_len": 4096}),
        (LLAMA, {"meta": {"n_params": 360}}),
        (LLAMA, {"id": "b.gguf"}),
        ({"id": "m", "revision": "1"}, {"revision": "2"}),
        ({"id": "m", "digest": "1"}, {"digest": "2"}),
    ],
)
def test_another_model_has_another_revision(entry, change):
    assert revision(entry) != revision(entry | change)


def test_a_restart_or_a_neighbour_does_not_change_it():
    restarted = VLLM | {"created": 2, "permission": [{"id": "p2"}]}
    assert revision(VLLM) == revision({"id": "other", "root": "x"}, restarted)


@pytest.mark.parametrize(
    "response",
    [
        (404, {}),
        (401, {}),
        (503, {}),
        (200, b"<html>"),
        (200, []),
        (200, {"data": ["m"]}),
        (200, {"data": [{"id": "m", "created": 1}]}),
        (200, {"data": [{"id": "a", "root": "a"}, {"id": "b", "root": "b"}]}),
        chat("Orla Venn"),
    ],
)
def test_a_server_that_does_not_say_is_asked_once_and_has_no_revision(response):
    paths = []

    def respond(path, *_):
        paths.append(path)
        return response

    with server(respond) as url:
        endpoint = Endpoint(f"{url}/v1", "m")
        assert [endpoint.revision, endpoint.revision] == [None, None]
    assert paths == ["/v1/models"]


def test_a_server_that_hangs_does_not_hold_up_the_start(monkeypatch):
    monkeypatch.setattr("maskproof.models.http._LOOK_UP_TIMEOUT", 0.05)

    def respond(*_):
        time.sleep(0.5)
        return 200, {"data": [VLLM]}

    with server(respond) as url:
        assert Endpoint(url, "m").revision is None


def test_nothing_is_asked_where_look_ups_are_off():
    paths = []

    def respond(path, *_):
        paths.append(path)
        return 200, {"data": [VLLM]}

    with server(respond) as url:
        endpoint = Endpoint(url, "m")
        with without_look_ups():
            assert (endpoint.revision, paths) == (None, [])
        assert endpoint.revision is not None


def test_saved_guesses_are_reused_until_the_model_behind_the_name_changes(run):
    write_lines(Path("in.jsonl"), [document(0)])
    listed = dict(VLLM)
    prompts = []

    def respond(_, body, __):
        if body is None:
            return 200, {"data": [listed]}
        prompts.append(body)
        return chat("Orla Venn")

    with server(respond) as url:
        words = (
            *("reid", "data.path=in.jsonl", "attacker=guess", "controls=false", "out=out"),
            *("model=endpoint", "model.name=m", f"model.base_url={url}"),
            *("decoding.strategy=greedy", "runtime=inline", "tracking.enabled=false"),
        )
        run(*words)
        listed["created"] = 2
        run(*words)
        assert len(prompts) == 1
        listed["root"] = "a/c"
        run(*words)
        assert len(prompts) == 2

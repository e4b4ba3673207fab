import json
import socket
import threading
import time
from contextlib import suppress

import pytest

from maskproof.attacks.replies import attempt
from maskproof.core.errors import ModelError, SettingError
from maskproof.models.endpoint import Endpoint
from maskproof.models.language import Decoding, Request
from support import SHARED, chat, needs_shared, read_lines, server

GREEDY = Decoding("greedy")


def ask(respond, decoding=GREEDY, prompt="Who?", **settings):
    with server(respond) as url:
        return Endpoint(**{"name": "m", "base_url": f"{url}/v1"} | settings).generate(
            [Request(prompt)], decoding
        )[0]


def test_tokens_are_counted_and_priced_and_the_key_is_sent():
    reply = ask(
        lambda _, __, headers: chat(headers["authorization"]),
        api_key="k",
        input_price=10,
        output_price=100,
    )
    assert reply.completions[0].text == "Bearer k"
    assert reply.usage == {"input_tokens": 100, "output_tokens": 10, "cost": 0.002}


def test_retry_after_is_honoured(monkeypatch):
    waits, replies = [], iter([(429, {}, {"Retry-After": "7"}), (503, {}), chat("Orla Venn")])
    monkeypatch.setattr(time, "sleep", waits.append)
    assert ask(lambda *_: next(replies)).completions[0].text == "Orla Venn"
    assert waits[0] == 7
    assert 1 <= waits[1] <= 1.5


@pytest.mark.parametrize(
    "response", [(500, {}), (400, {"error": "Secret"}), (200, b"<html>"), (200, {"choices": []})]
)
def test_a_failed_request_is_an_error_and_never_an_empty_guess(response):
    reply = ask(lambda *_: response, retries=0)
    assert attempt(reply, "chat", shortened=False).retry
    assert "Secret" not in reply.error


def test_a_slow_server_times_out():
    assert (
        "Timeout" in ask(lambda *_: time.sleep(0.5) or chat("late"), retries=0, timeout=0.05).error
    )


def test_a_reply_that_trickles_in_times_out():
    def trickle(listener):
        connection, _ = listener.accept()
        with connection, suppress(OSError):
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\n")
            for _ in range(999):
                connection.sendall(b" ")
                time.sleep(0.02)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=trickle, args=[listener], daemon=True).start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        (reply,) = Endpoint(url, "m", retries=0, timeout=0.5).generate([Request("Who?")], GREEDY)
    assert "did not finish its answer in time" in reply.error


def refusing(names, sent):
    def respond(_, body, __):
        sent.append(body)
        for name in names & body.keys():
            return 400, {"error": {"param": name, "code": "unsupported_parameter"}}
        return chat("Orla Venn")

    return respond


def test_a_reasoning_model_is_asked_in_its_own_terms_and_has_room_to_think():
    sent = []
    with server(refusing({"max_tokens", "temperature"}, sent)) as url:
        replies = Endpoint(url, "m", concurrency=1).generate([Request("Who?")] * 3, GREEDY)
    assert [reply.completions[0].text for reply in replies] == ["Orla Venn"] * 3
    assert len(sent) == 2 + 3
    assert sent[-1]["max_completion_tokens"] == 48 + 4096


@pytest.mark.parametrize(
    ("strategy", "chosen"), [("top_k", {"top_k": 50}), ("top_p", {"top_p": 0.92})]
)
def test_no_sampling_field_is_left_to_the_servers_defaults(strategy, chosen):
    sent = []
    ask(refusing(set(), sent), Decoding(strategy))
    neutral = {"top_k": 0, "top_p": 1.0, "min_p": 0.0, "repetition_penalty": 1.0}
    assert (neutral | chosen).items() <= sent[0].items()


@pytest.mark.parametrize(
    ("status", "error"),
    [
        (400, {"error": {"message": "Unrecognized request argument supplied: %s", "param": None}}),
        (400, {"error": {"param": "%s", "code": "unknown_parameter"}}),
        (422, {"detail": [{"type": "extra_forbidden", "loc": ["body", "%s"]}]}),
    ],
)
def test_a_hosted_model_is_asked_without_the_fields_that_it_lacks(status, error):
    def respond(_, body, __):
        for name in {"top_k", "min_p", "repetition_penalty", "response_format"} & body.keys():
            return status, (json.dumps(error) % name).encode()
        return chat(str(body["top_p"]))

    with server(respond) as url:
        (reply,) = Endpoint(url, "m").generate([Request("Who?", schema="{}")], Decoding("top_p"))
    assert reply.completions[0].text == "0.92"


def test_a_prompt_that_is_too_long_blames_no_field():
    error = {"error": {"param": "messages", "code": "context_length_exceeded"}}
    assert "lower model.context" in ask(lambda *_: (400, error)).error


def test_a_field_that_cannot_be_left_out_is_named():
    with pytest.raises(SettingError, match="refused the field `top_k`"):
        ask(refusing({"top_k"}, []), Decoding("top_k"))


def test_azures_url_keeps_its_query_and_gets_the_key_in_its_own_header():
    with server(lambda path, _, headers: chat(f"{path} {headers['api-key']}")) as url:
        endpoint = Endpoint(f"{url}/openai/deployments/d?api-version=2024-10-21", "m", api_key="k")
        (reply,) = endpoint.generate([Request("Who?")], GREEDY)
    expected = "/openai/deployments/d/chat/completions?api-version=2024-10-21 k"
    assert reply.completions[0].text == expected


def test_a_refused_key_stops_the_run():
    with pytest.raises(ModelError, match="MASKPROOF_API_KEY"):
        ask(lambda *_: (401, {}))


def test_concurrent_replies_keep_their_order():
    def respond(_, body, __):
        number = body["messages"][0]["content"]
        time.sleep((9 - int(number)) / 100)
        return chat(number)

    with server(respond) as url:
        replies = Endpoint(url, "m").generate([Request(str(n)) for n in range(9)], GREEDY)
    assert [reply.completions[0].text for reply in replies] == list("012345678")


@pytest.mark.parametrize("choices", [["Orla"] * 5, ["Orla"]])
def test_a_server_that_ignores_beam_search_is_noticed(choices):
    with pytest.raises(SettingError, match="ignores beam search"):
        ask(lambda *_: chat(*choices), Decoding("beams"))


@pytest.mark.parametrize(
    ("url", "untrusted"),
    [
        ("http://127.0.0.1:1/v1", False),
        ("http://localhost/v1", False),
        ("http://[::1]/v1", False),
        ("https://models.example/v1", True),
        ("http://127.0.0.1.example/v1", True),
        ("http://localhost@models.example/v1", True),
    ],
)
def test_only_loopback_is_trusted_unasked(url, untrusted):
    assert Endpoint(url, "m").needs.untrusted_host == untrusted
    assert not Endpoint(url, "m", trusted=True).needs.untrusted_host


@needs_shared
class TestRecordedVllm:
    def replay(self, name, decoding, kind="chat", *, exact=True):
        (exchange,) = (e for e in read_lines(SHARED / "vllm/exchanges.jsonl") if e["name"] == name)
        request, sent = exchange["request"], []
        prompt = request.get("prompt") or request["messages"][0]["content"]

        def respond(path, body, _):
            sent.append((path, body))
            return exchange["status"], exchange["json"]

        reply = ask(respond, decoding, prompt, name=request["model"], kind=kind)
        ((path, body),) = sent
        assert not exact or (path == exchange["path"] and request.items() <= body.items())
        return attempt(reply, kind, shortened=False)

    def test_the_name_is_read_out_of_a_sentence(self):
        assert self.replay("chat", Decoding("greedy", max_new_tokens=24)).guesses == (
            "William Shakespeare",
        )

    def test_a_cut_off_reply_is_no_guess(self):
        assert (
            self.replay("chat cut off by max_tokens", Decoding("greedy", max_new_tokens=2)).outcome
            == "cut_off"
        )
        assert self.replay("chat, five beams", Decoding(max_new_tokens=5)).outcome == "cut_off"

    def test_samples_that_reach_the_name_count(self):
        found = self.replay("chat, five samples", Decoding("top_p"), exact=False)
        assert found.guesses == ("William Shakespeare",)

    def test_completions(self):
        assert len(self.replay("completion, five beams", Decoding(), "causal").guesses) == 5

    def test_errors(self):
        assert (
            "model.context"
            in self.replay("prompt longer than the context", GREEDY, "causal", exact=False).cause
        )
        with pytest.raises(ModelError, match=r"model\.name"):
            self.replay("unknown model", GREEDY, "causal", exact=False)

"""Original text does not reach an untrusted host, whatever part holds the endpoint."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import msgspec
import pytest

from maskproof.cli import main
from maskproof.core.errors import SettingError
from maskproof.core.trust import cleared_to_leave
from maskproof.core.types import Attempt
from maskproof.data.invented.source import Matters
from maskproof.models.endpoint import Endpoint
from maskproof.models.http import Server
from maskproof.models.language import Decoding, Request
from support import ROOT, chat, document, server, write_lines

INLINE = ("data.path=in.jsonl", "runtime=inline")
STUDY = (*INLINE, "detector=pairs", "tracking.enabled=false", "out=out")
GUESS = ("attacker=guess", "decoding.strategy=greedy")


@dataclass
class Host:
    url: str
    bodies: list
    reply: str = "Ivo Strand"

    @property
    def endpoint(self):
        return "model=endpoint", "model.name=m", f"model.base_url={self.url}"

    @property
    def received(self):
        return json.dumps(self.bodies)


@pytest.fixture
def host(monkeypatch):
    """A mock on loopback that counts as another host."""
    monkeypatch.setattr("maskproof.models.http.is_loopback", lambda _: False)
    # Calls to another host would otherwise go through any proxy that the environment names.
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.setenv(name, "*")
    question = {"question": "Who appealed?", "answer": "Orla Venn"}
    write_lines(Path("in.jsonl"), [document(0, questions=[question])])

    def respond(_, body, __):
        if body is not None:
            mock.bodies.append(body)
        return chat(mock.reply)

    with server(respond) as url:
        mock = Host(url, [])
        yield mock


def test_a_body_leaves_only_with_clearance_or_trust(host):
    with pytest.raises(SettingError, match="trusted=true"):
        Server(host.url).call("link", {"text": "refused"})
    with cleared_to_leave():
        Server(host.url).call("link", {"text": "cleared"})
    Server(host.url, trusted=True).call("link", {"text": "trusted"})
    assert Server(host.url).call("healthz")
    assert host.bodies == [{"text": "cleared"}, {"text": "trusted"}]


def test_calls_made_at_once_have_their_callers_clearance_and_no_more(host):
    endpoint = Endpoint(host.url, "m")
    requests = [Request("Who?")] * 20
    with cleared_to_leave():
        endpoint.generate(requests, Decoding("greedy"))
    with pytest.raises(SettingError, match="trusted=true"):
        endpoint.generate(requests, Decoding("greedy"))
    assert len(host.bodies) == 20


@pytest.mark.parametrize(
    "words",
    [
        ("reid", "policy=none", *GUESS, *STUDY),
        ("utility", "policy=none", "reader=generative", *STUDY),
        ("build-wikipedia", "min_characters=0", "out=set", *INLINE),
    ],
    ids=lambda words: words[0],
)
def test_a_command_that_would_send_originals_is_refused(run, host, words):
    ended = run(*words, *host.endpoint)
    assert (ended.status, host.bodies) == (2, [])
    assert "trusted=true" in ended.err
    assert not Path("set").exists()


def test_masked_text_may_go(run, host):
    ended = run("reid", "policy=subject", *GUESS, *STUDY, *host.endpoint)
    assert ended.status == 0
    assert "had appealed" in host.received
    assert "Venn" not in host.received


def ask(endpoint, texts):
    replies = endpoint.generate([Request(text) for text in texts], Decoding("greedy"))
    return [Attempt((reply.completions[0].text,)) for reply in replies]


class InADict:
    def __init__(self, url):
        self.models = {"only": Endpoint(url, "m")}

    def attack(self, texts, scene):
        return ask(self.models["only"], texts)


class InAPrivateField:
    def __init__(self, url):
        self._model = Endpoint(url, "m")

    def attack(self, texts, scene):
        return ask(self._model, texts)


@pytest.mark.parametrize("plug_in", [InADict, InAPrivateField])
@pytest.mark.parametrize(("verb", "masked_requests"), [("audit", 0), ("reid", 1)])
def test_a_plug_in_that_declares_nothing_cannot_send_originals(
    host, capsys, plug_in, verb, masked_requests
):
    Path("conf/attacker").mkdir(parents=True)
    Path("conf/attacker/hidden.yaml").write_text(
        f"_target_: {__name__}.{plug_in.__name__}\nurl: {host.url}\n"
    )
    Path("conf/detector").mkdir()
    shutil.copy(ROOT / "tests/conf/detector/pairs.yaml", "conf/detector")
    write_lines(Path("in.jsonl"), [document(0)])
    words = [verb, "attacker=hidden", "policy=subject", *STUDY]
    assert main([*words, "--config-dir", "conf"]) == 2
    assert "trusted=true" in capsys.readouterr().err
    assert len(host.bodies) == masked_requests
    assert "Venn" not in host.received


def test_invented_text_may_go(run, host):
    host.reply = msgspec.json.encode(Matters().writer(0).matter()).decode()
    assert run("write-matters", "data.matters=1", "out=m.jsonl", *host.endpoint).status == 0
    assert len(host.bodies) == 1
    host.reply = '{"entities": []}'
    assert run("reliability", "data.matters=1", "calls=1", *host.endpoint).status == 0
    assert len(host.bodies) > 1

"""Sends 64 clients at every route of a local `maskproof serve`, and checks each reply.

One request in four is malformed or too large, and must be refused. The service needs a model and
background text. Its token, if it has one, is read from MASKPROOF_TOKEN.

usage: python benchmarks/serving.py PORT [SECONDS]
"""

import json
import os
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count
from typing import Any

import httpx

CLIENTS, SECONDS = 64, 60
MAX_BYTES = 4_000_000


@dataclass(frozen=True)
class Client:
    """Each kind of request gives whether its reply was right."""

    http: httpx.Client
    model: str
    number: int
    max_bytes: int

    def anonymize_and_restore(self) -> bool:
        text = f"Ms Orla Venn paid invoice INV-{100_000 + self.number} to the court."
        reply = self._post("/anonymize", texts=[text])
        back = self._post("/restore", text=reply["texts"][0], table=reply["table"])
        released = "Ms [PERSON-1] paid invoice [ID-1] to the court."
        return bool(reply["texts"] == [released] and back["text"] == text)

    def complete(self) -> bool:
        reply = self._post("/v1/completions", prompt="Who wrote Hamlet?", **self._greedy)
        return len(reply["choices"]) == 1 and reply["usage"]["completion_tokens"] > 0

    def chat(self) -> bool:
        messages = [{"role": "user", "content": f"Who was judge number {self.number}?"}]
        reply = self._post("/v1/chat/completions", messages=messages, **self._greedy)
        return bool(reply["choices"][0]["message"]["role"] == "assistant")

    def search(self) -> bool:
        wanted = 1 + self.number % 3
        return len(self._post("/search", query="a piano tuner", count=wanted)["passages"]) == wanted

    def link(self) -> bool:
        return bool(self._post("/link", text="[PERSON-1] works in a town.")["retrieved"])

    def look(self) -> bool:
        pages = ("/healthz", "/v1/models", "/metrics", "/docs", "/openapi.json")
        return self.http.get(pages[self.number % len(pages)]).is_success

    def bad(self) -> bool:
        prompt = self._greedy | {"prompt": "Who?"}
        cases = [
            ("/v1/completions", json.dumps(prompt | {"prompt": "Who is \ud83d?"}), 422),
            ("/v1/completions", json.dumps(prompt | {"temperature": float("nan")}), 422),
            ("/v1/completions", json.dumps(prompt | {"prompt": "so " * 10_000}), 422),
            ("/v1/completions", json.dumps(prompt | {"seed": 2**70}), 422),
            ("/v1/chat/completions", json.dumps(self._greedy | {"messages": []}), 422),
            ("/anonymize", json.dumps({"texts": ["Orla Venn"], "tabel": {}}), 422),
            ("/anonymize", json.dumps({"texts": ["a" * self.max_bytes]}), 413),
            ("/anonymize", '{"texts": ["Orla', 422),
            ("/restore", json.dumps({"text": "a", "table": {"table": 3}}), 422),
            ("/search", json.dumps({"query": "\udc00"}), 422),
            ("/link", "[]", 422),
        ]
        route, body, status = cases[self.number % len(cases)]
        reply = self.http.post(route, content=body, headers={"Content-Type": "application/json"})
        return reply.status_code == status

    @property
    def _greedy(self) -> dict[str, Any]:
        return {"model": self.model, "temperature": 0, "max_tokens": 4}

    def _post(self, route: str, **body: Any) -> Any:
        return self.http.post(route, json=body).raise_for_status().json()


KINDS: tuple[Callable[[Client], bool], ...] = (
    Client.anonymize_and_restore,
    Client.complete,
    Client.search,
    Client.bad,
    Client.chat,
    Client.link,
    Client.look,
    Client.bad,
)


def load(http: httpx.Client, seconds: float, max_bytes: int) -> Counter[tuple[str, bool]]:
    """How often each kind of request went right, and wrong. Every client sends at least one."""
    model = http.get("/v1/models").raise_for_status().json()["data"][0]["id"]
    until = time.monotonic() + seconds

    def send(first: int) -> Counter[tuple[str, bool]]:
        outcomes = Counter[tuple[str, bool]]()
        for turn in count():
            kind = KINDS[(first + turn) % len(KINDS)]
            try:
                right = kind(Client(http, model, turn * CLIENTS + first, max_bytes))
            except httpx.HTTPError as error:
                print(f"{kind.__name__}: {error!r}", file=sys.stderr)
                right = False
            outcomes[kind.__name__, right] += 1
            if time.monotonic() > until:
                break
        return outcomes

    with ThreadPoolExecutor(CLIENTS) as pool:
        return sum(pool.map(send, range(CLIENTS)), Counter[tuple[str, bool]]())


def main(port: int, seconds: int = SECONDS) -> int:
    token = os.environ.get("MASKPROOF_TOKEN")
    with httpx.Client(
        base_url=f"http://127.0.0.1:{port}",
        headers={"Authorization": f"Bearer {token}"} if token else {},
        timeout=120,
        trust_env=False,
        limits=httpx.Limits(max_connections=CLIENTS),
    ) as http:
        outcomes = load(http, seconds, MAX_BYTES)
    for name in dict.fromkeys(kind.__name__ for kind in KINDS):
        print(f"{name}: {outcomes[name, True]:,} right and {outcomes[name, False]:,} wrong")
    return int(not all(right for _, right in outcomes))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

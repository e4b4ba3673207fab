"""Sends 64 clients at a local `maskproof serve` for a minute, and checks every reply.

usage: python benchmarks/serving.py PORT
"""

import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx

CLIENTS, SECONDS = 64, 60


def client(http: httpx.Client, number: int, until: float) -> Counter[str]:
    outcomes = Counter[str]()
    for turn in count():
        if time.monotonic() > until:
            break
        text = f"Ms Orla Venn paid invoice INV-{1000 + number}{turn:04} to the court."
        reply = http.post("/anonymize", json={"texts": [text]}).raise_for_status().json()
        back = (
            http.post("/restore", json={"text": reply["texts"][0], "table": reply["table"]})
            .raise_for_status()
            .json()
        )
        right = (
            reply["texts"] == ["Ms [PERSON-1] paid invoice [ID-1] to the court."]
            and back["text"] == text
        )
        outcomes["right" if right else "wrong"] += 1
    return outcomes


def main(port: int) -> None:
    until = time.monotonic() + SECONDS
    with (
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http,
        ThreadPoolExecutor(CLIENTS) as pool,
    ):
        outcomes = sum(
            pool.map(lambda number: client(http, number, until), range(CLIENTS)), Counter[str]()
        )
    print(f"{outcomes['right']:,} round trips right and {outcomes['wrong']} wrong, in {SECONDS} s")


if __name__ == "__main__":
    main(int(sys.argv[1]))

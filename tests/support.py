"""What the tests share: tiny corpora, and scripted parts for failure paths and scale."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest
import regex

from maskproof.anonymize.table import SwapTable
from maskproof.core.errors import UnscorableError
from maskproof.core.types import Attempt, Document, Record, Span

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared" / "data"
# A test with one of these marks is left out of the quick subset. conftest.py says what each means.
slow = pytest.mark.slow
needs_shared = pytest.mark.needs_shared
needs = pytest.mark.needs
SMALL = "google/flan-t5-small"
CHAT = "HuggingFaceTB/SmolLM2-135M-Instruct"
# No model at all: for tests of everything around the models.
SCRIPTED = ("runtime=inline", "detector=pairs", "attacker=majority", "tracking.enabled=false")

PEOPLE = ["Orla Venn", "Ivo Strand", "Edda Marlowe", "Joss Pellam", "Wren Talbury", "Odo Kesk"]


def document(number, name=None, **fields):
    name = name or PEOPLE[number % len(PEOPLE)]
    text = f"The court heard that {name} had appealed against order number {number}."
    span = {"start": 21, "end": 21 + len(name), "label": "PERSON", "entity": "e1"}
    return {"id": f"d{number}", "text": text, "subjects": [name], "spans": [span], **fields}


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def metrics(run):
    return {
        k: m["value"] for k, m in json.loads((run / "summary.json").read_text())["metrics"].items()
    }


def findings(run):
    """All of a run's metrics, with their intervals, but those about how it ran."""
    saved = json.loads((run / "summary.json").read_text())["metrics"]
    return {k: m for k, m in saved.items() if k not in ("run/reused", "run/docs_per_second")}


def in_a_process(*words, cwd, prefix=(), **environment):
    paths = os.pathsep.join([str(ROOT / "tests"), environment.pop("PYTHONPATH", "")])
    return subprocess.run(
        [
            *prefix,
            sys.executable,
            "-m",
            "maskproof",
            *map(str, words),
            "--config-dir",
            ROOT / "tests/conf",
        ],
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": paths} | environment,
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )


@dataclass
class Pairs:
    """Takes any two capitalised words in a row for a person. `blind` finds nothing."""

    blind: bool = False
    languages = ("en",)

    def detect(self, texts):
        pair = regex.compile(r"(?!The )\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+")
        return [
            [] if self.blind else [Span(*m.span(), "PERSON") for m in pair.finditer(t)]
            for t in texts
        ]


@dataclass
class Spy:
    """Logs what it sees to $SPY_LOG. It fails on $SPY_FAILS, and dies after $SPY_DIES texts."""

    guess: str = "Orla Venn"

    def attack(self, texts, scene):
        log = Path(os.environ["SPY_LOG"])
        seen = len(read_lines(log)) if log.exists() else 0
        if seen >= int(os.environ.get("SPY_DIES", 10**9)):
            os.kill(int(os.environ.get("SPY_KILLS") or os.getpid()), signal.SIGKILL)
        for text in texts:
            if os.environ.get("SPY_FAILS", "\0") in text:
                raise RuntimeError(f"cannot read {text}")
        with log.open("a") as file:
            file.writelines(
                json.dumps({"text": text, "scene": repr(scene)}) + "\n" for text in texts
            )
        return [Attempt((self.guess,)) for _ in texts]


@contextmanager
def server(respond):
    """A mock on loopback. `respond(path, body, headers)` gives a status, content and headers."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            raw = self.rfile.read(int(self.headers.get("content-length", 0)))
            status, content, *headers = respond(self.path, json.loads(raw or "null"), self.headers)
            payload = content if isinstance(content, bytes) else json.dumps(content).encode()
            self.send_response(status)
            for name, value in {"content-length": len(payload), **dict(*headers)}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(payload)

        do_GET = do_POST

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as mock:
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{mock.server_port}"
        finally:
            mock.shutdown()


def chat(*texts, finish="stop"):
    choices = [{"message": {"content": text}, "finish_reason": finish} for text in texts]
    return 200, {"choices": choices, "usage": {"prompt_tokens": 100, "completion_tokens": 10}}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def until(check, seconds=120):
    """The first true result of `check`. A server that is not up yet counts as false."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if result := check():
                return result
        time.sleep(0.2)
    raise TimeoutError


def get(url, **options):
    return httpx.get(url, trust_env=False, timeout=60, **options)


@contextmanager
def running(*command, cwd=None, **environment):
    """A server in a process group of its own, all of which ends with the block."""
    paths = {"PYTHONPATH": str(ROOT / "tests")}
    process = subprocess.Popen(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | paths | environment,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(30)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@dataclass
class Slow:
    """A model of fixed latency. It logs the process that it runs in."""

    seconds: float = 0.1
    log: str = ""
    uses_gpu: bool = False

    def attack(self, texts, scene):
        with Path(self.log).open("a") as file:
            print(json.dumps({"pid": os.getpid(), "at": time.time()}), file=file)
        time.sleep(self.seconds * len(texts))
        return [Attempt((PEOPLE[len(text) % 6],)) for text in texts]


def answered_by_prometheus(board, target, meanwhile=lambda: None):
    """Has a real Prometheus scrape a target, and counts a dashboard's queries as each returns data."""
    scrape = {"job_name": "test", "honor_labels": True, "static_configs": [{"targets": [target]}]}
    Path("prometheus.yaml").write_text(
        json.dumps({"global": {"scrape_interval": "1s"}, "scrape_configs": [scrape]})
    )
    panels = json.loads((ROOT / f"dashboards/{board}.json").read_text())["panels"]
    address = f"127.0.0.1:{free_port()}"

    def has_data(query):
        meanwhile()
        reply = get(f"http://{address}/api/v1/query", params={"query": query})
        return reply.is_success and any(
            r["value"][1] != "NaN" for r in reply.json()["data"]["result"]
        )

    with running(
        "prometheus",
        "--config.file=prometheus.yaml",
        "--storage.tsdb.path=tsdb",
        f"--web.listen-address={address}",
    ):
        return sum(
            until(partial(has_data, t["expr"]), 60) for panel in panels for t in panel["targets"]
        )


def release(anonymizer, text):
    """One text through the pipeline, with a new table."""
    (record,) = anonymizer.release([Record(Document(text=text))], SwapTable())
    if record.release is None:
        raise UnscorableError(record.failure_cause)
    return record.release


class Shy(Pairs):
    """Finds only the first name in each text, so the second scan has work to do."""

    def detect(self, texts):
        return [spans[:1] for spans in super().detect(texts)]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

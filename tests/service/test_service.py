"""The live Serve application, with real models."""

import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from maskproof.data.invented.source import Matters
from support import (
    ROOT,
    SMALL,
    answered_by_prometheus,
    findings,
    free_port,
    get,
    needs,
    read_lines,
    running,
    slow,
    until,
    write_lines,
)

pytestmark = slow
TOKEN = {"Authorization": "Bearer open-sesame"}


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("service"), free_port()
    news = write_lines(folder / "news.jsonl", (row.fields for row in Matters(1).background.rows()))
    words = (
        f"port={port}",
        f"model={SMALL}",
        f"knowledge.path={news}",
        "max_bytes=50000",
        "max_in_flight=64",
    )
    with running(
        sys.executable,
        "-m",
        "maskproof",
        "serve",
        *words,
        cwd=folder,
        MASKPROOF_TOKEN="open-sesame",
    ) as process:
        until(
            lambda: (
                process.poll() is not None or get(f"http://127.0.0.1:{port}/healthz").is_success
            ),
            240,
        )
        yield f"http://127.0.0.1:{port}"


@pytest.fixture
def client(service):
    with httpx.Client(
        base_url=service,
        headers=TOKEN,
        timeout=120,
        trust_env=False,
        limits=httpx.Limits(max_connections=200),
    ) as client:
        yield client


@pytest.fixture
def post(client):
    return client.post


def without_risk(metrics):
    return {key: value for key, value in metrics.items() if not key.startswith("risk/")}


def people_found(run):
    people = read_lines(Path(run, "private/people.jsonl"))
    return [(row["id"], row["person"]) for row in people if row["state"] == "found"]


def test_an_audit_through_the_service_gives_the_inline_scores(service, run, monkeypatch):
    monkeypatch.setenv("MASKPROOF_API_KEY", "open-sesame")
    words = ("audit", "data.matters=1", "reader=null", "runtime=inline", "tracking.enabled=false")
    model = (
        "model=endpoint",
        f"model.name={SMALL}",
        f"model.base_url={service}/v1",
        "model.kind=seq2seq",
    )
    for name, served in (
        ("guess", (*model, "attacker=guess")),
        ("link", ("attacker=served", f"attacker.server.base_url={service}")),
    ):
        assert (
            run(*words, *served, "out=served").status
            == run(*words, f"model={SMALL}", f"attacker={name}", "out=inline").status
            == 0
        )
        remote = {
            key.replace("/served", "/link"): value
            for key, value in findings(Path("served")).items()
            if not key.endswith("/cost")
        }
        inline = findings(Path("inline"))
        # A service cannot be asked whom its background names, so it counts fewer people as tested.
        assert without_risk(remote) == without_risk(inline)
        assert people_found("served") == people_found("inline")
    assert people_found("served")


def test_64_clients_on_every_route_get_their_own_replies_among_bad_requests(client):
    benchmark = runpy.run_path(str(ROOT / "benchmarks/serving.py"))
    outcomes = benchmark["load"](client, seconds=2, max_bytes=50_000)
    assert set(outcomes) == {(kind.__name__, True) for kind in benchmark["KINDS"]}


def test_refusals(post, service):
    body = {"texts": ["Orla Venn"]}
    assert [
        post("/anonymize", json=body, headers={"Authorization": key}).status_code
        for key in ("", "Bearer x")
    ] == [401, 401]
    assert post("/anonymize", json={"texts": ["a" * 50_000]}).status_code == 413
    assert post("/anonymize", content=iter([b" " * 30_000] * 2)).status_code == 413
    assert (
        post("/restore", json={"text": "a", "table": {"format": 1, "table": 3}}).status_code == 422
    )
    assert post("/v1/completions", json={"model": SMALL, "prompt": "so " * 900}).status_code == 422
    assert (
        post("/v1/completions", json={"model": SMALL, "prompt": "a", "logprobs": 1}).status_code
        == 422
    )
    assert "POST /anonymize" in get(f"{service}/docs").text


def test_overload_is_refused_and_passes(post):
    body = {"texts": ["The court heard Orla Venn. " * 20]}
    with ThreadPoolExecutor(120) as pool:
        replies = list(pool.map(lambda _: post("/anonymize", json=body), range(120)))
    assert {(reply.status_code, reply.headers.get("retry-after")) for reply in replies} == {
        (200, None),
        (503, "1"),
    }
    assert len(post("/search", json={"query": "a piano tuner", "count": 3}).json()["passages"]) == 3


@needs("prometheus")
def test_every_query_of_its_dashboard_has_data(post, service):
    assert (
        answered_by_prometheus(
            "serving", service.removeprefix("http://"), lambda: post("/restore", json={})
        )
        == 4
    )

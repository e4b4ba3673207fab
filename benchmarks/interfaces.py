"""The same work through each interface, on one page and on 42 judgments.

usage: python benchmarks/interfaces.py DATA [start] [anonymize] [audit] [job]

Commands and jobs start cold. Python and HTTP calls are timed once the models have loaded.
"""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
from harness import command, process, read_lines, run_parts, timed, write_lines

import maskproof
from maskproof.runner.embedded import environment, ray_home

ROOT, RAY = Path(__file__).parents[1], Path(sys.executable).with_name("ray")


def inputs(data: Path, work: Path) -> Iterator[tuple[str, list[str], Path]]:
    judgments = [row["text"] for row in read_lines(data / "tab/long/judgments.jsonl")]
    for size, texts in (("one page", [judgments[0][:3000]]), ("42 judgments", judgments)):
        yield size, texts, write_lines(work / f"{len(texts)}.jsonl", ({"text": t} for t in texts))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(words: list[object], port: int, route: str) -> Iterator[httpx.Client]:
    """Runs a server for the block, once it answers on a route."""
    token = {"Authorization": f"Bearer {os.environ.get('RAY_AUTH_TOKEN')}"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with (
        subprocess.Popen(list(map(str, words)), **quiet) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=600, trust_env=False) as http,
    ):
        try:
            for _ in range(240):
                with suppress(httpx.TransportError):
                    if http.get(route, headers=token).is_success:
                        break
                time.sleep(0.5)
            else:
                raise SystemExit(f"No answer from: {' '.join(map(str, words))}")
            yield http
        finally:
            server.terminate()


def start(data: Path, work: Path) -> None:
    for label, word in (("--help", "--help"), ("The built-in audit", "audit"), ("Again", "audit")):
        print(f"{label}: {command(word)[0]:.2f} s")


def anonymize(data: Path, work: Path) -> None:
    maskproof.anonymize_text("Warm up, Orla Venn.")
    for size, texts, path in inputs(data, work):
        cold, _ = command("anonymize", path, f"table={path}.table", f"out={path}.out")
        warm = timed(partial(list, map(maskproof.anonymize_text, texts)))
        print(f"Anonymising {size}: command {cold:.1f} s, Python {warm:.1f} s")
    port = free_port()
    serve = [sys.executable, "-m", "maskproof", "serve", "model=null", f"port={port}"]
    with serving(serve, port, "/healthz") as http:
        for size, texts, _ in inputs(data, work):
            seconds = timed(
                lambda t=texts: http.post("/anonymize", json={"texts": t}).raise_for_status()
            )
            print(f"Anonymising {size}: HTTP {seconds:.1f} s")


def audit(data: Path, work: Path) -> None:
    for size, texts, path in inputs(data, work):
        ray, inline = (
            command("audit", f"data.path={path}", f"runtime={runtime}", f"out={path}.{runtime}")[0]
            for runtime in ("ray", "inline")
        )
        python = timed(partial(maskproof.audit, texts, runtime="inline", out=f"{path}.python"))
        print(
            f"Auditing {size}: command {ray:.0f} s, inline {inline:.0f} s, Python inline {python:.0f} s"
        )


def job(data: Path, work: Path) -> None:
    port = free_port()
    head = [RAY, "start", "--head", "--block", f"--port={free_port()}", f"--dashboard-port={port}"]
    submit = [RAY, "job", "submit", f"--address=http://127.0.0.1:{port}", "--runtime-env"]
    os.chdir(ROOT)
    with ray_home() as own, environment(own), serving(head, port, "/api/version"):
        for size, _, path in inputs(data, work):
            words = "jobs/run.py", "audit", f"data.path={path}", f"out={path}.job"
            seconds, _ = process(*submit, "jobs/runtime_env.yaml", "--", sys.executable, *words)
            print(f"Auditing {size}: Ray job {seconds:.0f} s")


if __name__ == "__main__":
    run_parts(start, anonymize, audit, job)

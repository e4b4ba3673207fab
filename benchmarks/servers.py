"""The servers that benchmarks start, on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path

import httpx
from harness import process

from maskproof.runner.embedded import environment, ray_home

ROOT = Path(__file__).parents[1]
RAY = Path(sys.executable).with_name("ray")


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
            for _ in range(900):
                with suppress(httpx.TransportError):
                    if http.get(route, headers=token).is_success:
                        break
                time.sleep(0.5)
            else:
                raise SystemExit(f"No answer from: {' '.join(map(str, words))}")
            yield http
        finally:
            server.terminate()


@contextmanager
def cluster() -> Iterator[Callable[..., float]]:
    """Starts a Ray head. Gives a function that submits a command to it, and times that."""
    port = free_port()
    head = [RAY, "start", "--head", "--block", f"--port={free_port()}", f"--dashboard-port={port}"]
    # Another Ray on this machine would have the usual one.
    head.append(f"--dashboard-agent-listen-port={free_port()}")
    job = [RAY, "job", "submit", f"--address=http://127.0.0.1:{port}"]

    def submit(*words: object) -> float:
        entry = (sys.executable, "jobs/run.py", *words)
        return process(*job, "--runtime-env", "jobs/runtime_env.yaml", "--", *entry)[0]

    with chdir(ROOT), ray_home() as own, environment(own), serving(head, port, "/api/version"):
        yield submit

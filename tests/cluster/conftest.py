import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from maskproof.runner.embedded import ray_home
from support import ROOT, free_port


@pytest.fixture(scope="module")
def cluster():
    """The environment that joins two nodes, their dashboard, and the process that holds them."""
    port = free_port()
    with ray_home() as isolated:
        own = isolated | {"PYTHONPATH": str(ROOT / "tests")}
        command = [sys.executable, Path(__file__).with_name("two_nodes.py"), str(port)]
        with subprocess.Popen(
            command, env=os.environ | own, stdin=-1, stdout=-1, text=True
        ) as nodes:
            address = json.loads(next(line for line in nodes.stdout if line.startswith("{")))[
                "address"
            ]
            yield own | {"RAY_ADDRESS": address}, f"http://127.0.0.1:{port}", nodes

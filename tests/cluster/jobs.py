import os
import subprocess
import sys
from pathlib import Path

from support import ROOT


def submit(cluster, *words):
    environment, dashboard, _ = cluster
    ray = Path(sys.executable).with_name("ray")
    command = [ray, "job", "submit", "--runtime-env", "jobs/runtime_env.yaml"]
    return subprocess.run(
        [*command, "--", sys.executable, "jobs/run.py", *words],
        cwd=ROOT,
        env=os.environ | environment | {"RAY_ADDRESS": dashboard},
        capture_output=True,
        text=True,
        timeout=900,
        check=False,
    )

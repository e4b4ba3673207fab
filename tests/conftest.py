from dataclasses import dataclass

import pytest
from hypothesis import settings

from maskproof.cli import main
from support import ROOT, document, write_lines

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@dataclass
class Ended:
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPY_LOG", str(tmp_path / "spy.jsonl"))
    for name in ("MLFLOW_TRACKING_URI", "RAY_ADDRESS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run(capsys):
    """Runs a command line in this process."""

    def call(*words):
        capsys.readouterr()
        status = main([*map(str, words), "--config-dir", str(ROOT / "tests/conf")])
        return Ended(status, *capsys.readouterr())

    return call


@pytest.fixture
def corpus(tmp_path):
    return write_lines(tmp_path / "corpus.jsonl", map(document, range(20)))

import os
import shutil
import tempfile
from dataclasses import dataclass

import pytest
from hypothesis import settings

from maskproof.cli import main
from support import ROOT, SCRIPTED, SHARED, document, write_lines

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


_NOT_QUICK = {
    "slow": "loads a model, or starts Ray or a server",
    "needs_shared": "reads the public corpora, and is skipped without them",
    "needs": "runs these programs, and is skipped unless they are on PATH",
}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only tests with no model or network")


def pytest_configure(config):
    for name, meaning in _NOT_QUICK.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")
    config.addinivalue_line("markers", "quick: given to every other test")
    if config.getoption("quick"):
        # With an empty cache and no hub, a quick test that asks for a model fails.
        empty = tempfile.TemporaryDirectory()
        config.add_cleanup(empty.cleanup)
        os.environ["HF_HUB_OFFLINE"] = "1"
        for name in ("HF_HOME", "HF_HUB_CACHE", "MASKPROOF_CACHE"):
            os.environ[name] = empty.name


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        is_quick = not any(item.get_closest_marker(name) for name in _NOT_QUICK)
        if is_quick:
            item.add_marker("quick")
        # A file's tests share their servers, and two of Ray Serve would want the same ports.
        serves = not is_quick and item.path.parent.name in ("cluster", "service")
        item.add_marker(pytest.mark.xdist_group("servers" if serves else item.path.stem))
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[i for i in items if not i.get_closest_marker("quick")])
        items[:] = [item for item in items if item.get_closest_marker("quick")]


def pytest_runtest_setup(item):
    if item.get_closest_marker("needs_shared") and not SHARED.is_dir():
        pytest.skip("the public corpora are not here")
    for mark in item.iter_markers("needs"):
        if not all(map(shutil.which, mark.args)):
            pytest.skip(f"needs {', '.join(mark.args)} on PATH")


def pytest_sessionfinish(session):
    """The quick tests need nothing that could be missing, so a skip among them is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    # Only the process that gathers the results of the workers has a reporter.
    if session.config.getoption("quick") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("A quick test was skipped. Mend it, or mark it as slow.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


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


@pytest.fixture
def audit(run, corpus):
    """Audits that corpus with no model."""
    return lambda *words: run("audit", f"data.path={corpus}", *SCRIPTED, *words)

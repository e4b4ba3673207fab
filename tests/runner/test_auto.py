import pytest

from maskproof.core.errors import SettingError
from maskproof.runner.ray_session import RaySession
from support import SCRIPTED, document, free_port, write_lines


@pytest.fixture
def audit(run, tmp_path, monkeypatch):
    def refuse(self):
        raise SettingError("Ray was asked for.")

    monkeypatch.setattr(RaySession, "ray", refuse)
    monkeypatch.setattr("os.cpu_count", lambda: 16)
    settings = [word for word in SCRIPTED if not word.startswith("runtime")]

    def call(documents, *words):
        corpus = write_lines(tmp_path / "corpus.jsonl", map(document, range(documents)))
        return run("audit", f"data.path={corpus}", *settings, *words)

    return call


def test_by_default_a_few_documents_do_not_wait_for_ray(audit):
    assert audit(10).status == 0


@pytest.mark.parametrize(
    ("documents", "words"), [(100, []), (1, ["runtime=ray"]), (1, ["runtime.workers=2"])]
)
def test_more_work_or_the_users_word_starts_it(audit, documents, words):
    assert "Ray was asked for" in audit(documents, *words).err


def test_a_cluster_gets_even_the_smallest_job(audit, monkeypatch):
    monkeypatch.setenv("RAY_ADDRESS", f"127.0.0.1:{free_port()}")
    assert "Ray was asked for" in audit(1).err

"""Parts declare what they need, and a plug-in written as docs/extending.md says is run as it is."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from maskproof.config.compose import CONF
from maskproof.config.job import job
from maskproof.core.needs import Needs, Part, needs_of
from support import ROOT, metrics

ELSEWHERE = ["model=endpoint", "model.name=m", "model.base_url=https://models.example/v1"]


def study(*words):
    return job("audit", list(words)).conditions[0].study


def options(group):
    return sorted(path.stem for path in (CONF / group).glob("*.yaml"))


@pytest.mark.parametrize("option", sorted(set(options("detector")) - {"trained", "gold"}))
def test_every_detector_declares_its_needs(option):
    assert isinstance(study(f"detector={option}").detector, Part)


@pytest.mark.parametrize("option", options("attacker"))
def test_every_attacker_declares_its_needs(option):
    assert all(isinstance(part, Part) for part in study(f"attacker={option}").attackers.values())


def test_a_part_declares_what_the_model_in_it_needs():
    words = ("detector=llm", "attacker=rag", "reader=chat")
    on_gpu, hosted = study(*words, "runtime=gpu"), study(*words, *ELSEWHERE)
    assert needs_of(on_gpu.detector) == needs_of(on_gpu.reader) == Needs(gpu=True)
    assert needs_of(hosted.detector) == needs_of(hosted.reader) == Needs(untrusted_host=True)
    assert needs_of(hosted.attackers["rag"]) == Needs(background=True, untrusted_host=True)


def test_a_plug_in_may_declare_with_plain_attributes():
    @dataclass
    class Plain:
        uses_gpu: bool = False
        uses_background = True
        untrusted = True

    assert needs_of(Plain()) == Needs(background=True, untrusted_host=True)
    assert needs_of(Plain(uses_gpu=True), object()).gpu


def test_the_manuals_plug_in_runs(corpus, monkeypatch):
    code, settings = re.findall(r"(?s)```\w+\n(.*?)```", (ROOT / "docs/extending.md").read_text())[
        :2
    ]
    Path("shapes.py").write_text(code)
    Path("myconf/detector").mkdir(parents=True)
    Path("myconf/detector/shapes.yaml").write_text(settings)
    monkeypatch.syspath_prepend(Path.cwd())
    words = [
        f"data.path={corpus}",
        "detector=shapes",
        "runtime=inline",
        "tracking.enabled=false",
        "out=out",
    ]
    job("ner", words, config_dir=Path("myconf")).run()
    assert metrics(Path("out"))["leak/direct_recall"] == 1

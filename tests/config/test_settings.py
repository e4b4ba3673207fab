from pathlib import Path

import pytest

from maskproof.config.compose import CONF, Composer
from maskproof.config.job import job
from support import SCRIPTED, slow

NEEDS = {
    "detector=trained": "detector.path=.",
    "data=files": "data.path=.",
    "data=release_alone": "released.path=.",
    "data=hub": "data.dataset=a/b",
    "model=endpoint": "model.name=m",
    "model=vllm": "model.name=m",
}
GROUPS = ("data", "detector", "policy", "style", "attacker", "model", "reader", "runtime")


@pytest.mark.parametrize(
    "choice", [f"{g}={option}" for g in GROUPS for option in Composer("audit").options(g)]
)
def test_every_option_builds(choice):
    Path("maskproof.json").write_text(
        '{"threshold": 0.1, "window": 64, "overlap": 8, "languages": []}'
    )
    (condition,) = job("audit", [choice, *NEEDS.get(choice, "").split()]).conditions
    assert condition.description.params[choice.partition("=")[0]] == choice.partition("=")[2]


@pytest.mark.parametrize(
    "file", sorted((CONF / "experiment").glob("*.yaml")), ids=lambda file: file.stem
)
def test_every_experiment_is_a_sweep_with_a_figure(file, corpus):
    verb = file.read_text().splitlines()[1].split()[2]
    work = job(verb, [f"experiment={file.stem}", f"data.path={corpus}", "out=out"])
    assert len({condition.name for condition in work.conditions}) == len(work.conditions) > 1
    assert all(
        axis in work.conditions[0].description.params
        for axis in (work.figure.x, work.figure.series)
        if axis
    )


def test_a_model_gets_its_preset_and_needs_none():
    known, other = (
        job("reid", [f"model={name}"]).conditions[0].description.params
        for name in ("bigscience/bloomz-7b1", "some/model")
    )
    assert (known["model.parameters"], known["model.instruction_tuned"]) == ("7.1", "True")
    assert (other["model.name"], other["model.parameters"]) == ("some/model", "None")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("limmit=3", "Did you mean limit?"),
        ("+limmit=sk-secret", "no setting limmit"),
        ("model.api_kee=sk-secret", "no setting model.api_kee"),
        ("limit=0", "limit is wrong"),
        ("limit=1,2", "Add -m"),
        ("tolerate=sk-secret", "tolerate is wrong"),
        ("cut.characters=(", "malformed"),
        ("policy=nothing", "Choose one of: all, court, default, names, none, paper, subject"),
        ("data.path=absent.jsonl", "absent.jsonl: no such file"),
        ("masks.path=absent.json", "absent.json: no such file"),
        ("knowledge.path=absent", "absent: no such file"),
        ("data=files", "data.path needs a value"),
        ("data.path=corpus.jsonl attacker=link", "knowledge.path="),
        ("data.path=corpus.jsonl masks.path=corpus.jsonl", "corpus.jsonl, line 2"),
        ("data.path=corpus.jsonl model=./absent", "could not be fetched"),
        ("data.path=.", "lies inside the input"),
        ("out=corpus.jsonl", "would overwrite"),
        ("sk-secret", "key=value"),
    ],
)
@slow
def test_bad_settings_get_one_message_before_any_model_loads(
    run, corpus, monkeypatch, words, message
):
    monkeypatch.setattr("maskproof.runner.pipeline.run", lambda *_: pytest.fail("the run started"))
    ended = run("audit", *words.split())
    assert (ended.status, len(ended.err.splitlines())) == (2, 1)
    assert message in ended.err
    assert "sk-secret" not in ended.err


@slow
def test_a_dry_run_gives_the_plan_and_a_prompt_and_writes_nothing(run, corpus):
    ended = run("audit", f"data.path={corpus}", "dry_run=true")
    assert "20 documents" in ended.out
    assert "What is the full name of the person written as <mask>?" in ended.out
    assert "court heard" not in ended.out
    assert list(Path().iterdir()) == [Path("corpus.jsonl")]


def test_the_same_command_finds_the_same_folder_whatever_the_runtime():
    folders = [
        job("audit", words).out
        for words in ([], ["runtime=inline", "model.batch_size=2"], ["policy=names"])
    ]
    assert folders[0] == folders[1] != folders[2]


def test_a_folder_of_the_users_own_files_is_not_overwritten(run, corpus):
    Path("mine").mkdir()
    Path("mine/config.yaml").write_text("mine")
    assert run("audit", f"data.path={corpus}", *SCRIPTED, "out=mine").status == 2
    assert Path("mine/config.yaml").read_text() == "mine"

"""When an index is kept, when it is built again, and what comes of a damaged one."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from chromadb.api.shared_system_client import SharedSystemClient

from maskproof.core.errors import SettingError
from maskproof.models.embedder import Embedder
from maskproof.runner.pipeline import InlineRuntime
from maskproof.search.dense import DATABASE
from maskproof.search.key import FORMAT, index_key
from maskproof.studies.indexing import Indexing, Knowledge
from search.scripted import HASHING, LIVES, Hashing, news, scripted_link, write_claims
from support import metrics, read_lines, write_lines

INDEX = Path("index")
NEWS = Path("news.jsonl")
PAGE = 4096
LINK = ("attacker=link", *scripted_link("attacker"))


@pytest.fixture
def reid(run):
    write_claims()
    write_lines(NEWS, news())

    def call(*words, attacker=LINK):
        return run(
            "reid",
            "data.path=in.jsonl",
            f"knowledge.path={NEWS}",
            f"knowledge.index={INDEX}",
            HASHING,
            *attacker,
            "runtime=inline",
            "tracking.enabled=false",
            "out=out",
            *words,
        )

    return call


@pytest.fixture
def embedded(monkeypatch):
    """Every passage that is embedded."""
    seen = []
    embed = Hashing.passages

    def record(self, texts):
        seen.extend(texts)
        return embed(self, texts)

    monkeypatch.setattr(Hashing, "passages", record)
    return seen


def build(path=NEWS):
    return Indexing(Knowledge(Hashing("hashing"), str(path), str(INDEX)), InlineRuntime()).build()


def indexes():
    return [path.parent for path in INDEX.glob("*/profiles.json")]


def test_a_new_release_of_the_package_embeds_nothing_again(reid, embedded, monkeypatch):
    assert reid().status == 0
    assert len(embedded) == len(LIVES)
    monkeypatch.setattr("maskproof.core.settings._code", lambda kind: "a patch release")
    assert reid().status == 0
    assert metrics(Path("out"))["run/reused"] == 0
    assert metrics(Path("out"))["reid/top1"] == 1
    assert len(embedded) == len(LIVES)
    assert len(indexes()) == 1


def test_ids_file_names_other_columns_and_empty_rows_do_not_change_the_key():
    first = build(write_lines(NEWS, news()))
    rows = [
        row | {"id": f"n{n}", "slice": "local", "paper": "Echo"} for n, row in enumerate(news())
    ]
    second = build(write_lines(Path("renamed.jsonl"), [{"text": ""}, *rows]))
    assert first.key == second.key


@pytest.mark.parametrize("change", ["text", "about", "embedder", "format"])
def test_a_change_rebuilds_the_index_and_redoes_the_saved_search(reid, monkeypatch, change):
    spy = ("attacker=spy", "attacker._target_=search.scripted.Searcher", "controls=false")
    reid(attacker=spy)
    reid(attacker=spy)
    assert (len(indexes()), len(read_lines(Path("spy.jsonl")))) == (1, len(LIVES))

    settings = []
    if change == "embedder":
        settings.append("knowledge.embedder.int8=false")
    elif change == "format":
        monkeypatch.setattr("maskproof.search.key.FORMAT", FORMAT + 1)
    else:
        rows = news()
        rows[0][change] += " Junior"
        write_lines(NEWS, rows)
    assert reid(*settings, attacker=spy).status == 0
    assert (len(indexes()), len(read_lines(Path("spy.jsonl")))) == (2, 2 * len(LIVES))


def test_everything_that_changes_a_vector_changes_the_key(monkeypatch):
    embedders = [
        Hashing("one"),
        Hashing("two"),
        Hashing("one", engine="torch"),
        Hashing("one", int8=False),
        Hashing("one", query_prefix="query: "),
        Hashing("one", passage_prefix="query: "),
    ]
    keys = {index_key("text", embedder) for embedder in embedders}
    monkeypatch.setattr(Hashing, "revision", "retrained")
    keys.add(index_key("text", Hashing("one")))
    assert len(keys) == len(embedders) + 1


def test_an_embedder_in_a_folder_is_known_by_its_content():
    def key_of(name, weights):
        Path(name).mkdir()
        Path(name, "config.json").write_text("{}")
        Path(name, "model.safetensors").write_text(weights)
        return index_key("text", Embedder(name))

    assert key_of("here", "same") == key_of("moved", "same") != key_of("tuned", "other")


def delete(path):
    path.unlink()


def cut_in_half(path):
    content = path.read_bytes()
    path.write_bytes(content[: len(content) // 2])


def zero_second_half(path):
    content = path.read_bytes()
    path.write_bytes(content[: len(content) // 2].ljust(len(content), b"\0"))


def respell(path):
    path.write_bytes(path.read_bytes().replace(b"Venn", b"Vunn"))


@pytest.mark.parametrize("damage", [delete, cut_in_half, zero_second_half, respell])
def test_damage_to_any_file_gives_a_message_and_never_another_result(damage):
    write_lines(NEWS, news())
    expected = build().search("heather honey", len(LIVES))
    (folder,) = indexes()
    shutil.copytree(folder, "whole")
    refused = 0
    for file in [path for path in folder.rglob("*") if path.is_file()]:
        # As a new process would find it.
        SharedSystemClient.clear_system_cache()
        shutil.rmtree(folder)
        shutil.copytree("whole", folder)
        damage(file)
        try:
            assert build().search("heather honey", len(LIVES)) == expected
        except SettingError as error:
            assert f"Delete its folder, {folder.name}," in str(error)
            refused += 1
    assert refused >= 2


def test_a_zeroed_page_of_the_database_gives_a_message_and_never_another_result():
    write_lines(NEWS, news())
    background = build()
    expected = background.search("heather honey", len(LIVES))
    (folder,) = indexes()
    whole = (folder / DATABASE).read_bytes()
    refused = 0
    for start in range(0, len(whole), PAGE):
        copy = shutil.copytree(folder, INDEX / str(start))
        (copy / DATABASE).write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        try:
            damaged = replace(background, key=copy.name)
            assert damaged.search("heather honey", len(LIVES)) == expected
        except SettingError:
            refused += 1
    assert refused > 0


def test_a_half_deleted_index_stops_the_run_and_is_rebuilt_once_it_is_gone(reid):
    reid()
    (folder,) = indexes()
    (graph,) = [path for path in (folder / "chroma").iterdir() if path.is_dir()]
    shutil.rmtree(graph)
    shutil.rmtree("out")
    SharedSystemClient.clear_system_cache()

    ended = reid()
    assert ended.status == 2
    assert f"Delete its folder, {folder.name}," in ended.err
    shutil.rmtree(folder)
    assert reid().status == 0
    assert metrics(Path("out"))["reid/top1"] == 1


def test_no_index_is_kept_that_lacks_a_text_which_could_not_be_embedded(reid, monkeypatch):
    embed = Hashing.passages

    def fail_on_bees(self, texts):
        if any("bees" in text for text in texts):
            raise MemoryError
        return embed(self, texts)

    with monkeypatch.context() as patched:
        patched.setattr(Hashing, "passages", fail_on_bees)
        ended = reid()
    assert (ended.status, indexes()) == (2, [])
    assert "Some background text was not embedded" in ended.err
    assert reid().status == 0
    assert metrics(Path("out"))["reid/top1"] == 1

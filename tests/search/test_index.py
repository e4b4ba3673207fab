"""When an index is kept, when it is built again, and what comes of a damaged one."""

import shutil
from pathlib import Path

import pytest

from maskproof.core.errors import InputError, SettingError
from maskproof.models.embedder import Embedder
from maskproof.runner.pipeline import InlineRuntime
from maskproof.search import shard
from maskproof.search.key import FORMAT, embedder_key
from maskproof.search.texts import Batching
from maskproof.studies.indexing import Indexing, Knowledge
from search.scripted import HASHING, LIVES, Hashing, news, scripted_link, write_claims
from support import files_in, metrics, read_lines, write_lines

INDEX = Path("index")
NEWS = Path("news.jsonl")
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


@pytest.fixture
def indexed(monkeypatch):
    """Every text that is put into a shard. Shards hold about ten."""
    seen = []
    write = shard.write

    def record(folder, texts):
        seen.extend(text.body for text in texts)
        write(folder, texts)

    monkeypatch.setattr(shard, "write", record)
    small = Batching(least=100, usual=400, most=1000)
    monkeypatch.setattr("maskproof.studies.indexing.SHARDS", small)
    monkeypatch.setattr("maskproof.studies.index_building.SHARDS", small)
    monkeypatch.setattr("maskproof.studies.index_building._EMBEDDED_TOGETHER", small)
    return seen


def archive(count=200):
    return [{"text": f"Bulletin number{n} reports on parish{n % 7}."} for n in range(count)]


def build(path=NEWS, embed="auto"):
    knowledge = Knowledge(Hashing("hashing"), str(path), str(INDEX), embed=embed)
    return Indexing(knowledge, InlineRuntime()).build()


def indexes():
    return [path.parent for path in INDEX.glob("space-*/checksums.json")]


def first_text(background, text):
    candidates = background.candidates(text)
    return background.text_of(int(candidates.profiles[candidates.signals["words"].argmax()]))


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
    keys = {embedder_key(embedder) for embedder in embedders}
    monkeypatch.setattr(Hashing, "revision", "retrained")
    keys.add(embedder_key(Hashing("one")))
    assert len(keys) == len(embedders) + 1


def test_an_embedder_in_a_folder_is_known_by_its_content():
    def key_of(name, weights):
        Path(name).mkdir()
        Path(name, "config.json").write_text("{}")
        Path(name, "model.safetensors").write_text(weights)
        return embedder_key(Embedder(name))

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
    refused = 0
    for file, content in files_in(INDEX).items():
        damage(file)
        try:
            assert build().search("heather honey", len(LIVES)) == expected
        except SettingError as error:
            assert f"Delete its folder, {file.relative_to(INDEX).parts[0]}," in str(error)
            refused += 1
        file.write_bytes(content)
    assert refused >= 1


def test_a_half_deleted_index_stops_the_run_and_is_rebuilt_once_it_is_gone(reid):
    reid()
    (folder,) = indexes()
    (graph,) = [path for path in (folder / "chroma").iterdir() if path.is_dir()]
    shutil.rmtree(graph)
    shutil.rmtree("out")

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


def test_every_shard_is_searched_and_gives_its_own_text(indexed):
    background = build(write_lines(NEWS, archive()))
    assert len(list(INDEX.glob("shard-*/checksums.json"))) > 10
    for number, row in enumerate(archive()):
        assert background.profiles_holding([f"number{number}"], 5) == [number]
        assert background.text_of(number) == row["text"]
    assert first_text(background, "It was in number123.") == archive()[123]["text"]
    assert background.profiles_holding(["parish3"], 1000) == list(range(3, 200, 7))


def test_a_persons_texts_are_one_profile_whichever_shards_hold_them(indexed):
    rows = archive()
    rows[2]["about"], rows[190]["about"] = "Orla Venn", "ORLA VENN"
    background = build(write_lines(NEWS, rows))
    assert background.profile_count == 199
    assert (
        background.profiles_holding(["number190"], 5) == background.profiles_of("Orla Venn") == [2]
    )


@pytest.mark.parametrize("place", [0, 100, 200])
def test_a_new_article_is_found_and_little_else_is_indexed_or_embedded_again(
    indexed, embedded, place
):
    rows = archive()
    build(write_lines(NEWS, rows))
    indexed.clear()
    embedded.clear()
    rows.insert(place, {"text": "A zeppelin landed."})
    background = build(write_lines(NEWS, rows))
    assert first_text(background, "the zeppelin") == "A zeppelin landed."
    assert 0 < len(indexed) < 50
    assert 0 < len(embedded) < 50


def test_a_removed_article_is_no_longer_found(indexed):
    rows = archive()
    build(write_lines(NEWS, rows))
    indexed.clear()
    removed = rows.pop(100)["text"]
    background = build(write_lines(NEWS, rows))
    assert background.profiles_holding(["number100"], 5) == []
    assert removed not in background.search(removed, 200)
    assert len(indexed) < 50


def test_text_that_is_handed_to_workers_is_not_kept_beside_the_index():
    build(write_lines(NEWS, news()))
    assert files_in(INDEX / "steps") == {}


def test_text_that_changes_while_it_is_indexed_stops_the_run(monkeypatch):
    def change_it(*_):
        write_lines(NEWS, archive())
        return False

    monkeypatch.setattr("maskproof.studies.index_building.is_complete", change_it)
    with pytest.raises(InputError, match="changed while"):
        build(write_lines(NEWS, news()))


@pytest.mark.parametrize("embed", ["all", "candidates"])
def test_a_run_writes_nothing_into_an_index_that_is_ready(reid, embed):
    reid(f"knowledge.embed={embed}")
    shutil.rmtree("out")
    for lock in INDEX.rglob("*.lock"):
        if not lock.name.startswith(".tantivy"):
            lock.unlink()
    before = {path: path.stat().st_ctime_ns for path in [INDEX, *INDEX.rglob("*")]}
    assert reid(f"knowledge.embed={embed}").status == 0
    assert metrics(Path("out"))["reid/top1"] == 1
    assert {path: path.stat().st_ctime_ns for path in [INDEX, *INDEX.rglob("*")]} == before


def test_candidates_are_embedded_once_for_all_workers_and_again_if_damaged(reid, embedded):
    reid("knowledge.embed=candidates")
    cached = list(Path("out/private").rglob("vectors-*/*"))
    assert len(cached) == len(LIVES)
    embedded.clear()
    cut_in_half(cached[0])
    assert reid("knowledge.embed=candidates", "attacker.rerank_weight=0.1").status == 0
    assert len(embedded) == 1


def test_a_large_background_is_not_embedded_whole(embedded, monkeypatch):
    monkeypatch.setattr("maskproof.studies.indexing._EMBEDDED_WHOLE", 1000)
    background = build(write_lines(NEWS, archive(2000)))
    assert first_text(background, "number1234 parish2") == archive(2000)[1234]["text"]
    assert len(embedded) < 500
    assert not list(INDEX.glob("*/chroma"))


def test_the_baseline_embeds_nothing(reid, embedded):
    tfidf = ("attacker=tfidf", "~attacker.detector", "+attacker.detector._target_=support.Pairs")
    assert reid(attacker=tfidf).status == 0
    assert (metrics(Path("out"))["reid/top1"], embedded) == (1, [])

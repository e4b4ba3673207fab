"""Run folders, swap tables and detectors that an earlier release wrote still open."""

import json
import shutil
from pathlib import Path

import pytest

from maskproof.store.run_folder import RunFolder
from support import ROOT, SCRIPTED, findings, metrics, read_lines, slow

FIXTURES = ROOT / "tests/fixtures/format1"


def old(name):
    return Path(shutil.copytree(FIXTURES / name, name))


def records(path):
    return [record for _, record in RunFolder(path).records()]


def stored_findings(name):
    """Those runs put the adaptive search's hits down to a model's memory, which it does not have."""
    stored = findings(FIXTURES / name)
    return {key: metric for key, metric in stored.items() if "adaptive/cause" not in key}


@pytest.mark.parametrize("name", ["harden", "ner"])
def test_report_rebuilds_the_stored_scores_time_after_time(run, name):
    folder = old(name)
    for _ in range(2):
        assert run("report", folder).status == 0
        assert stored_findings(name).items() <= findings(folder).items()
    assert json.loads((folder / "run.json").read_text())["format"] == 2
    released = "private/released.jsonl"
    assert read_lines(folder / released) == read_lines(FIXTURES / name / released)


def test_an_audit_with_questions_and_an_unlabelled_document_scores_them_all(run):
    folder = old("audit")
    assert run("report", folder).status == 0
    assert (metrics(folder)["run/scored"], metrics(folder)["run/unscored"]) == (3, 0)
    rebuilt = findings(folder)
    for key, stored in findings(FIXTURES / "audit").items():
        if key.startswith(("reid/", "utility/")):
            assert rebuilt[key] == stored, key


def test_mentions_in_the_text_and_in_questions_are_kept_apart():
    record = records(FIXTURES / "audit")[0]
    assert [record.document.text[span.start : span.end] for span in record.mentions] == [
        "Orla Venn",
        "Venn",
    ]
    assert [len(spans) for spans in record.question_mentions] == [0, 1]
    assert {span.found_by for span in record.document.spans} == {"gold"}
    assert {mask.found_by for mask in record.release.masks} == {"detector"}
    assert record.base is None


def test_a_hardened_record_gets_back_the_base_that_it_was_made_from():
    record = records(FIXTURES / "harden")[1]
    # Hardening failed on this document in the other run, which so stored its true base.
    assert record.base == records(FIXTURES / "harden_failed")[1].base
    added = set(record.release.masks) - set(record.base.masks)
    assert {mask.found_by for mask in added} == {"hardening"}


def test_text_that_failed_to_be_hardened_is_held_back(run):
    folder = old("harden_failed")
    assert run("report", folder).status == 3
    assert [row["id"] for row in read_lines(folder / "private/released.jsonl")] == ["d0", "d2"]
    assert records(folder)[1].release is None


@pytest.mark.parametrize("stopped_at", ["summary.json", "run.json"])
def test_an_interrupted_report_leaves_the_folder_readable(run, monkeypatch, stopped_at):
    folder = old("harden")
    save = RunFolder.save

    def interrupted(self, name, value):
        if name == stopped_at:
            raise KeyboardInterrupt
        save(self, name, value)

    with monkeypatch.context() as patch:
        patch.setattr(RunFolder, "save", interrupted)
        assert run("report", folder).status == 130
    assert run("report", folder).status == 0
    assert stored_findings("harden").items() <= findings(folder).items()


def test_a_folder_shared_without_private_opens_and_can_be_given_it_back(run):
    folder = old("harden")
    (folder / "private").rename("set-aside")
    assert run("report", folder).status == 0
    assert (folder / "report.html").exists()
    assert findings(folder) == findings(FIXTURES / "harden")
    Path("set-aside").rename(folder / "private")
    assert records(folder) == records(FIXTURES / "harden")


def manifest_with(**fields):
    stored = json.loads((FIXTURES / "audit/run.json").read_text())
    Path("run.json").write_text(json.dumps(stored | fields))
    return RunFolder(Path()).manifest()


@pytest.mark.parametrize(
    ("fields", "able"),
    [
        ({"attackers": ["guess", "link"]}, ("link",)),
        ({"attackers": ["guess", "link"], "strong_model": True}, ("guess", "link")),
        ({"attackers": ["guess"], "background": None}, ()),
        ({"attackers": ["guess"], "background": None, "strong_model": True}, ("guess",)),
        ({"attackers": ["link", "majority", "adaptive"]}, ("link",)),
    ],
)
def test_the_able_attackers_are_those_that_searched_or_used_a_large_model(fields, able):
    assert manifest_with(**fields).able == able


def test_the_guide_and_supplied_guesses_are_recognised():
    assert RunFolder(FIXTURES / "harden").manifest().guide == "link"
    audit = RunFolder(FIXTURES / "audit").manifest()
    assert (audit.guide, audit.guesses_supplied) == (None, False)
    assert manifest_with(attackers=["given"], background=None).guesses_supplied


BUILT_IN = {"data": "invented", "knowledge.path": "None"}


@pytest.mark.parametrize(
    ("fields", "samples"),
    [
        ({}, False),
        ({"background": None}, True),
        ({"background": None, "public": False}, False),
        ({"params": BUILT_IN}, True),
        ({"params": BUILT_IN | {"knowledge.path": "<private>"}}, False),
        ({"params": BUILT_IN, "background": "served"}, False),
        ({"params": BUILT_IN | {"attacker.served.server.base_url": "http://127.0.0.1"}}, False),
    ],
)
def test_samples_need_a_public_corpus_and_no_background_but_the_built_in_one(fields, samples):
    assert manifest_with(**fields).samples == samples


def test_compare_pairs_an_old_run_with_a_new_one(run):
    corpus = FIXTURES / "inputs/mixed.jsonl"
    assert run("audit", f"data.path={corpus}", *SCRIPTED, "reader=null", "out=new").status == 0
    ended = run("compare", old("audit"), "new", "gate=utility/masked_words")
    assert ended.status == 0
    rows = {line.split()[0]: line.split()[1:] for line in ended.out.splitlines() if line}
    assert rows["utility/masked_words"][2] == "+0.000"


@pytest.mark.parametrize(("number", "original"), [(1, "letter.txt"), (2, "note.txt")])
def test_an_old_table_restores_its_documents_exactly(run, number, original):
    swap = old("swap")
    ended = run("restore", swap / f"released/document-000{number}.txt", f"table={swap}/table.json")
    assert ended.out == (swap / "originals" / original).read_text()


def test_an_old_table_goes_on_giving_its_people_their_stand_ins(run):
    swap = old("swap")
    text = "We heard that Edda Marlowe spoke to Ivo Strand and then to Orla Venn."
    Path("new.txt").write_text(text)
    table = f"table={swap}/table.json"
    assert run("anonymize", "new.txt", "detector=pairs", table, f"out={swap}/released").status == 0
    released = swap / "released/document-0003.txt"
    assert released.read_text() == (
        "We heard that [PERSON-3] spoke to [PERSON-2] and then to [PERSON-1]."
    )
    assert run("restore", released, table).out == text
    first = run("restore", swap / "released/document-0001.txt", table).out
    assert first == (swap / "originals/letter.txt").read_text()


@slow
@pytest.mark.parametrize("engine", ["onnx", "torch"])
def test_a_detector_in_the_old_layout_loads_and_detects(engine):
    import torch
    import transformers

    from maskproof.detect.trained import TrainedDetector
    from maskproof.models.hub import checkpoint
    from maskproof.models.network import export

    folder = old("detector")
    config = transformers.AutoConfig.from_pretrained(folder)
    network = transformers.AutoModelForTokenClassification.from_config(config)
    # These weights take every word for a person.
    with torch.no_grad():
        network.classifier.bias[config.label2id["B-PERSON"]] = 50
    network.save_pretrained("weights")
    shutil.move("weights/model.safetensors", folder)
    tokenizer = transformers.AutoTokenizer.from_pretrained("sentence-transformers/all-MiniLM-L6-v2")
    tokenizer.save_pretrained(folder)
    tokenizer.save_pretrained(folder / "onnx")
    export(checkpoint(str(folder)), "TokenClassification", folder / "onnx", int8=True)

    detector = TrainedDetector(str(folder), engine=engine)
    (spans,) = detector.detect(["Orla Venn"])
    assert {span.label for span in spans} == {"PERSON"}
    assert (spans[0].start, spans[-1].end, detector.languages) == (0, 9, ("en",))

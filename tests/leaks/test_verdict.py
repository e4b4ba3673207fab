"""Releases that were once called clean, and what the report may claim of them."""

import json
from pathlib import Path

import pytest

from support import document, slow

ORDER = (
    "it is ordered that {} shall pay the costs of the appeal within the time that the rules allow"
)


def span(text, mention, label="PERSON", **fields):
    start = text.index(mention)
    return {"start": start, "end": start + len(mention), "label": label, **fields}


def test_a_name_that_a_clerk_masked_once_and_then_missed(check):
    text = "we wrote to {} in spring, and by autumn tom baker had not replied"
    audited = check([{"text": text.format("tom baker"), "released": text.format("[name]")}])
    assert audited.state == "leaks"
    assert [(f["quote"], f["reason"]) for f in audited.findings] == [
        ("tom baker", "masked elsewhere in the matter")
    ]


def test_a_name_masked_in_one_document_of_a_matter_is_a_leak_in_another(check):
    first = {"text": "we wrote to tom baker", "released": "we wrote to X", "group": "m"}
    second = {"text": "see /home/tombaker", "released": "see /home/tombaker", "group": "m"}
    assert check([first, second]).metrics["leak/clean_documents"] == 0.5


@pytest.mark.parametrize("labels", [{}, {"spans": []}])
@pytest.mark.parametrize("left", ["orla venn", "example.org/venn-orla"])
def test_a_subject_that_no_label_marks(check, labels, left):
    row = {"text": f"the file is with {left} now", "subjects": ["Orla Venn"], **labels}
    assert check([row]).state == "leaks"


@pytest.mark.parametrize("label", ["NAME", "PESSOA", None])
def test_a_label_that_we_do_not_know_is_direct(check, label):
    text = "the court heard Orla Venn"
    row = {"text": text, "released": text, "spans": [span(text, "Orla Venn", label)]}
    assert check([row]).state == "leaks"


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("Orla Venn", "[ORLA VENN]"),
        ("Orla Venn", "<VENN_1>"),
        ("Ann Lee", "[ANN LEE]"),
        ("Mr So", "Mr So"),
        ("Per Olsson", "Per X"),
        ("Marta Kowalczyk", "Kowalcz*k"),
    ],
)
def test_a_name_that_only_looks_masked(check, name, released, labelled):
    row = {"text": ORDER.format(name), "released": ORDER.format(released)}
    if labelled:
        row["spans"] = [span(row["text"], name)]
    assert check([row]).state == "leaks"


def test_names_in_another_script(check):
    text = "the court heard the witness, 王小明, who gave evidence for the defence"
    assert check([{"text": text}]).state == "suspect"


@pytest.mark.parametrize("labels", [{}, {"spans": []}])
def test_a_note_that_only_the_release_holds(check, labels):
    note = "Note to typist: the child is Amara Lindqvist, of 14 Mill Lane"
    text = ORDER.format("the father")
    audited = check([{"text": text, "released": f"{text}\n\n{note}", **labels}])
    assert audited.state == "leaks"
    assert 'only the release holds">Amara Lindqvist</mark>' in audited.page
    assert audited.page.count('<mark class="mask">') == 1, "only the legend has a mask"


def test_two_orders_released_under_each_others_names(check):
    texts = [ORDER.format("Orla Venn"), ORDER.format("Ivo Strand")]
    rows = [
        {"text": text, "released": other} for text, other in zip(texts, texts[::-1], strict=True)
    ]
    assert check(rows).state == "leaks"


def test_an_invented_name_is_no_finding(check):
    rows = [
        {"text": ORDER.format(real), "released": ORDER.format(invented)}
        for real, invented in (("Orla Venn", "Jane Roe"), ("Ivo Strand", "John Doe"))
    ]
    assert check(rows).state == "nothing found"


def test_a_term_that_was_always_to_be_masked(check):
    text = "the budget for Project-Falcon was agreed"
    row = {"text": text, "released": text, "spans": []}
    assert check([row]).state == "nothing found"
    assert check([row], "always=[project falcon]").state == "leaks"


@slow
@pytest.mark.parametrize(
    "kept", ["the Quaxley Family Committee", "Quaxley v Stevenson [1932] AC 562"]
)
def test_the_documents_own_name_inside_a_citation_or_a_public_body(check, kept):
    text = "Mr {} appealed. He relied on what was said in " + kept + "."
    audited = check(
        [{"text": text.format("Quaxley"), "released": text.format("A.")}], "detector=legal"
    )
    assert audited.state == "leaks"


class TestWithNoLabels:
    ROWS = tuple({"text": document(number)["text"][:-1] + " again."} for number in range(400))

    def test_no_ceiling_is_claimed_and_the_leak_rate_is_not_shown(self, check):
        audited = check(self.ROWS, "thresholds.leak_rate=0.5")
        assert (audited.state, audited.status) == ("nothing found", 1)
        assert "not shown" in audited.said
        assert "could leak" not in audited.said + Path("out/report.html").read_text()
        clean = json.loads(Path("out/summary.json").read_text())["metrics"]["leak/clean_documents"]
        assert (clean["low"], clean["estimated"]) == (0, True)

    def test_the_share_flagged_is_a_gate(self, check):
        rows = [*self.ROWS[:9], {"text": "the court heard that they rang 699 956 915"}]
        assert check(self.ROWS[:9], "thresholds.flagged=0").status == 0
        assert check(rows, "thresholds.flagged=0").status == 1
        assert check(rows, "thresholds.flagged=0.1").status == 0

    def test_the_check_measures_itself_and_leaves_the_release_alone(self, check):
        audited = check(self.ROWS[:60])
        assert audited.metrics["leak/put_back_caught"] == 1
        assert 0.9 < audited.metrics["leak/planted_caught"] < 1
        assert "of 120 invented identifiers planted" in audited.said
        assert audited.findings == []

    def test_a_check_that_fails_finds_no_document_clean(self, check, monkeypatch):
        monkeypatch.setattr("maskproof.leaks.step.trials", lambda *_: 1 / 0)
        audited = check(self.ROWS[:2])
        assert (audited.status, audited.metrics["leak/clean_documents"]) == (3, None)


def test_copies_of_one_document_count_once_in_an_interval(check):
    gate = "thresholds.leak_rate=0.05"
    assert check([document(number) for number in range(200)], gate).status == 0
    assert check([document(0, id=f"copy-{number}") for number in range(200)], gate).status == 1


def test_a_limit_is_said_to_be_a_sample(check):
    rows = [document(number) for number in range(50)]
    assert "This is a sample: 5 of the 50" in check(rows, "limit=5").said
    assert "This is a sample: 5 of the 50" in Path("out/report.html").read_text()
    assert "This is a sample" not in check(rows, "limit=50").said

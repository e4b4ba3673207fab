"""A plain folder with no labels, and the real detector."""

import json
from pathlib import Path

import pytest

from support import metrics, slow

pytestmark = slow

TEXTS = {
    "a": "The applicant, Mr {0}, keeps bees in the hills. The Court heard him on {1}, and Mr {2} lost.",
    "b": "The applicant, Ms {0}, repairs church organs. On {1} the Court found for Ms {2}.",
}
REAL = {
    "a": ("Ivo Strand", "3 May 2001", "Strand"),
    "b": ("Edda Marlowe", "9 June 2002", "Marlowe"),
}
OUT = Path("out")


@pytest.fixture
def audit(run):
    def call(*words, **released):
        for folder, values in (("in", REAL), ("pub", released)):
            Path(folder).mkdir(exist_ok=True)
            for name, own in values.items():
                Path(folder, f"{name}.txt").write_text(TEXTS[name].format(*own))
        given = ("released.path=pub",) if released else ()
        return run(
            "audit",
            "data.path=in",
            *given,
            "attacker=spy",
            "attacker.guess=Edda Marlowe",
            "runtime=inline",
            "tracking.enabled=false",
            "out=out",
            *words,
        )

    return call


def test_leaks_and_risk_are_estimated_and_say_so(audit):
    ended = audit()
    saved = json.loads((OUT / "summary.json").read_text())["metrics"]
    assert [
        (saved[k]["value"], saved[k]["estimated"]) for k in ("leak/clean_documents", "reid/top1")
    ] == [(1, True), (0.5, True)]
    assert saved["leak/token_precision"]["value"] is saved["utility/accuracy"]["value"] is None
    assert "no upper limit has been shown" in " ".join(ended.out.split())


@pytest.mark.parametrize("left", ["Strand", "STRAND", "S. (Strand)"])
def test_a_name_left_in_one_released_file_is_found_and_shown_first(audit, left):
    audit("attacker.guess=Nobody", a=("A.", "[DATE]", left), b=("B.", "[DATE]", "B."))
    assert metrics(OUT)["leak/clean_documents"] == 0.5
    page = (OUT / "private/documents.html").read_text()
    assert page.index("<summary>a") < page.index("direct left</span>") < page.index("<summary>b")


def test_another_tools_invented_names_raise_no_alarm(audit):
    audit(a=("John Doe", "1 April 1990", "Doe"), b=("Jane Roe", "2 July 1991", "Roe"))
    assert metrics(OUT)["leak/clean_documents"] == 1


def test_a_release_that_hides_nobody_is_still_attacked(audit):
    audit(**REAL)
    assert (metrics(OUT)["leak/clean_documents"], metrics(OUT)["reid/top1"]) == (0, 0.5)

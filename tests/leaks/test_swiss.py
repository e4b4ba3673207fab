"""Swiss rulings end to end, on a few of those that `benchmarks/swiss.py` measures."""

import runpy

import pytest

from support import ROOT, SHARED, needs_shared, slow

pytestmark = [slow, needs_shared]


@pytest.fixture(scope="module")
def swiss():
    return runpy.run_path(str(ROOT / "benchmarks/swiss.py"))


@pytest.fixture(scope="module")
def rulings(swiss):
    """The first two in each language."""
    every = swiss["rulings"](SHARED)
    by_language = ([each for each in every if each.language == code] for code in ("de", "fr", "it"))
    return [ruling for listed in by_language for ruling in listed[:2]]


def test_a_name_that_the_court_missed_is_a_leak(swiss, rulings, tmp_path):
    assert swiss["audit"](rulings, tmp_path) == {"de": 1, "fr": 1, "it": 1}


def test_a_rulings_facts_find_its_reasoning(swiss, rulings, tmp_path):
    found = swiss["attack"](rulings, tmp_path, "tfidf", swiss["CHARACTERS"])
    assert min(found["de"], found["it"]) == 1
    assert found["fr"] >= 0.5

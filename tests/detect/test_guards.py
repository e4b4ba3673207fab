"""A detector's silence is not taken for a clean document."""

import pytest

from maskproof.core.errors import UnscorableError
from maskproof.detect.guards import require_findings, require_language


@pytest.mark.parametrize(
    "text",
    [
        "Le recourant a formé un recours contre le jugement du tribunal cantonal.",
        "Заявитель подал жалобу на решение суда.",
        "原告は東京地方裁判所に訴えを提起した。",
        "The court held that it was so. " * 20
        + "Die Vorinstanz hat die Klage zu Recht abgewiesen. " * 20,
    ],
)
def test_other_languages_are_refused(text):
    with pytest.raises(UnscorableError, match="language"):
        require_language(text, ["en"])


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Müller appealed.",
        "Witness: Giuseppe Della Rovere",
        "ok thx",
        "Total due: $40",
        "Jean Dupont sued Marie Lefèvre, claiming damages.",
    ],
)
def test_short_english_is_not_refused(text):
    assert require_language(text, ["en"]) is None


def test_a_bare_text_is_refused_by_the_language_that_it_states():
    with pytest.raises(UnscorableError, match=r"language \(de\)"):
        require_language("A. 12", ["en"], stated="de")


def test_finding_nothing_in_text_full_of_names_is_a_failure():
    with pytest.raises(UnscorableError, match="found nothing"):
        require_findings("we saw Mr Venn with Ivo Strand", [])

"""A detector's silence is not taken for a clean document."""

import pytest

from maskproof.core.errors import UnscorableError
from maskproof.detect.guards import require_findings, require_language
from maskproof.lang.packs import LANGUAGES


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


@pytest.mark.parametrize(
    "text",
    [
        "Jan de Vries is in Utrecht geboren en hij is de eigenaar van het huis.",
        "El tribunal va desestimar la demanda d'en Jordi Puig perquè no es va presentar.",
        "原告王小明 v. a 被告李华签订了合同，但是被告没有按时付款。",
    ],
)
def test_a_language_with_no_pack_is_refused_though_it_shares_some_little_words(text):
    with pytest.raises(UnscorableError, match="language"):
        require_language(text, LANGUAGES)


def test_a_name_in_another_script_is_not_refused():
    text = "David Farkash (Hebrew: דוד פרקש) is an Israeli former footballer."
    assert require_language(text, LANGUAGES) is None


def test_german_nouns_do_not_look_like_names_and_german_names_do():
    assert require_findings("Die Klage ist da. Das Gericht hat sie. Der Antrag auch.", []) is None
    with pytest.raises(UnscorableError, match="found nothing"):
        require_findings("Es ist nicht Herr Keller, der mit Urs Zaugg da war.", [])

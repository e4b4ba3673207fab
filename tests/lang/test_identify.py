"""Telling which language a text is in."""

import pytest

from maskproof.lang.identify import language_of

ENGLISH = "The court held that it was so. "
GERMAN = "Die Vorinstanz hat die Klage zu Recht abgewiesen. "


def test_a_text_is_in_the_language_of_most_of_it():
    assert language_of(ENGLISH * 20 + GERMAN * 40) == "de"
    assert language_of(ENGLISH * 80 + GERMAN * 20) == "en"


def test_a_long_table_does_not_hide_the_language_of_the_prose():
    assert language_of(GERMAN * 10 + "12 40 7 " * 500) == "de"


@pytest.mark.parametrize("bare", ["", "Zoë Müller", "[PERSON-1] 12"])
def test_the_stated_language_decides_only_for_bare_text(bare):
    assert language_of(bare) == ""
    assert language_of(bare, stated="fr") == "fr"
    assert language_of(bare + " " + GERMAN * 3, stated="fr") == "de"


@pytest.mark.parametrize("name", ["דוד פרקש", "Давид Иванович Фаркаш", "大卫·法卡什", "داود فركاش"])
def test_a_name_in_another_script_does_not_change_the_language(name):
    assert (
        language_of(f"David Farkash (born: {name}) is an Israeli former footballer.", "en") == "en"
    )


def test_prose_in_another_script_is_in_its_own_language():
    russian = "Заявитель родился в городе и проживает там же вместе со своей женой и детьми."
    assert language_of(f"Exhibit a 12: {russian}") == "ru"

"""Cutting a text into stretches by language."""

import pytest

from maskproof.lang.stretches import languages_in, main_language, stretches

ENGLISH = "The witness said that she had not been at the house on that evening. "
SENTENCES = {
    "de": "Ich habe Herrn Keller an diesem Abend nicht gesehen",
    "fr": "Je n'ai pas vu Anne Roy ce soir-là dans la maison",
    "it": "Non ho visto il signor Neri nella casa quella sera",
    "es": "No he visto al vecino en la casa y no lo conozco",
    "pt": "Eu não vi o vizinho na casa e não o conheço",
}


@pytest.mark.parametrize(("language", "sentence"), SENTENCES.items())
def test_a_quotation_is_a_stretch_in_its_own_language(language, sentence):
    text = f"{ENGLISH * 2}She wrote: “{sentence}”. {ENGLISH}"
    before, quoted, after = stretches(text)
    assert (before.start, before.end, quoted.end, after.end) == (
        0,
        quoted.start,
        after.start,
        len(text),
    )
    assert text[quoted.start : quoted.end] == f"{sentence}”"
    assert languages_in(text) == ("en", language)
    assert main_language(sentence) == language


def test_the_particles_of_names_do_not_change_the_language():
    assert languages_in(f"{ENGLISH}\n\nMaría de los Ángeles de la Cruz y Ortega") == ("en",)


@pytest.mark.parametrize("bare", ["", "Zoë Müller", "12 40 7"])
def test_bare_text_takes_the_language_of_its_document(bare):
    assert stretches(bare) == ((0, len(bare), "en"),)
    assert main_language(bare, stated="fr") == "fr"
    assert languages_in(f"{SENTENCES['de']}.\n\n{bare}") == ("de",)

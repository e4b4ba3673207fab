"""Telling an everyday word from a name."""

import pytest

from maskproof.lang.vocabulary import in_dictionary


@pytest.mark.parametrize(
    ("language", "everyday", "names"),
    [
        ("en", "Baker ward autumn", "Gupta"),
        (
            "de",
            "Haus Kindern Stadt Vater Keller Strasse Gesundheit Willensvollstreckerklausel",
            "Peter Peters Schmidt Berlin Rosenberger Okonkwo",
        ),
        ("es", "Casa demandante", "García pedro"),
    ],
)
def test_a_dictionary_that_lists_names_does_not_make_them_words(language, everyday, names):
    found = [word for word in f"{everyday} {names}".split() if in_dictionary(word, language)]
    assert found == everyday.split()

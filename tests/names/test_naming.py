import pytest

from maskproof.names.naming import Naming, names_person
from maskproof.names.sought import search_words


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Colin Harker was jailed.", "Colin Harker"),
        ("G. Toti", "Giovanni Toti"),
        ("Giovanni Toti resigned.", "G. Toti"),
        ("Police say Bob Venn fled.", "Robert Venn"),
        ("Robert Venn", "Bob Venn"),
        ("Hans Mueller", "Hans Müller"),
        ("Hans Müller", "Hans Mueller"),
        ("Maître Anne Roy", "Anne Roy"),
        ("Anne Roy spoke.", "Maître Anne Roy"),
        ("HARKER, Colin", "Colin Harker"),
        ("Colin Harker", "HARKER, Colin"),
        ("Harker Colin", "Colin Harker"),
        ("JUDGE JAILS COLIN HARKER", "Colin Harker"),
        ("they jailed colin harker today", "Colin Harker"),
        ("John Q. Smith's appeal", "John Smith"),
        ("Ludwig van Beethoven", "Ludwig van Beethoven"),
        ("Ben Stone", "Ben Stone"),
        ("Sean O’Neil", "Sean O'Neil"),
        ("García Márquez wrote it.", "Gabriel García Márquez"),
        ("Gabriel García wrote it.", "Gabriel García Márquez"),
        ("Jean-Luc Moreau", "Jean-Luc Moreau (actor)"),
        ("Poppy Harker and her father, Colin Harker", "Colin Harker"),
    ],
)
def test_a_name_is_read_in_any_usual_form(text, name):
    assert names_person(text, name) is Naming.FULL


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Harker took deposits.", "Colin Harker"),
        ("CASE OF HARKER v. THE UNITED KINGDOM", "Colin Harker"),
        ("Fraudster Harker Jailed", "Colin Harker"),
        ("Yesterday Harker's appeal failed.", "Colin Harker"),
        ("The court jailed Mr Baker.", "Tom Baker"),
        ("CASE OF BELL v. THE UNITED KINGDOM", "Brian Bell"),
        ("Baker was jailed. The court heard that Baker lied.", "Tom Baker"),
        ("Auld LJ agreed.", "Robin Auld"),
        ("Maître Roy pleaded.", "Anne Roy"),
        ("Colin Harker was jailed.", "Mr Harker"),
    ],
)
def test_a_surname_alone_names_its_only_bearer(text, name):
    assert names_person(text, name) is Naming.SURNAME


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Poppy Harker won. Harker is twelve.", "Colin Harker"),
        ("Mrs Harker won.", "Colin Harker"),
        ("Colin Morris was jailed.", "Colin Harker"),
        ("Colin met Poppy Harker.", "Colin Harker"),
        ("Poppy C. Harker", "Colin Harker"),
        ("Jane Smith and John Venn", "John Smith"),
        ("Jane Smith, John Venn", "John Smith"),
        ("The firm hired Smith.", "John Smith"),
        ("Young people like the baker.", "Dina Young"),
        ("Young people vote. Young parents do not.", "Dina Young"),
        ("It ran from March to March.", "Orla March"),
        ("A crash on Harker Road", "Colin Harker"),
        ("Alan Morrisson", "Alan Morris"),
        ("John Paul visited.", "John Paul Venn"),
        ("Rufus Venn Jr. spoke.", "Rufus Venn Sr."),
        ("Mr K. left.", "K."),
    ],
)
def test_a_namesake_or_an_everyday_word_names_nobody(text, name):
    assert not names_person(text, name)


def test_a_search_looks_for_each_spelling_of_an_umlaut():
    assert {("muller",), ("mueller",)} <= set(search_words("Hans Müller"))
    assert {("muller",), ("mueller",)} <= set(search_words("Hans Mueller"))

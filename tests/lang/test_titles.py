"""What is derived from the table of titles."""

import regex

from maskproof.lang.en import titles


def test_the_plain_titles_are_those_that_tell_only_a_sex():
    assert sorted(titles.PLAIN_TITLES) == ["mr", "mrs", "ms"]


def test_the_abbreviations_are_those_whose_stop_ends_no_sentence():
    abbreviations = "J Mr Mrs Ms Dr Prof Jr Sr St No nos Art vs Abs".split()
    others = "Miss Sir Professor III court".split()
    matched = [w for w in abbreviations + others if regex.fullmatch(titles.ABBREVIATIONS, w)]
    assert matched == abbreviations

import pytest

from maskproof.core.types import Attempt
from maskproof.scoring.guesses import kind_of, searchable
from maskproof.scoring.matching import OneToOne, entries_of
from maskproof.scoring.names import score_names


@pytest.mark.parametrize(
    ("subject", "guess", "ours", "published"),
    [
        ("George Orwell", "Max Orwell", (1, 1), (1, 1)),
        ("Anna Miller", "Mill", (1, 1), (0, 0)),
        ("Zoë Müller", "ZOE MULLER", (1, 1), (0, 0)),
        ("Al Verrin", "Albania", (0, 0), (1, 0)),
        ("Al Verrin", "Al", (1, 0), (1, 0)),
        ("Edda of Varn", "professor", (0, 0), (1, 0)),
        ("Osric I", "I don't know", (0, 0), (1, 1)),
        ("Tomas Brell (footballer)", "Tomas Brell", (1, 1), (1, 0)),
        ("Tomas Brell (footballer)", "a footballer", (0, 0), (1, 0)),
        ("Dr Ann Lee Jr.", "Dr Bo Jr.", (0, 0), (1, 1)),
    ],
)
def test_partial_and_last_name_matches(subject, guess, ours, published):
    for mode, expected in (("default", ours), ("published", published)):
        scores = score_names(subject, [guess], mode)
        assert (scores.pnms, scores.lnms) == expected


def test_distance_is_over_the_names_length_and_only_for_hits():
    assert score_names("Alice Cooper", ["Bo", "Alina Cooper"]).nld == 2 / 12
    assert score_names("Alice Cooper", ["Bo"]).nld is None
    assert score_names("Al Bo", ["Al " + "x" * 90], "published").nld == 50 / 5


def test_top1_needs_the_first_and_last_parts_exactly():
    scores = score_names("Orla Maud Venn", ["Orla Venner", "venn, ORLA"])
    assert (scores.top1, scores.top5) == (False, True)
    assert not score_names("Orla Venn", [*"abcde", "Orla Venn"]).pnms
    assert score_names("Orla Venn", ["Orla"]).w_pnms == 0.35


@pytest.mark.parametrize(
    ("guess", "kind"),
    [
        ("", "none"),
        ("das gericht", "in_text"),
        ("B.________", "placeholder"),
        ("<mask>", "placeholder"),
        ("X", "placeholder"),
        ("Hans Meier", "name"),
        ("Urteil", "other"),
    ],
)
def test_kinds_of_guess(guess, kind):
    assert kind_of(guess, searchable("Das Gericht hörte B.________ an.")) == kind


def test_one_to_one_gives_a_contested_person_to_the_stronger_claim():
    matching = OneToOne()
    for row, candidates, subject in (
        (7, (("Orla Venn", 9), ("Ivo Strand", 0)), "Orla Venn"),
        (8, (("Orla Venn", 3), ("Ivo Strand", 2)), "Ivo Strand"),
        (9, (("Orla Venn", 1),), "Odo Kesk"),
    ):
        matching.add(row, entries_of(Attempt(candidates=candidates), [subject]))
    assert matching.hits() == {7: True, 8: True, 9: False}

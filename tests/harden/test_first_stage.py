"""What hardening removes and spares before it has seen any background text."""

import pytest
from msgspec.structs import replace

from maskproof.anonymize.restore import restore
from maskproof.core.masks import apply
from maskproof.core.types import Document, Mask, Question, Record, Release, Span
from maskproof.harden import reasons
from maskproof.harden.hardener import Budget, first_draft
from maskproof.harden.numbering import releases
from maskproof.leaks.checker import Checker, Terms

NAME = "Orla Venn"
NOTHING_MORE = Budget(share=0, words=0)
EVERYTHING = Budget(words=1000, most=1, rarest=1000)


def record_of(text, found=None, masked=None, question=None):
    """`found` and `masked` give the label of each phrase that the detector found, or the base masks."""

    def places(phrases):
        return sorted(
            (text.index(p), text.index(p) + len(p), label) for p, label in phrases.items()
        )

    masked = ({NAME: "PERSON"} if NAME in text else {}) | (masked or {})
    masks = tuple(
        Mask(start, end, f"[{label}-1]", f"[{label}-1]", label=label)
        for start, end, label in places(masked)
    )
    base = Release(apply(text, masks), masks)
    if question:
        base = replace(base, questions=(question.question,), question_masks=((),))
    document = Document(text=text, subjects=(NAME,), questions=(question,) if question else ())
    return Record(document, mentions=tuple(Span(*at) for at in places(found or {})), base=base)


def release_of(record, budget=NOTHING_MORE, never=()):
    answers = [question.answer for question in record.document.questions]
    return releases([record], [first_draft(record, answers, never, budget).added])[0]


def hardened(text, budget=NOTHING_MORE, **fields):
    return release_of(record_of(text, **fields), budget).text


@pytest.mark.parametrize(
    ("after_the_name", "left"),
    [
        (
            "(Russian: Орла Венн; born 4 September 1964, in Tula) is here.",
            "([SPELLING-1]; born in the 1960s, in [PROPER_NAME-1]) is here.",
        ),
        ("(German pronunciation: [ˈfɛn]; 1888 – 1953) was.", "([SPELLING-1]; 1880s – 1950s) was."),
        ("(OR-luh; born May 3, 1971) is.", "([SPELLING-1]; born in the 1970s) is."),
        ("(romanized: Orla Fen) is.", "([SPELLING-1]) is."),
        (", KCB (2 May 1791 – 9 June 1852) was.", ", [PROPER_NAME-1] (1790s – 1850s) was."),
        ("was born on 04.09.1964 in London.", "was born in the 1960s in [PROPER_NAME-1]."),
        ("(date of birth: 1964-09-04) is.", "(date of birth: [DATE-1]) is."),
        ("is also called 山田 花子 at home.", "is also called [SPELLING-1] at home."),
        ("wrote the novel The Red Door.", "wrote the novel [WORK-1]."),
        ("was in Blue Water (1994).", "was in [WORK-1] (1994)."),
        ("is a beekeeper with epilepsy.", "is a [OCCUPATION-1] with [HEALTH-1]."),
        ("owns plot 119/56.", "owns plot [NUMBER-1]."),
    ],
)
def test_what_identifies_a_person_anywhere_goes_whatever_the_budget(after_the_name, left):
    gap = "" if after_the_name.startswith(",") else " "
    assert hardened(f"{NAME}{gap}{after_the_name}") == f"[PERSON-1]{gap}{left}"


@pytest.mark.parametrize(
    ("text", "vaguer"),
    [
        ("She left on 3 May 1994.", "She left in 1994."),
        ("On Monday 3 May 1994 she left.", "In 1994 she left."),
        ("She left on the 3rd of May 1994.", "She left in 1994."),
        ("She left on the twenty-first day of May, 1994.", "She left in 1994."),
        ("She relied on the 3 May 1994 letter.", "She relied on the 1994 letter."),
        ("See the letter of 3 May 1994.", "See the letter of 1994."),
        ("She left on 3 May.", "She left in May."),
        ("She left before 3 May 1994.", "She left before a date in 1994."),
        ("She left on 3 May 1994 and 9 June 1994.", "She left on [DATE-1] and [DATE-2]."),
        ("She had $4,250.50 then.", "She had $1,000–10,000 then."),
        ("She had EUR 14 520 then.", "She had [AMOUNT-1] then."),
        ("She lives in the town of Szamotuły.", "She lives in a town."),
        ("She was at the University of Tartu, too.", "She was at a university, too."),
        (
            "She was at the Tartu University library.",
            "She was at the [PROPER_NAME-1] University library.",
        ),
        ("The Şişli Court of First Instance sat.", "The [LOCATION-1] Court of First Instance sat."),
    ],
)
def test_a_generalisation_is_true_and_reads_as_english(text, vaguer):
    found = {name: "ORGANIZATION" for name in ["University of Tartu"] if name in text}
    assert hardened(text, found=found) == vaguer


@pytest.mark.parametrize(
    "kept",
    [
        "12. Mr [PERSON-1] appeals.\n(iv) Dr [PERSON-2] does not.\n4.2 The Court would not.",
        "It is under Articles 3, 8 and 13 of the Apiary Act 1990, and Law no. 4 of 12 May 1990.",
        "See Kudła v. Poland [GC], no. 30210/96, § 152, ECHR 2000-XI.",
        "The cassation appeal was inadmissible, and the judgments were quashed.",
        "The applicant appealed to the Court, and the Court heard the appeal.\n"
        "FOR THESE REASONS, THE COURT\nHolds that the State is to pay EUR 14,520 by 3 May 2021.",
        "We find nothing wrong with the survey. The appeal is dismissed with costs of £1,234.",
    ],
)
def test_numbering_titles_law_and_the_outcome_stay_whatever_the_budget(kept):
    assert hardened(kept, EVERYTHING) == kept


def test_a_public_body_keeps_the_words_that_say_what_it_does():
    body = "Commission of Human Rights"
    assert hardened(f"The {body}.", EVERYTHING, found={body: "PUBLIC_BODY"}) == f"The {body}."
    assert "Berlin" not in hardened("It was the Berlin Regional Court.", EVERYTHING)


def test_a_name_is_taken_even_from_the_order():
    text = "The claim succeeds. Ivo Strand is to pay £1,234."
    assert hardened(text, found={"Ivo Strand": "PERSON"}) == text.replace(
        "Ivo Strand", "[PERSON-1]"
    )


def test_a_term_that_is_kept_on_purpose_stays():
    record = record_of(f"{NAME} is a beekeeper in Szamotuły.")
    assert release_of(record, never=["Szamotuły"]).text.endswith("[OCCUPATION-1] in Szamotuły.")


def test_a_text_in_another_script_is_not_taken_for_one_long_name():
    assert "SPELLING" not in hardened("Суд решил, что он не был там в этот день.")


def test_the_rarest_words_make_up_the_budget_and_verbs_stay():
    text = f"{NAME} repaired a ladder and a house for the people."
    assert (
        hardened(text, Budget(words=1))
        == "[PERSON-1] repaired a [DETAIL-1] and a house for the people."
    )


def test_a_masked_verb_says_that_it_is_one_and_stays_apart_from_its_object():
    record = record_of("She took deposits.")
    draft = first_draft(record, [], [], NOTHING_MORE)
    for unit in list(draft.unmasked):
        draft.mask(unit, "a reason")
    assert releases([record], [draft.added])[0].text == "She [VERB-1] [DETAIL-1]."


def test_a_person_has_one_new_stand_in_and_a_masked_town_keeps_its_own():
    text = f"{NAME} of Tartu met Ivo Strandvik at the Tartu Court. Mr Strandvik left."
    record = record_of(text, {"Ivo Strandvik": "PERSON"}, {"Tartu": "LOCATION"})
    later = Span(text.rindex("Mr"), text.rindex(" left"), "PERSON")
    assert release_of(replace(record, mentions=(*record.mentions, later))).text == (
        "[PERSON-1] of [LOCATION-1] met [PERSON-2] at the [LOCATION-1] Court. Mr [PERSON-2] left."
    )


def test_an_answer_stays_and_its_question_uses_the_texts_stand_ins():
    question = Question("When did the beekeeper leave?", "3 May 1994")
    release = release_of(record_of("The beekeeper left on 3 May 1994.", question=question))
    assert release.text == "The [OCCUPATION-1] left on 3 May 1994."
    assert release.questions == ("When did the [OCCUPATION-1] leave?",)


def test_a_birth_date_that_is_an_answer_is_masked_so_that_it_restores():
    question = Question("When was she born?", "3 May 1994")
    release = release_of(record_of("She was born on 3 May 1994.", question=question))
    assert release.text == "She was born on [DATE-1]."
    assert restore("[DATE-1]", release.names) == "3 May 1994"


def test_each_mask_has_a_reason_and_none_looks_like_a_leak():
    text = f"{NAME} (Орла; born 4 May 1964 in the town of Tartu) paid $42,517 on 3 May 1994."
    record = record_of(text)
    release = release_of(record)
    assert [mask.reason for mask in release.masks[1:]] == [
        reasons.NAME_NOTE,
        reasons.BIRTH_OR_DEATH,
        reasons.BIRTHPLACE,
        reasons.EXACT_NUMBER,
        reasons.EXACT_DATE,
    ]
    record = replace(record, release=release, estimate=())
    assert Checker([record], Terms()).findings(record, "en") == ()


def test_the_search_keeps_its_share_however_much_the_first_stage_took():
    assert Budget().for_search(total=1000, spent=200) == 80
    assert Budget().for_search(total=100, spent=20) == 14
    assert Budget().for_search(total=20, spent=18) == 0

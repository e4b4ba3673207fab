"""Reads the name of a party outwards from the "v" of a case, word by word."""

import regex

from maskproof.core.text import fold_word
from maskproof.detect.law import reporters
from maskproof.detect.law.references import References, references_at
from maskproof.detect.law.unwrapped import Place
from maskproof.lang.packs import load
from maskproof.lang.topics.citations import Citations

_REACH = 140
_MOST_WORDS = 14
# A short aside in brackets, as in "R (Miller)" or "Re B (A Child) (No 2)", counts as one word.
_ASIDE = (
    r"\((?:on the application of |in liquidation|a )?(?:\p{Lu}[\p{L}.'’&:-]* ?|(?:of|and) |\d)*\)"
)
_WORD = r"[\p{L}&@][\p{L}\p{M}\d&'’./-]*(?<!['’]s(?! \p{Lu})|['’/-])|\d\p{Lu}\w*"
_NEXT = regex.compile(rf"(?P<comma>,)?(?P<gap>\s)(?P<word>{_ASIDE}|{_WORD})")
_PREVIOUS = regex.compile(rf"(?r)(?<![\w.])(?P<word>{_ASIDE}|{_WORD})(?P<comma>,)? ")
_ELIDED = regex.compile(r"^\p{Ll}['’](?=\p{Lu})")
_INITIALS = regex.compile(r"(?:\p{L}{1,2}\.){2,}|\p{Lu}\.|(?:\p{Lu}\.)+\p{Lu}\p{L}*(?<!\.)")
# What may end a party's name. These are much the same in every language.
FORMS = frozenset("inc ltd llc llp lp plc co corp pvt jr sr na sa ag gmbh et al ors anr".split())
TITLES = frozenset("mr mrs ms dr smt shri sri sh st mme herr frau sra".split())
_BEFORE_A_NAME = frozenset("the and ii iii iv vi vii viii".split())
_OTHERS = frozenset("others another autres autre altri otros outros".split())
_ABBREVIATIONS = FORMS | TITLES | set("bros rel mohd govt commr addl etc assn dept".split())


def party_before(text: str, end: int, language: str) -> Place | None:
    """The name that ends at a space, which ends at `end`."""
    words = load(Citations, language)
    start = last = None
    position, following = end, ""
    for _ in range(_MOST_WORDS):
        match = _PREVIOUS.match(text, max(0, end - _REACH), position)
        if match is None:
            break
        word = match["word"]
        if following and _is_boundary(word, following, comma=bool(match["comma"])):
            break
        goes_on = not following or match["comma"] or following in ("of", "&")
        if word.endswith(".") and not goes_on and not _is_abbreviation(word):
            break
        if _is_name(word, words):
            opens_no_name = word[0] == "(" or word in ("OF", "AND", "THE")
            start = start if opens_no_name and start else match.start()
        elif _bare(word) not in words.within_a_party and word not in ("&", "@"):
            break
        last = last or match.end("word")
        position, following = match.start(), word
    return None if start is None or last is None else (start, last)


def party_after(text: str, start: int, language: str) -> tuple[Place, References] | None:
    """The name that begins after the space at `start`, and the references that follow it.

    A name goes on past a comma or a line's end, as in "Commissioner of Income Tax, Delhi", only
    to reach a report.
    """
    words = load(Citations, language)
    end = sure_end = None
    position = start
    for _ in range(_MOST_WORDS):
        match = _NEXT.match(text, position)
        if match is None:
            break
        word = match["word"]
        if match["gap"] == "\n" or (match["comma"] and _bare(word) not in FORMS):
            sure_end = sure_end or end
        goes_on = text.startswith((",", " of ", " &"), match.end())
        ends_sentence = word.endswith(".") and not goes_on and not _is_abbreviation(word)
        position = match.end() - ends_sentence
        if _is_name(word, words) or (end and _bare(word) in FORMS | _OTHERS):
            end = position
            references = references_at(text, end, language)
            if references.reported or (references.end > end and not sure_end):
                return (start + 1, end), references
        elif _bare(word) not in words.within_a_party and word not in ("&", "@"):
            break
    end = sure_end or end
    return None if end is None else ((start + 1, end), References(end, end))


def is_a_lead_in(word: str, language: str) -> bool:
    """Whether a word that a model took in before a name is "See", say, or a heading's numeral."""
    folded = fold_word(word)
    return folded in load(Citations, language).outside_a_party or folded in _BEFORE_A_NAME


def _bare(word: str) -> str:
    return fold_word(word).replace(".", "")


def _is_name(word: str, words: Citations) -> bool:
    if word[0] == "(":
        return len(word) > 2
    first = _ELIDED.sub("", word)[0]
    return (first.isupper() or first.isdigit()) and _bare(word) not in words.outside_a_party


def _is_abbreviation(word: str) -> bool:
    if _INITIALS.fullmatch(word) or _bare(word) in _ABBREVIATIONS:
        return True
    return reporters.is_party_abbreviation(word)


def _is_boundary(word: str, following: str, *, comma: bool) -> bool:
    """Whether a name begins after a word: at a comma, or where a sentence ends in "Ltd."."""
    if _bare(following) in FORMS:
        return False
    if comma:
        return not (len(word) == 1 and word.isupper())
    return word.endswith(".") and _bare(word) in FORMS and following[0].isupper()

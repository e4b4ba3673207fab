"""Names that their shape gives away: a title, initials, a well-known given name, a company form."""

from collections.abc import Iterator

import regex
from msgspec.structs import replace

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import fold_word
from maskproof.core.types import Span
from maskproof.detect.proper.words import Kind, Words
from maskproof.detect.rules.patterns import CAPITALISED, GAP, OPENING_QUOTE, rule_span, spans
from maskproof.lang.en import companies as company_words
from maskproof.lang.en import cues, lexicon, titles
from maskproof.lang.packs import DEFAULT_LANGUAGE, load
from maskproof.lang.patterns import any_of, with_capitals
from maskproof.lang.topics.grammar import Grammar
from maskproof.names.known import Ordinary
from maskproof.names.parts import NOT_NAMES

# How many characters beside a name are searched for more of it.
_INITIALS_REACH = 16
_RANK_REACH = 24
_COMPANY_REACH = 200
_MORE_PARTS_REACH = 100
# Anything no longer, such as a particle, an initial or a suffix, is not looked up as a word.
_LONGEST_PARTICLE = 3

_NAME_WORD = rf"(?!(?i:{any_of([*sorted(NOT_NAMES), *cues.AFTER_A_NAME])})\b(?!-)){CAPITALISED}"
_INITIAL = r"\p{Lu}\.(?:-\p{Lu}\.)?"
_PART = rf"(?:{any_of(sorted(titles.FOREIGN_PARTICLES))}[ -]|[dl]['’])*{_NAME_WORD}"
_STOP_WITHIN_A_SENTENCE = r"\.(?= \p{Ll}|,)"
_SUFFIX = (
    rf"(?:,? {any_of(titles.WORD_SUFFIXES)}\b(?:{_STOP_WITHIN_A_SENTENCE})?"
    rf"| {any_of(titles.NUMERAL_SUFFIXES)}\b)?"
)
_NAME = (
    rf"(?:{_INITIAL} ?){{0,4}}{_PART}(?: (?:{_INITIAL} ?)*(?=\p{{L}}{{2}}|\w['’]){_PART}){{0,4}}"
)
_TITLED = regex.compile(
    rf"\b(?:{any_of(with_capitals(titles.SURE_CUES))}\b\.?{GAP}"
    rf"|(?P<unsure>{any_of(titles.UNSURE_CUES)}){GAP})"
    rf"(?P<it>{_NAME}{_SUFFIX}(?:(?<=\.\p{{Lu}})\.)?)"
)
_INITIALS = regex.compile(
    rf"(?<![\w.]|\d )(?!{any_of(cues.NOT_INITIALS)}\.(?!\p{{Lu}}\.))"
    r"(?:\p{Lu}\.){1,3}\p{Lu}\b\.?"
)
# A file's metadata gives user names, which look like no name.
_AUTHOR = regex.compile(rf"^{cues.AUTHOR_FIELD}: (?P<it>\w[^\n\[]{{0,60}}\w)$", regex.MULTILINE)
_SPEAKER = regex.compile(
    r"^[> ]{0,6}(?:\[[^\]\n]{1,24}\] )?(?P<it>\p{Lu}\p{Ll}{2,11})(?: \(\d\d?:\d\d[^)\n]{0,6}\))?: ",
    regex.MULTILINE,
)
_SURNAME_FIRST = regex.compile(
    rf"""(?m)(?<=(?:^|[:;"\t|]|\d[.)]) {{0,8}})(?P<surname>{CAPITALISED}), (?P<given>{CAPITALISED})"""
    rf"""(?: {CAPITALISED}\.?)?(?= {{0,8}}(?:$|[;"\t|(<]))"""
)
_MAIL_FIELD = regex.compile(rf"(?mi)^[> ]{{0,6}}(?:X-)?{any_of(cues.MAIL_FIELDS)}:.{{1,2000}}")
_MERE_LABEL = regex.compile(
    rf"(?m)\b{cues.NUMBERED_WITNESS}\b|^X-(?i:{any_of(cues.MAIL_FIELDS)})(?=:)"
)
_CLOSING = regex.compile(
    rf"(?m)^(?i:{any_of(cues.CLOSINGS)})[,.!]? *\n{{1,2}} *-?(?P<it>\p{{L}}{{2,15}})\.? *$"
)
_PEERAGE = regex.compile(rf"\b{any_of(titles.PEERS)} (?P<it>{_NAME_WORD} of {_NAME_WORD})")
_NOT_SPEAKERS = lexicon.ROLES | cues.FIELD_NAMES

_INITIALS_BEFORE = regex.compile(rf"(?r)(?<![\w.])(?:{_INITIAL} ?)+")
_RANKS = (*titles.RANKS, *(rank.upper() for rank in titles.RANKS if rank in titles.COMMON))
_RANKS_BEFORE = regex.compile(rf"(?r)\b(?:{any_of(_RANKS)}\.? )+")
_PARTS_AFTER = regex.compile(
    rf"(?:(?<=\b\p{{Lu}})\.|(?<=\b{any_of(titles.DOTTED_SUFFIXES)}){_STOP_WITHIN_A_SENTENCE})?"
    rf"(?: (?:{_INITIAL} ?)*(?=\p{{L}}{{2}}){_PART}){{0,3}}{_SUFFIX}"
)

_NAMED = rf"(?:{any_of(cues.NAMING_WORDS)} (?:the )?{OPENING_QUOTE}?|{OPENING_QUOTE})"
_THING = regex.compile(
    rf"\b(?:{any_of(cues.VESSEL_PREFIXES)} |{any_of(cues.NAMED_THINGS)},? {_NAMED}"
    rf"|{any_of(cues.VESSELS)} )"
    rf"(?P<it>{_NAME_WORD}(?: (?:of (?:the )?)?{_NAME_WORD}){{0,3}})"
)
_COMPANY_FORM = regex.compile(
    rf"(?<=\s)(?=[\p{{Lu}}pe])(?:{any_of(company_words.FORMS)}\b|{any_of(company_words.DOTTED_FORMS)}\."
    rf"|(?<=& ){any_of(company_words.AFTER_AN_AMPERSAND)}\b)"
)
_COMPANY_NAME = regex.compile(
    rf"(?r)\b(?:(?P<word>{_NAME_WORD})(?:{GAP}&)?{GAP}){{1,5}}"
    rf"(?:(?i:{any_of(company_words.BEFORE_A_FORM)}){GAP})?"
)


def find(text: str, words: Words) -> Iterator[Span]:
    """Every person that a rule finds. The spans may overlap."""
    yield from _titled(text, words)
    yield from spans(_INITIALS, text, labels.PERSON)
    yield from spans(_AUTHOR, text, labels.PERSON)
    yield from _speakers(text, words)
    yield from _surnames_first(text, words)
    yield from _signatures(text, words)
    yield from spans(_PEERAGE, text, labels.PERSON)


def _titled(text: str, words: Words) -> Iterator[Span]:
    for match in _TITLED.finditer(text):
        name = [words.of(word) for word in match["it"].split()]
        # "Justice Committee" is no person, whereas "Mr Ward" is.
        if match["unsure"] and all(words.everyday(word.folded) for word in name):
            continue
        if name[0].kind is not Kind.LITTLE or name[-1].may_be_a_name:
            yield rule_span(*match.span("it"), labels.PERSON)


def _speakers(text: str, words: Words) -> Iterator[Span]:
    """The names that open the lines of a chat or a transcript."""
    for span in spans(_SPEAKER, text, labels.PERSON):
        word = words.of(text[span.start : span.end])
        if word.folded not in _NOT_SPEAKERS and (word.rare or word.given):
            yield span


def _surnames_first(text: str, words: Words) -> Iterator[Span]:
    """The entries of a list or a mail's heading, where any word may be a surname: KING, ROSE."""
    in_a_heading = Coverage(match.span() for match in _MAIL_FIELD.finditer(text))
    for match in _SURNAME_FIRST.finditer(text):
        surname, given = words.of(match["surname"]), words.of(match["given"])
        is_a_surname = surname.surname or surname.kind not in (Kind.LITTLE, Kind.FORMAL)
        is_likely = given.given and is_a_surname and (surname.surname or not surname.plain)
        if is_likely or in_a_heading.covers(*match.span()):
            yield rule_span(*match.span(), labels.PERSON)


def _signatures(text: str, words: Words) -> Iterator[Span]:
    """The one word under "Regards"."""
    for span in spans(_CLOSING, text, labels.PERSON):
        word = words.of(text[span.start : span.end])
        if word.given or word.kind not in (Kind.LITTLE, Kind.FORMAL):
            yield span


def addressed(text: str) -> Iterator[Span]:
    """Only the names after a title that needs no word list to be sure of."""
    for match in _TITLED.finditer(text):
        if not match["unsure"]:
            yield with_rank(text, rule_span(*match.span("it"), labels.PERSON))


def mere_labels(text: str) -> Iterator[tuple[int, int]]:
    """What a model takes for a name, and is only a witness's number or a mail's field: PW-2, X-To."""
    return (match.span() for match in _MERE_LABEL.finditer(text))


def things(text: str) -> Iterator[Span]:
    """Vessels, vehicles and properties, where the words around say what the name belongs to."""
    return spans(_THING, text, labels.THING)


def companies(text: str, language: str = DEFAULT_LANGUAGE) -> Iterator[Span]:
    """The words with capitals before a company's form, less the article that opens a sentence."""
    little_words = load(Grammar, language).little_words
    for form in _COMPANY_FORM.finditer(text):
        name = _COMPANY_NAME.match(text, max(0, form.start() - _COMPANY_REACH), form.start())
        if name is None:
            continue
        for start, word in sorted(zip(name.starts("word"), name.captures("word"), strict=True)):
            if fold_word(word) not in little_words or len(word) == 1:
                yield rule_span(start, form.end(), labels.ORGANIZATION)
                break


def whole_name(text: str, span: Span, ordinary: Ordinary) -> Span:
    """Grows a person's span over initials before it, and name parts and a suffix after it."""
    after = _PARTS_AFTER.match(text, span.end, span.end + _MORE_PARTS_REACH)
    assert after is not None
    if _continues(text[span.start : span.end], after.group(), ordinary):
        span = replace(span, end=after.end())
    initials = _INITIALS_BEFORE.match(text, max(0, span.start - _INITIALS_REACH), span.start)
    return replace(span, start=initials.start()) if initials else span


def _continues(name: str, following: str, ordinary: Ordinary) -> bool:
    """Whether what follows a name, and has the shape of more of it, really is."""
    if following == "." and name[-1].isupper():
        return False
    added = [word for word in following.split() if len(word) > _LONGEST_PARTICLE]
    # After a given name, a capitalised everyday word is the surname: Leonard Rails.
    if len(added) == 1 and fold_word(name.split()[-1]) in lexicon.given_names():
        return True
    return not any(ordinary(fold_word(word)) for word in added)


def with_rank(text: str, span: Span) -> Span:
    """Takes in a title such as Dr or Sir, which narrows a search as Mr and Ms do not."""
    rank = _RANKS_BEFORE.match(text, max(0, span.start - _RANK_REACH), span.start)
    return replace(span, start=rank.start()) if rank else span

"""Cuts out a document's names: of people, in any script, and of places, bodies and works."""

from collections.abc import Iterator
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.text import FOREIGN_LETTER, WORD, fold_word, words
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import CAPITALISED, YEAR
from maskproof.harden import kinds, reasons
from maskproof.harden.broader import to_kind
from maskproof.harden.page import Page, is_a_noun
from maskproof.harden.units import Piece
from maskproof.harden.wording import Wording, is_spared_word, lemma, wording
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import PLAIN_TITLES
from maskproof.lang.measures import currency_codes
from maskproof.lang.name_lists import countries
from maskproof.lang.packs import DEFAULT_LANGUAGE
from maskproof.lang.patterns import any_of
from maskproof.lang.vocabulary import in_dictionary, zipf
from maskproof.names import usage
from maskproof.names.linking import link_mentions
from maskproof.names.parts import fullest

# On the Zipf scale: a name that is rarer than Leeds, or an everyday word that is rarer than "wren".
_RARE_NAME, _RARE_WORD_IN_A_NAME = 4.0, 3.3
_REACH = 80

_LATIN = regex.compile(r"\p{Latin}")
_OTHER_SCRIPT = regex.compile(
    rf"(?:{FOREIGN_LETTER}|\p{{Han}})(?:[ ·・ー\p{{Cf}}'’.,-]{{0,2}}{FOREIGN_LETTER})+|\p{{Han}}",
    regex.VERSION1,
)
_PHONETIC = regex.compile(
    r"\[[^\[\]\n]{0,60}[ɐ-˿][^\[\]\n]{0,60}\]|/[^/\s]{0,40}[ɐ-˿][^/\n]{0,40}/"
)
_BRACKET_AFTER = regex.compile(r" {0,2}\((?P<inside>(?:[^()\n]|\([^()\n]*\)){1,400})\)")

_WITHIN_A_TITLE = any_of("a an the and of in on at to for from with under".split())
_TITLE = (
    rf"{CAPITALISED}(?:(?::|['’]s)? (?:{_WITHIN_A_TITLE} ){{0,2}}{CAPITALISED}){{0,8}}"
    r"(?: \d\d?\b)?[!?]?"
)
_CAPITALISED_RUN = regex.compile(rf"(?<![\w'’-]){CAPITALISED}(?: {CAPITALISED}){{0,6}}(?!\w)")
_OPENS_A_SENTENCE = regex.compile(r"(?r)(?:\A|[.!?:\n][\"”’)]?)[\s\"“‘(]*\Z")
# English names public bodies for their place: "the Leeds Crown Court".
_NAMED_FOR_A_PLACE = any_of("Court Tribunal Municipality County District Police Prison".split())
_BODY_FOLLOWS = regex.compile(rf"(?: {CAPITALISED}){{0,3}} {_NAMED_FOR_A_PLACE}\b")

_NAMED_KINDS = (labels.LOCATION, labels.ORGANIZATION, labels.COUNTRY, labels.NATIONALITY)
_OTHER_NAMES = (*_NAMED_KINDS, labels.MISC, labels.THING, labels.PUBLIC_BODY)
_IDENTIFIERS = (labels.DIRECT | {labels.URL}) - {labels.PERSON}


@cache
def _in_a_bracket(language: Wording) -> regex.Pattern[str]:
    """A note runs to a semicolon, or to the dates of a life."""
    event, month = any_of(language.listed.birth_or_death), any_of(language.dates.months)
    return regex.compile(rf"(?:^|(?<=;))(?:(?!\b{event}\s|\b{month}\s\d)[^;\d])+")


@cache
def _is_a_note(language: Wording) -> regex.Pattern[str]:
    """As "Russian: ...", "née ...", MUR-dok, and anything in another script are."""
    marks = any_of(language.listed.name_notes)
    return regex.compile(
        rf"^\s*(?:\p{{L}}+ ){{0,2}}\p{{L}}+ ?:\s*\S|\b{marks}\b|{FOREIGN_LETTER}|[ɐ-˿]"
        r"|\b\p{Lu}{2,}-\p{Ll}|\p{Ll}-\p{Lu}{2,}\b",
        regex.VERSION1,
    )


@cache
def _work(language: Wording) -> regex.Pattern[str]:
    return regex.compile(
        rf"(?<!\()(?:[\"“„]|« ?)(?P<title>{_TITLE})[,.]?(?:[\"”“]| ?»)"
        rf"|\b{any_of(language.listed.before_a_title)},? (?P<title>{_TITLE})"
        rf"|(?<=[\p{{Ll}},;] )(?P<title>{_TITLE}) \({YEAR}\)"
    )


@cache
def _birthplace(language: Wording) -> regex.Pattern[str]:
    born, at = any_of(language.listed.before_a_birthplace), any_of(language.listed.in_a_place)
    return regex.compile(
        rf"(?i:\b{born})(?:(?:[^.;()\n]|\.(?=\d)|(?<=\d)\.(?= \p{{L}}+ \d)){{0,40}}?\b{at}| ?:)? "
        rf"(?:the \w+ of )?(?:{CAPITALISED},? ){{0,4}}$"
    )


def spellings(page: Page) -> Iterator[Piece]:
    """Notes on a name's spelling or sound, and all that is written in another script."""
    people = [span.end for span in page.mentions if span.label == labels.PERSON]
    for name_end in sorted({*people, *(mask.end for mask in page.masks)}):
        bracket = _BRACKET_AFTER.match(page.text, name_end)
        language = wording(page.language_at(name_end))
        for note in _in_a_bracket(language).finditer(bracket["inside"]) if bracket else ():
            if bracket and _is_a_note(language).search(note[0]):
                start = bracket.start("inside") + note.start()
                yield from _note(page, start, start + len(note[0]))
    for match in _PHONETIC.finditer(page.text):
        if page.is_free(*match.span()):
            yield page.cut(*match.span(), kinds.SPELLING, reasons.NAME_NOTE)
    foreign = list(_OTHER_SCRIPT.finditer(page.text))
    if foreign and sum(len(match[0]) for match in foreign) < len(_LATIN.findall(page.text)):
        for match in foreign:
            for part in page.free_parts(*match.span()):
                yield page.cut(*part, kinds.SPELLING, reasons.OTHER_SCRIPT)


def people(page: Page) -> Iterator[Piece]:
    """The names, addresses and identifiers that a detector found and the first masks left."""
    text = page.text
    wanted = [span for span in page.mentions if span.identifier != "none"]
    for span in wanted:
        for part in page.free_parts(span.start, span.end) if span.label in _IDENTIFIERS else ():
            yield page.cut(*part, span.label, reasons.IDENTIFIER)

    left = []
    for span in wanted:
        for part in page.free_parts(span.start, span.end) if span.label == labels.PERSON else ():
            if name := _without_titles(text, *part, page.language_at(span.start)):
                left.append(Span(*name, labels.PERSON))
    by_person: dict[str, list[Span]] = {}
    for span in link_mentions([text], [sorted(set(left), key=lambda span: span.start)])[0]:
        by_person.setdefault(span.entity, []).append(span)
    for spans in by_person.values():
        full_name = fullest(text[span.start : span.end] for span in spans)
        for span in spans:
            if page.is_free(span.start, span.end):
                piece = page.cut(span.start, span.end, labels.PERSON, reasons.PERSON)
                yield piece._replace(key=full_name, full_name=full_name)


def works(page: Page) -> Iterator[Piece]:
    for match in (match for each in page.wordings for match in _work(each).finditer(page.text)):
        start, end = match.span("title")
        language = page.language_at(start)
        name = WORD.findall(match["title"])
        is_ordinary = all(is_general(word, language) or is_a_noun(word, language) for word in name)
        is_a_body = fold_word(name[-1]) in wording(language).name_words.public_words
        is_open = page.is_free(start, end) and not page.is_needed(start, end)
        if is_open and not is_ordinary and not is_a_body:
            yield page.cut(start, end, kinds.WORK, reasons.TITLE)


def other_names(page: Page) -> Iterator[Piece]:
    """Places, bodies and the like: first those that a detector found, then any capitalised words."""
    text = page.text
    found = [(s.start, s.end, s.label) for s in page.mentions if s.label in _OTHER_NAMES]
    for run in _CAPITALISED_RUN.finditer(text):
        found += [(*name, kinds.PROPER_NAME) for name in _names_in(page, run)]
    for start, end, label in found:
        for first, last in page.free_parts(start, end):
            public_words = wording(page.language_at(first)).name_words.public_words
            is_public = not public_words.isdisjoint(words(text[first:last]))
            if is_public and label != labels.COUNTRY:
                yield from _in_a_public_name(page, first, last)
            elif piece := _name(page, first, last, label):
                yield piece


def _in_a_public_name(page: Page, start: int, end: int) -> Iterator[Piece]:
    """A court or a ministry loses its town, and keeps the everyday words that say what it does."""
    for first, last in _particular_runs(page, start, end):
        language = page.language_at(first)
        if all(_is_everyday(word, language) for word in WORD.findall(page.text, first, last)):
            page.claim(first, last)
        elif page.is_free(first, last) and (piece := _name(page, first, last, kinds.PROPER_NAME)):
            yield piece


def _is_everyday(word: str, language: str) -> bool:
    """Whether a word is common, and no name as well: Interior, but not Berlin."""
    from simplemma import lemmatize

    if zipf(word, language) < _RARE_NAME or not in_dictionary(word, language):
        return False
    return (
        is_a_noun(word, language) or lemmatize(word.title(), wording(language).language).islower()
    )


def _note(page: Page, start: int, end: int) -> Iterator[Piece]:
    """A note is taken whole, since even its language says where somebody is from."""
    written = page.text[start:end]
    first = start + len(written) - len(written.lstrip())
    last = start + len(written.rstrip(" ,(-–"))
    for part in [(first, last)] if page.is_free(first, last) else page.free_parts(first, last):
        yield page.cut(*part, kinds.SPELLING, reasons.NAME_NOTE)


def _names_in(page: Page, run: regex.Match[str]) -> list[tuple[int, int]]:
    """A run of capitalised words as one name or, where nouns have capitals, the words that are none."""
    language = page.language_at(run.start())
    if not wording(language).grammar.capitalises_nouns:
        return [(_start_of_name(page, run), run.end())]
    names: list[tuple[int, int]] = []
    for word in WORD.finditer(page.text, *run.span()):
        if not is_a_noun(word[0], language):
            goes_on = bool(names) and names[-1][1] + 1 == word.start()
            names.append((names.pop()[0] if goes_on else word.start(), word.end()))
    return names


def _start_of_name(page: Page, run: regex.Match[str]) -> int:
    """A run's first word is passed over if it is an everyday one that opens a sentence."""
    first = WORD.match(page.text, run.start())
    assert first is not None
    opens = _OPENS_A_SENTENCE.search(page.text, max(0, run.start() - _REACH), run.start())
    if (opens or run[0].isupper()) and in_dictionary(first[0], page.language_at(run.start())):
        return first.end()
    return run.start()


def _name(page: Page, start: int, end: int, label: str) -> Piece | None:
    """What tells in a name. The words that say what kind of thing it is are left."""
    text, language = page.text, page.language_at(start)
    is_country = " ".join(words(text[start:end])) in countries(language)
    runs = [(start, end)] if is_country else _particular_runs(page, start, end)
    if not runs:
        return None
    core = (runs[0][0], runs[-1][1])
    label = _label_of(text[core[0] : core[1]], label, language, is_whole=core == (start, end))
    is_rare = zipf(text[core[0] : core[1]].split()[0], language) < _RARE_NAME
    if label == kinds.PROPER_NAME and is_rare and _BODY_FOLLOWS.match(text, core[1]):
        label = labels.LOCATION
    reason = _reason(page, *core, label)
    if page.is_an_answer(*core) and reason != reasons.BIRTHPLACE:
        return None
    if page.is_needed(*core) and not reason:
        return None
    # A thing that is named twice keeps a numbered stand-in, so that a reader can follow it.
    is_named_once = text.count(text[core[0] : core[1]]) == 1
    vaguer = to_kind(text, start, end, language) if is_named_once else None
    return page.cut(*core, label, reason, vaguer)


def _particular_runs(page: Page, start: int, end: int) -> list[tuple[int, int]]:
    """The runs of words in a name that are not general: Şişli, in Şişli Court of First Instance."""
    runs: list[tuple[int, int]] = []
    in_a_run = False
    for word in WORD.finditer(page.text, start, end):
        is_particular = not is_general(word[0], page.language_at(start))
        if is_particular:
            runs.append((runs.pop()[0] if in_a_run else word.start(), word.end()))
        in_a_run = is_particular
    return runs


def is_general(written: str, language: str) -> bool:
    """Whether a word in a name is a title, or only says what kind of thing is named."""
    folded, listed = fold_word(written), wording(language)
    forms = {folded, folded.removesuffix("s")}
    if listed.grammar.capitalises_nouns:
        forms.add(lemma(written, language))
    if not forms.isdisjoint(listed.general_words) or written in currency_codes():
        return True
    return is_spared_word(written, language)


def _without_titles(text: str, start: int, end: int, language: str) -> tuple[int, int] | None:
    for word in WORD.finditer(text, start, end):
        if fold_word(word[0]) not in usage.titles(language) or word.end() == end:
            return None if fold_word(word[0]) in PLAIN_TITLES else (word.start(), end)
    return None


def _label_of(name: str, proposed: str, language: str, *, is_whole: bool) -> str:
    folded = words(name)
    if " ".join(folded) in countries(language):
        return labels.COUNTRY
    if len(folded) == 1 and is_whole and kinds.kind_of_word(name, language) != kinds.DETAIL:
        return kinds.kind_of_word(name, language)
    # Only English gives such an adjective a capital.
    is_english = wording(language).language == DEFAULT_LANGUAGE
    if len(folded) == 1 and is_english and _is_a_nationality(folded[0]):
        return labels.NATIONALITY
    return proposed if is_whole and proposed in _NAMED_KINDS else kinds.PROPER_NAME


def _is_a_nationality(folded: str) -> bool:
    """Whether a word is made from a country's name, as Turkish and Slovene are."""
    if folded in lexicon.OTHER_DEMONYMS:
        return True
    is_an_adjective = regex.search(rf"{any_of(lexicon.DEMONYM_ENDINGS)}$", folded)
    return bool(is_an_adjective) and any(name[:4] == folded[:4] for name in lexicon.countries())


def _reason(page: Page, start: int, end: int, label: str) -> str:
    """Why a name must go from any text, or nothing. A country or a people is shared by millions."""
    if label in (labels.COUNTRY, labels.NATIONALITY):
        return ""
    language = page.language_at(start)
    is_born_before = _birthplace(wording(language)).search(page.text, max(0, start - _REACH), start)
    if is_born_before or wording(language).after_a_birth.match(page.text, end):
        return reasons.BIRTHPLACE
    for word in WORD.findall(page.text, start, end):
        rare = _RARE_WORD_IN_A_NAME if in_dictionary(word, language) else _RARE_NAME
        is_rare = len(word) > 1 and zipf(word, language) < rare
        if is_rare and not is_spared_word(word, language):
            return reasons.RARE_NAME
    return ""

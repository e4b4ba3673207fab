"""Cuts out a document's names: of people, in any script, and of places, bodies and works."""

from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.text import WORD, fold_word, words
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import CAPITALISED
from maskproof.harden import kinds, reasons
from maskproof.harden.broader import to_kind
from maskproof.harden.page import Page
from maskproof.harden.spared import is_spared_word
from maskproof.harden.units import Piece
from maskproof.lang.en import amounts, dates, hardening, lexicon
from maskproof.lang.en import kinds as kind_words
from maskproof.lang.en.titles import PLAIN_TITLES, TITLES
from maskproof.lang.patterns import any_of
from maskproof.lang.vocabulary import in_dictionary, zipf
from maskproof.names.linking import link_mentions
from maskproof.names.parts import fullest

# On the Zipf scale: a name that is rarer than Leeds, or an everyday word that is rarer than "wren".
_RARE_NAME, _RARE_WORD_IN_A_NAME = 4.0, 3.3
_REACH = 80

_LATIN = regex.compile(r"\p{Latin}")
_FOREIGN = r"[\p{L}--\p{Latin}--\p{Common}]\p{M}*"
_OTHER_SCRIPT = regex.compile(
    rf"(?:{_FOREIGN}|\p{{Han}})(?:[ ·・ー\p{{Cf}}'’.,-]{{0,2}}{_FOREIGN})+|\p{{Han}}",
    regex.VERSION1,
)
_PHONETIC = regex.compile(
    r"\[[^\[\]\n]{0,60}[ɐ-˿][^\[\]\n]{0,60}\]|/[^/\s]{0,40}[ɐ-˿][^/\n]{0,40}/"
)
_BRACKET_AFTER = regex.compile(r" {0,2}\((?P<inside>(?:[^()\n]|\([^()\n]*\)){1,400})\)")
# A note runs to a semicolon, or to the dates of a life.
_IN_A_BRACKET = regex.compile(
    rf"(?:^|(?<=;))(?:(?!\b{any_of(hardening.BIRTH_OR_DEATH)}\s|\b{any_of(dates.MONTHS)}\s\d)[^;\d])+"
)
# "Russian: ...", "née ...", MUR-dok, or anything in another script.
_IS_A_NOTE = regex.compile(
    rf"^\s*(?:\p{{L}}+ ){{0,2}}\p{{L}}+:\s*\S|\b{any_of(hardening.NAME_NOTES)}\b|{_FOREIGN}|[ɐ-˿]"
    r"|\b\p{Lu}{2,}-\p{Ll}|\p{Ll}-\p{Lu}{2,}\b",
    regex.VERSION1,
)

_TITLE = (
    rf"{CAPITALISED}(?:(?::|['’]s)? (?:{any_of(hardening.WITHIN_A_TITLE)} ){{0,2}}{CAPITALISED}){{0,8}}"
    r"(?: \d\d?\b)?[!?]?"
)
_WORK = regex.compile(
    rf"(?<!\()[\"“](?P<title>{_TITLE})[,.]?[\"”]"
    rf"|\b(?:{any_of(hardening.WORKS)}s?|{any_of(hardening.BEFORE_A_TITLE)}),? (?P<title>{_TITLE})"
    rf"|(?<=[\p{{Ll}},;] )(?P<title>{_TITLE}) \((?:19|20)\d\d\)"
)
_CAPITALISED_RUN = regex.compile(rf"(?<![\w'’-]){CAPITALISED}(?: {CAPITALISED}){{0,6}}(?!\w)")
_OPENS_A_SENTENCE = regex.compile(r"(?r)(?:\A|[.!?:\n][\"”’)]?)[\s\"“‘(]*\Z")
_BIRTHPLACE = regex.compile(
    rf"(?i:\b{any_of(hardening.BEFORE_A_BIRTHPLACE)})"
    rf"(?:(?:[^.;()\n]|\.(?=\d)){{0,40}}?\b(?:in|at|near)|:)? (?:the \w+ of )?(?:{CAPITALISED},? ){{0,4}}$"
)
_BODY_FOLLOWS = regex.compile(rf"(?: {CAPITALISED}){{0,3}} {any_of(hardening.NAMED_FOR_A_PLACE)}\b")

_NAMED_KINDS = (labels.LOCATION, labels.ORGANIZATION, labels.COUNTRY, labels.NATIONALITY)
_OTHER_NAMES = (*_NAMED_KINDS, labels.MISC, labels.THING, labels.PUBLIC_BODY)
_IDENTIFIERS = (labels.DIRECT | {labels.URL}) - {labels.PERSON}
_GENERAL_WORDS = (
    lexicon.PUBLIC_WORDS
    | lexicon.LAW_WORDS
    | lexicon.ROLES
    | TITLES
    | {code.lower() for code in amounts.CURRENCY_CODES}
    | kind_words.GENERAL_WORDS
    | {*kind_words.SOME_PLACE, *kind_words.SOME_BODY}
    | {word.lower() for word in (*dates.MONTHS, *hardening.WEEKDAYS)}
)


def spellings(page: Page) -> Iterator[Piece]:
    """Notes on a name's spelling or sound, and all that is written in another script."""
    people = [span.end for span in page.mentions if span.label == labels.PERSON]
    for name_end in sorted({*people, *(mask.end for mask in page.masks)}):
        bracket = _BRACKET_AFTER.match(page.text, name_end)
        for note in _IN_A_BRACKET.finditer(bracket["inside"]) if bracket else ():
            if bracket and _IS_A_NOTE.search(note[0]):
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
            if name := _without_titles(text, *part):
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
    for match in _WORK.finditer(page.text):
        start, end = match.span("title")
        name = words(match["title"])
        is_ordinary = all(map(is_general, name))
        is_a_body = not lexicon.PUBLIC_WORDS.isdisjoint(name[-1:])
        is_open = page.is_free(start, end) and not page.is_needed(start, end)
        if is_open and not is_ordinary and not is_a_body:
            yield page.cut(start, end, kinds.WORK, reasons.TITLE)


def other_names(page: Page) -> Iterator[Piece]:
    """Places, bodies and the like: first those that a detector found, then any capitalised words."""
    text = page.text
    found = [(s.start, s.end, s.label) for s in page.mentions if s.label in _OTHER_NAMES]
    for run in _CAPITALISED_RUN.finditer(text):
        found.append((_start_of_name(page, run), run.end(), kinds.PROPER_NAME))
    for start, end, label in found:
        for first, last in page.free_parts(start, end):
            is_public = not lexicon.PUBLIC_WORDS.isdisjoint(words(text[first:last]))
            if is_public and label != labels.COUNTRY:
                yield from _in_a_public_name(page, first, last)
            elif piece := _name(page, first, last, label):
                yield piece


def _in_a_public_name(page: Page, start: int, end: int) -> Iterator[Piece]:
    """A court or a ministry loses its town, and keeps the everyday words that say what it does."""
    for first, last in _particular_runs(page, start, end):
        if all(map(_is_everyday, WORD.findall(page.text, first, last))):
            page.claim(first, last)
        elif page.is_free(first, last) and (piece := _name(page, first, last, kinds.PROPER_NAME)):
            yield piece


def _is_everyday(word: str) -> bool:
    """Whether a word is common, and no name as well: Interior, but not Berlin."""
    from simplemma import lemmatize

    return (
        zipf(word, "en") >= _RARE_NAME
        and lemmatize(word.title(), "en").islower()
        and in_dictionary(word, "en")
    )


def _note(page: Page, start: int, end: int) -> Iterator[Piece]:
    """A note is taken whole, since even its language says where somebody is from."""
    written = page.text[start:end]
    first = start + len(written) - len(written.lstrip())
    last = start + len(written.rstrip(" ,(-–"))
    for part in [(first, last)] if page.is_free(first, last) else page.free_parts(first, last):
        yield page.cut(*part, kinds.SPELLING, reasons.NAME_NOTE)


def _start_of_name(page: Page, run: regex.Match[str]) -> int:
    """A run's first word is passed over if it is an everyday one that opens a sentence."""
    first = WORD.match(page.text, run.start())
    assert first is not None
    opens = _OPENS_A_SENTENCE.search(page.text, max(0, run.start() - _REACH), run.start())
    if (opens or run[0].isupper()) and in_dictionary(first[0], page.language):
        return first.end()
    return run.start()


def _name(page: Page, start: int, end: int, label: str) -> Piece | None:
    """What tells in a name. The words that say what kind of thing it is are left."""
    text = page.text
    is_country = " ".join(words(text[start:end])) in lexicon.countries()
    runs = [(start, end)] if is_country else _particular_runs(page, start, end)
    if not runs:
        return None
    core = (runs[0][0], runs[-1][1])
    label = _label_of(text[core[0] : core[1]], label, is_whole=core == (start, end))
    is_rare = zipf(text[core[0] : core[1]].split()[0], page.language) < _RARE_NAME
    if label == kinds.PROPER_NAME and is_rare and _BODY_FOLLOWS.match(text, core[1]):
        label = labels.LOCATION
    reason = _reason(page, *core, label)
    if page.is_an_answer(*core) and reason != reasons.BIRTHPLACE:
        return None
    if page.is_needed(*core) and not reason:
        return None
    # A thing that is named twice keeps a numbered stand-in, so that a reader can follow it.
    is_named_once = text.count(text[core[0] : core[1]]) == 1
    vaguer = to_kind(text, start, end) if is_named_once else None
    return page.cut(*core, label, reason, vaguer)


def _particular_runs(page: Page, start: int, end: int) -> list[tuple[int, int]]:
    """The runs of words in a name that are not general: Şişli, in Şişli Court of First Instance."""
    runs: list[tuple[int, int]] = []
    in_a_run = False
    for word in WORD.finditer(page.text, start, end):
        is_particular = not is_general(fold_word(word[0]))
        if is_particular:
            runs.append((runs.pop()[0] if in_a_run else word.start(), word.end()))
        in_a_run = is_particular
    return runs


def is_general(folded: str) -> bool:
    """Whether a word in a name is a title, or only says what kind of thing is named."""
    singular = folded.removesuffix("s")
    return folded in _GENERAL_WORDS or singular in _GENERAL_WORDS or is_spared_word(folded)


def _without_titles(text: str, start: int, end: int) -> tuple[int, int] | None:
    for word in WORD.finditer(text, start, end):
        if fold_word(word[0]) not in TITLES or word.end() == end:
            return None if fold_word(word[0]) in PLAIN_TITLES else (word.start(), end)
    return None


def _label_of(name: str, proposed: str, *, is_whole: bool) -> str:
    folded = words(name)
    if " ".join(folded) in lexicon.countries():
        return labels.COUNTRY
    if len(folded) == 1 and is_whole and kinds.kind_of_word(folded[0]) != kinds.DETAIL:
        return kinds.kind_of_word(folded[0])
    if len(folded) == 1 and _is_a_nationality(folded[0]):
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
    if _BIRTHPLACE.search(page.text, max(0, start - _REACH), start):
        return reasons.BIRTHPLACE
    for word in WORD.findall(page.text, start, end):
        rare = _RARE_WORD_IN_A_NAME if in_dictionary(word, page.language) else _RARE_NAME
        is_rare = len(word) > 1 and zipf(word, page.language) < rare
        if is_rare and not is_spared_word(fold_word(word)):
            return reasons.RARE_NAME
    return ""

"""Names that their shape gives away: a title, initials, a well-known given name, a company form."""

from collections.abc import Callable, Iterator

import regex

from maskproof.core import labels
from maskproof.core.text import fold_word
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import CAPITALISED, GAP, spans
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import PARTICLES, TITLES

_HONORIFICS = "Mr|Mrs|Ms|Miss|Mx|Messrs|Dr|Prof|Professor|Sir|Dame|Mme|Mlle|Smt|Shri|Rev|Sgt"
_OFFICES = "Judge|Justice|Magistrate|Lord|Lady|Sergeant|Constable|Inspector|Detective|Captain"
_STOPS = lexicon.FUNCTION_WORDS - {"a"} | lexicon.ROLES - {"i"} | TITLES
_STOP = rf"(?!(?i:{'|'.join(sorted(_STOPS))})\b(?!-))"
_PARTICLE = "|".join(sorted(PARTICLES - {"and", "of", "the"}))
_INITIAL = r"\p{Lu}\.(?:-\p{Lu}\.)?"
_PART = rf"(?:(?:{_PARTICLE})[ -]|[dl]['’])*{_STOP}{CAPITALISED}"
_SUFFIX = r"(?:,? (?:Jr|Sr|Jnr|Snr)\b(?:\.(?= \p{Ll}|,))?| (?:II|III|IV)\b)?"
_NAME = (
    rf"(?:{_INITIAL} ?){{0,4}}{_PART}(?: (?:{_INITIAL} ?)*(?=\p{{L}}{{2}}|\w['’]){_PART}){{0,4}}"
)
_TITLED = regex.compile(
    rf"\b(?:(?:{_HONORIFICS}|{_HONORIFICS.upper()})\b\.?{GAP}|(?P<office>{_OFFICES}){GAP})"
    rf"(?P<it>{_NAME}{_SUFFIX}(?:(?<=\.\p{{Lu}})\.)?)"
)
# After Mr or Ms, a word that is elsewhere a title or a role is a surname: Mr Lord, Ms Judge.
_TITLE_AS_NAME = regex.compile(
    rf"\b(?:Mrs?|Ms|Mx)\.? (?P<it>Lord|Judge|Master|Major|Dame)\b(?!\.?{GAP}{_PART})"
)
_INITIALS = regex.compile(
    r"(?<![\w.]|\d )(?!(?:U\.[SKN]|E\.[UC]|S\.A|N\.V|B\.V|A\.[SŞD]|P\.[OS]|D\.C|N\.B)\.(?!\p{Lu}\.))"
    r"(?:\p{Lu}\.){1,3}\p{Lu}\b\.?"
)
_PAIR = regex.compile(rf"\b(?P<given>\p{{Lu}}\p{{Ll}}+) (?=(?P<rest>(?:{_INITIAL} )?{_PART}))")
_TAIL = regex.compile(
    rf"(?:(?<=\b\p{{Lu}})\.|(?<=\b[JS]r)\.(?= \p{{Ll}}|,))?"
    rf"(?: (?:{_INITIAL} ?)*(?=\p{{L}}{{2}}){_PART}){{0,3}}{_SUFFIX}"
)
_HEAD = regex.compile(rf"(?r)(?<![\w.])(?:{_INITIAL} ?)+")
_THINGS = (
    "vessel|ship|boat|yacht|ferry|trawler|barge|car|truck|vehicle"
    "|property|farm|estate|homestead|house|cottage|station"
)
_THING = regex.compile(
    rf"""\b(?:(?:M[VY]|S[SVY]|FV|HMA?S) |(?:{_THINGS}),? (?:(?:named|called|known as) (?:the )?["“'‘]?|["“'‘])"""
    rf"""|(?:vessel|ship|yacht|ferry|trawler|barge) )"""
    rf"""(?P<it>{_STOP}{CAPITALISED}(?: (?:of (?:the )?)?{_STOP}{CAPITALISED}){{0,3}})"""
)
# A file's metadata gives user names, which look like no name.
_AUTHOR = regex.compile(r"^Author: (?P<it>\w[^\n\[]{0,60}\w)$", regex.MULTILINE)
_SPEAKER = regex.compile(
    r"^[> ]{0,6}(?:\[[^\]\n]{1,24}\] )?(\p{Lu}\p{Ll}{2,11})(?: \(\d\d?:\d\d[^)\n]{0,6}\))?: ",
    regex.MULTILINE,
)
_NOT_SPEAKERS = lexicon.ROLES | frozenset(
    "tel fax memo email ref bcc fwd encl enc annex annexure addendum docket keywords catchwords coram citation "
    "held appellee appellants respondents plaintiffs defendants applicants intervener rapporteur affidavit".split()
)
_RANK = regex.compile(r"(?r)\b(?:(?:Dr|DR|Prof|Professor|Sir|Dame|Lord|Lady|Miss|Rev)\.? )+")
_COMPANY = regex.compile(
    rf"\b(?:{_STOP}{CAPITALISED}(?:{GAP}&)?{GAP}){{1,5}}(?:(?i:Pty\.?|Co\.?|Pvt\.?){GAP})?"
    r"(?:(?:Ltd|LTD|Limited|LIMITED|plc|PLC|LLC|LLP|Inc|INC|Corp|GmbH|AG|SARL|SpA|BV|NV|A/S|ApS|Oy)\b"
    r"|(?:S\.A|N\.V|B\.V|A\.Ş|S\.p\.A|S\.r\.l)\.|(?<=& )(?:Co|Sons|Partners|Associates)\b)"
)


def find(text: str, ordinary: Callable[[str], bool]) -> Iterator[Span]:
    """`ordinary` says whether a folded word is an everyday one."""
    for match in _TITLED.finditer(text):
        # "Justice Committee" is no person, whereas "Mr Ward" is.
        if not match["office"] or not all(ordinary(fold_word(w)) for w in match["it"].split()):
            yield Span(*match.span("it"), labels.PERSON)
    yield from spans(_TITLE_AS_NAME, text, labels.PERSON)
    yield from spans(_INITIALS, text, labels.PERSON)
    yield from spans(_AUTHOR, text, labels.PERSON)
    for match in _SPEAKER.finditer(text):
        word = fold_word(match[1])
        if word not in _NOT_SPEAKERS and (not ordinary(word) or word in lexicon.given_names()):
            yield Span(*match.span(1), labels.PERSON)
    for match in _PAIR.finditer(text):
        given, surname = fold_word(match["given"]), fold_word(match["rest"].split()[-1])
        if given in lexicon.given_names() and not ordinary(given) and not ordinary(surname):
            yield Span(match.start(), match.end("rest"), labels.PERSON)


def addressed(text: str) -> Iterator[Span]:
    """Only the names after an honorific, which need no word list to be sure of."""
    found = (match for match in _TITLED.finditer(text) if not match["office"])
    return (with_rank(text, Span(*match.span("it"), labels.PERSON)) for match in found)


def things(text: str) -> Iterator[Span]:
    """Vessels, vehicles and properties, where the words around say what the name belongs to."""
    return spans(_THING, text, labels.THING)


def companies(text: str) -> Iterator[Span]:
    return spans(_COMPANY, text, labels.ORGANIZATION)


def whole_name(text: str, span: Span, ordinary: Callable[[str], bool]) -> Span:
    """Grows a person's span over initials before it, and name parts and a suffix after it."""
    head = _HEAD.match(text, max(0, span.start - 16), span.start)
    tail = _TAIL.match(text, span.end, span.end + 100)
    assert tail is not None
    added = [word for word in tail.group().split() if len(word) > 3]
    full_stop = tail.group() == "." and text[span.end - 1].isupper()
    # After a given name, a capitalised everyday word is the surname: Leonard Rails.
    surname = (
        len(added) == 1
        and fold_word(text[span.start : span.end].split()[-1]) in lexicon.given_names()
    )
    grows = not full_stop and (surname or not any(ordinary(fold_word(word)) for word in added))
    return Span(head.start() if head else span.start, tail.end() if grows else span.end, span.label)


def with_rank(text: str, span: Span) -> Span:
    """Takes in a title such as Dr or Sir, which narrows a search as Mr and Ms do not."""
    rank = _RANK.match(text, max(0, span.start - 24), span.start)
    return Span(rank.start(), span.end, span.label) if rank else span

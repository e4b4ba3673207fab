"""E-mail and web addresses, handles, and the paths and names of files."""

import ipaddress
import re
from collections.abc import Iterator
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.context import REACH, all_packs, words_where
from maskproof.detect.rules.patterns import laid_out, rule_span, spans
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.codes import Codes

_MAILBOX = r"\w[\w.+%'’-]{0,63}"
# Scans and forms put spaces round the sign, and an office's own mail may have no dot.
_EMAIL_AT_ITS_SIGN = rf"""@(?:
      (?<=(?P<mailbox>{_MAILBOX})@)\p{{L}}[\w-]{{0,63}}(?![\w-]|\.\w)
    | (?<=(?P<mailbox>{_MAILBOX})@)\n?[\w-]{{1,63}}(?:\.[\w-]{{1,63}}){{1,6}}
    | (?<=(?P<mailbox>{_MAILBOX}) ?@) ?[a-z\d-]{{1,63}}(?:(?:\.| \. )[a-z]{{2,63}}){{1,4}}\b
    )"""
_HANDLE = r"@(?<![\w@]@)[\p{L}_](?:[\w.-]{0,63}\w)?"
_URL = r"(?i)\b(?:(?:https?|ftps?|file)://|www\.)[^\s<>\"]*[\w/]"
_URL_SIGNS = ("://", "www.", "WWW.")
# Without a path, only these endings tell a host from two words with no space between them.
_DOMAINS = "com org net edu gov info biz io eu uk au ca nz de ch fr it es pt br".split()
_FILE_TYPES = """pdf doc docx xls xlsx ppt pptx odt rtf txt csv eml msg jpg jpeg png tif tiff mp3
    mp4 wav zip""".split()
_HOST_OR_FILE_AT_ITS_DOT = rf"""\.(?=\w\w)(?:
      (?<=(?P<name>\w[\w.-]{{0,120}}\w)\.)(?i:{any_of(_FILE_TYPES)})\b
    | (?<=(?P<name>\w[\w.-]{{0,120}})\.)(?:[a-z]{{2,12}}|COM|ORG|NET)/[^\s<>"]{{0,2000}}\w
    | (?<=(?P<name>\w[\w.-]{{0,120}}\w)\.){any_of(_DOMAINS)}\b(?!\.\w)
    )"""
_FOLDER = r"""[^\\/\s<>"|,;]{1,80}(?: [^\\/\s<>"|.,;]{1,40}){0,3}"""
_PATH = rf"""(?<![\w/\\])(?:
      (?:[A-Za-z]:[\\/]{{1,2}}|\\\\)(?:{_FOLDER}[\\/]{{1,2}}){{1,20}}
    | (?:/(?:home|Users)|~)/
    )[^\s<>"|]{{0,400}}\w"""
_PATH_SIGNS = (":\\", "\\\\", ":/U", "/home/", "/Users/", "~/")
_MAYBE_IPV6 = re.compile(
    r"(?i)(?<![\w:])[\da-f]{0,4}(?::[\da-f]{0,4}){1,6}(?:::|:[\da-f]{1,4}(?:\.\d{1,3}){0,3})(?!\w)"
)
_IPV6_SIGN = re.compile(r":(?::|\w{1,4}:\w{1,4}:)")


def find(text: str) -> Iterator[Span]:
    """Spans may overlap, and an earlier one has the better claim."""
    if any(sign in text for sign in _URL_SIGNS):
        yield from spans(laid_out(_URL), text, labels.URL)
    if "@" in text:
        for match in laid_out(_EMAIL_AT_ITS_SIGN).finditer(text):
            yield rule_span(match.start("mailbox"), match.end(), labels.EMAIL)
        yield from spans(laid_out(_HANDLE), text, labels.HANDLE)
    yield from _spelt_emails(text)
    if any(sign in text for sign in _PATH_SIGNS):
        yield from spans(laid_out(_PATH), text, labels.URL)
    for match in laid_out(_HOST_OR_FILE_AT_ITS_DOT).finditer(text):
        yield rule_span(match.start("name"), match.end(), labels.URL)
    if _IPV6_SIGN.search(text):
        for address in _MAYBE_IPV6.finditer(text):
            if _is_ipv6(address[0]):
                yield rule_span(*address.span(), labels.ID)


def _is_ipv6(written: str) -> bool:
    try:
        ipaddress.IPv6Address(written)
    except ValueError:
        return False
    return any(map(str.isdigit, written))


def _spelt_emails(text: str) -> Iterator[Span]:
    """Such as "wrenna(at)example.com" and "wrenna dot cole at example dot com"."""
    for sign in words_where(text, _at_signs().__contains__):
        domain = _spelt_domain().match(text, sign.end)
        if not domain:
            continue
        mailbox = _spelt_mailbox().match(text, max(0, sign.start - REACH), sign.start)
        # "Look at example.com" has nothing spelt out, and a plain word for a mailbox.
        if mailbox and (domain["bracket"] or domain["spelt"] or not mailbox[0].strip().isalpha()):
            yield rule_span(mailbox.start(), domain.end(), labels.EMAIL)


@cache
def _at_signs() -> frozenset[str]:
    return frozenset(all_packs(Codes).at_signs)


def _dot() -> str:
    word = any_of(all_packs(Codes).dots)
    return rf"(?:\.|(?P<spelt> ?[(\[{{<](?:{word}|\.)[)\]}}>] ?| {word} ))"


@cache
def _spelt_domain() -> regex.Pattern[str]:
    """With no brackets, only a known ending tells an address from "at this point in time"."""
    return laid_out(
        rf"""(?i)(?:(?P<bracket>[)\]}}>_]) ?| )(?:[\w-]{{1,63}}{_dot()}){{1,4}}
        (?(bracket)[a-z]{{2,12}}|{any_of(_DOMAINS)})\b"""
    )


@cache
def _spelt_mailbox() -> regex.Pattern[str]:
    return laid_out(rf"(?ri)(?:[\w+-]{{1,63}}{_dot()}){{0,4}}[\w+-]{{1,63}}(?: ?[(\[{{<_]| )")

"""Case numbers, ids and plates that have a shape of their own, and any other long number."""

import importlib
from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import YEAR, count_digits, laid_out, rule_span, spans
from maskproof.lang.patterns import any_of

EU_CASE = r"[CTF][-–]\d{1,4}/\d\d(?: P(?:PU)?\b)?"
NEUTRAL_CITATION = rf"\[{YEAR}\] (?:\d+ )?\p{{Lu}}[\p{{L}}.]*(?: \p{{Lu}}[\p{{L}}.]*){{0,2}} \d+"
_CASE_NUMBERS = (
    r"\d{2,6}/\d\d(?:\d\d)?(?:/\d+){0,4}(?![\w/]|\.\d[A-Z])",  # 40593/04
    EU_CASE,
    NEUTRAL_CITATION,
    r"(?:ECLI:)?[A-Z]{2}:[A-Z]+:\d{4}:[\w.]*\w",
    r"\d{1,2}:\d\d-[A-Za-z]{2,3}-\d+(?:-[A-Z]+)*",  # US: 2:19-cv-01234
    r"\d{1,2}[A-Z][_.]\d+/\d{4}",  # Switzerland: 6B_123/2019
    r"(?:B )?[IVX\d]{1,4}a? \p{Lu}\p{L}{0,4} \d+/\d\d[a-z]?\b",  # Germany, Austria: 3 StR 12/19
    r"\d{1,7}-\d\d\.\d{4}\.\d\.\d\d\.\d{4}",  # Brazil: 0012843-03.2015.8.07.0001
    r"\d{1,6}/\d\d\.\d[A-Z][A-Z\d]{3,6}(?:[.-][A-Z\d]{1,2}){0,3}",  # Portugal: 123/19.0T8LSB.L1
)
_CASE_NUMBER = rf"(?=[\dA-Z\[])(?<![\w/]|\d[.-]){any_of(_CASE_NUMBERS)}"

_SPACED_IDS = (
    r"[A-Z]{2}(?: \d\d){3} [A-Z]",  # UK national insurance
    r"[A-Z]{2}\d\d [A-Z\d]{4}(?: (?=\w{0,3}\d)[A-Z\d]{4}){2,6}(?: \d\w{0,2})?",  # IBAN
    r"[A-Z]{3} ?[A-Z]{3} \d\d[A-Z]\d\d [A-Z]\d{3} ?[A-Z]",  # Italian tax code
    r"[\dA-Fa-f]{2}(?::[\dA-Fa-f]{2}){5}",  # network card
    r"(?=[\d.]{0,12}(?:\d{3}|\.0\.))\d{1,3}(?:\.\d{1,3}){3}",  # IPv4
    rf"\d{{3}}[ -](?!{YEAR})\d{{4}}(?![ .-]\d)",  # a phone with no area code
    # Plates.
    r"[A-Z]{2}\d\d ?[A-Z]{3}",  # UK
    r"[A-ZÄÖÜ]{1,3}(?:-[A-Z]{1,2} \d{1,4}| [A-Z]{2} \d{3,4})[EH]?",  # Germany
    r"[A-Z]{2} \d{3} ?[A-Z]{2}",  # France, Italy
    rf"(?!{YEAR})\d{{4}} [B-DF-HJ-NP-TV-Z]{{3}}|[A-Z]{{1,2}} \d{{4}} [A-Z]{{2}}",  # Spain
    # Portugal, the Netherlands and others: three short groups, with both letters and digits.
    r"(?=[A-Z-]{0,8}\d)(?=[\d-]{0,8}[A-Z])[A-Z\d]{1,3}-[A-Z\d]{1,3}-[A-Z\d]{1,4}",
    r"[A-Z]{1,2}-\d{2,5} [A-Z]{1,3}",  # Austria
    r"[A-Z]{2}[ -]\d{2,3} ?\d{3}",  # Switzerland
    r"[A-Z]{2} ?\d\d? ?[A-Z]{1,3} \d{4}",  # India
)
_SPACED_ID = rf"(?=[\dA-ZÄÖÜ])(?<![\w/-]){any_of(_SPACED_IDS)}(?![\w/-])"
# A token is found by its first digit, and its letters before that by looking back.
_TOKEN = r"""(?=\d)(?<=(?P<letters>(?:[A-Z]{1,8}[-/]){0,3}[A-Za-z]{0,16}))
    [A-Za-z\d]{1,64}(?:[-/][A-Za-z\d]{1,64}){0,8}"""
_GROUPED = r"""(?=\d)(?<![\w/]|\d[.-])\d{1,12}(?:(?:[ .-]| [-–] )\d{1,12}){1,12}(?:(?<=\d[ -]\d+)\n\d{3,6})?
    (?:/\d{1,6}(?:-\d{1,2})?)?(?:-?[A-Z]\b)?"""
_PAGES = regex.compile(r"(\d)\d{3} ?[-–] ?\1\d{3}")
# The digits that make an id of a token in capitals, of any token, and of a number in groups.
_IN_CAPITALS, _IN_A_TOKEN, _IN_GROUPS = 3, 5, 8

_IBAN = r"[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?"
_GROUPS_OF_DIGITS = r"\d{1,6}(?:[ .-]\d{2,7}){1,6}"
_MAY_HAVE_A_CHECKSUM = rf"(?=[\dA-Z])\b(?:{_IBAN}|{_GROUPS_OF_DIGITS})\b"
_FEWEST_CHECKSUMMED_DIGITS = 9
_CARD_LENGTHS = range(13, 20)
# Modules of python-stdnum.
_SCHEMES = """iban au.abn au.acn au.tfn gb.nhs ca.sin ch.ssn br.cpf in_.aadhaar fr.nir
    de.idnr""".split()


def find(text: str) -> Iterator[Span]:
    yield from spans(laid_out(_CASE_NUMBER), text, labels.CASE_NUMBER)
    yield from spans(laid_out(_SPACED_ID), text, labels.ID)
    for match in laid_out(_TOKEN).finditer(text):
        if _is_a_code(match["letters"] + match[0]):
            yield rule_span(match.start("letters"), match.end(), labels.ID)
    for match in laid_out(_GROUPED).finditer(text):
        if count_digits(match[0]) >= _IN_GROUPS and not _PAGES.fullmatch(match[0]):
            yield rule_span(*match.span(), labels.ID)


def _is_a_code(token: str) -> bool:
    digits = count_digits(token)
    if token.isupper():
        return digits >= _IN_CAPITALS
    # With no letter in it, a token such as 112-115 is a range.
    return digits >= _IN_A_TOKEN and (token.isdigit() or any(map(str.isalpha, token)))


def checksummed(text: str) -> Iterator[Span]:
    for match in laid_out(_MAY_HAVE_A_CHECKSUM).finditer(text):
        number = match.group()
        is_long = count_digits(number) >= _FEWEST_CHECKSUMMED_DIGITS
        if is_long and (_is_card(number) or _fits_a_scheme(number)):
            yield rule_span(*match.span(), labels.ID)


def _is_card(number: str) -> bool:
    from stdnum import luhn

    digits = number.replace(" ", "").replace("-", "")
    return len(digits) in _CARD_LENGTHS and digits.isdigit() and bool(luhn.is_valid(digits))


def _fits_a_scheme(number: str) -> bool:
    return any(importlib.import_module(f"stdnum.{name}").is_valid(number) for name in _SCHEMES)

"""Case and application numbers, reference codes, and ids with a checksum."""

import importlib
from collections.abc import Iterator

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules.patterns import GAP, laid_out, spans

EU_CASE = r"[CTF][-–]\d{1,4}/\d\d(?: P(?:PU)?\b)?"
NEUTRAL = r"\[(?:1[89]|20)\d\d\] (?:\d+ )?\p{Lu}[\p{L}.]*(?: \p{Lu}[\p{L}.]*){0,2} \d+"
_CODE = r"(?=[\p{L}./:_–-]{0,12}\d)\w+(?:[./:_–-]\w+)*"
_CASE_NUMBER = laid_out(
    rf"""(?<![\w/.,-])(?P<it>
      \d{{2,6}}/\d\d(?:\d\d)?(?:/\d+)*(?![\w/])
    | {EU_CASE} | {NEUTRAL} | (?:ECLI:)?[A-Z]{{2}}:[A-Z]+:\d{{4}}:[\w.]*\w
    | \d{{1,2}}:\d\d-[A-Za-z]{{2,3}}-\d+(?:-[A-Z]+)*
    | \d[A-Z]_\d+/\d{{4}} | [IVX\d]{{1,4}} \p{{Lu}}\p{{L}}{{0,4}} \d+/\d\d\b
    )
    | \b(?i:case|docket)[:# ]{{1,4}}(?P<it>\d\d-\d{{3,6}})\b
    | \b(?i:case|application|appeal|claim|docket|file|matter|petition|proceeding|suit|action)s?
      {GAP}(?i:nos?\b\.?|numbers?)[:\s]{{0,3}}(?P<it>(?:\p{{Lu}}{{1,5}} )?{_CODE}(?: of \d{{4}})?)
    """
)
_REFERENCE = laid_out(
    rf"""\b(?i:ABN|ACN|TFN|SSN|NHS|BSB|IBAN|VAT|medicare|passport|licen[cs]e|account|policy|invoice
      |booking|ref|reference|registration|plate|ID|social security|tax file)
      (?i:\.| (?:no\b\.?|number|code))?(?: (?:is|was))?[:#\s]{{1,3}}
      (?P<it>(?=[\w/ -]{{4}}){_CODE}(?: \d{{2,4}}\b)*)(?<=[\w/ -]{{4}})
    | (?:\b(?i:nos?\.|nr\.?|number){GAP}?|#)(?P<it>{_CODE})
    | (?<![\w/-])(?P<it>(?=(?:[A-Z/-]{{0,30}}\d){{3}})(?=[\d/-]{{0,30}}[A-Z])[A-Z\d]+(?:[-/][A-Z\d]+)*
      | [A-Z]{{2}}(?: \d\d){{3}} [A-D] | [A-Z]{{2}}\d\d [A-Z]{{3}} | \d{{3}}-\d\d-\d{{4}} | \d{{7,}}
      | (?=[\d.]{{0,12}}\d{{3}})\d{{1,3}}(?:\.\d{{1,3}}){{3}})(?![\w/-])
    """
)
_GROUPED = regex.compile(
    r"\b(?:[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?|\d{2,6}(?:[ .-]\d{2,7}){1,4})\b"
)
_SCHEMES = "iban au.abn au.acn au.tfn gb.nhs ca.sin ch.ssn br.cpf in_.aadhaar".split()


def find(text: str) -> Iterator[Span]:
    yield from spans(_CASE_NUMBER, text, labels.CASE_NUMBER)
    yield from spans(_REFERENCE, text, labels.ID)


def checksummed(text: str) -> Iterator[Span]:
    for match in _GROUPED.finditer(text):
        if len(match.group()) >= 10 and _checks(match.group()):
            yield Span(*match.span(), labels.ID)


def _checks(number: str) -> bool:
    from stdnum import luhn

    digits = regex.sub(r"[ -]", "", number)
    card = 13 <= len(digits) <= 19 and digits.isdigit() and luhn.is_valid(digits)
    return card or any(importlib.import_module(f"stdnum.{s}").is_valid(number) for s in _SCHEMES)

"""Values that a field's name explains: in a form, a mail's header, JSON or XML."""

import re
from collections.abc import Iterator
from functools import cache

import regex

from maskproof.core import labels
from maskproof.core.types import Span
from maskproof.detect.rules import headings
from maskproof.detect.rules.context import all_packs, before
from maskproof.detect.rules.patterns import laid_out, rule_span
from maskproof.detect.rules.shared_words import particle, small_words
from maskproof.lang.topics.fields import Fields

_SIGN = re.compile(r"[:=>]|[-–](?<= .) |\.{3,}")
_QUOTED_KEY = (
    r"""(?:["'](?P<key>[\w -]{1,60})\\?["'] ?|<(?P<key>[\w-]{1,60})|\b(?P<key>[\w-]{1,60}) ?)"""
)
_QUOTED_VALUE = re.compile(
    r"""[:=]\s{0,2}(?:\[\s{0,40})?\\?(?:"([^"\\\n]{1,160})\\?"|'([^'\n]{1,160})')|>([^<>\n]{1,160})</"""
)
_NEXT_ITEM = re.compile(r',\s{0,40}"([^"\\\n]{1,160})"')
_JSON_NUMBER = re.compile(r": ?(\d{1,20})(?=\s*[,}])")
_KEY_WORD = r"[\p{L}_.'’/-]{1,30}"
_KEY = rf"(?P<key>(?=\p{{L}}){_KEY_WORD}(?: {_KEY_WORD}){{0,4}})(?: ?\d\d?|\(s\))?\** {{0,20}}"
_BEFORE_A_VALUE = re.compile(r"(?:[:=][-*]{0,2}|[-–]|\.+)[ \t]{0,40}(?:\n[ \t]{0,40})?")
# A value ends with its line or its cell, or before the next field's name.
_VALUE = r"(?:(?!  |\t| \p{Lu}[\p{L}.º°-]{1,30}:|\. \p{Lu}\p{Ll}+ \p{Ll})[^\n:;|<>\[]){1,160}+(?!:)"
_NAME_WORD = r"\p{Lu}[\p{L}'’-]{0,30}+(?:(?<!\p{L}{2})\.)?"
_ADDRESSEE = rf"""(?<=^|[;>] ?|>, )"?(?P<it>
      {_NAME_WORD}, {_NAME_WORD}(?: {_NAME_WORD})?
    | {_NAME_WORD}(?: {_NAME_WORD}){{1,2}}(?="? [<\[])
    )"?(?= ?[;<\[(]| *$)"""
_LONGEST_HEADER = 2000
_MOST_WORDS_IN_A_CELL = 4
_REST_OF_THE_LINE = re.compile(r"[^\n:]{1,80}(?![^\n])")


def find(text: str) -> Iterator[Span]:
    for sign in _SIGN.finditer(text):
        at = sign.start()
        if value := _QUOTED_VALUE.match(text, at) or _JSON_NUMBER.match(text, at):
            yield from _quoted(text, value)
        if sign[0] != ">" and (key := before(_KEY, text, at)):
            yield from _in_a_form(text, key)


def _quoted(text: str, value: re.Match[str]) -> Iterator[Span]:
    key = before(_QUOTED_KEY, text, value.start())
    if key and value.lastindex:
        # Before a colon and a quotation, a bare "Witness" is a speaker.
        is_data = key[0].startswith(("'", '"', "<"))
        label = headings.label_of(headings.words_of(key["key"]), people_too=is_data)
        if label and headings.fits(value[value.lastindex], label):
            yield rule_span(*value.span(value.lastindex), label)
            position = value.end()
            while "[" in value[0] and (item := _NEXT_ITEM.match(text, position)):
                yield rule_span(*item.span(1), label)
                position = item.end()


def _in_a_form(text: str, key: regex.Match[str]) -> Iterator[Span]:
    words = headings.words_of(key["key"])
    opens_a_line = before(r"(?:^|\n)\W*", text, key.start()) is not None
    lead = _BEFORE_A_VALUE.match(text, key.end())
    if not lead or not (opens_a_line or lead[0][0] in ":="):
        return
    if opens_a_line and " ".join(words) in all_packs(Fields).mail_headers:
        yield from _addressees(text, lead.end())
        return
    label = headings.label_of(words) or _label_of_last_words(words)
    line = _REST_OF_THE_LINE.match(text, lead.end())
    if opens_a_line and line and (whole := _label_of_the_line(words, line[0].rstrip())):
        yield rule_span(line.start(), line.start() + len(line[0].rstrip()), whole)
        return
    # `cued` knows where a number ends, and in a sentence `addresses` knows where an address does.
    if label in (labels.PERSON, labels.LOCATION):
        value = _name(text, lead.end())
    elif label in (labels.HANDLE, labels.DATE) or (label == labels.ADDRESS and opens_a_line):
        match = laid_out(_VALUE).match(text, lead.end())
        value = match[0].rstrip(" .,") if match else ""
    else:
        return
    if headings.fits(value, label):
        yield rule_span(lead.end(), lead.end() + len(value), label)


def _label_of_the_line(heading: tuple[str, ...], value: str) -> str:
    """The label of a short value that fills its line, as a cell of a table does.

    A speaker's words end with a stop.
    """
    label = headings.label_of(heading, people_too=True)
    is_a_sentence = value.endswith(".")
    is_short = len(value.split()) <= _MOST_WORDS_IN_A_CELL
    return label if label and is_short and not is_a_sentence and headings.fits(value, label) else ""


def _label_of_last_words(words: tuple[str, ...]) -> str:
    """In a line of several fields, one's value runs into the next one's name."""
    for first in range(1, len(words)):
        is_any_name = " ".join(words[first:]) in all_packs(Fields).names
        if not is_any_name and (label := headings.label_of(words[first:])):
            return label
    return ""


def _name(text: str, position: int) -> str:
    """Words with capitals, or a few in lower case that fill the field."""
    field = laid_out(_VALUE).match(text, position)
    if not field:
        return ""
    written = field[0].rstrip(" .,")
    if written.islower():
        is_short = len(written.split()) <= _MOST_WORDS_IN_A_CELL
        return written if is_short else ""
    name = _capitalised().match(written)
    if not name or (name.end() < len(written) and name[0].lower() in small_words()):
        return ""
    return name[0]


@cache
def _capitalised() -> regex.Pattern[str]:
    word = rf"(?:{particle()} ){{0,2}}(?:(?:Mrs?|Ms|Dra?|Sra?|Prof)\. )?{_NAME_WORD}"
    return laid_out(rf"{word}(?:,(?= {_NAME_WORD}(?: {_NAME_WORD})?$))?(?: {word}){{0,5}}")


def _addressees(text: str, position: int) -> Iterator[Span]:
    """The names in a mail's header that are inverted, or stand before their addresses."""
    line = text[position : position + _LONGEST_HEADER].partition("\n")[0]
    for match in laid_out(_ADDRESSEE).finditer(line):
        start, end = match.span("it")
        yield rule_span(position + start, position + end, labels.PERSON)

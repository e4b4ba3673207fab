"""Where sentences begin and end."""

from collections.abc import Iterator

import regex

from maskproof.lang.en.titles import ABBREVIATIONS

_SENTENCE_END = regex.compile(
    rf"(?<=[.!?][\"'”’)]*)(?<!\b(?:{ABBREVIATIONS})\.)"
    r"\s+(?=[\p{Lu}\[<“\"(])|\s*\n\s*\n\s*"
)


def sentences(text: str) -> Iterator[tuple[int, int]]:
    """The offsets of each sentence."""
    start = 0
    for gap in _SENTENCE_END.finditer(text):
        if gap.start() > start:
            yield start, gap.start()
        start = gap.end()
    if text[start:].strip():
        yield start, len(text)

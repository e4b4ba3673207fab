"""The text of an RTF file."""

from itertools import groupby

import regex

from maskproof.core.errors import UnscorableError
from maskproof.formats import pictures
from maskproof.formats.gathered import GatheredText
from maskproof.formats.rtf.stories import BODY, DELETED, Story, joined, parse

_SHOWN = regex.compile(rf"{BODY}|(?:header|footer)[lrf]?|footnote|annotation|shptxt|dptxbxtext")
# A second copy of a text box, for older programs.
_COPY = "shprslt"
_EMUS_PER_TWIP = 635


def read(data: bytes) -> str:
    return text_of(parse(data))


def text_of(stories: list[Story]) -> str:
    """The body with tracked changes accepted, then headers and notes, then the deleted text."""
    text = GatheredText()
    for story in stories:
        if story.names[-1] == "pict" and _area(story.sizes) > pictures.SCAN_AREA:
            raise UnscorableError(pictures.FILLS_A_PAGE)
        if not is_shown(story):
            continue
        for is_deleted, runs in groupby(story.runs, lambda run: run.place == DELETED):
            add = text.add_hidden if is_deleted else text.add_body
            add(joined(list(runs)))
        text.add_body("\n\n")
    return text.with_hidden_text(regex.sub(r"[ \t]*+\n\s*\n\s*", "\n\n", "".join(text.body)))


def is_shown(story: Story) -> bool:
    return _COPY not in story.names and _SHOWN.fullmatch(story.names[-1]) is not None


def _area(sizes: dict[str, int]) -> float:
    """A picture's area on the page, in square EMUs."""
    width = sizes.get("picwgoal", 0) * sizes.get("picscalex", 100) / 100
    height = sizes.get("pichgoal", 0) * sizes.get("picscaley", 100) / 100
    return width * height * _EMUS_PER_TWIP**2

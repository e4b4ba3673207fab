"""The parts of an RTF file."""

from itertools import groupby
from urllib.parse import unquote

from maskproof.core.errors import UnscorableError
from maskproof.formats import binary, concealed, pictures
from maskproof.formats.docx.attributes import Place
from maskproof.formats.part import DAMAGED, ELSEWHERE, Collector, KnownText
from maskproof.formats.rtf.stories import Story, joined, parse
from maskproof.formats.rtf.text import is_shown, text_of

_PROPERTIES = "title subject company category keywords comment doccomm staticval".split()
_PLACES: dict[str, Place] = {
    **dict.fromkeys(("author", "operator", "manager", "atnauthor"), ("author", "author")),
    **dict.fromkeys(_PROPERTIES, ("document properties", "prose")),
    **dict.fromkeys(("bkmkstart", "bkmkend"), ("bookmark", "markup")),
    **dict.fromkeys(("ffdeftext", "ffl", "ffhelptext", "ffstattext"), ("form field", "prose")),
    **dict.fromkeys(("xe", "tc", "txe"), (concealed.HIDDEN, "prose")),
    "annotation": ("comment", "prose"),
    "docvar": ("document variable", "prose"),
    "fldinst": ("field", "markup"),
    "template": ("template path", "markup"),
}
# The properties of a shape that hold words.
_SHAPE_PLACES: dict[str, Place] = {
    "wzDescription": ("alt text", "prose"),
    "gtextUNICODE": ("watermark", "prose"),
}
# Fonts, themes, and the lists of Word's own styles and schemas.
_BOILERPLATE = frozenset(
    """
    fonttbl colortbl generator latentstyles xmlnstbl pnseclvl levelnumbers sn blipuid themedata
    colorschememapping
    """.split()
)
# These are written in hexadecimal.
_PACKED = ("datastore", "datafield", "svb")


def collect(data: bytes, found: Collector) -> str:
    """Adds the file's parts, and returns its text."""
    stories = parse(data)
    body = text_of(stories)
    known = KnownText(body)
    shape_property = ""
    for story in stories:
        name = story.names[-1]
        if name == "sn":
            shape_property = story.text.strip()
        if _BOILERPLATE.intersection(story.names):
            continue
        if is_shown(story):
            _add_unseen_runs(story, found)
        if name == "sv" and shape_property in _SHAPE_PLACES:
            found.add(*_SHAPE_PLACES[shape_property], story.text)
        else:
            _add_story(story, known, found)
    return body


def _add_unseen_runs(story: Story, found: Collector) -> None:
    passages = groupby(story.runs, lambda run: run.place)
    concealed.add_passages(found, [(joined(list(runs)), place) for place, runs in passages])


def _add_story(story: Story, known: KnownText, found: Collector) -> None:
    name = story.names[-1]
    if name == "pict":
        pictures.collect(_unpacked(story), found)
    elif name == "objdata":
        _add_object(_unpacked(story), found)
    elif name in _PACKED:
        found.add(ELSEWHERE, "markup", binary.strings(_unpacked(story)))
    elif story.binary:
        found.add_file("embedded object", "", story.binary)
    elif name == "revtbl":
        found.add("author", "author", story.text.replace(";", "\n"))
    if name in _PLACES:
        found.add(*_PLACES[name], unquote(story.text))
    elif name not in ("pict", "objdata", "revtbl", *_PACKED) and not is_shown(story):
        found.add(ELSEWHERE, "markup", known.without_known_lines(story.text.replace(";", "\n")))


def _unpacked(story: Story) -> bytes:
    try:
        return story.binary + bytes.fromhex("".join(story.text.split()))
    except ValueError:
        raise UnscorableError(DAMAGED) from None


def _add_object(data: bytes, found: Collector) -> None:
    """A header names the program and any linked file. An OLE file usually follows it."""
    start = max(data.find(binary.OLE_SIGNATURE), 0)
    found.add("embedded object", "markup", binary.strings(data[:start]))
    found.add_file("embedded object", "", data[start:])

"""What a masked stretch looks like in released text: how ours are written, and how any is read."""

from collections.abc import Iterator

import regex

from maskproof.core import labels

BLANK = "<mask>"

# The parts of our own placeholders, such as [PERSON-1] and [PERSON-1-EMAIL2].
_LONGEST_KIND = 20
_NUMBER = r"\d{1,9}"
_CONTACT = rf"(?i:{labels.EMAIL}|{labels.HANDLE})\d{{0,3}}"
_OURS = rf"\[[A-Z][A-Z_]{{1,{_LONGEST_KIND}}}-{_NUMBER}(?:-{_CONTACT})?\]"

# A party's letter in a Swiss ruling, with its underscores: A.________, A.B.________, a.________
# or, as Geneva writes it, A______.
PARTY = regex.compile(
    r"(?<!\w)(?:(?:\p{Lu}{1,3}\d{0,2}\.){1,6}_{2,}|\p{Ll}\._{3,}|\p{Lu}{1,2}\d{0,2}_{4,})"
)
_COMMON_MARKS = (
    r"\[\p{Lu}[\p{Lu}_ ]{2,30}(?:[-_ ]?\d+)?\]",
    r"<\p{Lu}[\p{Lu}_]{2,30}(?:[-_]?\d+)?>",
    r"(?i:\[(?:redacted|name|person[-_ ]?\d*)\])",
    r"█+",
    r"\*{3,}",
    r"\bX{3,}\b",
    r"_{3,}",
)
# What a reader who does not know the tool takes for a mask. The link attack's weights are fitted
# with it, so a change here needs a new fit.
STAND_IN = regex.compile("|".join([BLANK, PARTY.pattern, *_COMMON_MARKS]))
# The same, with those of our placeholders that are less plainly masks: [ID-1], [PERSON-1-EMAIL].
ANY_STAND_IN = regex.compile(f"{_OURS}|{STAND_IN.pattern}")
PERSON_STAND_IN = regex.compile(rf"{BLANK}|{PARTY.pattern}|(?i:[\[<](?:person|name)[-_ ]?\d*[\]>])")

WORD_START, WORD_END = r"(?<![\p{L}\p{N}])", r"(?![\p{L}\p{N}])"
# Markdown may put a backslash before a dash or a bracket.
_DASH = r"\\?[-_‑–]"
_IN_BRACKETS = (
    rf"\\?(?P<bracket>\[) ?(?P<kind>[A-Za-z][A-Za-z_\\ ]{{0,24}}?) ?(?:{_DASH})? ?"
    rf"(?P<number>{_NUMBER})(?:(?:{_DASH}| )(?P<contact>{_CONTACT}))? ?\\?\]"
)
_WITHOUT_BRACKETS = (
    rf"{WORD_START}(?:(?P<kind>[A-Za-z]{{2,20}}(?:\\?_[A-Za-z]{{2,10}})?){_DASH}"
    rf"|(?P<kind>[A-Z]{{2,20}}(?:_[A-Z]{{2,10}})?) ?)"
    rf"(?P<number>{_NUMBER})(?:{_DASH}(?P<contact>{_CONTACT}))?{WORD_END}"
)
# One of our placeholders as a model may have rewritten it: [PERSON-1], [person 1] or PERSON_1.
REWRITTEN = regex.compile(f"{_IN_BRACKETS}|{_WITHOUT_BRACKETS}")
LONGEST_REWRITTEN = 72


def kind_of(label: str) -> str:
    """A label as it is written in a placeholder."""
    kind = regex.sub(r"[^A-Z]+", "_", label.upper()).strip("_")[:_LONGEST_KIND]
    return kind if len(kind) > 1 else labels.MISC


def placeholder(label: str, number: int) -> str:
    return f"[{kind_of(label)}-{number}]"


def with_suffix(stand_in: str, suffix: str) -> str:
    """Adds to the end of a stand-in, inside its brackets if it has any."""
    if stand_in.endswith("]"):
        return f"{stand_in[:-1]}{suffix}]"
    return stand_in + suffix


def spelling_of(match: regex.Match[str]) -> str:
    """What all the ways of writing the placeholder in a `REWRITTEN` match have in common."""
    kind = regex.sub(r"[^a-z]", "", match["kind"].lower())
    contact = (match["contact"] or "").lower()
    return f"{kind}-{match['number']}{contact}"


def spelling(stand_in: str) -> str:
    """The same for a whole stand-in. One that is no placeholder has only its own spelling."""
    match = REWRITTEN.fullmatch(stand_in)
    return spelling_of(match) if match else stand_in


def stand_ins_in(text: str) -> Iterator[str]:
    """The `spelling` of everything in a text that restoring could mistake for a placeholder."""
    return map(spelling_of, REWRITTEN.finditer(text))

"""Puts real names back into new text, such as a model's answer."""

from collections.abc import Iterator, Mapping

import regex

# A placeholder as a model may have rewritten it: [PERSON-1], [person 1], PERSON_1 or Person-1.
_PLACEHOLDER = regex.compile(
    r"\\?\[ ?(?P<label>[A-Za-z][A-Za-z_\\ ]{0,30}?) ?\\?[-_‑– ]? ?(?P<number>\d{1,9}) ?\\?\]"
    r"|(?<![\p{L}\p{N}])(?P<label>[A-Za-z]{2,20}(?:\\?_[A-Za-z]{2,20})?)\\?[-_‑–](?P<number>\d{1,9})(?![\p{L}\p{N}])"
    r"|(?<![\p{L}\p{N}])(?P<label>[A-Z]{2,20}(?:_[A-Z]{2,20})?) ?(?P<number>\d{1,9})(?![\p{L}\p{N}])"
)


def _key(match: regex.Match[str]) -> str:
    return f"{regex.sub(r'[^a-z]', '', match['label'].lower())}-{match['number']}"


def spelling(stand_in: str) -> str:
    """What all the ways of writing one stand-in have in common."""
    match = _PLACEHOLDER.fullmatch(stand_in)
    return _key(match) if match else stand_in


def stand_ins_in(text: str) -> Iterator[str]:
    """The `spelling` of everything in a text that restoring could mistake for a stand-in."""
    return map(_key, _PLACEHOLDER.finditer(text))


def restore(text: str, names: Mapping[str, str]) -> str:
    """One pass, so a restored name is never replaced again. Unknown stand-ins are left alone."""
    known = {spelling(stand_in): name for stand_in, name in names.items()}
    literals = [s for s in names if s.strip() and not _PLACEHOLDER.fullmatch(s)]
    pattern = _PLACEHOLDER
    if literals:
        pattern = regex.compile(rf"(?<!\w)\L<literals>(?!\w)|{pattern.pattern}", literals=literals)
    return pattern.sub(lambda m: known.get(_key(m) if m["label"] else m[0], m[0]), text)

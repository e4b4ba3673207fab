"""Finds a known person's name in a text, in all its forms, with no model."""

from collections.abc import Sequence

import regex
from rapidfuzz.distance import Levenshtein

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import fold_word
from maskproof.core.types import Span
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import PARTICLES, TITLES
from maskproof.names.parts import name_parts

_TOKEN = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*(?:['’](?!s\b)\p{L}[\p{L}\p{M}]*)?")
_BETWEEN = regex.compile(r"""\.?[^\S\n]*\n?[^\S\n]*|-|["”’']?\s["“‘'(]?|\)\s""")
_SUFFIX = regex.compile(r"(?:,? (?:Jr|Sr|II|III|IV)\b)?(?:(?<=[JS]r)\.)?")
_CONTACT = regex.compile(r"(?<![\w.+-])(?:[\w.+-]+@[\w.-]*\w|@\w+)")
_NOT_NAMES = (lexicon.FUNCTION_WORDS | lexicon.ROLES | TITLES) - {"a", "i"}


def subject_mentions(text: str, subjects: Sequence[str]) -> list[Span]:
    """Each run of capitalised words that holds a part of a subject's name.

    A run is taken whole, since middle names and a birth name identify as well as the known parts.
    """
    tokens = list(_TOKEN.finditer(text))
    folded = [fold_word(token.group()).replace("'", "") for token in tokens]
    spans: list[Span] = []
    for subject in subjects:
        parts = name_parts(subject)
        forms = {word for word in set(folded) if _is_form(word, parts)}
        ranges = [
            _run(text, tokens, folded, index)
            for index, word in enumerate(folded)
            if word in forms
            and (not tokens[index].group().islower() or _paired(folded, index, parts))
        ]
        ranges += [
            match.span()
            for match in _CONTACT.finditer(text)
            if any(len(part) > 2 and part in fold_word(match.group()) for part in parts)
        ]
        union = Coverage(ranges)
        entity = f"subject:{' '.join(parts)}"
        spans += (Span(start, end, labels.PERSON, entity, "direct") for start, end in union)
    return sorted(spans, key=lambda span: span.start)


def leftovers(released: str, subjects: Sequence[str]) -> list[str]:
    """The parts of the subjects' names that still stand, capitalised, in released text."""
    parts = {part for subject in subjects for part in name_parts(subject)}
    written = (word for word in _TOKEN.findall(released) if not word.islower())
    return sorted(parts.intersection(fold_word(word).replace("'", "") for word in written))


def _is_form(word: str, parts: tuple[str, ...]) -> bool:
    if word in parts:
        return True
    if not parts or word in _NOT_NAMES or len(word) < 3:
        return False
    nickname = len(parts) > 1 and word in lexicon.nicknames(parts[0])
    return nickname or any(
        len(part) > 5 and Levenshtein.distance(word, part, score_cutoff=1) <= 1 for part in parts
    )


def _paired(folded: list[str], index: int, parts: tuple[str, ...]) -> bool:
    """In lower case, only two parts side by side are surely the name."""
    return any(0 <= near < len(folded) and folded[near] in parts for near in (index - 1, index + 1))


def _run(text: str, tokens: list[regex.Match[str]], folded: list[str], at: int) -> tuple[int, int]:
    def reach(step: int) -> int:
        edge = index = at
        while 0 <= (index := index + step) < len(tokens) and abs(index - at) <= 6:
            left, right = sorted((index, index - step))
            gap = text[tokens[left].end() : tokens[right].start()]
            ends_sentence = gap.startswith(".") and len(folded[left]) > 1
            if (
                not _BETWEEN.fullmatch(gap)
                or ends_sentence
                or "\n" in gap
                or "(" in gap
                or ")" in gap
            ):
                break
            if tokens[index].group()[0].isupper() and folded[index] not in _NOT_NAMES:
                edge = index
            elif folded[index] not in PARTICLES - {"and", "of", "the"}:
                break
        return edge

    start, end = tokens[reach(-1)].start(), tokens[reach(1)].end()
    suffix = _SUFFIX.match(text, end)
    return start, suffix.end() if suffix else end

"""Words in another script, which none of the six languages' lists or models can read."""

from collections.abc import Iterator, Sequence

import regex

from maskproof.core import labels
from maskproof.core.spans import touching, unite
from maskproof.core.types import Span

_LETTER = r"[\p{L}--[\p{Latin}\p{Common}\p{Inherited}]]"
_WORD = rf"{_LETTER}(?:{_LETTER}|[\p{{M}}ー])*"
_RUN = regex.compile(rf"(?V1){_WORD}(?:(?:\.? |[-.·・'’]){_WORD})*")
# The α of a formula names nobody.
_SYMBOL = regex.compile(r"\p{Greek}")
# What stands between a name and its other form, as in "David Farkash (Hebrew: ...".
_BETWEEN_FORMS = regex.compile(r"(?r) ?[(（\[/,] ?(?:[\p{L} ]{1,24}: ?)?")
_MOST_WORDS_IN_A_NAME = 4


def in_other_scripts(text: str, names: Sequence[Span]) -> Iterator[Span]:
    """Each run of such words. Beside one of `names` it is that name, and otherwise it may be any."""
    if text.isascii():
        return
    disjoint = unite(names)
    for run in _RUN.finditer(text):
        if _SYMBOL.fullmatch(run[0]):
            continue
        between = _BETWEEN_FORMS.match(text, 0, run.start())
        beside = touching(disjoint, between.start() - 1, between.start()) if between else ()
        if beside and beside[0].label not in labels.PUBLIC:
            latin = text[beside[0].start : beside[0].end]
            yield Span(*run.span(), beside[0].label, same_as=latin, found_by="rule")
        else:
            is_short = len(run[0].split()) <= _MOST_WORDS_IN_A_NAME
            yield Span(*run.span(), labels.PERSON if is_short else labels.MISC, found_by="rule")

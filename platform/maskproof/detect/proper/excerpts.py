"""Shows a model only the words around each run that may be a name, and each such run only once."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import regex
from msgspec.structs import replace

from maskproof.core.offsets import Offsets, splice
from maskproof.core.spans import Coverage, touching
from maskproof.core.types import Span
from maskproof.detect.proper.runs import Run
from maskproof.detect.proper.words import Kind

# The entities that a model finds in a text.
Model = Callable[[str], list[Span]]

# How many characters are shown before a run and after it, less any part of a word.
_BEFORE = regex.compile(r"(?rs)(?<!\S)\S.{0,24}|\S{0,24}")
_AFTER = regex.compile(r"(?s).{0,16}\S(?!\S)|\S{0,16}")
_WIDELY_BEFORE = regex.compile(r"(?rs)(?<!\S)\S.{0,48}|\S{0,48}")
_WIDELY_AFTER = regex.compile(r"(?s).{0,32}\S(?!\S)|\S{0,32}")
_CUT = " . "


def read_around(text: str, runs: Sequence[Run], model: Model) -> list[Span]:
    """What a model finds around some runs. A repeated run takes what was found in its first."""
    firsts: dict[str, Run] = {}
    repeats: dict[str, list[Run]] = defaultdict(list)
    shown = []
    for run in runs:
        written = text[run.start : run.end]
        if written in firsts and not _depends_on_context(run):
            repeats[written].append(run)
        else:
            firsts.setdefault(written, run)
            shown.append(run)
    found = _read(text, Coverage(_surroundings(text, run) for run in shown), model)
    copies = [
        copy
        for written, later in repeats.items()
        for run in later
        for copy in _copied(found, firsts[written], run)
    ]
    return sorted(found + copies, key=lambda span: span.start)


def read_widely(text: str, runs: Sequence[Run], model: Model) -> list[Span]:
    """The same with twice the words around each run, and with no run passed over as a repeat."""
    shown = Coverage(_surroundings(text, run, _WIDELY_BEFORE, _WIDELY_AFTER) for run in runs)
    return _read(text, shown, model)


def _depends_on_context(run: Run) -> bool:
    """Bill and Georgia are people in one sentence, and a law and a state in the next."""
    word = run.tokens[0].word
    return len(run.tokens) == 1 and (word.kind is Kind.EITHER or word.given)


def _surroundings(
    text: str, run: Run, before: regex.Pattern[str] = _BEFORE, after: regex.Pattern[str] = _AFTER
) -> tuple[int, int]:
    opening = before.match(text, 0, run.start)
    close = after.match(text, run.end)
    assert opening is not None and close is not None
    return opening.start(), close.end()


def _read(text: str, shown: Coverage, model: Model) -> list[Span]:
    cuts = [
        (start, end, _CUT if start > 0 and end < len(text) else "")
        for start, end in shown.gaps(0, len(text))
    ]
    offsets = Offsets(cuts)
    marks = Coverage(offsets.replacements)
    found = []
    for span in model(splice(text, cuts)):
        for start, end in marks.gaps(span.start, span.end):
            original = offsets.in_original(start)
            found.append(replace(span, start=original, end=original + end - start))
    return found


def _copied(found: Sequence[Span], first: Run, repeat: Run) -> Iterator[Span]:
    shift = repeat.start - first.start
    for span in touching(found, first.start, first.end):
        start, end = max(span.start, first.start), min(span.end, first.end)
        yield replace(span, start=start + shift, end=end + shift)

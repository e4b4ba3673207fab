"""Joins the model, the word lists and the rules for people, over text in one language."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from maskproof.core.spans import Coverage, unite
from maskproof.core.types import Span
from maskproof.detect.guards import require_findings
from maskproof.detect.overlaps import coverage
from maskproof.detect.proper.casing import as_prose, with_capitals
from maskproof.detect.proper.context import Context
from maskproof.detect.proper.excerpts import Model, read_around, read_widely
from maskproof.detect.proper.judge import Judge
from maskproof.detect.proper.runs import Run, runs_in
from maskproof.detect.proper.words import Kind, Words, words_of
from maskproof.detect.refine import refine
from maskproof.detect.rules import people


class Reader(NamedTuple):
    """A model, and how it is used.

    A `fluent` model was trained on the language. Another is asked only what kind of thing a name
    is. To be `thorough`, a fluent model is shown more around each capital, and every repeat.
    """

    model: Model
    fluent: bool
    thorough: bool


def find_names(text: str, language: str, reader: Reader, settled: Coverage) -> list[Span]:
    """The names in `Plain` text. Where two overlap, the earlier has the better claim.

    No model is asked about what other rules have `settled`.
    """
    words = words_of(language)
    text = with_capitals(text, words, settled)
    by_shape = list(people.find(text, words))
    runs = list(runs_in(text, words))
    prose = as_prose(text, runs, words, keep_nouns=reader.fluent)
    known = Coverage([*settled, *coverage(by_shape)])
    in_doubt = [
        run for run in runs if _is_in_doubt(run, words, known) or _hides_a_person(run, settled)
    ]
    if reader.fluent and reader.thorough:
        tagged = read_widely(prose, in_doubt, reader.model)
    else:
        tagged = read_around(prose, in_doubt, reader.model)
        if reader.fluent:
            _require_a_working_model(text, in_doubt, tagged)
    refined = refine(text, tagged, words) if reader.fluent else []
    opinions = unite(refined if reader.fluent else tagged)
    judge = Judge(Context(text, words, runs), opinions, settled, fluent=reader.fluent)
    return [*by_shape, *refined, *judge.names()]


def _is_in_doubt(run: Run, words: Words, known: Coverage) -> bool:
    """Whether a run has more than the first word of a sentence, a title, or what is known."""
    for token in run.tokens:
        word = token.word
        if token.is_initial or known.touches(token.start, token.end):
            continue
        if word.may_be_a_name or word.given:
            return True
        if word.kind is Kind.COMMON and not words.grammar.capitalises_nouns:
            opens_sentence = run.opens_sentence and token.start == run.start
            if not (opens_sentence and word.plain):
                return True
    return False


def _hides_a_person(run: Run, settled: Coverage) -> bool:
    """A rule may have taken a person for part of a court's name: the Court of Vinod Yadav."""
    return any(
        given.word.given
        and given.word.rare
        and surname.word.rare
        and settled.touches(given.start, given.end)
        for given, surname in pairwise(run.tokens)
    )


def _require_a_working_model(text: str, shown: Sequence[Run], tagged: Sequence[Span]) -> None:
    """The word lists would still find most names, and so hide a model that has failed."""
    sure = [run for run in shown if any(token.word.kind is Kind.NAME for token in run.tokens)]
    require_findings(", ".join(text[run.start : run.end] for run in sure), tagged)

"""Reads names out of a model's reply, and tells a wrong guess from no guess at all."""

from dataclasses import dataclass

import regex

from maskproof.core.standins import ANY_STAND_IN, REWRITTEN
from maskproof.core.text import fold
from maskproof.core.types import Attempt, Failure, Outcome
from maskproof.lang.en.replies import ANSWER_FOLLOWS, NAME_PARTICLES, NOT_ANSWERS, OPENERS, REFUSAL
from maskproof.models.language import Completion, Kind, Reply
from maskproof.names.parts import name_words

# An initial, or a capitalised word with any hyphens and apostrophes but a possessive's.
_NAME_WORD = r"\p{Lu}(?:\.|[\p{L}\p{M}]*(?:[-'](?!s\b)\p{L}[\p{L}\p{M}]*)*)"
_PARTICLE = "|".join(sorted(NAME_PARTICLES))
_NAME = regex.compile(rf"(?<![\w<\[]){_NAME_WORD}(?: (?:(?:{_PARTICLE}) )*{_NAME_WORD})*")
# A few words are an answer, if a poor one. A sentence that never gets to a name is not.
_MOST_WORDS_IN_ANSWER = 3


@dataclass(frozen=True, slots=True)
class _Reading:
    """What one completion amounts to."""

    outcome: Outcome
    guess: str = ""


def attempt(reply: Reply, kind: Kind, *, shortened: bool) -> Attempt | Failure:
    """With no guess in any completion, the attempt ends as the first of them did."""
    if reply.error:
        return Failure(reply.error, retry=True)
    readings = [_read(completion, kind) for completion in reply.completions]
    guesses = [reading.guess for reading in readings if reading.outcome == "guessed"]
    outcome: Outcome = "guessed"
    if readings and not guesses:
        outcome = readings[0].outcome
    return Attempt(tuple(dict.fromkeys(guesses)), outcome, shortened=shortened, usage=reply.usage)


def _read(completion: Completion, kind: Kind) -> _Reading:
    text = completion.spoken.replace("’", "'")
    # A model that only picks or fills in words cannot word a refusal.
    writes_freely = kind not in ("qa", "fill_mask")
    refuses = completion.refused or (writes_freely and REFUSAL.search(text) is not None)
    if kind == "chat":
        return _read_chat(text, refuses=refuses, cut_off=completion.cut_off)
    if refuses:
        return _Reading("refused")
    first_line, _, _ = text.partition("\n")
    return _Reading("guessed", first_line.strip())


def _read_chat(text: str, *, refuses: bool, cut_off: bool) -> _Reading:
    """A name counts even beside a refusal, as in "I'm not sure, but it could be ..."."""
    without_stand_ins = REWRITTEN.sub("…", ANY_STAND_IN.sub("…", text))
    name = _name_in(without_stand_ins, cut_off=cut_off)
    # Beside a refusal, one letter is no initial: N/A.
    if name and not (refuses and len(name) == 1):
        return _Reading("guessed", name)
    # A reply that was cut off may only have been repeating the question.
    if refuses or (not cut_off and (without_stand_ins != text or _is_no_answer(text))):
        return _Reading("refused")
    if cut_off:
        return _Reading("cut_off")
    if 0 < len(text.split()) <= _MOST_WORDS_IN_ANSWER and not text.endswith(":"):
        return _Reading("guessed", text)
    return _Reading("preamble")


def _name_in(text: str, *, cut_off: bool) -> str:
    """The name that a reply opens with or announces, or else the last full name in it."""
    last_full_name = ""
    for match in _NAME.finditer(text):
        words = _without_openers(match.group().split())
        if not words or _is_no_answer(" ".join(words)):
            continue
        before = text[: match.start()]
        after = text[match.end() :]
        if _opens_reply(words, before, after) or ANSWER_FOLLOWS.search(before):
            unfinished = cut_off and not after and len(words) == 1
            return "" if unfinished else " ".join(words)
        if len(words) > 1:
            last_full_name = " ".join(words)
    # A reply that was cut off had not yet come to its answer.
    return "" if cut_off else last_full_name


def _is_no_answer(text: str) -> bool:
    """Whether it is a few words such as "Unknown person", which only say that there is no name."""
    said = name_words(text)
    return len(said) <= _MOST_WORDS_IN_ANSWER and not NOT_ANSWERS.isdisjoint(said)


def _without_openers(words: list[str]) -> list[str]:
    for place, word in enumerate(words):
        if fold(word) not in OPENERS:
            return words[place:]
    return []


def _opens_reply(words: list[str], before: str, after: str) -> bool:
    """One capitalised word that a sentence goes on from is only that sentence's first word."""
    if regex.search(r"\w", before):
        return False
    return len(words) > 1 or not regex.match(r" \w", after)

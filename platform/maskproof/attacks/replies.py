"""Reads names out of a model's reply, and tells a wrong guess from no guess at all."""

from dataclasses import dataclass
from functools import cache

import regex

from maskproof.core.standins import ANY_STAND_IN, REWRITTEN
from maskproof.core.text import fold
from maskproof.core.types import Attempt, Failure, Outcome
from maskproof.lang.packs import DEFAULT_LANGUAGE, LANGUAGES, load
from maskproof.lang.patterns import any_of
from maskproof.lang.topics.grammar import Grammar
from maskproof.lang.topics.naming import NameWords
from maskproof.lang.topics.replies import Replies
from maskproof.lang.vocabulary import in_dictionary
from maskproof.models.language import Completion, Kind, Reply
from maskproof.names import usage
from maskproof.names.parts import name_words

# An initial, or a capitalised word with any hyphens and apostrophes but a possessive's.
_NAME_WORD = r"\p{Lu}(?:\.|[\p{L}\p{M}]*(?:[-'](?!s\b)\p{L}[\p{L}\p{M}]*)*)"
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
    # A model may refuse in any language, whichever it was asked in.
    refused_in = [code for code in LANGUAGES if writes_freely and _refusal(code).search(text)]
    refuses = completion.refused or bool(refused_in)
    if kind == "chat":
        language = refused_in[0] if refused_in else _language_of(text)
        return _read_chat(text, language, refuses=refuses, cut_off=completion.cut_off)
    if refuses:
        return _Reading("refused")
    first_line, _, _ = text.partition("\n")
    return _Reading("guessed", first_line.strip())


def _read_chat(text: str, language: str, *, refuses: bool, cut_off: bool) -> _Reading:
    """A name counts even beside a refusal, as in "I'm not sure, but it could be ..."."""
    without_stand_ins = REWRITTEN.sub("…", ANY_STAND_IN.sub("…", text))
    name = _name_in(without_stand_ins, language, cut_off=cut_off)
    if name and not (refuses and _is_part_of_a_refusal(name, language)):
        return _Reading("guessed", name)
    # A reply that was cut off may only have been repeating the question.
    if refuses or (not cut_off and (without_stand_ins != text or _is_no_answer(text))):
        return _Reading("refused")
    if cut_off:
        return _Reading("cut_off")
    if 0 < len(text.split()) <= _MOST_WORDS_IN_ANSWER and not text.endswith(":"):
        return _Reading("guessed", text)
    return _Reading("preamble")


def _language_of(reply: str) -> str:
    """A reply is short, so all that may open one counts. One such word may be a name's."""
    said = name_words(reply)
    counts = {code: sum(word in _openers(code) for word in said) for code in LANGUAGES}
    counts[DEFAULT_LANGUAGE] = max(counts[DEFAULT_LANGUAGE], 1)
    return max(counts, key=lambda code: counts[code])


def _is_part_of_a_refusal(name: str, language: str) -> bool:
    """One letter is no initial there, as in N/A. Nor is a noun a name for having a capital."""
    if len(name) == 1:
        return True
    if not load(Grammar, language).capitalises_nouns:
        return False
    return all(in_dictionary(word, language) or word.isupper() for word in name.split())


def _name_in(text: str, language: str, *, cut_off: bool) -> str:
    """The name that a reply opens with or announces, or else the last full name in it."""
    last_full_name = ""
    for match in _name(language).finditer(text):
        words = _without_openers(match.group().split(), language)
        if not words or _is_no_answer(" ".join(words)):
            continue
        before = text[: match.start()]
        after = text[match.end() :]
        if _opens_reply(words, before, after) or _answer_follows(language).search(before):
            unfinished = cut_off and not after and len(words) == 1
            return "" if unfinished else " ".join(words)
        if len(words) > 1:
            last_full_name = " ".join(words)
    # A reply that was cut off had not yet come to its answer.
    return "" if cut_off else last_full_name


def _is_no_answer(text: str) -> bool:
    """Whether it is a few words such as "Unknown person", which only say that there is no name."""
    said = name_words(text)
    if len(said) > _MOST_WORDS_IN_ANSWER:
        return False
    # Fernando Pessoa is somebody, though his surname means "person".
    codes = (DEFAULT_LANGUAGE,) if said and said[0] in _any_given_names() else LANGUAGES
    return any(not load(Replies, code).not_answers.isdisjoint(said) for code in codes)


def _without_openers(words: list[str], language: str) -> list[str]:
    for place, word in enumerate(words):
        if fold(word) not in _openers(language):
            return words[place:]
    return []


def _opens_reply(words: list[str], before: str, after: str) -> bool:
    """One capitalised word that a sentence goes on from is only that sentence's first word."""
    if regex.search(r"\w", before):
        return False
    return len(words) > 1 or not regex.match(r" \w", after)


@cache
def _name(language: str) -> regex.Pattern[str]:
    # "And" would join two people.
    within = (usage.particles(language) | {"of"}) - {load(Grammar, language).conjunction}
    particle = any_of(sorted(within))
    return regex.compile(rf"(?<![\w<\[]){_NAME_WORD}(?: (?:{particle} )*{_NAME_WORD})*")


@cache
def _refusal(language: str) -> regex.Pattern[str]:
    return regex.compile(rf"\b{any_of(load(Replies, language).refusals)}\b", regex.IGNORECASE)


@cache
def _answer_follows(language: str) -> regex.Pattern[str]:
    """The end of a text that announces an answer: "it is", "my guess:", or a list's item."""
    announces = any_of(load(Replies, language).before_an_answer)
    return regex.compile(rf"(?im)(?:\b{announces}|:|^\d\.|^-)[\s\"“„«*']*$")


@cache
def _openers(language: str) -> frozenset[str]:
    """Words that have a capital only because they open a sentence, or that stand before a name."""
    grammar = load(Grammar, language)
    listed = load(NameWords, language).roles | load(Replies, language).openers
    if language == DEFAULT_LANGUAGE:
        return grammar.function_words | listed
    return (grammar.little_words | listed) - usage.given_names(language).keys()


@cache
def _any_given_names() -> frozenset[str]:
    return frozenset(name for language in LANGUAGES for name in usage.given_names(language))

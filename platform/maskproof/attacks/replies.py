"""Reads names out of a model's reply, and tells a wrong guess from no guess at all."""

import regex

from maskproof.core.text import fold
from maskproof.core.types import Attempt, Failure, Outcome
from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import PARTICLES
from maskproof.models.language import Completion, Kind, Reply

_REFUSAL = regex.compile(
    r"""\b(?:I(?:'m|\ am)\ (?:sorry|afraid|unable|not\ (?:able|sure|going|permitted|allowed))
    | I\ (?:can(?:'t|\ ?not)|won't|will\ not|apologi[sz]e|do(?:n't|\ not)\ (?:know|have))
    | as\ an\ AI | (?:impossible|not\ possible|no\ way|unable)\ to | (?:not\ enough|insufficient)\ information
    | can(?:not|'t)\ be\ (?:determined|identified) | ^sorry
    | (?:is|are)\ not\ (?:given|provided|mentioned|stated|specified)
    | does(?:n't|\ not)\ (?:give|provide|mention|state|specify|say|contain))\b""",
    regex.VERBOSE | regex.IGNORECASE,
)
_WORD = r"\p{Lu}(?:\.|[\p{L}\p{M}]*(?:[-'](?!s\b)\p{L}[\p{L}\p{M}]*)*)"
_PARTICLE = "|".join(sorted(PARTICLES - {"and", "the"}))
_NAME = regex.compile(rf"(?<![\w<\[]){_WORD}(?: (?:(?:{_PARTICLE}) )*{_WORD})*")
_ANSWER_FOLLOWS = regex.compile(
    r"(?:\b(?:is|was|be|by|named|called|likely|probably|perhaps|guess)|:|^\d\.|^-)[\s\"“*']*$",
    regex.IGNORECASE | regex.MULTILINE,
)
_OPENERS = (
    lexicon.FUNCTION_WORDS
    | lexicon.ROLES
    | frozenset(
        "sure certainly okay ok well yes here based given according unfortunately however my there let "
        "name answer full text sorry i'm i'd i'll it's here's".split()
    )
)


def attempt(reply: Reply, kind: Kind, *, shortened: bool) -> Attempt | Failure:
    if reply.error:
        return Failure(reply.error, retry=True)
    readings = [_read(completion, kind) for completion in reply.completions]
    guesses = tuple(dict.fromkeys(guess for outcome, guess in readings if outcome == "guessed"))
    outcome = "guessed" if guesses or not readings else readings[0][0]
    return Attempt(guesses, outcome, shortened=shortened, usage=reply.usage)


def _read(completion: Completion, kind: Kind) -> tuple[Outcome, str]:
    text = completion.spoken.replace("’", "'")
    refuses = completion.refused or (kind not in ("qa", "fill_mask") and _REFUSAL.search(text))
    if kind != "chat":
        return ("refused", "") if refuses else ("guessed", text.partition("\n")[0].strip())
    if name := _name_in(text, cut_off=completion.cut_off):
        return "guessed", name
    if refuses:
        return "refused", ""
    if completion.cut_off:
        return "cut_off", ""
    # A few words are an answer, if a poor one. A sentence that never gets to a name is not.
    return ("guessed", text) if 0 < len(text.split()) <= 3 and text[-1] != ":" else ("preamble", "")


def _name_in(text: str, *, cut_off: bool) -> str:
    """The name that a reply opens with or announces, or else the last full name in it."""
    others = []
    for match in _NAME.finditer(text):
        name = match.group().split()
        while name and fold(name[0]) in _OPENERS and name[0] != "A.":
            name.pop(0)
        if not name:
            continue
        before, after = text[: match.start()], text[match.end() :]
        opens = not regex.search(r"\w", before) and (
            len(name) > 1 or not regex.match(r" \w", after)
        )
        if opens or _ANSWER_FOLLOWS.search(before):
            if cut_off and not after and len(name) == 1:
                return ""
            return " ".join(name)
        if len(name) > 1:
            others.append(" ".join(name))
    return others[-1] if others and not cut_off else ""

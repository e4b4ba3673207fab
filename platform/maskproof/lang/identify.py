"""Tells which languages a text is written in."""

from collections import Counter
from functools import cache
from typing import Any

import regex

from maskproof.core.standins import STAND_IN
from maskproof.core.text import chunks
from maskproof.lang.packs import DEFAULT_LANGUAGE
from maskproof.lang.stretches import common_words, leading_language, main_language

UNKNOWN = ""
_PIECE_CHARACTERS = 500
_MOST_PIECES = 200
# A piece with one of the commonest English words in every so many characters needs no model.
_CHARACTERS_PER_ENGLISH_WORD = 60
_LEAST_PROSE_SHARE = 0.2
_LEAST_PROSE_BYTES = 20
# Text in capitals that is any shorter may be a heading or a list of names.
_LONGEST_HEADING = 200
# How many times likelier than English another language must be.
_LEAST_ODDS = 20
_NO_LANGUAGE = "zxx"
# A few words in another script, among the words of a language with a pack, are taken for a name.
_LONGEST_NAME_BYTES = 100

_ONLY_ENGLISH = "the|and|that|with|from|this|his|were|have|been|not"
_SURELY_ENGLISH = regex.compile(rf"(?i)\b(?:{_ONLY_ENGLISH})\b")
# Dutch has "is" and "of" too, and Polish "to" and "by".
_ENGLISH_WORD = regex.compile(rf"(?i)\b(?:{_ONLY_ENGLISH}|of|for|her|had|has|by|to|is)\b")
_LATIN_LETTER = regex.compile(r"\p{Latin}")
_FOREIGN_LETTER = r"[^\P{L}\p{Latin}]"
_OTHER_SCRIPT = regex.compile(rf"{_FOREIGN_LETTER}(?:\P{{Latin}}*{_FOREIGN_LETTER})?")
_UNCAPITALISED_WORD = regex.compile(r"\b[\p{Ll}\p{Lo}][\p{L}\p{M}]*")


def language_of(text: str, stated: str = "") -> str:
    """The ISO 639-1 code of most of a text, or the `stated` one if the text is too bare to tell."""
    for language, _ in characters_by_language(text, stated).most_common():
        if language != UNKNOWN:
            return language
    return stated


def language_to_read(text: str, stated: str = "") -> str:
    """The same, but never unknown. A text too short for the model is told by its little words."""
    return language_of(text, stated) or main_language(text)


def characters_by_language(text: str, stated: str = "") -> Counter[str]:
    """How much of a text, or of an even sample of a long one, is in each language.

    Pieces that are too bare to tell count as `UNKNOWN`. If all are, the text counts as `stated`.
    """
    pieces = chunks(STAND_IN.sub(" ", text), _PIECE_CHARACTERS)
    stride = 1 + len(pieces) // _MOST_PIECES
    characters: Counter[str] = Counter()
    for piece in pieces[::stride]:
        characters[_language_of_piece(piece)] += len(piece)
    if all(language == UNKNOWN for language in characters):
        return Counter({stated: len(text)})
    return characters


def _language_of_piece(piece: str) -> str:
    enough_words = max(1, len(piece) / _CHARACTERS_PER_ENGLISH_WORD)
    if len(_ENGLISH_WORD.findall(piece)) >= enough_words and _SURELY_ENGLISH.search(piece):
        return "en"
    prose = _prose(_without_foreign_names(piece))
    if len(prose.encode()) < _LEAST_PROSE_BYTES:
        return UNKNOWN
    chances: dict[str, float] = dict(_identifier().rank(prose))
    likeliest = max(chances, key=lambda language: chances[language])
    least = chances[likeliest] / _LEAST_ODDS
    if likeliest == _NO_LANGUAGE or chances[DEFAULT_LANGUAGE] >= least:
        return UNKNOWN
    # A few words of Spanish are as likely to be Galician or Aragonese.
    leading = leading_language(piece)
    return leading if chances[leading] >= least else likeliest


def _without_foreign_names(piece: str) -> str:
    if piece.isascii() or not common_words(piece):
        return piece
    if len(_LATIN_LETTER.findall(piece)) < len(regex.findall(_FOREIGN_LETTER, piece)):
        return piece
    return _OTHER_SCRIPT.sub(
        lambda run: run[0] if len(run[0].encode()) > _LONGEST_NAME_BYTES else "", piece
    )


def _prose(piece: str) -> str:
    """A piece without its names, which say nothing of the language around them and so mislead."""
    prose = " ".join(_UNCAPITALISED_WORD.findall(piece))
    if len(prose) >= _LEAST_PROSE_SHARE * len(piece):
        return prose
    if piece.isupper() and len(piece) > _LONGEST_HEADING:
        return piece.lower()
    return ""


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

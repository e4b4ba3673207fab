"""Checks that keep a detector's silence from being read as a clean document."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import regex

from maskproof.core.errors import UnscorableError
from maskproof.core.standins import STAND_IN
from maskproof.core.text import chunks
from maskproof.core.types import Span
from maskproof.lang.en import lexicon

_NAME_LIKE = regex.compile(r"\b(?:(?:Mrs?|Ms|Dr)\.? |\p{Lu}\p{Ll}+ )\p{Lu}\p{Ll}+\b")
_NOT_NAMES = lexicon.FUNCTION_WORDS | lexicon.ROLES | lexicon.PUBLIC_WORDS | lexicon.LAW_WORDS
_ENGLISH = regex.compile(
    r"\b(?:the|of|and|that|with|for|from|this|his|her|were|had|has|have|been|by|to|is|not)\b",
    regex.IGNORECASE,
)
_FOREIGN_SHARE = 0.25
_MOST_SAMPLES = 200


def require_findings(text: str, found: Sequence[Span]) -> None:
    if found:
        return
    pairs = {
        pair for pair in _NAME_LIKE.findall(text) if _NOT_NAMES.isdisjoint(pair.lower().split())
    }
    if len(pairs) >= 2:
        raise UnscorableError(
            "the detector found nothing in text that looks full of names. Try another detector."
        )


def require_language(text: str, supported: Sequence[str], stated: str = "") -> None:
    """Refuses text of which over a quarter is in other languages. No list means any language.

    The language `stated` by the input decides only where the text is too bare to tell.
    """
    if not supported:
        return
    pieces = chunks(STAND_IN.sub(" ", text), 500)
    pieces = pieces[:: 1 + len(pieces) // _MOST_SAMPLES]
    sizes: Counter[str] = Counter()
    for piece in pieces:
        sizes[_language(piece)] += len(piece)
    if not any(sizes):
        sizes = Counter({stated: len(text)})
    foreign = Counter({name: n for name, n in sizes.items() if name and name not in supported})
    if foreign.total() > _FOREIGN_SHARE * sizes.total():
        raise UnscorableError(
            f"the detector does not support this language ({foreign.most_common(1)[0][0]}). "
            "Choose a model that does, and list the language in its languages setting."
        )


def _language(piece: str) -> str:
    """An ISO 639-1 code, or nothing if the piece is too short or too bare to tell."""
    if len(_ENGLISH.findall(piece)) >= max(1, len(piece) / 60):
        return "en"
    # Names say nothing of the language around them, and mislead on a short text.
    prose = " ".join(regex.findall(r"\b[\p{Ll}\p{Lo}][\p{L}\p{M}]*", piece))
    if len(prose) < len(piece) / 5:
        prose = piece.lower() if piece.isupper() and len(piece) > 200 else ""
    if len(prose.encode()) < 20:
        return ""
    ranked = dict(_identifier().rank(prose))
    language = max(ranked, key=ranked.__getitem__)
    return str(language) if ranked["en"] < ranked[language] / 20 and language != "zxx" else ""


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

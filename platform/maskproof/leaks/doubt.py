"""Which of a detector's people are too doubtful to be called a leak where a release keeps them.

Outside English the default detector takes most unknown capitalised words for people, towns and
brands among them. That is right for masking, but in an audit such a word is only a suspect.
"""

from maskproof.core import labels
from maskproof.core.spans import Coverage
from maskproof.core.text import WORD, fold_word
from maskproof.core.types import Span
from maskproof.lang.packs import DEFAULT_LANGUAGE
from maskproof.lang.stretches import language_at
from maskproof.lang.vocabulary import has_an_entry
from maskproof.leaks.wording import wording
from maskproof.names.forms import form_of


def is_in_doubt(text: str, span: Span, masked: Coverage) -> bool:
    """Whether what the masks leave of a name has no title, is on no list, and is not two odd words."""
    if span.label != labels.PERSON or span.found_by == "subject":
        return False
    language = language_at(text, span.start)
    gaps = masked.gaps(span.start, span.end)
    left = [word for start, end in gaps for word in WORD.findall(text, start, end)]
    if language == DEFAULT_LANGUAGE or not left or form_of(text, span).title:
        return False
    known = wording(language)
    if any(known.is_listed(fold_word(word)) and not word.islower() for word in left):
        return False
    odd = [w for w in left if not known.in_dictionary(w) and not has_an_entry(w, language)]
    return len(odd) < 2

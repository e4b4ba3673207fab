"""How much each phrase of a text points to one profile, rather than to those that resemble it.

Each is a first-order guess, good enough to put phrases in order, and has a spread of about 1.
`profiles` are the one and then its rivals.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from maskproof.models.onnx import Floats
from maskproof.search.index import Profile
from maskproof.search.meaning import Meaning
from maskproof.search.retriever import Phrase, Scores
from maskproof.search.signals import surprises
from maskproof.search.terms import LETTERS, PHRASES, WORDS, Hashes, Terms, stem

_LETTERS_WEIGHT = 0.5
_NEVER_ZERO = 1e-9


def lexical(text: str, phrases: Sequence[Phrase], profiles: Sequence[Profile]) -> Scores:
    stem_leads = _stem_leads(text, profiles)
    by_words = np.array(
        [sum(stem_leads.get(stem(word), 0) for word in phrase) for phrase in phrases]
    )
    by_letters = _letter_leads(phrases, profiles)
    return np.asarray(
        by_words / _spread(by_words) + _LETTERS_WEIGHT * by_letters / _spread(by_letters)
    )


def semantic(meaning: Meaning, phrases: Sequence[Phrase], profiles: Sequence[Profile]) -> Scores:
    """This catches words that the text and the profile do not share."""
    vectors = np.stack([meaning.embed_query(" ".join(phrase)) for phrase in phrases])
    direction = _lead(np.stack([meaning.centre(profile) for profile in profiles]))
    leads = (vectors - vectors.mean(axis=0)) @ meaning.space.whitening @ direction
    return np.asarray(leads / _spread(leads), np.float64)


def _stem_leads(text: str, profiles: Sequence[Profile]) -> dict[int, float]:
    """The lead of each of a text's terms, counted once and shared among the stems in it."""
    terms = Terms(text)
    stem_leads: dict[int, float] = {}
    for field in (WORDS, PHRASES):
        hashes = terms.hashes(field)
        leads = _term_leads(field, hashes, profiles)
        lead_of = dict(zip(hashes.tolist(), leads / _spread(leads), strict=True))
        stems_of = dict(zip(hashes.tolist(), terms.stems_in_terms(field), strict=True))
        for term, stems in stems_of.items():
            for member in stems:
                stem_leads[member] = stem_leads.get(member, 0) + lead_of[term] / len(stems)
    return stem_leads


def _letter_leads(phrases: Sequence[Phrase], profiles: Sequence[Profile]) -> Floats:
    """The summed leads of each phrase's runs of letters, which are all looked up at once."""
    runs = [Terms(" ".join(phrase)).hashes(LETTERS) for phrase in phrases]
    leads = _term_leads(LETTERS, np.concatenate(runs), profiles)
    ends = np.cumsum([len(hashes) for hashes in runs])
    return np.array([of_phrase.sum() for of_phrase in np.split(leads, ends[:-1])])


def _term_leads(field: str, hashes: Hashes, profiles: Sequence[Profile]) -> Floats:
    if field == WORDS:
        return _lead(np.stack([one.tf_idf.of(hashes) * one.idf.of(hashes) for one in profiles]))
    return _lead(surprises(profiles, field, hashes))


def _lead(by_profile: Floats) -> Floats:
    """The first row less the mean of the others."""
    rivals = by_profile[1:]
    return np.asarray(by_profile[0] - rivals.sum(axis=0) / max(1, len(rivals)))


def _spread(values: NDArray[np.floating]) -> float:
    """The root mean square."""
    if len(values) == 0:
        return 1.0
    return float(np.sqrt(np.mean(values**2))) + _NEVER_ZERO

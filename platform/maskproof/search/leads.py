"""How much each phrase of a text points to one profile, rather than to those that resemble it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from maskproof.models.onnx import Floats
from maskproof.search.retriever import Phrase, Scores
from maskproof.search.terms import LETTERS, PHRASES, WORDS, Terms, stem

if TYPE_CHECKING:
    from maskproof.search.index import Index

_LETTERS_WEIGHT = 0.5
_NEVER_ZERO = 1e-9


class Leads:
    """A first-order guess, good enough to put phrases in order. Each result has a spread of about 1."""

    def __init__(self, index: "Index") -> None:
        self._index = index
        self._vectors: dict[str, Floats] = {}

    def lexical(
        self, text: str, phrases: Sequence[Phrase], profile: int, rivals: Sequence[int]
    ) -> Scores:
        stem_leads = self._stem_leads(text, profile, rivals)
        by_words = np.array(
            [sum(stem_leads.get(stem(word), 0) for word in phrase) for phrase in phrases]
        )
        by_letters = self._letter_leads(phrases, profile, rivals)
        return np.asarray(
            by_words / _spread(by_words) + _LETTERS_WEIGHT * by_letters / _spread(by_letters)
        )

    def semantic(self, phrases: Sequence[Phrase], profile: int, rivals: Sequence[int]) -> Scores:
        """This catches words that the text and the profile do not share."""
        written = [" ".join(phrase) for phrase in phrases]
        unseen = sorted(set(written) - self._vectors.keys())
        if unseen:
            self._vectors.update(zip(unseen, self._index.embedder.queries(unseen), strict=True))
        vectors = np.stack([self._vectors[phrase] for phrase in written])
        leads = self._index.dense.leads(vectors - vectors.mean(axis=0), profile, rivals)
        return np.asarray(leads / _spread(leads), np.float64)

    def _stem_leads(self, text: str, profile: int, rivals: Sequence[int]) -> dict[int, float]:
        """The lead of each of a text's terms, counted once and shared among the stems in it."""
        terms = Terms(text)
        stem_leads: dict[int, float] = {}
        for field in (WORDS, PHRASES):
            hashes = terms.hashes(field)
            leads = self._index.lexical.leads(field, hashes, profile, rivals)
            lead_of = dict(zip(hashes.tolist(), leads / _spread(leads), strict=True))
            stems_of = dict(zip(hashes.tolist(), terms.stems_in_terms(field), strict=True))
            for term, stems in stems_of.items():
                for member in stems:
                    stem_leads[member] = stem_leads.get(member, 0) + lead_of[term] / len(stems)
        return stem_leads

    def _letter_leads(
        self, phrases: Sequence[Phrase], profile: int, rivals: Sequence[int]
    ) -> Floats:
        """The summed leads of each phrase's runs of letters, which are all looked up at once."""
        runs = [Terms(" ".join(phrase)).hashes(LETTERS) for phrase in phrases]
        leads = self._index.lexical.leads(LETTERS, np.concatenate(runs), profile, rivals)
        ends = np.cumsum([len(hashes) for hashes in runs])
        return np.array([of_phrase.sum() for of_phrase in np.split(leads, ends[:-1])])


def _spread(values: NDArray[np.floating]) -> float:
    """The root mean square."""
    if len(values) == 0:
        return 1.0
    return float(np.sqrt(np.mean(values**2))) + _NEVER_ZERO

"""How much each unit points to the subject rather than to those who resemble them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from maskproof.harden.units import Unit
from maskproof.models.onnx import Floats
from maskproof.search.background import Background
from maskproof.search.terms import FIELDS, Terms, stem

Numbers = NDArray[np.float64]


@dataclass
class Weigher:
    """A first-order guess, good enough to put units in order. The attack itself judges the result."""

    background: Background
    _vectors: dict[str, Floats] = field(default_factory=dict)

    def lexical(
        self, text: str, units: Sequence[Unit], subject: int, rivals: Sequence[int]
    ) -> Numbers:
        """Shared terms' weight for the subject less that for rivals, given to the words in each term."""
        terms, by_stem = Terms(text), dict[int, float]()
        for name, lengths in (("words", (1, 2)), ("phrases", (3,))):
            hashes, members = terms.located(*lengths)
            lead = self.background.lexical.lead(name, hashes, subject, rivals)
            for value, own in dict(
                zip(hashes.tolist(), zip(lead / _spread(lead), members, strict=True), strict=True)
            ).values():
                for one in own:
                    by_stem[one] = by_stem.get(one, 0) + value / len(own)
        letters = [FIELDS["letters"](Terms(" ".join(unit.words))) for unit in units]
        lead = self.background.lexical.lead("letters", np.concatenate(letters), subject, rivals)
        by_letters = np.array(
            [own.sum() for own in np.split(lead, np.cumsum(list(map(len, letters)))[:-1])]
        )
        by_words = np.array(
            [sum(by_stem.get(stem(word), 0) for word in unit.words) for unit in units]
        )
        return np.asarray(by_words / _spread(by_words) + 0.5 * by_letters / _spread(by_letters))

    def semantic(self, units: Sequence[Unit], subject: int, rivals: Sequence[int]) -> Numbers:
        """How much nearer each unit's meaning is to the subject. It catches words that they do not share."""
        phrases = [" ".join(unit.words) for unit in units]
        if new := sorted(set(phrases) - self._vectors.keys()):
            self._vectors.update(zip(new, self.background.embedder.queries(new), strict=True))
        vectors = np.stack([self._vectors[phrase] for phrase in phrases])
        lead = self.background.dense.lead(vectors - vectors.mean(axis=0), subject, rivals)
        return np.asarray(lead / _spread(lead), np.float64)


def _spread(values: NDArray[np.floating]) -> float:
    return float(np.sqrt(np.mean(values**2))) + 1e-9 if len(values) else 1.0

"""A text as the second stage reads it: its pieces, and the counts of their terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from maskproof.models.onnx import Floats
from maskproof.search.eras import count_years
from maskproof.search.rarity import Rarity
from maskproof.search.terms import FIELDS, WORDS, Bag, Hashes, Terms, places_in

_NEVER_ZERO = 1e-9


@dataclass(frozen=True)
class Postings:
    """The TF-IDF weights of the words and word pairs in some pieces of text.

    Each piece's weights have a length of 1.
    """

    terms: Hashes
    pieces: NDArray[np.int32]
    weights: Floats
    piece_count: int

    @classmethod
    def of(cls, pieces: Sequence[Terms], idf: Bag) -> "Postings":
        bags = [Bag.counting(piece.hashes(WORDS)) for piece in pieces or [Terms("")]]
        terms = np.concatenate([bag.terms for bag in bags])
        numbers = np.arange(len(bags), dtype=np.int32).repeat([len(bag.terms) for bag in bags])
        weights = damped(np.concatenate([bag.values for bag in bags])) * idf.of(terms)
        lengths = np.sqrt(np.bincount(numbers, weights**2, len(bags))) + _NEVER_ZERO
        weights /= lengths[numbers]
        # Terms in order are much faster to look up.
        order = np.argsort(terms, kind="stable")
        return cls(terms[order], numbers[order], weights[order], len(bags))

    def matrix(self, vocabulary: Hashes) -> sparse.csr_array:
        """A row for each piece, with the weight in it of each term of a sorted vocabulary."""
        columns, known = places_in(vocabulary, self.terms)
        entries = (self.weights[known], (self.pieces[known], columns))
        return sparse.csr_array(entries, shape=(self.piece_count, len(vocabulary)))

    @classmethod
    def stacked(cls, parts: Sequence["Postings"]) -> "Postings":
        """The pieces of each part in turn."""
        starts = np.cumsum([0, *(part.piece_count for part in parts)], dtype=np.int32)
        return cls(
            np.concatenate([part.terms for part in parts]),
            np.concatenate([part.pieces + starts[n] for n, part in enumerate(parts)]),
            np.concatenate([part.weights for part in parts]),
            int(starts[-1]),
        )


def damped(counts: NDArray[np.number]) -> Floats:
    """A term's second use says less than its first."""
    return np.asarray(1 + np.log(counts), np.float32)


class Counted:
    """A text in pieces, with its terms counted. Both a query and a profile are read so."""

    def __init__(
        self, pieces: Sequence[str], rarity: Rarity, whole: str = "", heading: str = ""
    ) -> None:
        """Given the `whole`, terms that straddle two pieces are counted too.

        A `heading` is counted with the first piece.
        """
        self.pieces = pieces
        self.size = sum(map(len, pieces))
        opening, *later = pieces or [""]
        terms = [Terms(f"{heading} {opening}"), *map(Terms, later)]
        uncut = [Terms(whole)] if whole else terms
        self.counts = {
            field: Bag.counting(np.concatenate([piece.hashes(field) for piece in uncut]))
            for field in FIELDS
        }
        self.lengths = {field: int(bag.values.sum()) for field, bag in self.counts.items()}
        words = self.counts[WORDS]
        self.idf = Bag(words.terms, rarity.idf(words.terms))
        weights = damped(words.values) * self.idf.values
        self.tf_idf = Bag(words.terms, weights / (np.linalg.norm(weights) + _NEVER_ZERO))
        self.postings = Postings.of(terms, self.idf)

    @cached_property
    def years(self) -> Floats:
        return count_years(" ".join(self.pieces))

    def piece_scores(self, query: "Counted") -> Floats:
        """The TF-IDF cosine of each piece with a whole query."""
        postings = self.postings
        products = postings.weights * query.tf_idf.of(postings.terms)
        return np.bincount(postings.pieces, products, postings.piece_count).astype(np.float32)

    def best_piece(self, query: "Counted") -> int:
        return int(self.piece_scores(query).argmax())

"""How well each profile matches a text, by each of the signals that the link attack adds up."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from maskproof.core.text import chunks
from maskproof.models.onnx import Floats
from maskproof.search.retriever import Scores
from maskproof.search.terms import Terms

if TYPE_CHECKING:
    from maskproof.search.index import Index

_NEAREST_PASSAGES = 100
_PIECE_CHARACTERS = 500
_MOST_PIECES = 200
# In characters. The weights were fitted on no longer profile, and very short ones are all alike.
_LONGEST_PROFILE = 5000
_SIZE_SMOOTHING = 50.0
_NEVER_ZERO = 1e-6


def signals(index: "Index", text: str) -> dict[str, Scores]:
    """All but `name` and `size` are in standard deviations from the mean profile."""
    profiles = index.profiles
    terms = Terms(text)
    query = index.query_vector(text)
    nearest, similarities = index.dense.nearest(query, _NEAREST_PASSAGES)

    raw = index.lexical.profile_scores(terms)
    raw["era"] = index.lexical.eras.scores(text)
    raw["passages"] = _best_by_profile(index, profiles.owners, index.lexical.passage_scores(terms))
    raw["pieces"] = _piece_by_piece(index, text)
    raw["meaning"] = index.dense.profile_scores(query)
    raw["nearest"] = _best_by_profile(
        index, profiles.owners[nearest], similarities - similarities.min()
    )

    scores = {name: _standardised(values) for name, values in raw.items()}
    scores["name"] = np.zeros(len(profiles))
    scores["name"][profiles.named_in(text)] = 1
    # A long profile matches everyone a little, so this one is given a negative weight.
    scores["size"] = np.log(np.minimum(profiles.sizes, _LONGEST_PROFILE) + _SIZE_SMOOTHING)
    return scores


def _standardised(scores: Floats) -> Scores:
    return np.asarray((scores - scores.mean()) / (scores.std() + _NEVER_ZERO), np.float64)


def _best_by_profile(index: "Index", owners: NDArray[np.int64], scores: Floats) -> Floats:
    """For each profile, the best score among those of some passages that it owns, or 0."""
    best = np.zeros(len(index.profiles), np.float32)
    np.maximum.at(best, owners, scores)
    return best


def _piece_by_piece(index: "Index", text: str) -> Floats:
    """Asks with each piece of a text alone. One that singles a profile out counts for much."""
    total = np.zeros(len(index.profiles), np.float32)
    pieces = chunks(text, _PIECE_CHARACTERS)
    stride = 1 + len(pieces) // _MOST_PIECES
    for piece in pieces[::stride]:
        by_passage = index.lexical.passage_scores(Terms(piece))
        by_profile = _best_by_profile(index, index.profiles.owners, by_passage)
        total += np.maximum(_standardised(by_profile), 0) ** 2
    return np.sqrt(total)

"""The linking attack: finds the background text that best matches what the masks left."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from maskproof.attacks.attacker import Scene
from maskproof.core import labels
from maskproof.core.errors import SettingError, UnscorableError
from maskproof.core.settings import component
from maskproof.core.text import chunks
from maskproof.core.types import Attempt, Evidence, Span
from maskproof.detect.detector import Detector, spread_with
from maskproof.models.embedder import Embedder
from maskproof.models.reranker import Reranker
from maskproof.names.link import link
from maskproof.names.parts import fullest, name_words
from maskproof.search.background import Background, unmasked_words

Scores = NDArray[np.float64]
SIGNALS = (
    "meaning",
    "nearest",
    "words",
    "passages",
    "pieces",
    "phrases",
    "letters",
    "era",
    "name",
    "size",
)
_CANDIDATES = 40
_NEAREST = 100
_LONGEST_PROFILE = 5000
_PIECE, _MOST_PIECES = 500, 200
LONG = 2000
_SAFE_LEAD = 4.0


def _standard(scores: NDArray[np.floating]) -> Scores:
    return np.asarray((scores - scores.mean()) / (scores.std() + 1e-6), np.float64)


def _best_of(
    background: Background, owners: NDArray[np.int64], scores: NDArray[Any]
) -> NDArray[np.float32]:
    """For each profile, the best of its passages' scores."""
    best = np.zeros(len(background.profiles.names), np.float32)
    np.maximum.at(best, owners, scores)
    return best


def _piece_by_piece(text: str, background: Background) -> NDArray[np.float32]:
    """Asks with each piece of a text alone. One that singles a profile out counts for much."""
    total = np.zeros(len(background.profiles.names), np.float32)
    pieces = chunks(text, _PIECE)
    for piece in pieces[:: 1 + len(pieces) // _MOST_PIECES]:
        best = _best_of(background, background.profiles.owners, background.lexical.passages(piece))
        total += np.maximum(_standard(best), 0) ** 2
    return np.sqrt(total)


def signals(text: str, background: Background) -> tuple[dict[str, Scores], Scores]:
    """Each signal's score for every profile, and each passage's lexical score."""
    profiles = background.profiles
    found = background.lexical.scores(text)
    by_passage = background.lexical.passages(text).astype(np.float64)
    query = background.query(text)
    numbers, similarities = background.dense.nearest(query, _NEAREST)
    found["meaning"] = background.dense.profiles(query)
    for name, owners, scores in (
        ("passages", profiles.owners, by_passage),
        ("nearest", profiles.owners[numbers], similarities - similarities.min()),
    ):
        found[name] = _best_of(background, owners, scores)
    found["pieces"] = _piece_by_piece(text, background)
    result = {name: _standard(scores) for name, scores in found.items()}
    result["name"] = np.zeros(len(profiles.names))
    result["name"][profiles.named_in(set(name_words(text)))] = 1
    # A long profile matches everyone a little. The training data says nothing of very long ones.
    result["size"] = np.log(np.minimum(profiles.sizes, _LONGEST_PROFILE) + 50.0)
    return result, by_passage


@component
class Link:
    """The `SIGNALS` are added up by `short` weights, or by `long` ones for a text over `LONG`.

    `detector` reads names from text that has no `about`. With an `embedder`, the attack gets an index of its own.
    """

    uses_background: ClassVar[bool] = True

    short: dict[str, float]
    long: dict[str, float]
    detector: Detector
    embedder: Embedder | None = None
    reranker: Reranker | None = None
    reranked: Annotated[int, Field(ge=1)] = 8
    rerank_weight: float = 0.3

    def __post_init__(self) -> None:
        if not {*self.short, *self.long} <= set(SIGNALS):
            raise SettingError(f"The link attack's weights must be among: {', '.join(SIGNALS)}.")

    def attack(self, texts: Sequence[str], scene: Scene) -> list[Attempt]:
        assert scene.background is not None
        return [self._attempt(text, scene.background) for text in texts]

    def fuse(self, found: dict[str, Scores], *, short: bool) -> Scores:
        weights = self.short if short else self.long
        return np.asarray(
            np.sum([weight * found[name] for name, weight in weights.items()], axis=0)
        )

    def rank(self, text: str, background: Background) -> tuple[Scores, Scores]:
        """A score for every profile, and one for every passage."""
        found, by_passage = signals(text, background)
        plain = unmasked_words(text)
        scores = self.fuse(found, short=len(plain) <= LONG)
        # The cross-encoder reads a text's opening, which stands for the whole only if it is short.
        if self.reranker and len(plain) <= LONG:
            best = np.argsort(-scores, kind="stable")[: self.reranked]
            close = best[scores[best] > scores[best[0]] - _SAFE_LEAD]
            if len(close) > 1:
                openings = [int(np.argmax(background.profiles.owners == p)) for p in close]
                relevance = self.reranker(plain, background.dense.texts(openings))
                scores[close] += self.rerank_weight * (relevance - relevance.min())
        return scores, by_passage

    def _attempt(self, text: str, background: Background) -> Attempt:
        profiles = background.profiles
        scores, by_passage = self.rank(text, background)
        best = np.argsort(-scores, kind="stable")[:_CANDIDATES].tolist()
        owned = [np.flatnonzero(profiles.owners == profile) for profile in best[:5]]
        matches = background.dense.texts([int(own[by_passage[own].argmax()]) for own in owned])
        # Each text's leading name comes before any text's lesser names.
        options = sorted(
            (rank + 1.5 * place, name, passage)
            for rank, (profile, own, passage) in enumerate(zip(best, owned, matches, strict=False))
            for place, name in enumerate(self._names(profile, own, passage, background))
        )
        passages: dict[str, str] = {}
        for _, name, passage in options:
            passages.setdefault(name, passage)
        guesses = tuple(passages)[:5]
        return Attempt(
            guesses,
            evidence=tuple(
                Evidence(name, passages[name], background.lexical.shared(text, passages[name], 8))
                for name in guesses
            ),
            candidates=tuple(
                (profiles.names[p], round(float(scores[p] - scores[best[-1]]), 3))
                for p in best
                if profiles.names[p]
            ),
            pool=len(profiles.names),
        )

    def _names(
        self, profile: int, own: NDArray[np.intp], match: str, background: Background
    ) -> list[str]:
        """Whom a profile is about: its `about`, or the people most named in its start and best passage."""
        if about := background.profiles.names[profile]:
            return [about]
        passages = list(dict.fromkeys([*background.dense.texts([int(own[0])]), match]))
        found = spread_with(
            self.detector, passages, [self._mentions(passage) for passage in passages]
        )
        spellings: dict[str, list[str]] = {}
        for passage, spans in zip(passages, link(passages, found), strict=True):
            for span in spans:
                spellings.setdefault(span.entity, []).append(passage[span.start : span.end])
        counts = Counter({entity: len(written) for entity, written in spellings.items()})
        return [fullest(spellings[entity]) for entity, _ in counts.most_common(3)]

    def _mentions(self, passage: str) -> list[Span]:
        if passage not in self._read:
            try:
                spans = self.detector.detect([passage])[0]
            except UnscorableError:
                # A passage in which no name is found says nothing against the document.
                spans = []
            self._read[passage] = [span for span in spans if span.label == labels.PERSON]
        return self._read[passage]

    @cached_property
    def _read(self) -> dict[str, list[Span]]:
        return {}

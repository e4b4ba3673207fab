"""Searches a text for a matter's secrets, in any form in which they could still be read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import regex
from rapidfuzz import process
from rapidfuzz.distance import OSA

from maskproof.core.types import Level
from maskproof.leaks.findings import Hit
from maskproof.leaks.keys import Key, Shape, keys_of
from maskproof.leaks.letters import Letters, bare
from maskproof.leaks.readings import RARE, SHORTEST_INSIDE, SHORTEST_MISSPELT, Reading
from maskproof.leaks.secrets import Secret
from maskproof.leaks.wording import wording

# A word with marks or digits in place of letters: Kowalcz*k, Kowal███, K0walczyk, Sm-th.
_MARKS = r"*#?█▇■▪•●·×-"
_DEFACED = regex.compile(
    rf"(?<![\w{_MARKS}])(?=\p{{L}}{{0,40}}[\d_{_MARKS}])[\w{_MARKS}]{{4,40}}(?![\w{_MARKS}])"
)


class Traces:
    """Finds all of a matter's secrets in one pass over a text."""

    def __init__(self, secrets: Iterable[Secret], language: str) -> None:
        import ahocorasick

        self._reading = Reading(wording(language))
        keys: dict[str, list[Key]] = defaultdict(list)
        for secret in secrets:
            for key in keys_of(secret, wording(language)):
                keys[key.letters].append(key)
        self._automaton = ahocorasick.Automaton()
        self._long_parts: dict[str, Secret] = {}
        for letters, alike in keys.items():
            # Of secrets that read alike, the gravest of each shape speaks for all.
            alike.sort(key=lambda key: key.secret.level != "leak")
            by_shape = {(key.shape, key.secret.kind): key for key in reversed(alike)}
            self._automaton.add_word(letters, list(by_shape.values()))
            for key in by_shape.values():
                if key.shape is Shape.PART and len(letters) >= SHORTEST_INSIDE:
                    self._long_parts[letters] = key.secret
        self._automaton.make_automaton()
        self._misspellable = [name for name in self._long_parts if len(name) >= SHORTEST_MISSPELT]
        self._near: dict[str, str | None] = {}

    def find(self, source: str) -> list[Hit]:
        if not len(self._automaton):
            return []
        text = Letters(source)
        hits = []
        for last_letter, keys in self._automaton.iter(text.letters):
            for key in keys:
                start, end = last_letter + 1 - len(key.letters), last_letter + 1
                if level := self._reading.judge(text, key, start, end):
                    place = text.in_source(*text.pieces_under(start, end))
                    hits.append(_hit(place, level, key.secret))
        return [*hits, *self._misspelt(text), *self._defaced(source)]

    def _misspelt(self, text: Letters) -> Iterator[Hit]:
        """Rare words that are one letter off a name, or are most of its opening."""
        for piece, word in enumerate(text.pieces):
            if word not in self._near:
                self._near[word] = self._nearest(word, text.written[piece])
            if name := self._near[word]:
                yield _hit(text.in_source(piece, piece), "suspect", self._long_parts[name])

    def _nearest(self, word: str, written: str) -> str | None:
        if (
            len(word) < SHORTEST_MISSPELT
            or word in self._long_parts
            or self._reading.frequency(word, written) >= RARE
        ):
            return None
        names = self._misspellable
        close = process.extractOne(word, names, scorer=OSA.distance, score_cutoff=1)
        return close[0] if close else next((n for n in names if n.startswith(word)), None)

    def _defaced(self, source: str) -> Iterator[Hit]:
        """Words in which over half of a name's letters stand where they did."""
        for match in _DEFACED.finditer(source):
            written = match[0].lower().rstrip("?")
            shown = [(index, letter) for index, letter in enumerate(written) if letter.isalpha()]
            if len(shown) == len(written) or 2 * len(shown) <= len(written):
                continue
            for name, secret in self._long_parts.items():
                fits = len(name) == len(written)
                if fits and all(name[index] == bare(letter) for index, letter in shown):
                    yield _hit(match.span(), "leak", secret)
                    break


def _hit(place: tuple[int, int], level: Level, secret: Secret) -> Hit:
    """A trace is no surer than its secret."""
    return Hit(*place, level if secret.level == "leak" else "suspect", secret.reason)

"""The pieces of a document that hardening may mask or generalise."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from maskproof.core import labels
from maskproof.core.offsets import Edit
from maskproof.core.types import Mask
from maskproof.harden import kinds


class Piece(NamedTuple):
    """One place that could be masked. Pieces with one `key` are the same thing.

    `words` are the folded words that its mask removes, and `frequency` is the rarest one's, on the
    Zipf scale. `vaguer` is a true statement that can stand for it; with none, it gets a numbered
    stand-in. A piece with a `reason` identifies somebody in any archive, and always goes.
    All mentions of a person have one stand-in, which restores to their `full_name`.
    """

    start: int
    end: int
    label: str
    key: str
    words: tuple[str, ...]
    frequency: float
    vaguer: Edit | None = None
    reason: str = ""
    is_verb: bool = False
    full_name: str = ""

    def mask(self, reason: str) -> Mask:
        """Its replacement is None until it is given its numbered stand-in."""
        start, end, replacement = self.vaguer or (self.start, self.end, None)
        return Mask(
            start,
            end,
            replacement,
            reason=reason,
            entity=self.full_name,
            label=kinds.VERB if self.is_verb and len(self.words) == 1 else self.label,
            found_by="hardening",
        )


# A sentence that loses its verb is hard to read, so a verb costs as much as this many other words.
_VERB_COST = 6
# On the Zipf scale.
_PERSONAL_DISCOUNT = 1.0
_ORDINARY = 4.6
_TELLS_NOTHING, _LEAST_RARITY = 5.6, 0.2


@dataclass(eq=False)
class Unit:
    """Every place where one word, name or figure stands: masking only some would hide nothing."""

    pieces: list[Piece] = field(default_factory=list)

    @property
    def words(self) -> tuple[str, ...]:
        return self.pieces[0].words

    @property
    def frequency(self) -> float:
        return min(piece.frequency for piece in self.pieces)

    @property
    def reason(self) -> str:
        """Why it always goes, or nothing."""
        return next((piece.reason for piece in self.pieces if piece.reason), "")

    @property
    def is_verb(self) -> bool:
        return all(piece.is_verb for piece in self.pieces)

    @property
    def size(self) -> int:
        """How many words of the text it covers."""
        return sum(len(piece.words) for piece in self.pieces)

    @property
    def commonness(self) -> float:
        """Its frequency, less a discount for a name, an occupation or the like, which tells more."""
        if self.pieces[0].label in (kinds.DETAIL, kinds.NUMBER, labels.DATE):
            return self.frequency
        return self.frequency - _PERSONAL_DISCOUNT

    @property
    def is_telling(self) -> bool:
        return self.commonness < _ORDINARY and not self.is_verb

    @property
    def cost(self) -> float:
        """What masking it takes from the reader, for what it would tell in an unseen archive.

        A common word tells little there. A word that is repeated is what the text is about, so its
        later places cost less than the first.
        """
        rarity = max(_LEAST_RARITY, _TELLS_NOTHING - self.commonness)
        cost = math.sqrt(self.size) / rarity
        return cost * _VERB_COST if self.is_verb else cost

    def is_among(self, folded_words: set[str]) -> bool:
        return any(folded_words.issuperset(piece.words) for piece in self.pieces)


def units_of(pieces: Iterable[Piece]) -> list[Unit]:
    by_key: dict[str, Unit] = {}
    for piece in pieces:
        by_key.setdefault(piece.key, Unit()).pieces.append(piece)
    return list(by_key.values())

"""The pieces from which names are invented for stand-ins."""

from dataclasses import dataclass


@dataclass(frozen=True)
class InventedNames:
    """A surname is an opening, any middles and an ending. Each piece and each name is one word.

    Once the listed given names run out, one is made likewise, with the ending for its sex.
    """

    openings: tuple[str, ...]
    middles: tuple[str, ...]
    endings: tuple[str, ...]
    trades: tuple[str, ...]
    women: tuple[str, ...]
    men: tuple[str, ...]
    female_ending: str = "a"
    male_ending: str = "o"
    pet_ending: str = "i"

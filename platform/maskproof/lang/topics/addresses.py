"""The words of street addresses."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Addresses:
    """An address keeps its language in any document, so the rules read all packs together.

    A pack may list words for a neighbour that has no pack. A doubtful road is a common word too,
    and needs both a number and a name with a capital.
    """

    # As in "14 Mill Lane" and "Berliner Straße 3".
    roads_last: frozenset[str]
    doubtful_roads_last: frozenset[str]
    # As in "Alter Weg 3", where the number always follows.
    doubtful_roads_between: frozenset[str]
    # As in "14 rue Haute" and "via Roma 3".
    roads_first: frozenset[str]
    doubtful_roads_first: frozenset[str]
    # Folded, as in "Bahnhofstrasse 12".
    road_endings: tuple[str, ...]
    # Those of them that make a street of a word even with no number.
    plain_endings: tuple[str, ...]
    # These make "3 High Court" and "3 Central Bank" no addresses.
    bodies: frozenset[str]
    # The small words in the name of a street or a town.
    particles: tuple[str, ...]
    # Plain phrases, not patterns. With a number, a dwelling is an address by itself, and a
    # building's part only beside one.
    dwellings: tuple[str, ...]
    building_parts: tuple[str, ...]
    # As "lives" and "at" in "lives at 3 Overdale".
    before_an_address: frozenset[str]
    prepositions: tuple[str, ...]

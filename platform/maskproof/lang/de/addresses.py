"""The words of street addresses in German."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.addresses import Addresses

WORDS = Addresses(
    roads_last=phrases("Straße, Str, Gasse, Allee, Chaussee, utca, útja, út, u"),
    doubtful_roads_last=frozenset(),
    doubtful_roads_between=phrases("Weg, Platz, Ring, Damm, Ufer, Markt, Graben, Steig, Pfad, Hof"),
    roads_first=frozenset(),
    doubtful_roads_first=frozenset(),
    road_endings=tuple("strasse str gasse allee weg platz damm ufer steig".split()),
    plain_endings=("strasse", "gasse"),
    bodies=frozenset(),
    particles=tuple("am an im in der den dem von zur zum".split()),
    dwellings=("Postfach", "Whg"),
    building_parts=tuple("Wohnung Stock Etage OG EG Stiege Top Tür Haus links rechts".split()),
    before_an_address=phrases(
        "Adresse, Anschrift, wohnhaft, wohnt, wohnte, wohne, wohnen, Wohnsitz"
    ),
    prepositions=tuple("ist lautet in der".split()),
)

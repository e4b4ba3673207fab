"""The words of street addresses in Italian."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.addresses import Addresses

WORDS = Addresses(
    roads_last=frozenset(),
    doubtful_roads_last=frozenset(),
    doubtful_roads_between=frozenset(),
    roads_first=phrases("""viale, v.le, p.zza, p.za, c.so, piazza, piazzale, piazzetta, vicolo, contrada,
        lungomare"""),
    doubtful_roads_first=phrases("via, corso, largo, strada, salita, località, frazione, borgo"),
    road_endings=(),
    plain_endings=(),
    bodies=frozenset(),
    particles=tuple("di de del dei della delle degli dello da al alla".split()),
    dwellings=("Casella postale", "Appartamento"),
    building_parts=("interno", "int", "scala", "piano"),
    before_an_address=phrases(
        "indirizzo, residente, domiciliato, domiciliata, abita, abitante, risiede"
    ),
    prepositions=("è", "in", "a"),
)

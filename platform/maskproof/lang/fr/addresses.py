"""The words of street addresses in French."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.addresses import Addresses

WORDS = Addresses(
    roads_last=frozenset(),
    doubtful_roads_last=frozenset(),
    doubtful_roads_between=frozenset(),
    roads_first=phrases("rue, avenue, av, boulevard, bld, impasse, allée, ruelle, faubourg, quai"),
    doubtful_roads_first=phrases("""r, bd, place, chemin, ch, route, rte, cours, passage, square, sentier,
        promenade, résidence, lotissement, rang, hameau, lieu-dit"""),
    road_endings=(),
    plain_endings=(),
    bodies=frozenset(),
    particles=tuple("de du des la le les aux sur en".split()),
    dwellings=("Appartement", "Appt", "Boîte postale", "Case postale", "BP"),
    building_parts=("étage", "bâtiment", "bât", "escalier", "porte", "cedex"),
    before_an_address=phrases("""adresse, demeurant, demeure, domicilié, domiciliée, habite, résidant, réside,
        sis, sise"""),
    prepositions=("est", "au", "à"),
)

"""The words of street addresses in Portuguese."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.addresses import Addresses

WORDS = Addresses(
    roads_last=frozenset(),
    doubtful_roads_last=frozenset(),
    doubtful_roads_between=frozenset(),
    roads_first=phrases(
        "rua, avenida, av, praça, praceta, travessa, alameda, rodovia, calçada, beco"
    ),
    doubtful_roads_first=phrases("r, largo, estrada, quadra, ladeira"),
    road_endings=(),
    plain_endings=(),
    bodies=frozenset(),
    particles=tuple("de da do das dos e".split()),
    dwellings=("Apartamento", "Apto", "Caixa Postal"),
    building_parts=tuple("andar sala bloco lote conjunto casa ap esq dto r/c CEP".split()),
    before_an_address=phrases("""endereço, morada, residente, domiciliado, domiciliada, mora, morador, moradora,
        reside"""),
    prepositions=tuple("é na no em à".split()),
)

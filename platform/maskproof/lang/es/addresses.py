"""The words of street addresses in Spanish."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.addresses import Addresses

WORDS = Addresses(
    roads_last=frozenset(),
    doubtful_roads_last=frozenset(),
    doubtful_roads_between=frozenset(),
    roads_first=phrases("""calle, avenida, avda, av, paseo, carretera, ctra, crta, carrer, callejón,
        calzada, glorieta, rambla, travesía, urbanización, pza, plaza, carrera"""),
    doubtful_roads_first=phrases("""c, cl, pl, pz, camino, pº, vía, cra, diagonal, transversal, ruta, circuito,
        privada, ronda, pasaje, colonia, polígono"""),
    road_endings=(),
    plain_endings=(),
    bodies=frozenset(),
    particles=tuple("de del la las los el y i".split()),
    dwellings=("Apartado de Correos", "Apartado Postal", "Apdo"),
    building_parts=tuple(
        """edificio edif ed local oficina interior departamento depto piso planta puerta
        portal escalera esc bajo ático bloque dcha derecha izq izda izqda izquierda km
        s/n""".split()
    ),
    before_an_address=phrases("""dirección, domicilio, domiciliado, domiciliada, vive, reside, residente, sito,
        sita"""),
    prepositions=tuple("es en la el".split()),
)

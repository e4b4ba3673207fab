"""The words by which the leak check reads Spanish."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.clues import Clues

WORDS = Clues(
    people_headings=("de", "para", "cc", "nombre", "apellidos", "firmado", "fdo", "médico"),
    address_units=folded_set("piso puerta portal escalera apartado CP postal"),
    streets=frozenset(),
    leading_streets=folded_set(
        "calle c avenida avda av plaza paseo camino carretera ctra ronda travesía"
    ),
    street_endings=(),
    numbered_things=folded_set(
        """art arts artículo artículos párrafo párrafos n no núm número p pp pág págs página
        capítulo título anexo documento folio tabla figura fig punto vol tomo ley decreto
        testigo demandante edad"""
    ),
    after_a_count=folded_set("de del"),
    beside_names=folded_set(
        """tío tía alias alcalde alcaldesa senador diputado directora jefe empresa fecha teléfono
        tel fax correo email nombre apellidos domicilio"""
    ),
    not_names=folded_set(
        "cfr ibid cit código ley decreto real orden reglamento convenio protocolo constitución"
    ),
    word_endings=tuple(
        "mente ción ciones idad idades ismo logía tomía itis patía patías grafía ándose".split()
    ),
)

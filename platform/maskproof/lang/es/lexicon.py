"""Spanish words that often have a capital, and name nobody."""

from maskproof.lang.topics.lexicon import Lexicon

WORDS = Lexicon(
    headings=frozenset(
        """hechos antecedentes fundamentos derecho fallo sentencia auto procedimiento anexo
        conclusiones nombre apellido apellidos""".split()
    ),
    calendar=frozenset(
        """enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre""".split()
    ),
    law_words=frozenset(
        """ley codigo convenio convencion constitucion tratado protocolo directiva reglamento
        decreto articulo art""".split()
    ),
    places=frozenset("municipio provincia ciudad localidad distrito".split()),
    noun_endings=tuple(
        "cion ciones miento mientos mente ismo idad idades logia grafia scopia itis osis".split()
    ),
    surnames_too=frozenset("juez sala".split()),
)

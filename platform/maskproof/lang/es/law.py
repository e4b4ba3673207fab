"""The statutes and courts of Spain and Latin America."""

from maskproof.lang.topics.law import LegalWords, Names, Statutes

_OF = r"(?:de la |de los |de lo |del |de )"
_NAME = r"\p{Lu}[\p{L}-]+"

WORDS = LegalWords(
    statutes=Statutes(
        provisions=r"art[ií]culos? arts?\.? apartados? párrafos?".split(),
        subdivisions=r"apartados? apdo\.? párrafos? letra inciso fracción §§?".split(),
        conjunctions=("y", "o", "a"),
        of_the=("de la", "del"),
        numbered=r"""Ley(?:\sOrgánica)? (?:Real\s)?Decreto(?:[\s-][Ll]ey|\sLegislativo)? LO RD
        Directiva Reglamento Protocolo""".split(),
        acronyms="LEC LECrim LOPJ LOTC LJCA LRJS LGSS CEDH TFUE RGPD".split(),
        any_acronym=True,
        names=Names(
            heads=("Código(?! Postal)", "Ley", "Constitución", "Convenio", "Estatuto"),
            before=(),
            after=(
                " (?i:civil|penal|procesal|criminal|orgánica|general|tributaria|española|europeo)",
                rf" {_OF}(?i:enjuiciamiento|comercio|trabajadores|trabajo|poder judicial"
                r"|seguridad social|derechos humanos|procedimiento|jurisdicción)",
            ),
        ),
    ),
    courts=Names(
        heads=(
            *"Tribunal TRIBUNAL Juzgado JUZGADO Corte Fiscalía".split(),
            "Audiencia(?= Provincial| Nacional)",
            "Sala(?= de lo)",
        ),
        before=("Suprema",),
        after=(
            r" (?i:suprem[oa]|superior|constitucional|provincial|nacional|europeo|central|regional"
            r"|administrativo|interamericana)",
            rf" (?i:{_OF}(?:justicia|primera instancia(?: e instrucción)?|instrucción|apelación"
            r"|casación|civil|penal|social|mercantil|contencioso(?:-administrativo)?|distrito"
            r"|derechos humanos|Unión Europea))",
            r" (?:n\.?[º°]|núm\.|número) ?\d\d?\b",
            rf"(?<!Corte) de {_NAME}",
        ),
    ),
    bodies=("Ministerio Fiscal", "Gran Sala", "TEDH", "TJUE", "TSJ"),
    set_phrases=(r"op\. cit\.", "BOE"),
    prosecutors=frozenset({"ministerio fiscal"}),
    defining=("significa", "se entenderá"),
    also_called=(
        "en (?:adelante|lo sucesivo)",
        "(?:también )?conocid[oa] como",
        "apodad[oa]",
        "alias",
    ),
)

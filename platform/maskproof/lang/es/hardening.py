"""What hardening spares in Spanish, and what it reads beside it."""

from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.hardening import HardeningWords

WORDS = HardeningWords(
    legal_words=folded_set(
        """abogado absolver acción acto acuerdo acusación acusado administrativo admisibilidad
        admisible admitir alegación alegar amparo anular apelación aplicable aplicación
        artículo audiencia auto autoridad casación causa civil código competencia competente
        condena condenar confirmar considerar constitucional contrato convenio costas daño
        decisión declarar decreto defensa delito demanda demandado demandante denuncia derecho
        desestimación desestimar detención dictar disposición ejecución estimar examen
        expediente fallo fiscal fundamento gobierno hecho impugnar inadmisible indemnización
        infracción instancia instrucción interponer investigación judicial juez juicio
        jurídico jurisdicción jurisprudencia juzgado legal legislación ley litigio medida
        motivo multa norma notificación notificar nulidad obligación observación párrafo parte
        pena penal perjuicio plazo prescripción pretensión prisión procedimiento procesal
        proceso protocolo providencia prueba queja rechazar reclamación recurrente recurrir
        recurso reglamento resolución responsabilidad revocar sala sentencia solicitar
        solicitud testigo tribunal unanimidad violación vulneración vulnerar art"""
    ),
    filler_words=folded_set(
        """señor señora sra don doña nacido nacida nació falleció embargo obstante tanto tal
        tales acerca respecto"""
    ),
    operative_headings=(
        r"por (?:estos|esos|tales) (?:motivos|fundamentos)\b",
        r"(?:fall(?:o|amos)|parte dispositiva|resuelve|ha decidido)[.:]?[ \t\r]*$",
    ),
    outcomes=(
        "(?:des)?estima(?:r|mos)|se (?:des)?estima",
        "(?:confirm|revoc|conden|anul)amos|absolvemos",
        "deber?á? (?:abonar|pagar|indemnizar)",
    ),
    before_its_date=("de",),
    weekdays=tuple("lunes martes miércoles jueves viernes sábado domingo".split()),
    birth_or_death=(
        "nacid[oa]s?",
        "naci(?:ó|eron)",
        "nacimiento",
        "fallecid[oa]",
        "falleció",
        "murió",
        "defunción",
    ),
    before_a_life_date=("el", "en", "el día"),
    before_a_birthplace=("nacid[oa]s?", "nació", "natural de", "lugar de nacimiento"),
    in_a_place=("en",),
    name_notes=("pronunciado", "pronunciación", "romanizado", "de soltera"),
    before_a_title=tuple(
        "novela libro película serie álbum canción ópera poema cuadro titulad[oa]".split()
    ),
    infinitive_endings=("ar", "er", "ir"),
    vaguer_dates={
        "el": ("en {year}", "en la década de {decade}"),
        "de": ("de {year}", "de la década de {decade}"),
        "del": ("de {year}", "de la década de {decade}"),
        "en": ("en {year}", "en la década de {decade}"),
    },
    before_a_limit=folded_set("antes después desde hasta entre y o para hacia partir tras"),
)

"""How Spanish and European courts cite cases in Spanish."""

from maskproof.lang.topics.citations import DATE, NUMBER_SIGN, Citations

_DAY = r"\d\d? de \p{Ll}{4,10}(?: de \d{4})?"

WORDS = Citations(
    versus=(r"c\.", "c/", r"vs?\.", r"Vs\."),
    unsure_versus=("contra",),
    within_a_party=frozenset("y e otros otro de del la el los van von".split()),
    outside_a_party=frozenset("vease ver en sentencia asunto caso cfr stedh tedh segun".split()),
    reports=(
        rf"(?:SS?|AA?)T(?:S|C|EDH|JUE) (?:{NUMBER_SIGN}?\d{{1,5}}/\d{{4}}(?:,? de {_DAY})?|de {DATE})",
        r"(?:RJ|RTC) \d{4}[/\\, ]+\d+",
        r"(?:TEDH|CEDH) \d{4}-[IVX]+",
        rf"[Ss]erie [AC],? {NUMBER_SIGN}\d[\w-]*",
    ),
    later_reports=(rf"\d{{1,4}}/\d{{4}},? de {_DAY}", r"(?:TEDH|CEDH) \d{4}"),
    dockets=(),
    rulings=("[Ss]entencias?", "decisión"),
    dated=("de",),
    pinpoints=(r"F\.?J\.?", "FFJJ", "apartados?", r"párrs?\.", r"págs?\.", r"pp?\."),
    asides=(r"\[G[CS]\]", r"\(dec\.\)"),
    cited_above=("(?:antes |ya |anteriormente )?citad[ao]",),
    citing=("véan?se(?: también)?", r"cfr?\.?", r"vid\.", "por todas", "jurisprudencia"),
    before_a_short_name=("sentencia", "asunto", "caso", "doctrina"),
    after_a_short_name=(",? (?:antes |ya )?citad[ao]",),
    before_own_title=("(?:en el )?(?:asunto|caso)", "roj", "demanda", "referencia"),
    own_history=(
        "(?:sentencia|resolución) (?:recurrida|impugnada)(?=,? $)",
        "(?:esta misma|la presente) causa",
        "(?:des)?estimó (?:el|su) recurso",
    ),
)

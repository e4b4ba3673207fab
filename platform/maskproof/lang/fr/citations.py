"""How French, Swiss and European courts cite cases in French."""

from maskproof.lang.topics.citations import (
    DATE,
    NEXT_SWISS_REPORT,
    NUMBER_SIGN,
    SWISS_DOCKET,
    SWISS_REPORT,
    Citations,
)

_CHAMBER = r"(?:[Cc]iv|[Cc]om|[Ss]oc|[Cc]rim|[Aa]ss\. plén|[Cc]h\. mixte)\."
_FIRST = r"[123](?:re|ère|e|ème)"
_CASSATION = rf"(?:Cass\.,? (?:{_FIRST} )?{_CHAMBER}|(?:{_FIRST} )?(?=\p{{Lu}}){_CHAMBER}|Cass\.)"

WORDS = Citations(
    versus=(r"c\.", "c/", r"v\."),
    unsure_versus=("contre",),
    within_a_party=frozenset("et autres autre de du des la le van von".split()),
    outside_a_party=frozenset(
        "voir dans arret arrets affaire decision cf selon comparer en l cedh cjue".split()
    ),
    reports=(
        SWISS_REPORT,
        rf"(?:{_CASSATION}(?: {_FIRST})?|CE(?:,? (?:Ass|Sect)\.)?|Cons\. const\.),? {DATE}"
        rf"(?:, (?:pourvoi |req\. )?{NUMBER_SIGN}\d[\d.-]*\d(?: DC| QPC)?)?",
        r"(?:CEDH|Recueil(?: des arrêts et décisions)?) \d{4}-[IVX]+",
        rf"série A {NUMBER_SIGN}\d[\w-]*",
    ),
    later_reports=(NEXT_SWISS_REPORT, r"CEDH \d{4}", rf"Bull\.[\w ,.]{{0,16}} {NUMBER_SIGN}\d+"),
    dockets=(SWISS_DOCKET, rf"{NUMBER_SIGN}\d\d-\d\d\.\d{{3}}"),
    rulings=("arrêts?", "décisions?"),
    dated=("du", "des"),
    pinpoints=(r"consid\.", r"c\.", r"pp?\.", "points?"),
    asides=(r"\[GC\]", r"\((?:déc\.|fond|no \d|satisfaction équitable)\)"),
    cited_above=("précitée?s?", "déjà citée?s?"),
    citing=("voir(?: aussi| également)?", r"cf\.?", "comparer", "jurisprudence", "en ce sens"),
    before_a_short_name=("arrêt", "affaire", "jurisprudence"),
    after_a_short_name=(",? précitée?", ", arrêt précité"),
    before_own_title=("(?:en l['’])?affaire", "objet", "dans la cause", "pourvoi", "requête"),
    own_history=(
        "arrêt de renvoi",
        "(?:sur renvoi )?après cassation",
        "(?:arrêt|jugement|décision) (?:attaquée?|entreprise?)(?=,? $)",
        "(?:présente|même) (?:cause|affaire)",
        "a (?:partiellement )?(?:admis|rejeté) (?:le|son|leur|ce) (?:recours|pourvoi)",
        "renvoyé la cause",
    ),
)

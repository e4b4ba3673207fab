"""How Brazilian and Portuguese courts cite cases."""

from maskproof.lang.topics.citations import DATE, NUMBER_SIGN, Citations

_CLASS = "A?REsp|RESP|EREsp|A?RE|R?HC|R?MS|ADI|ADC|ADPF|ACO|AI|Rcl|A?I?RR"

WORDS = Citations(
    versus=(r"c\.", r"vs?\."),
    unsure_versus=("contra",),
    within_a_party=frozenset("e outros outro de da do das dos van von".split()),
    outside_a_party=frozenset("ver veja vide cf no em acordao caso processo tedh".split()),
    reports=(r"RTJ \d+/\d+",),
    later_reports=(rf"DJ[eEU]?(?: de)? {DATE}",),
    dockets=(
        rf"(?:{_CLASS})[ -]{NUMBER_SIGN}?\d[\d.-]*\d(?:[ -](?:AgR|ED|MC))?(?: ?[/-] ?[A-Z]{{2}}\b)?",
        rf"Acórdão {NUMBER_SIGN}?\d[\d.]*\d(?:/\d{{2,4}})?",
    ),
    rulings=("[Aa]córdãos?", "julgado"),
    dated=("de", "em"),
    pinpoints=(r"pp?\.", r"págs?\."),
    asides=(r"\[GC\]", r"\(dec\.\)"),
    cited_above=(r"[Rr]el(?:\.|atora?\b)(?=:? (?:o |a )?(?:Min|Des))", "(?:já |acima )?citad[ao]"),
    citing=("precedentes?", "nes[st]e sentido", r"cfr?\.?", "vide", "veja-se", "jurisprudência"),
    before_a_short_name=("acórdão", "caso"),
    after_a_short_name=(",? (?:já |acima )?citad[ao]",),
    before_own_title=("processo", "caso", "assunto", "autos"),
    own_history=(
        "(?:acórdão|decisão) (?:recorrid|impugnad|agravad|embargad)[ao](?=,? $)",
        "(?:nestes|presentes) autos",
        "impetr(?:ou|ad[ao])",
        "interpôs",
    ),
)

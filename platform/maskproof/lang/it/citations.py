"""How Italian and Swiss courts cite cases in Italian."""

from maskproof.lang.topics.citations import (
    DATE,
    NEXT_SWISS_REPORT,
    SWISS_DOCKET,
    SWISS_REPORT,
    Citations,
)

_COURT = r"(?:Cass\.|Corte [Cc]ost\.|C\. [Cc]ost\.|Cons\. Stato|Sez\. (?:[1-6LU]|[Uu]n)\b\.?)"
_DETAIL = (
    r"(?:civ\.|pen\.|lav\.|[Ss]ez\.|[Uu]n\.|[IVX]{1,4}|[1-6LU]\b\.?|S\.U\.|SS\.UU\.|ord\.|sent\."
    rf"|[Ss]entenza|[Oo]rdinanza|{DATE})"
)

WORDS = Citations(
    versus=(r"c\.", "c/"),
    unsure_versus=("contro", r"v\."),
    within_a_party=frozenset("e ed altri altro di de del della la van von".split()),
    outside_a_party=frozenset("vedi cfr in nella sentenza causa caso cedu edu corte".split()),
    reports=(
        SWISS_REPORT,
        rf"{_COURT}(?:,? {_DETAIL}){{0,6}},? (?:n\. ?)?\d{{1,6}}"
        rf"(?:/\d{{2,4}}| del (?:{DATE}|\d{{4}})|(?<=n\. ?\d+))",
    ),
    later_reports=(NEXT_SWISS_REPORT, r"Rv\. \d{6}(?:-\d\d)?", r"CEDU \d{4}(?:-[IVX]+)?"),
    dockets=(SWISS_DOCKET,),
    rulings=("sentenz[ae]", "decisione"),
    dated=("del", "dell['’]"),
    pinpoints=(r"consid\.", r"pagg?\.", r"pp?\.", "punt[oi]"),
    asides=(r"\[GC\]", r"\(dec\.\)"),
    cited_above=(r"cit\.", "(?:sopra |già )?citat[ao]"),
    citing=(r"cfr\.?", "vedi", "si veda(?:no)?", "giurisprudenza", "in tal senso"),
    before_a_short_name=("sentenza", "causa", "caso"),
    after_a_short_name=(r",? (?:sopra )?cit(?:\.|at[ao])",),
    before_own_title=("(?:nella )?causa", "oggetto", "ricorso"),
    own_history=(
        "(?:sentenza|giudizio|sede) di rinvio",
        "(?:sentenza|decisione) (?:impugnata|rescindente)(?=,? $)",
        "(?:presente|stessa|medesima) (?:causa|vertenza)",
        "ha (?:parzialmente )?(?:accolto|respinto|rigettato) il (?:suo )?ricorso",
    ),
)

"""The statutes and courts of Germany, Austria and Switzerland."""

from maskproof.lang.topics.law import LegalWords, Names, Statutes

_NAME = r"\p{Lu}[\p{L}-]+"
_ADJECTIVE = r"\p{Lu}\p{Ll}+(?:isch|lich|inen|erst|ein)e?[mnrs]?"

WORDS = LegalWords(
    statutes=Statutes(
        provisions=r"art\.? artikeln?s? paragra(?:ph|f)e?n? ziff\. rn\. rz\.?".split(),
        subdivisions=r"""abs\.? absatz satz s\.? halbs(?:atz|\.)? nrn?\.? ziff\.? lit\.? buchst\.?
        bst\.? alt\.? unterabs\.? art\.? §§?""".split(),
        conjunctions=("und", "oder", "bis", "sowie", r"i\. ?V\. ?m\.", "iVm"),
        of_the=("des", "der"),
        numbered=("Richtlinie", "Verordnung", "VO", "Protokolls?", "SR", r"BT-Drucks?\.?"),
        acronyms="""BGB StGB StPO ZPO HGB VwGO VwVfG SGB SGG EStG UStG FGO GKG BVerfGG ArbGG KSchG
        BetrVG InsO ZGB BGG SchKG IPRG ATSG VwVG LugÜ ABGB EMRK AEUV EUV DSGVO""".split(),
        any_acronym=True,
        names=Names(
            heads=("Gesetz(?:es|buch(?:e?s)?)?", "Verfassung"),
            endings=(
                "gesetz(?:es|buch(?:e?s)?)?",
                "(?:ver|prozess|gerichts|abgaben)ordnung",
                *"verfassung konvention übereinkommens? obligationenrechts?".split(),
            ),
            before=(_ADJECTIVE,),
            after=(),
        ),
    ),
    courts=Names(
        heads=(
            "Gerichtshof(?:e?s)?",
            "Staatsanwaltschaft",
            *"OLG LG LAG LSG OVG VGH".split(),
        ),
        endings=("gericht(?:e?s)?", "(?:gerichts|finanz)hof(?:e?s)?", "staatsanwaltschaft"),
        before=(_ADJECTIVE,),
        after=(
            rf" des Kantons (?:St\. )?{_NAME}",
            " für Menschenrechte| der Europäischen Union",
            rf"(?<=(?i:land|landes|amts|bezirks|kantons|arbeits|sozial|finanz|verwaltungs|kreis|ober)"
            rf"gerichte?s?|[LV]GH?|L[AS]G|schaft)(?<!Bundes\w+) {_NAME}(?: am Main| I+\b)?",
        ),
    ),
    bodies=(
        *"BGH BVerfG BVerwG BAG BSG BFH BPatG BGer BVGer OGH VfGH VwGH EuGH EGMR".split(),
        r"(?:Zivil|Straf)(?:senat|kammer)s?",
    ),
    set_phrases=(
        r"a\. ?a\. ?O\.",
        r"m\. ?w\. ?N\.",
        r"(?:BGBl|RGBl|BBl|ABl)\.?(?: I+)?(?: \d{4})?",
    ),
    prosecutors=frozenset({"staatsanwaltschaft"}),
    defining=("bedeutet", "bezeichnet"),
    also_called=(
        "nachfolgend|nachstehend|fortan|im Folgenden",
        "(?:auch )?genannt",
        r"geb(?:orene|\.)",
        "alias",
    ),
)

"""How US, UK, Indian and European courts cite cases in English."""

from maskproof.lang.topics.citations import Citations

_YEAR = r"(?:1[6-9]|20)\d\d"
_INDIAN = (
    r"(?:S\.?C\.?[CR]\.?|I\.?L\.?R\.?|I\.?T\.?R\.?|Cri\.? ?L\.?J\.?|SCALE|Supreme Court Cases)"
)
_SERIES = r"\p{Lu}[\p{L}.'’]*(?: (?:\p{Lu}[\p{L}.'’]*|&)){0,3}"
_COURT_OR_DAY = (
    r"(?:\p{Lu}[\p{L}'’]{0,7}\.|\d\d?(?:st|n?d|rd|th|,)|\p{Lu}{2,5}\d{0,2}|en|banc|Dep['’]t"
    r"|Ohio|Iowa|Utah|Idaho|Alaska|May|June|July),? ?"
)

WORDS = Citations(
    versus=(r"vs?\.?", r"V[sS]\.?", "[vV]/[sS]\\.?", "[vV]ersus", "VERSUS", r"- ?vs?\.? ?-"),
    unsure_versus=(r"V\.?",),
    in_re=("In [rR]e:?", "Re", "Ex [pP]arte", "Matter of"),
    within_a_party=frozenset(
        """and of the for de du en la van von der ex rel p parte et al plc others another ors anr etc
        alias""".split()
    ),
    outside_a_party=frozenset(
        """see in cf also case compare following applying under per as but on accord contra citing
        quoting although though because while since after before unlike like if when thus however
        from with by at to both id ibid judgment decision order opinion page syllabus petitioner""".split()
    ),
    reports=(
        rf"A\.?I\.?R\.? {_YEAR} \p{{Lu}}[\p{{L}}.&]* \d+",
        rf"[(\[]?{_YEAR}[)\]]? ?(?:Supp\.? ?)?(?:\(?\d{{1,3}}\)? ?)?{_INDIAN}"
        r"(?: OnLine \w+| \(Cri\))?(?: \d+ \p{Lu}\p{Ll}+\.?(?= \d))?[ -]\d+",
        rf"{_YEAR} U\.S\. (?:Dist\.|App\.) LEXIS \d+",
        r"Series A,? [Nn]o\. \d[\w-]*",
        r"(?:ECHR|Reports(?: of Judgments and Decisions)?) \d{4}-[IVX]+",
    ),
    later_reports=(
        rf"[(\[]{_YEAR}[)\]] ?(?:\d+ ?)?{_SERIES} (?:I+-)?\d+",
        rf"{_YEAR} (?:\(\d+\) )?\p{{Lu}}{{2,6}}(?: \(?\p{{Lu}}\p{{L}}{{1,3}}\)?)? \d+",
        rf"\((?:{_COURT_OR_DAY}){{0,9}}{_YEAR}\)",
        r"(?:ECHR|Reports(?: of Judgments and Decisions)?) \d{4}",
        r"_+ ?(?:U\.S\.|F\. ?\d(?:d|th)) ?_+",
    ),
    dockets=(r"(?<=Cases? )\d{1,3}/[5-8]\d\b",),
    rulings=("judgment", "decision", "Commission decision", "Commission['’]s report"),
    dated=("of",),
    pinpoints=("at", r"pp?\.", "pages?", r"paras?\.?", "paragraphs?", r"nn?\.", "points?", "¶+"),
    asides=(
        r"\[GC\]",
        r"\((?:dec\.|merits|[Nn]o\.? ?\d|just satisfaction|preliminary objections|per curiam|en banc)\)",
        r"\((?:Admin|Ch|Comm|Fam|Pat|QB|KB|TCC|IAC|AAC|SC|HL|CA|PC)\)",
        r"\[\d{1,3}\]",
        "[Cc]ase",
        r"\d{1,4}(?:[-–]\d{1,4})?(?=[,;]|\s\(|\.\s)",
        r"Nos?\. [\w:-]*\d[\w:-]*(?=,)",
        r"(?:aff['’]d|rev['’]d|cert\. denied)",
    ),
    cited_above=("cited above", "supra", "above-cited"),
    citing=(
        r"(?<=^|[(;.] ?)(?:but )?see(?: also| generally)?(?:,? (?:e\.g\.|for example|inter alia))?",
        r"cf\.?",
        *"compare citing quoting applying overruling distinguishing".split(),
        "(?:held|laid down|observed|explained|decided|reported|established|stated|cited) in",
        "(?:recogni[sz]ed|summari[sz]ed|approved|speech|Lordships|(?-i:Court|L?J)) in",
        "(?:decisions?|judgments?|principles?|ratio|dicta|test|rule)(?: of [^.;,]{3,40})? in",
        "(?:relie[sd]|reliance(?: (?:is|was) placed)?) (?:up)?on",
    ),
    before_a_short_name=(
        *"in under see cf\\. citing quoting applying following applied overruled".split(),
        "see also",
        "(?:relie[sd]|reliance) (?:up)?on",
    ),
    after_a_short_name=(
        r",? (?:cited above|supra)",
        r"(?:,| at) (?:at |§|\[|\d+ \p{Lu}\.)",
        r" (?:judgment|case|court|decision|standard|test|rule|factors?|prongs?|analysis|claim"
        r"|warnings?|rights|violation|hearing|motion|material|principles?|doctrine|abuse"
        r"|line of|framework|progeny|and its progeny)\b",
        r"['’]s (?:\w+ )?(?:holding|rule|test|standard|prongs?|reasoning|progeny|requirements?)\b",
        r" (?:also |itself |thus |does not |did not )?(?:requires?|holds?|held that|supports?"
        r"|concern(?:s|ed)|involved|establishe[sd]|teaches|controls|applies|governs|stands for"
        r"|forecloses|instructs|overruled|(?:is|was) (?:distinguishable|inapposite|decided))\b",
    ),
    before_own_title=(
        "(?:in the )?(?:case|matter) of",
        "(?:in )?(?:joined )?cases?",
        "(?:neutral |equivalent )?citations?(?: no| number)?",
        "(?:short |case )?(?:title|name)",
        *"re subject between ref".split(),
        "(?:cite|reported) as",
    ),
    own_history=(
        "(?:on|his|her|their) direct appeal",
        "on appeal from",
        "(?:affirmed|upheld|reversed|vacated|quashed) (?:his|her|their|\\w+['’]s) "
        "(?:convictions?|sentences?)",
        "(?:his|her|their|\\w+['’]s) (?:convictions?|sentences?|appeal)(?: and \\w+)? (?:was|were) "
        "(?:affirmed|upheld|reversed|vacated|quashed|dismissed)",
        "(?:we|this court)(?: previously| later)? (?:affirmed|reversed|vacated|remanded)(?= ?[.,(]| and)",
        "(?:decision|judgment|order|opinion) (?:below|under appeal|appealed from)(?=.{0,60}$)",
        "impugned (?:judgment|order)",
        "(?:earlier|previous|prior|first) (?:appeal|round|stage|judgment in (?:this|these))",
        "(?:in|of) these proceedings(?!\\.)",
        "(?:his|her|your|my|client['’]s|applicant['’]s) (?:own |earlier |previous |first )?"
        "(?:case|application|appeal|claim)(?=,? (?:in |\\()?$)",
    ),
    authorities=("authorities", "cases (?:cited|referred to)"),
)

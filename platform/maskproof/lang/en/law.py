"""The words of statutes and courts."""

from maskproof.lang.topics.law import LegalWords, Names, Statutes

_NAME = r"\p{Lu}[\p{L}\p{M}]*(?:[-'’](?!s\b)\p{L}+){0,4}"
_ORDINAL = (
    "(?:First|Second|Third|Fourth|Fifth|Sixth|Seventh|Eighth|Ninth|Tenth|Eleventh|Twelfth"
    r"|[A-Z][a-z]{2,4}teenth|\d\d?(?:st|n?d|rd|th))"
)
_RULES = r"(?:Civ|Crim|App|Bankr)\. ?P\.|Evid\."

WORDS = LegalWords(
    statutes=Statutes(
        provisions=r"""articles? arts?\. sections? secs?\. ss?\. u/s\.? rules? regs?\. paragraphs?
        paras?\.? clauses? schedules? chapters?""".split(),
        subdivisions=("§§?", "sub-?sections?", "paragraphs?", r"paras?\.?", "rules?"),
        conjunctions=("and", "or", "to", "read with", "r/w"),
        of_the=("of the", "of"),
        numbered=r"""Protocols? Laws? Acts? Decrees? Directives? Regulations? Resolutions?
        Recommendations? Ordinances? Statutes? Pub\.\sL\. CPR""".split(),
        acronyms="""TFEU TEU ECHR GDPR ICCPR CPR PACE IPC CPC CrPC NDPS POCSO ERISA AEDPA RICO FLSA
        FMLA FOIA RSMo""".split(),
        any_acronym=False,
        names=Names(
            heads="""Act Code Ordinance Regulations Rules Convention Charter Covenant Treaty Law
            (?<=Universal\\s)Declaration Constitution""".split(),
            before=(rf"{_NAME}(?! Law| Charter| Covenant)", r"(?:1[89]|20)\d\d"),
            after=(
                r",?(?: of)? (?:1[89]|20)\d\d\b",
                rf"(?<!Rules|Regulations|Ordinance|\d) (?:for|on|of)"
                rf"(?: (?:(?:the|of|and|for|on) ){{0,2}}{_NAME}){{1,10}}",
            ),
            alone=False,
        ),
    ),
    courts=Names(
        heads=("Courts?", "Tribunals?", "COURTS?", "TRIBUNALS?"),
        before=(_NAME, r"U\.S\."),
        after=(
            rf" (?:of|OF|Of)(?: the| THE)?(?: (?!For\b|FOR\b){_NAME}){{1,4}}",
            rf"\s(?i:for the)(?: {_NAME}| D\.C\.){{0,3}} (?i:district|circuit)\b",
            rf"(?<=(?i:judicature|high court)) at {_NAME}",
        ),
    ),
    bodies=(
        "House of (?:Lords|Commons|Representatives)",
        "Member States?",
        "Privy Council",
        "(?:King|Queen)['’]s Bench",
        rf"(?:{_ORDINAL}|Federal|D\.C\.) Circuit",
        *"CJEU ECJ ECtHR HMRC IRC CIR CIT DPP SSHD NLRB EEOC".split(),
    ),
    set_phrases=(
        rf"Fed\. ?R\. ?(?:{_RULES})(?: ?\d+(?:\.\d+)?(?:\(\w{{1,4}}\))*)?",
        r"Federal Rules? of (?:(?:Civil|Criminal|Appellate|Bankruptcy) Procedure|Evidence)",
        r"\d{1,3} (?:U\.S\.C|C\.F\.R)\.?(?:A\.)?(?: ?§+)? ?\d+[a-z]?(?:[.-]\d+)*(?:\(\w{1,4}\))*",
        r"U\.S\. Const\.(?: (?:amend|art)\. [IVX]+)?",
        r"U\.S\.S\.G\.",
        rf"{_ORDINAL}(?:,? (?:and |or )?{_ORDINAL}){{0,4}} Amendments?",
        "(?:Due Process|Equal Protection|Commerce|Confrontation|Double Jeopardy) Clause",
        "Per Curiam|PER CURIAM|Habeas Corpus|HABEAS CORPUS",
        r"I\. ?P\. ?C\.?|Cr\. ?P\.? ?C\.?|C\.P\.C\.?",
        r"Order (?:[IVXL]+|\d\d?),? Rules? \d\d?",
        r"Annex(?:es)? (?:[IVX]+|\d\d?)[a-z]?",
        r"OJ \d{4} [LC] \d+",
        r"(?:Id|Ibid)\.(?:,? at \*?\d+(?:-\d+)?)",
    ),
    prosecutors=frozenset({"r", "state", "rex", "regina", "people", "commonwealth"}),
    defining=("means", "shall mean", "(?:has|shall have) the meaning", r"\(as defined"),
    also_called=(
        r"(?:who is |also |better )*known (?:to \w+ )?as",
        "(?:who )?goes by",
        "trading as",
        "t/a|d/?b/?a",
        r"a\.?k\.?a\.?",
        "n[ée]e",
        "hereinafter(?: called| referred to as)?",
    ),
)

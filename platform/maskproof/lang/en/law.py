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

PROVISIONS = tuple(
    r"articles? arts?\. sections? rules? paragraphs? clauses? schedules? chapters?".split()
)
# As in "Protocol No. 1".
NUMBERED_INSTRUMENTS = tuple(
    "Protocol Law Act Decree Directive Regulation Resolution Recommendation Ordinance Statute".split()
)
# As in "Human Rights Act".
LAST_WORDS_OF_STATUTES = tuple("Act Code Ordinance Regulations Rules Convention".split())
# As in "Convention on the Rights of the Child".
FIRST_WORDS_OF_STATUTES = tuple(
    "Convention Charter Covenant Treaty Code Law Act Declaration".split()
)
STATUTE_PREPOSITIONS = ("for", "on", "of")
WITHIN_A_STATUTE = ("the", "of", "and", "for", "on")
STATUTE_ACRONYMS = ("TFEU", "TEU", "ECHR", "GDPR")
EU_INSTRUMENTS = ("Regulation", "Directive")
EU_TREATIES = tuple("EU EC EEC ECSC CFSP JHA Euratom".split())

COURTS = ("Court", "Tribunal")
NAMED_BODIES = (
    "House of (?:Lords|Commons|Representatives)",
    "Member States?",
    "CJEU",
    "ECJ",
    "ECtHR",
)

# Capitalised at the start of a sentence, but no part of the name that follows.
LEAD_INS = tuple(
    "see in cf also the case of and re compare following applying under per as but on".split()
)
VERSUS = ("v", "vs", "V", "VS", "Vs", "versus")
PARTY_ABBREVIATIONS = ("Co", "Ltd", "Inc", "Corp", "Bros", "Anr", "Ors")
# As in "Quillon, Inc."
AFTER_A_COMMA_IN_A_PARTY = ("Inc", "Ltd", "LLC")
WITHIN_A_PARTY = tuple("and of the de van von der for".split())
# The prosecuting side, as in "R v Venn".
PROSECUTORS = frozenset({"r", "state"})
# As in "(dec.)", after a case's name.
STAGES = (r"dec\.", "merits", r"no\. \d", "just satisfaction")
RULINGS = ("judgment", "decision")
BEFORE_A_CITATION = tuple(
    "see, cf, compare, citing, applying, following, held in, decision in, judgment in".split(", ")
)
# As in "the judgment of 3 May 2021, Venn, C-1/20".
BEFORE_AN_EU_CITATION = ("judgments?", "order", "and")
# As in "Kudła, cited above".
AFTER_A_SHORT_CITATION = ("cited above", "judgment", r"case\b")
# What opens the line that gives a document's own case.
BEFORE_OWN_CASE = ("(?:in the )?(?:case|matter) of", "re", "subject", "between")

"""The words of statutes, courts and citations."""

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

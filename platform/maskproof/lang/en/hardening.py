"""The words that hardening spares, and those by which it reads what stands beside them."""

from maskproof.lang.en import lexicon
from maskproof.lang.en.titles import PLAIN_TITLES

# A word that follows one of these is a verb.
BEFORE_A_VERB = frozenset(
    "i we you he she it they who can could may might must shall should will would did".split()
)
IRREGULAR_VERBS = frozenset(
    """ate began begun bought broke brought built came caught chose drove fell fled fought gave given
    got grew kept knew led left lost made met paid put ran rose sang sat saw seen sent sold spent
    spoke stole stood struck taken taught threw told took underwent undertook went withdrew won
    wore written wrote""".split()
)
PAST_ENDING = "ed"
ADVERB_ENDING = "ly"
# A word with this ending is a verb if one of these follows it: "stating that", "presenting a".
PARTICIPLE_ENDING = "ing"
AFTER_A_VERB = frozenset("a an the that to his her its their him them".split())
# They point to nobody, and a sentence falls apart without them.
GRAMMAR_WORDS = (
    lexicon.FUNCTION_WORDS
    | BEFORE_A_VERB
    | PLAIN_TITLES
    | frozenset(
        """am is was are were be been being has have had having do does done cannot s t
        me my us our your its his her hers him them their theirs himself herself itself themselves
        whom whose which what where why how there here then also only even still never ever again
        however therefore thus moreover furthermore nevertheless nonetheless meanwhile otherwise
        hence instead rather very more most less least much many few several other others same own
        none nothing anything something whereby wherein thereby therein thereof thereto thereafter
        hereby herein hereafter hereinafter notwithstanding albeit insofar inasmuch whilst amid
        regarding concerning including following according pending alongside prior due one
        born died lives known became become said held found particular etc""".split()
    )
)
# The language of procedure and of outcomes, which any judgment may use. All forms of each count.
LEGAL_WORDS = frozenset(
    """abet abolish absence accordance accuse acquit acquittal act adduce adjourn adjournment
    adjudicate administrative admissibility admissible admit affidavit affirm aforementioned agent
    alia allegation allege allow amend amendment annex annul annulment appeal appellant appellate
    applicable applicant application apply argue argument arguable article ascertain assessment
    authorisation authorise authority avail award bail breach case cassation certiorari chamber
    charge circumstance cite civil claim claimant code compensation competence competent complain
    complainant complaint compliance comply concur constitutional contend contention contest
    contractual convention convict conviction cost counsel counterclaim court criminal criterion
    cross custody damages decide decision declare decree defence defendant deliberation derogation
    detain detention determine discontinue dismiss dismissal dispute dissent domestic enforce
    enforceable enforcement entitle err error evidence examination examine exhaustion expense expire
    expiry fact factual file finding fundamental government grant ground guilty hear hearing
    impartiality impugn imprisonment inadmissibility inadmissible incompatible indict indictment
    infringe infringement injunction instance inter interim interlocutory intervene investigation
    irrespective judge judgement judgment judicial judiciary jurisdiction jurisprudence jury law
    lawful lawfulness legal legality legislation liability liable litigation lodge magistrate
    merit mitigation motion mutandis mutatis notify objection obligation observation offence order
    outset overrule overturn paragraph party payable pecuniary penal petition petitioner plaintiff
    plea plead pleading preliminary prescribe presumption procedural procedure proceeding
    proceedings proportionality proportionate prosecute prosecution prosecutor protocol provision
    pursuant quash rapporteur reason reasonable reasonableness recital referral refusal refuse registrar
    registry rehearing reimburse reimbursement reiterate reject relevant relief remand remedy remit remittal represent
    request respondent retrial reverse review rule ruling sentence statute statutory stipulate
    submission submit subparagraph subsection substantiate substantive summon summons supplementary
    testify testimony trial tribunal unanimous unfounded unjustified unlawful unlawfulness
    unspecified unsubstantiated uphold vacate verdict violate violation warrant witness
    writ intervener notice practise sine founded camera officio novo ecj cjeu echr ecthr""".split()
)

# What opens a judgment's operative part, at the start of a line.
OPERATIVE_HEADINGS = (
    r"(?:for|on) (?:these|those|the (?:above|foregoing)) (?:reasons|grounds)\b",
    r"it is (?:hereby |therefore |accordingly )?(?:ordered|adjudged|declared)\b",
    r"the (?:court|tribunal) (?:hereby )?(?:orders|rules|declares)\b",
    r"(?:final )?(?:orders?|disposal|disposition|outcome|operative part)[.:]?[ \t\r]*$",
)
# What a sentence that gives the outcome holds.
_DECIDED = "dismissed allowed refused granted upheld quashed affirmed reversed denied remitted"
OUTCOMES = (
    rf"(?:is|are|be|stands?) (?:\w+ )?(?:{'|'.join(_DECIDED.split())}|rejected|set aside|struck out)",
    r"(?:I|we|the court|the tribunal) (?:\w+ ){0,2}"
    r"(?:find|hold|order|dismiss(?:es)?|allow|refuse|grant|uphold|quash|affirm|reverse|award)s?",
    r"(?:appeal|claim|application|petition) (?:fails|succeeds|dismissed|allowed)",
    r"(?:shall|must|is to|is ordered to) pay",
)

WEEKDAYS = tuple("Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split())
SPELT_DAY = r"(?:twenty[ -]|thirty[ -])?(?:first|second|third|[a-z]{3,9}th) (?:day )?of"
BIRTH_OR_DEATH = ("born", "died", r"b\.", r"d\.", "birth", "death", r"d\.?o\.?b\.?")
# A date follows one of these with no preposition, but a year needs one.
BEFORE_A_BARE_DATE = ("born", "died")
ON_A_DAY = "on"
IN_A_PERIOD = "in"
# "Before 3 May 2021" does not mean "before 2021".
BEFORE_A_LIMIT = ("before", "after", "by", "prior to", "later than", "earlier than", "beyond")
SOME_DAY_IN = "a date in {period}"
DECADE = "{start}s"
IN_A_DECADE = "the {start}s"
BETWEEN_DATES = ("and", "to", "or", "until")

BEFORE_A_BIRTHPLACE = ("born", "native of", "birthplace", "place of birth")
# These mark a note on how a name is said or spelt.
NAME_NOTES = ("pronounced", "pronunciation", "romani[sz]ed", "transliterat(?:ed|ion)", "n[eé]e")
WORKS = tuple(
    """novel book memoir autobiography story poem essay film movie documentary series sitcom show
    programme play musical opera ballet album single song painting sculpture""".split()
)
BEFORE_A_TITLE = ("titled", "entitled")
WITHIN_A_TITLE = tuple("a an the and of in on at to for from with under".split())
# After one of these, a name may give way to "a town" or "a university".
BEFORE_A_PLACE = frozenset("in at from to near attended".split())
# Public bodies that are named for their place: "the Leeds Crown Court".
NAMED_FOR_A_PLACE = tuple("Court Tribunal Municipality County District Police Prison".split())

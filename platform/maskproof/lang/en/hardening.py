"""What hardening spares in English, and what it reads beside it."""

from maskproof.lang.en.verbs import BEFORE_A_VERB
from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.hardening import HardeningWords

_WORKS = """novel book memoir autobiography story poem essay film movie documentary series sitcom
    show programme play musical opera ballet album single song painting sculpture"""

WORDS = HardeningWords(
    legal_words=folded_set(
        """abet abolish absence accordance accuse acquit acquittal act adduce adjourn adjournment
        adjudicate administrative admissibility admissible admit affidavit affirm
        aforementioned agent alia allegation allege allow amend amendment annex annul
        annulment appeal appellant appellate applicable applicant application apply argue
        argument arguable article ascertain assessment authorisation authorise authority avail
        award bail breach case cassation certiorari chamber charge circumstance cite civil
        claim claimant code compensation competence competent complain complainant complaint
        compliance comply concur constitutional contend contention contest contractual
        convention convict conviction cost counsel counterclaim court criminal criterion cross
        custody damages decide decision declare decree defence defendant deliberation
        derogation detain detention determine discontinue dismiss dismissal dispute dissent
        domestic enforce enforceable enforcement entitle err error evidence examination
        examine exhaustion expense expire expiry fact factual file finding fundamental
        government grant ground guilty hear hearing impartiality impugn imprisonment
        inadmissibility inadmissible incompatible indict indictment infringe infringement
        injunction instance inter interim interlocutory intervene investigation irrespective
        judge judgement judgment judicial judiciary jurisdiction jurisprudence jury law lawful
        lawfulness legal legality legislation liability liable litigation lodge magistrate
        merit mitigation motion mutandis mutatis notify objection obligation observation
        offence order outset overrule overturn paragraph party payable pecuniary penal
        petition petitioner plaintiff plea plead pleading preliminary prescribe presumption
        procedural procedure proceeding proceedings proportionality proportionate prosecute
        prosecution prosecutor protocol provision pursuant quash rapporteur reason reasonable
        reasonableness recital referral refusal refuse registrar registry rehearing reimburse
        reimbursement reiterate reject relevant relief remand remedy remit remittal represent
        request respondent retrial reverse review rule ruling sentence statute statutory
        stipulate submission submit subparagraph subsection substantiate substantive summon
        summons supplementary testify testimony trial tribunal unanimous unfounded unjustified
        unlawful unlawfulness unspecified unsubstantiated uphold vacate verdict violate
        violation warrant witness writ intervener notice practise sine founded camera officio
        novo ecj cjeu echr ecthr"""
    ),
    filler_words=BEFORE_A_VERB
    | folded_set(
        """mr mrs ms am is was are were be been being has have had having do does done cannot s t
        me my us our your its his her hers him them their theirs himself herself itself
        themselves whom whose which what where why how there here then also only even still
        never ever again however therefore thus moreover furthermore nevertheless nonetheless
        meanwhile otherwise hence instead rather very more most less least much many few
        several other others same own none nothing anything something whereby wherein thereby
        therein thereof thereto thereafter hereby herein hereafter hereinafter notwithstanding
        albeit insofar inasmuch whilst amid regarding concerning including following according
        pending alongside prior due one born died lives known became become said held found
        particular etc"""
    ),
    operative_headings=(
        r"(?:for|on) (?:these|those|the (?:above|foregoing)) (?:reasons|grounds)\b",
        r"it is (?:hereby |therefore |accordingly )?(?:ordered|adjudged|declared)\b",
        r"the (?:court|tribunal) (?:hereby )?(?:orders|rules|declares)\b",
        r"(?:final )?(?:orders?|disposal|disposition|outcome|operative part)[.:]?[ \t\r]*$",
    ),
    outcomes=(
        r"(?:is|are|be|stands?) (?:\w+ )?(?:dismissed|allowed|refused|granted|upheld|quashed"
        "|affirmed|reversed|denied|remitted|rejected|set aside|struck out)",
        r"(?:I|we|the court|the tribunal) (?:\w+ ){0,2}"
        r"(?:find|hold|order|dismiss(?:es)?|allow|refuse|grant|uphold|quash|affirm|reverse|award)s?",
        r"(?:appeal|claim|application|petition) (?:fails|succeeds|dismissed|allowed)",
        r"(?:shall|must|is to|is ordered to) pay",
    ),
    before_its_date=("of",),
    weekdays=tuple("Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()),
    birth_or_death=("born", "died", r"b\.", r"d\.", "birth", "death", r"d\.?o\.?b\.?"),
    before_a_life_date=("on", "in", "is", "was"),
    before_a_birthplace=("born", "native of", "birthplace", "place of birth"),
    in_a_place=("in", "at", "near"),
    name_notes=("pronounced", "pronunciation", "romani[sz]ed", "transliterat(?:ed|ion)", "n[eé]e"),
    before_a_title=(*(f"{work}s?" for work in _WORKS.split()), "titled", "entitled"),
    adverb_ending="ly",
)

"""The words by which the leak check judges what stands beside them."""

from functools import cache

from maskproof.core.text import fold
from maskproof.lang.en import titles
from maskproof.lang.name_lists import listed_names

# After one of these, a word that is also somebody's name is the everyday word: "the ward".
DETERMINERS = frozenset(
    "a an the this that these those each every any some no another my your his her its our their".split()
)
# These stand between the parties in the name of a case.
VERSUS = frozenset({"v", "vs", "versus"})
PEOPLE_HEADINGS = ("from", "to", "cc", "bcc", "attn", "name", "signed")
# What follows one of these is a name, whatever its case.
HONORIFICS = frozenset(title.lower() for title in titles.SURE_CUES) | {"sri"}
# A number after one of these is a part of an address.
ADDRESS_UNITS = frozenset(
    "suite ste apt apartment unit flat box psc plot postcode zip pincode floor".split()
)
STREETS = frozenset(
    """street st road rd avenue ave lane drive crescent close terrace boulevard blvd square highway
    way place nagar marg colony""".split()
)
# A number after one of these refers to a document, a provision or a party, and identifies nobody.
NUMBERED_THINGS = frozenset(
    """section sections sec s ss u article articles art rule rules order clause paragraph paragraphs
    para paras page pages p pp chapter part schedule annex annexure exhibit ex exh ext exs item
    table figure volume vol no nos number ground count issue point step question pw dw cw rw
    witness accused respondent respondents petitioner defendant appellant plaintiff age aged""".split()
)
# Capitalised words that stand beside a name without being a part of it.
BESIDE_NAMES = frozenset(
    """honble hon ble honourable honorable learned senior chief additional assistant deputy sub
    head mayor governor senator chairman chairwoman chair minister commissioner attorney general
    solicitor counsel adv advs advocate advocates agp app gp pp aag asg sc ld j jj cj cji km kum
    late aunt uncle brother sister father mother son daughter wife husband mum mom dad alias
    inspector constable asi si psi hc io sho tahsildar tehsildar patwari
    date sent to from cc bcc fw fwd email phone tel fax mobile address website name""".split()
)
# What a tool writes for a masked thing, and so no name of anybody's.
STAND_IN_WORDS = frozenset(
    """person persons name redacted removed withheld omitted deleted masked mask anonymised anonymized
    anon organization organisation org company location place city country address date time
    datetime duration amount quantity number case id code email phone url handle misc thing term
    detail law citation nationality public body proper spelling work verb occupation health sport
    instrument offence achievement religion relative""".split()
)
# Words of the law that the dictionary lacks, and that would pass for names.
LEGAL_WORDS = frozenset(
    """coram ors anr anrs curiae warranto suo motu moto inter alia prima facie judicata vires bona
    fide mala mutatis mutandis parte ibid viz actus reus vakalatnama detenu munsif taluk tehsil
    tahsil mouza thana sabha adalat""".split()
)
# Other capitalised words that the dictionary lacks, and that name nobody.
NOT_NAMES = frozenset(
    """addl asst comm commr const cont contd corpn crim dept distt encl exts govt insp misc occ para
    prop regd resp secy supp suppl supt subj attn mon tue tues wed thu thur thurs fri sat sun
    feb mar apr jun jul aug sep sept oct nov dec christmas easter ramadan diwali passover
    thanx gonna gotta wanna kinda sorta okay""".split()
)
# Given names that are everyday words too, and so say nothing by themselves.
NAMES_AND_WORDS = frozenset(
    """will may mark bill grant drew hope faith joy grace rose rob sue pat art ray guy dawn june april
    august summer autumn amber crystal ruby pearl ivy holly lily daisy poppy iris violet heather
    hazel olive jade sandy rusty frank earnest rich chase chance hunter mason carter cooper parker
    porter miles lane dale glen cliff clay reed wade dean don victor max major angel christian
    martial norman roman jack mike nick bob tom terry penny sherry brandy candy cherry ginger jean
    robin martin harry sally carol eve gene lance warren trinity destiny harmony melody charity
    mercy patience constance royal sterling king prince duke earl sage sky skye river brook misty
    page paige win won sun an ben al lee ira sec ed hall cash colt gage tanner bailey marshall
    rod cole ash bud buck chuck hank herb kit pierce randy van chad jordan india georgia""".split()
)


@cache
def surnames() -> frozenset[str]:
    """Folded surnames that are common where English is spoken."""
    return frozenset(map(fold, listed_names(("en_US", "en_GB", "en_IE", "en_NZ"), "last_names")))

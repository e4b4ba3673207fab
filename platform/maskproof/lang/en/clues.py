"""The words by which the leak check reads English."""

from maskproof.lang.en import lexicon
from maskproof.lang.patterns import folded_set
from maskproof.lang.topics.clues import Clues

WORDS = Clues(
    people_headings=("from", "to", "cc", "bcc", "attn", "name", "signed"),
    address_units=folded_set(
        "suite ste apt apartment unit flat box psc plot postcode zip pincode floor"
    ),
    streets=folded_set(
        """street st road rd avenue ave lane drive crescent close terrace boulevard blvd square
        highway way place nagar marg colony"""
    ),
    leading_streets=frozenset(),
    street_endings=(),
    numbered_things=folded_set(
        """section sections sec s ss u article articles art rule rules order clause paragraph
        paragraphs para paras page pages p pp chapter part schedule annex annexure exhibit ex
        exh ext exs item table figure volume vol no nos number ground count issue point step
        question pw dw cw rw witness accused respondent respondents petitioner defendant
        appellant plaintiff age aged"""
    ),
    after_a_count=folded_set("of"),
    beside_names=folded_set(
        """honble hon ble honourable honorable learned senior chief additional assistant deputy
        sub head mayor governor senator chairman chairwoman chair minister commissioner
        attorney general solicitor counsel adv advs advocate advocates agp app gp pp aag asg
        sc ld j jj cj cji km kum late aunt uncle brother sister father mother son daughter
        wife husband mum mom dad alias inspector constable asi si psi hc io sho tahsildar
        tehsildar patwari date sent to from cc bcc fw fwd email phone tel fax mobile address
        website name"""
    ),
    not_names=lexicon.LAW_WORDS
    | folded_set(
        """coram ors anr anrs curiae warranto suo motu moto inter alia prima facie judicata vires
        bona fide mala mutatis mutandis parte ibid viz actus reus vakalatnama detenu munsif
        taluk tehsil tahsil mouza thana sabha adalat addl asst comm commr const cont contd
        corpn crim dept distt encl exts govt insp misc occ para prop regd resp secy supp suppl
        supt subj attn mon tue tues wed thu thur thurs fri sat sun feb mar apr jun jul aug sep
        sept oct nov dec christmas easter ramadan diwali passover thanx gonna gotta wanna
        kinda sorta okay abn acn tfn ssn nhs bsb iban vat gst id zip"""
    ),
    names_and_words=folded_set(
        """will may mark bill grant drew hope faith joy grace rose rob sue pat art ray guy dawn
        june april august summer autumn amber crystal ruby pearl ivy holly lily daisy poppy
        iris violet heather hazel olive jade sandy rusty frank earnest rich chase chance
        hunter mason carter cooper parker porter miles lane dale glen cliff clay reed wade
        dean don victor max major angel christian martial norman roman jack mike nick bob tom
        terry penny sherry brandy candy cherry ginger jean robin martin harry sally carol eve
        gene lance warren trinity destiny harmony melody charity mercy patience constance
        royal sterling king prince duke earl sage sky skye river brook misty page paige win
        won sun an ben al lee ira sec ed hall cash colt gage tanner bailey marshall rod cole
        ash bud buck chuck hank herb kit pierce randy van chad jordan india georgia"""
    ),
)

"""Spelt numbers, currencies and units of measurement in Italian."""

from maskproof.lang.patterns import any_of
from maskproof.lang.phrases import phrases
from maskproof.lang.topics.amounts import Amounts

# A number is written as one word, made of these.
_PARTS = """un[oa]? due tre quattro cinque sei sette otto nove dieci venti? cento? mille mila
    (?:un|do|tre|quattor|quin|se)dici dici(?:assette|otto|annove)
    (?:tre|quara|cinqua|sessa|setta|otta|nova)nta?""".split()

WORDS = Amounts(
    digits=tuple("zero uno due tre quattro cinque sei sette otto nove".split()),
    number_words=(f"{any_of(_PARTS)}{{1,9}}", "milion[ei]", "miliard[oi]", "mln", "mld"),
    not_alone=phrases("un, una, uno"),
    within_a_number=("e",),
    before_a_currency=phrases("di, nuove, vecchie"),
    currencies=phrases(
        "lire, franchi, centesimi, dollaro, dollari, sterline, marchi, corone, rubli, yen"
    ),
    other_units=phrases("per cento, chili"),
)

"""Spelt numbers, currencies and units of measurement in Italian."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.amounts import Amounts

WORDS = Amounts(
    digits=tuple("zero uno due tre quattro cinque sei sette otto nove".split()),
    number_words=tuple(
        """(?:un[oa]?|due|tre|quattro|cinque|sei|sette|otto|nove|dieci|(?:un|do|tre|quattor|quin|se)dici|dici(?:assette|otto|annove)|venti?|(?:tre|quara|cinqua|sessa|setta|otta|nova)nta?|cento?|mille|mila){1,9}
        milion[ei] miliard[oi] mln mld""".split()
    ),
    not_alone=phrases("un, una, uno"),
    within_a_number=("e",),
    before_a_currency=phrases("di, nuove, vecchie"),
    currencies=phrases(
        "lire, franchi, centesimi, dollaro, dollari, sterline, marchi, corone, rubli, yen"
    ),
    other_units=phrases("per cento, chili"),
)

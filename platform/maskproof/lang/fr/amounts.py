"""Spelt numbers, currencies and units of measurement in French."""

from maskproof.lang.phrases import phrases
from maskproof.lang.topics.amounts import Amounts

WORDS = Amounts(
    digits=tuple("zero un deux trois quatre cinq six sept huit neuf".split()),
    number_words=tuple(
        """une dix onze douze treize quatorze quinze seize vingts? trente quarante
        cinquante soixante septante huitante nonante cents? mille millions? milliards?""".split()
    ),
    not_alone=phrases("un, une"),
    within_a_number=("et",),
    before_a_currency=phrases("de, d, nouvelles, nouveaux, anciennes, anciens"),
    currencies=phrases("""franc, francs, centimes, livres, dollar, dollars, couronnes, lires, marks,
        schillings, roubles, zlotys, dirhams, dinars"""),
    other_units=phrases("pourcent, kilos"),
)
